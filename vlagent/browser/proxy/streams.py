"""TCP and TLS as byte streams.

asyncio's own streams cannot look at the first byte before choosing TLS, resume a TLS session, or tell of a
hang-up while nobody reads.
"""

import asyncio
import ssl
from collections.abc import Callable
from typing import cast

_BUFFERED = 1 << 20  # past this, the sender is made to wait
_RECORD = 1 << 14  # the most that a TLS record holds


class Tcp(asyncio.Protocol):
    def __init__(self, on_open: Callable[["Tcp"], None] | None = None) -> None:
        self.ended = False
        self.on_end: Callable[[], object] | None = None
        self._on_open = on_open
        self._received = bytearray()
        self._readable, self._writable = asyncio.Event(), asyncio.Event()
        self._writable.set()

    @property
    def is_silent(self) -> bool:
        """Open, with nothing left to read."""
        return not self.ended and not self._received

    async def peek(self) -> bytes:
        await self._readable.wait()
        return bytes(self._received[:1])

    async def receive(self) -> bytes:
        """What has come, which is nothing only at the end. A reset does not lose what came before it."""
        await self._readable.wait()
        data = bytes(self._received)
        self._received.clear()
        if not self.ended:
            self._readable.clear()
            self._transport.resume_reading()
        return data

    def write(self, data: bytes) -> None:
        if self._transport.is_closing():
            raise ConnectionResetError
        self._transport.write(data)

    async def drain(self) -> None:
        await self._writable.wait()

    def close(self) -> None:
        self._transport.close()

    def abort(self) -> None:
        """Close, and drop what has not left yet."""
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        if self._on_open:
            self._on_open(self)

    def data_received(self, data: bytes) -> None:
        self._received += data
        self._readable.set()
        if len(self._received) > _BUFFERED:
            self._transport.pause_reading()

    def eof_received(self) -> None:
        self.connection_lost(None)

    def connection_lost(self, exc: Exception | None) -> None:
        self.ended = True
        self._readable.set()
        self._writable.set()
        on_end, self.on_end = self.on_end, None
        if on_end:
            on_end()

    def pause_writing(self) -> None:
        self._writable.clear()

    def resume_writing(self) -> None:
        self._writable.set()


class Tls:
    """With a `host` it is the client's end, and with none the server's."""

    def __init__(
        self,
        inner: "Tcp | Tls",
        context: ssl.SSLContext,
        host: str | None = None,
        session: ssl.SSLSession | None = None,
    ) -> None:
        self._inner = inner
        self._incoming, self._outgoing = ssl.MemoryBIO(), ssl.MemoryBIO()
        self._tls = context.wrap_bio(
            self._incoming, self._outgoing, server_side=host is None, server_hostname=host, session=session
        )

    @property
    def session(self) -> ssl.SSLSession | None:
        return self._tls.session

    @property
    def is_resumed(self) -> bool:
        return self._tls.session_reused

    async def handshake(self) -> "Tls":
        while True:
            try:
                self._tls.do_handshake()
            except ssl.SSLWantReadError:
                self._flush()
                if not await self._fill():
                    raise ConnectionResetError from None
            else:
                self._flush()
                return self

    async def receive(self) -> bytes:
        records: list[bytes] = []
        while True:
            try:
                while data := self._tls.read(_RECORD):
                    records.append(data)
                self._inner.close()  # the other end said goodbye, and may wait for ours
                return b"".join(records)
            except ssl.SSLWantReadError:
                self._flush()
            if records or not await self._fill():
                return b"".join(records)

    def write(self, data: bytes) -> None:
        self._tls.write(data)
        self._flush()

    def close(self) -> None:
        self._inner.close()

    async def _fill(self) -> bool:
        return self._incoming.write(await self._inner.receive()) > 0

    def _flush(self) -> None:
        if self._outgoing.pending:
            self._inner.write(self._outgoing.read())
