"""The proxy that all of Chromium's traffic passes. It ends TLS, so the gate sees every request."""

import asyncio
import functools
import logging
import socket
import ssl
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from typing import Any, NamedTuple

import anyio
import h11
from anyio.abc import ByteStream, SocketAttribute
from anyio.streams.buffered import BufferedByteStream
from anyio.streams.tls import TLSStream

from vlagent.browser.certificates import ProxyIdentity, verifying_context
from vlagent.browser.proxy_pages import UNPROMPTED_HEADER
from vlagent.browser.proxy_upstream import Head, Unreachable, Upstream
from vlagent.browser.proxy_wire import BROKEN, ERROR_HEADER, Headers, Wire, forwarded
from vlagent.core import Write
from vlagent.guard.gate import Refused, RunGate
from vlagent.guard.request import READ_METHODS, Request

log = logging.getLogger(__name__)

_TLS_HANDSHAKE = b"\x16"
_UPGRADE = [(b"Connection", b"Upgrade"), (b"Upgrade", b"websocket")]
_RESENT_AFTER = (408, 421)  # Chromium answers these by silently sending the request again
# fetch() resolves on any status, and Chromium resends after a hang-up. It gives up on this response.
_NETWORK_ERROR = b"HTTP/1.1 502 Not Sent\r\nContent-Length: 0\r\nContent-Length: 1\r\n\r\n"


class Proxy(NamedTuple):
    url: str
    spki_hash: str  # of the key that Chromium must accept


@asynccontextmanager
async def run_proxy(gate: RunGate) -> AsyncIterator[Proxy]:
    identity = ProxyIdentity()
    trust = functools.cache(verifying_context)  # slow to load, and an http:// run never needs it

    async def serve(stream: ByteStream) -> None:
        await _Connection(stream, gate, identity.context, trust).serve()

    listener = await anyio.create_tcp_listener(local_host="127.0.0.1", family=socket.AF_INET)
    async with listener:
        serving = asyncio.create_task(listener.serve(serve))
        try:
            yield Proxy(f"http://127.0.0.1:{listener.extra(SocketAttribute.local_port)}", identity.spki_hash)
        finally:
            serving.cancel()
            await asyncio.wait([serving])


