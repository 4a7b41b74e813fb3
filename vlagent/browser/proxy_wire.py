"""One HTTP/1.1 connection of the proxy, to the browser or to a server."""

from collections.abc import Iterable
from typing import Any

import anyio
import h11
from anyio.abc import ByteStream

ERROR_HEADER = "X-Vlagent-Error"  # on the proxy's own responses, and never on a server's
BROKEN = (OSError, anyio.BrokenResourceError, anyio.ClosedResourceError, anyio.EndOfStream, h11.ProtocolError)

Headers = list[tuple[bytes, bytes]]

_LONGEST_HEAD = 1 << 20
_NOT_FORWARDED = {
    b"connection", b"keep-alive", b"proxy-connection", b"proxy-authorization", b"proxy-authenticate",
    b"te", b"trailer", b"transfer-encoding", b"upgrade", b"alt-svc", ERROR_HEADER.lower().encode(),
}  # fmt: skip


class Wire:
    def __init__(self, stream: ByteStream, role: type[h11.CLIENT] | type[h11.SERVER]) -> None:
        self.stream = stream
        self.http = h11.Connection(role, max_incomplete_event_size=_LONGEST_HEAD)

    async def send(self, *events: h11.Event) -> None:
        if data := b"".join(self.http.send(event) or b"" for event in events):
            await self.stream.send(data)

    async def receive(self) -> Any:
        while (event := self.http.next_event()) is h11.NEED_DATA:
            await self._fill()
        return event

    async def receive_body(self) -> bytes:
        chunks = []
        while isinstance(event := await self.receive(), h11.Data):
            chunks.append(event.data)
        return b"".join(chunks)

    async def until_closed(self) -> None:
        """Return when the other side hangs up. What it sends meanwhile is kept for `receive`."""
        while await self._fill():
            pass

    async def pipe_to(self, other: "Wire") -> None:
        """After an upgrade: copy raw bytes until this side ends."""
        if early := self.http.trailing_data[0]:
            await other.stream.send(early)
        async for data in self.stream:
            await other.stream.send(data)

    def next_cycle(self) -> bool:
        """Get ready for another request, if the connection can carry one."""
        reusable = self.http.our_state is h11.DONE and self.http.their_state is h11.DONE
        if reusable:
            self.http.start_next_cycle()
        return reusable

    async def close(self) -> None:
        await anyio.aclose_forcefully(self.stream)

    async def _fill(self) -> bool:
        try:
            data = await self.stream.receive()
        except anyio.EndOfStream:
            data = b""
        self.http.receive_data(data)
        return bool(data)


def forwarded(headers: Iterable[tuple[bytes, bytes]]) -> Headers:
    """The headers that concern the other end, not this connection."""
    headers = list(headers)
    chunked = any(name.lower() == b"transfer-encoding" for name, _ in headers)
    dropped = _NOT_FORWARDED | ({b"content-length"} if chunked else set())
    return [(name, value) for name, value in headers if name.lower() not in dropped]
