"""The proxy's side towards servers: connect, verify, send, and name the cause of a failure."""

import asyncio
import socket
import ssl
from collections.abc import Callable

import anyio
import h11
from anyio.abc import ByteStream
from anyio.streams.tls import TLSStream

from vlagent.browser.proxy_wire import BROKEN, Wire
from vlagent.errors import UsageError
from vlagent.guard.hosts import Origin
from vlagent.guard.request import READ_METHODS

CONNECT_SECONDS = 15
WRITE_SECONDS = 120  # a read may wait for as long as the page does

Head = h11.Response | h11.InformationalResponse


class Unreachable(Exception):
    """A server gave no usable answer. The message is one line that names the cause."""


class Upstream:
    """The server connection behind one browser connection."""

    def __init__(self, trust: Callable[[], ssl.SSLContext]) -> None:
        self._trust = trust
        self._wire: Wire | None = None
        self._origin: Origin | None = None

    async def exchange(self, origin: Origin, request: h11.Request, body: bytes) -> tuple[Head, Wire]:
        """Send a request; give the head of its answer and the wire that has the rest."""
        is_read = request.method.decode() in READ_METHODS
        # A kept connection may have died. Only a read can safely find that out and try again.
        if is_read and self._wire and self._origin == origin and self._wire.next_cycle():
            try:
                return await _round_trip(self._wire, request, body), self._wire
            except BROKEN:
                pass
        await self.close()
        self._wire, self._origin = Wire(await self._connect(origin), h11.CLIENT), origin
        try:
            async with asyncio.timeout(None if is_read else WRITE_SECONDS):
                return await _round_trip(self._wire, request, body), self._wire
        except TimeoutError:
            raise Unreachable(f"{origin.authority} did not answer in time") from None
        except BROKEN as error:
            hung_up = self._wire.http.trailing_data[1]
            if isinstance(error, h11.RemoteProtocolError) and not hung_up:
                # h11 goes on to quote the line, which may hold a cookie.
                flaw = str(error).partition(":")[0]
                raise Unreachable(f"the answer of {origin.authority} is not valid HTTP ({flaw})") from None
            raise Unreachable(f"{origin.authority} closed the connection without an HTTP answer") from None

    async def close(self) -> None:
        wire, self._wire = self._wire, None
        if wire:
            await wire.close()

    async def _connect(self, origin: Origin) -> ByteStream:
        # Browsers send *.localhost to this machine; the system's resolver may not.
        host = "localhost" if origin.host.endswith(".localhost") else origin.host
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                stream = await anyio.connect_tcp(host, origin.port)  # sets TCP_NODELAY
                return await self._secure(stream, origin) if origin.scheme == "https" else stream
        except (*BROKEN, UsageError) as error:
            raise Unreachable(f"cannot connect to {origin.authority}: {_cause(error)}") from None

    async def _secure(self, stream: ByteStream, origin: Origin) -> ByteStream:
        try:
            return await TLSStream.wrap(
                stream, hostname=origin.host, ssl_context=self._trust(), standard_compatible=False
            )
        except BaseException:
            await anyio.aclose_forcefully(stream)
            raise


async def _round_trip(wire: Wire, request: h11.Request, body: bytes) -> Head:
    await wire.send(request, h11.Data(body), h11.EndOfMessage())
    while True:
        head = await wire.receive()
        if not isinstance(head, Head):
            raise anyio.EndOfStream
        if head.status_code >= 200 or head.status_code == 101:
            return head


def _cause(error: BaseException) -> str:
    match error:
        case ssl.SSLCertVerificationError():
            why = getattr(error, "verify_message", None) or error
            return f"its certificate is not trusted ({why}); name a private authority in SSL_CERT_FILE"
        case ssl.SSLError() | anyio.EndOfStream() | anyio.BrokenResourceError():
            return "the TLS handshake failed; is it an https:// server?"
        case socket.gaierror():
            return "no such host name"
        case TimeoutError():
            return "timed out"
        case ConnectionRefusedError():
            return "connection refused; is the server running?"
        case BaseExceptionGroup():  # one error for each address that was tried
            return _cause(error.exceptions[0])
        case OSError(__cause__=BaseException() as inner):
            return _cause(inner)
    return str(error)
