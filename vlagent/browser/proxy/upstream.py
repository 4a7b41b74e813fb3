"""One request to a server and its answer, over connections that all of the browser's share."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import h11

from vlagent.browser.proxy.connector import Connector, Link, refusal
from vlagent.browser.proxy.failures import Unreachable
from vlagent.browser.proxy.wire import BROKEN, Head, Headers
from vlagent.guard.hosts import AllowedHosts, Origin

WRITE_SECONDS = 120  # a read may wait for as long as the page does
IDLE_SECONDS = 30  # routers forget a quiet connection without a word
IDLE_LINKS = 64


@dataclass(frozen=True)
class Message:
    origin: Origin
    method: str
    target: str  # path and query
    headers: Headers
    body: bytes = b""
    is_write: bool = False
    upgrade: bool = False
    on_leaving: Callable[[], None] | None = None  # called before its first byte leaves


class Answer(NamedTuple):
    head: Head
    link: Link  # has the body; hand it to `Upstream.release` afterwards


class Stale(Unreachable):
    """A kept connection gave no answer. It may have been dead already."""


class Upstream:
    def __init__(self, hosts: AllowedHosts) -> None:
        self._connector = Connector(hosts)
        self._idle: list[Link] = []  # the oldest first

    async def exchange(self, message: Message, fresh: bool) -> Answer:
        """Send it exactly once. A write never goes on a kept connection, which could die under it."""
        link = None if fresh or message.is_write or message.upgrade else self._kept(message.origin)
        link = link or await self._connector.open(message.origin, message.upgrade)
        try:
            head = await _round_trip(link, message)
        except BaseException:
            link.tcp.abort()
            raise
        if link.idle_since is None:
            self._connector.keep_session(link)
        return Answer(head, link)

    def release(self, link: Link, keep: bool) -> None:
        """Keep the connection if its answer was read to the end, and close it otherwise."""
        if keep and link.next_cycle() and not link.http.trailing_data[0]:
            link.idle_since = time.monotonic()
            self._idle.append(link)
            if len(self._idle) > IDLE_LINKS:
                self._idle.pop(0).tcp.abort()
        else:
            link.tcp.close()

    def close(self) -> None:
        while self._idle:
            self._idle.pop().tcp.abort()

    def _kept(self, origin: Origin) -> Link | None:
        for link in [link for link in reversed(self._idle) if link.origin == origin]:
            self._idle.remove(link)
            if link.tcp.is_silent and time.monotonic() < (link.idle_since or 0) + IDLE_SECONDS:
                return link
            link.tcp.abort()
        return None


async def _round_trip(link: Link, message: Message) -> Head:
    host, target, headers = message.origin.authority, message.target, message.headers
    if link.via:
        target, headers = f"{message.origin}{target}", headers + link.via.credentials
    request = h11.Request(method=message.method, target=target, headers=headers)
    if message.on_leaving:
        message.on_leaving()
    try:
        link.write(request, *[h11.Data(message.body)] * bool(message.body), h11.EndOfMessage())
        async with asyncio.timeout(WRITE_SECONDS if message.is_write else None):
            head = await link.receive_answer()
    except TimeoutError:
        raise Unreachable(f"{host} did not answer in time") from None
    except h11.RemoteProtocolError as error:
        flaw = str(error).partition(":")[0]  # h11 goes on to quote the line, which may hold a cookie
        raise Unreachable(f"the answer of {host} is not valid HTTP ({flaw})") from None
    except BROKEN:
        failure = Unreachable if link.idle_since is None else Stale
        raise failure(f"{host} closed the connection without an HTTP answer", transient=True) from None
    if link.via and head.status_code == 407:
        raise refusal(link.via, message.origin, 407)
    return head
