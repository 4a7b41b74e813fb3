"""One HTTP/1.1 connection of the proxy, to the browser or to a server."""

import re
from collections.abc import Iterable
from typing import Any

import h11

from vlagent.browser.proxy.streams import Tcp, Tls

BROKEN = (OSError, h11.ProtocolError)

Headers = list[tuple[bytes, bytes]]
Head = h11.Response | h11.InformationalResponse

LARGEST_UPLOAD = 256 << 20  # each is kept in memory while the gate decides
TOO_LARGE = f"it is larger than {LARGEST_UPLOAD >> 20} MiB, the most that can be sent"

_LONGEST_HEAD = 1 << 20
_END_OF_HEAD = re.compile(rb"\n\r?\n")
_FOLD = re.compile(rb"\r?\n[ \t]+")
_HEADER = re.compile(rb"([-!#$%&'*+.^_`|~0-9A-Za-z]+)[ \t]*:([^\0\v\f]*)")
_HOP_BY_HOP = {
    b"connection", b"keep-alive", b"proxy-connection", b"proxy-authorization", b"proxy-authenticate",
    b"te", b"trailer", b"transfer-encoding", b"upgrade",
}  # fmt: skip
UPGRADE = [(b"Connection", b"Upgrade"), (b"Upgrade", b"websocket")]


class Wire:
    def __init__(
        self, tcp: Tcp, role: type[h11.CLIENT] | type[h11.SERVER], stream: Tcp | Tls | None = None
    ) -> None:
        self.tcp, self.stream = tcp, stream or tcp
        self.http = h11.Connection(role, max_incomplete_event_size=_LONGEST_HEAD)
        self._unread = b""  # what came after the head of an answer

    def write(self, *events: h11.Event) -> None:
        if data := b"".join([self.http.send(event) or b"" for event in events]):
            self.stream.write(data)

    async def receive(self) -> Any:
        while (event := self.next_event()) is h11.NEED_DATA:
            self.http.receive_data(await self.stream.receive())
        return event

    def next_event(self) -> Any:
        if self._unread:
            self.http.receive_data(self.take_unread())
        return self.http.next_event()

    def take_unread(self) -> bytes:
        data, self._unread = self._unread, b""
        return data

    async def receive_body(self, limit: int) -> bytes | None:
        """None past the limit. It is read to its end even so, because a hang-up invites a resend."""
        chunks, size = [], 0
        while isinstance(event := await self.receive(), h11.Data):
            if (size := size + len(event.data)) <= limit:
                chunks.append(event.data)
        return b"".join(chunks) if size <= limit else None

    async def receive_answer(self) -> Head:
        """The head of the final answer, or of an upgrade."""
        while True:
            self.http.receive_data(tidied(await self._receive_head()))
            head = self.http.next_event()
            assert isinstance(head, Head)
            if head.status_code >= 200 or head.status_code == 101:
                return head

    def next_cycle(self) -> bool:
        """Get ready for another request, if the connection can carry one."""
        reusable = self.http.our_state is h11.DONE and self.http.their_state is h11.DONE
        if reusable:
            self.http.start_next_cycle()
        return reusable

    async def _receive_head(self) -> bytes:
        data = self.take_unread()
        while True:
            data = data.lstrip(b"\r\n")
            if not b"HTTP/".startswith(data[:5]) or len(data) > 2 * _LONGEST_HEAD:
                raise h11.RemoteProtocolError("no status line")
            if end := _END_OF_HEAD.search(data):
                self._unread = data[end.end() :]
                return data[: end.end()]
            if not (more := await self.stream.receive()):
                raise ConnectionResetError
            data += more


def tidied(head: bytes) -> bytes:
    """An answer's head without the flaws that Chromium overlooks and h11 does not."""
    status, *lines = _FOLD.sub(b" ", head).splitlines()
    kept, chunked = [b" ".join(status.split())], False
    for line in lines:
        if header := _HEADER.fullmatch(line):
            name, value = header.groups()
            if (known := name.lower()) == b"transfer-encoding":
                chunked |= b"chunked" in value.lower()
            elif known != b"content-length" or value.split(b",")[0].strip().isdigit():
                kept.append(b"%s:%s" % (name, value))
    return b"\r\n".join([*kept, *[b"Transfer-Encoding: chunked"] * chunked, b"", b""])


def forwarded(headers: Iterable[tuple[bytes, bytes]], *dropped: bytes) -> Headers:
    """The headers that concern the other end and not this connection, less those named."""
    return [pair for pair in headers if (name := pair[0].lower()) not in _HOP_BY_HOP and name not in dropped]


def values(head: Head, name: bytes) -> list[str]:
    return [value.decode(errors="replace") for key, value in head.headers.raw_items() if key.lower() == name]