class _Connection:
    """One connection from the browser."""

    def __init__(
        self, stream: ByteStream, gate: RunGate, identity: ssl.SSLContext, trust: Callable[[], ssl.SSLContext]
    ) -> None:
        self._browser = Wire(stream, h11.SERVER)
        self._upstream = Upstream(trust)
        self._gate = gate
        self._identity = identity
        self._tunnel = ""  # after CONNECT: the origin that requests are for

    async def serve(self) -> None:
        try:
            while isinstance(head := await self._browser.receive(), h11.Request):
                body = await self._browser.receive_body()
                if head.method == b"CONNECT":
                    await self._open_tunnel(head.target.decode())
                    continue
                await self._handle(head, body)
                if not self._browser.next_cycle():
                    break
        except BROKEN:
            pass  # either side may hang up at any time
        except Exception:
            log.exception("the proxy dropped a connection")  # and keeps serving the others
        finally:
            await self._upstream.close()
            await self._browser.close()

    async def _open_tunnel(self, authority: str) -> None:
        """The tunnel ends here, whatever the host: no server is looked up until a request in it passes."""
        await self._browser.send(h11.Response(status_code=200, headers=[]))
        buffered = BufferedByteStream(self._browser.stream)
        first = await buffered.receive()
        buffered.feed_data(first)
        secure = first.startswith(_TLS_HANDSHAKE)  # ws:// is tunnelled too, without TLS
        stream: ByteStream = buffered
        if secure:
            stream = await TLSStream.wrap(buffered, ssl_context=self._identity, standard_compatible=False)
        self._browser = Wire(stream, h11.SERVER)
        self._tunnel = f"{'https' if secure else 'http'}://{authority}"

    async def _handle(self, head: h11.Request, body: bytes) -> None:
        headers = [(n, v) for n, v in head.headers.raw_items() if (n.lower(), v) != UNPROMPTED_HEADER]
        request = Request(
            method=head.method.decode(),
            url=self._tunnel + head.target.decode(),
            headers=_by_name(headers),
            body=body,
            unprompted=len(headers) < len(head.headers),
        )
        if request.is_write_preflight and not self._gate.allows(request.url):
            await self._invite(request)
            return
        try:
            write = await self._gate.check(request)
        except Refused as refusal:
            await self._fail(request, 403, str(refusal))
            return
        except Exception as error:  # such as a journal that cannot be written
            await self._fail(request, 502, f"not sent: {error}")
            return
        relay = self._relay(request, headers, write)
        if write or "upgrade" in request.headers:
            await relay  # a write's outcome matters even when its page has gone
        else:
            await _first_of(relay, self._browser.until_closed())

    async def _relay(self, request: Request, headers: Headers, write: Write | None) -> None:
        try:
            head, server = await self._send(request, headers, write)
        except Unreachable as error:
            await self._fail(request, 502, str(error))
            return
        except Exception as error:  # hanging up instead would make Chromium send a write again
            await self._fail(request, 502, f"the request failed: {error}")
            return
        status, passed_on = head.status_code, forwarded(head.headers.raw_items())
        if write and status in _RESENT_AFTER:
            await self._fail(request, 502, f"the server answered {status}; the write was not sent again")
        elif status == 101:
            await self._browser.send(h11.InformationalResponse(status_code=101, headers=passed_on + _UPGRADE))
            await _first_of(self._browser.pipe_to(server), server.pipe_to(self._browser))
        else:
            await self._browser.send(h11.Response(status_code=status, headers=passed_on, reason=head.reason))
            while isinstance(event := await server.receive(), h11.Data):
                await self._browser.send(event)
            await self._browser.send(h11.EndOfMessage())

    async def _send(self, request: Request, headers: Headers, write: Write | None) -> tuple[Head, Wire]:
        status = None
        try:
            assert request.origin  # the gate refuses a request that has none
            headers = forwarded(headers)
            if request.headers.get("upgrade", "").lower() == "websocket":
                headers += _UPGRADE
            target = "/" + request.url.partition("://")[2].partition("/")[2]
            outgoing = h11.Request(method=request.method, target=target, headers=headers)
            head, server = await self._upstream.exchange(request.origin, outgoing, request.body)
            status = head.status_code
            return head, server
        finally:
            if write:
                await self._gate.settle(write, status)

    async def _invite(self, preflight: Request) -> None:
        """Let the write itself come and be refused: only it has fields, and says whether it is a beacon."""
        allowed = {
            "Origin": preflight.headers.get("origin", "null"),
            "Methods": preflight.intended_method,
            "Headers": preflight.headers.get("access-control-request-headers", ""),
            "Credentials": "true",
        }
        headers = [(f"Access-Control-Allow-{name}", value) for name, value in allowed.items()]
        await self._browser.send(h11.Response(status_code=204, headers=headers), h11.EndOfMessage())

    async def _fail(self, request: Request, status: int, reason: str) -> None:
        if request.method not in READ_METHODS:
            if not request.is_navigation:
                await self._browser.stream.send(_NETWORK_ERROR)
                return
            if status == 403:
                status = 204  # the browser stays on the filled form
        line = " ".join(reason.split()).encode("ascii", "backslashreplace")
        body = b"" if status == 204 or request.method == "HEAD" else line
        headers = [
            (ERROR_HEADER.encode(), line),
            (b"Content-Type", b"text/plain"),
            (b"X-Content-Type-Options", b"nosniff"),
            (b"Cache-Control", b"no-store"),
            (b"Content-Length", b"%d" % len(body)),
        ]
        if body:
            headers.append((b"X-Frame-Options", b"DENY"))  # in a frame, it would pass for the page's text
        response = h11.Response(status_code=status, headers=headers)
        await self._browser.send(response, h11.Data(body), h11.EndOfMessage())


def _by_name(headers: Headers) -> dict[str, str]:
    """Chromium joins a repeated header itself, so each name comes once."""
    return {name.decode().lower(): value.decode(errors="replace") for name, value in headers}


async def _first_of(*work: Coroutine[Any, Any, None]) -> None:
    """Run until one ends, then stop the rest."""
    tasks = [asyncio.create_task(each) for each in work]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        results = await asyncio.gather(*tasks, return_exceptions=True)
    for result in results:
        if isinstance(result, Exception):
            raise result
