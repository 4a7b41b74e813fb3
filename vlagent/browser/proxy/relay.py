"""One request's way: past the gate, to its server, and back."""

import asyncio
import functools
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

import h11

from vlagent.browser.pdfs import Pdfs
from vlagent.browser.proxy import replies
from vlagent.browser.proxy.failures import PrivateAddress, Unreachable
from vlagent.browser.proxy.pages import UNPROMPTED_HEADER, Receipts
from vlagent.browser.proxy.retries import past_stale, with_retries
from vlagent.browser.proxy.sockets import Socket
from vlagent.browser.proxy.upstream import Answer, Message, Upstream
from vlagent.browser.proxy.wire import LARGEST_UPLOAD, TOO_LARGE, UPGRADE, Headers, Wire, forwarded, values
from vlagent.core import Write
from vlagent.guard.gate import Refused, RunGate
from vlagent.guard.request import READ_METHODS, Request

_RESENT_AFTER = (408, 421)  # Chromium answers these by silently sending the request again
_CACHE_CONDITIONS = (b"if-none-match", b"if-modified-since")


class Relay:
    def __init__(self, gate: RunGate, tries: int, http_auth: tuple[str, str, str] | None, pdfs: Pdfs) -> None:
        self._gate, self._tries, self._pdfs = gate, tries, pdfs
        self._upstream = Upstream(gate.hosts)
        self.receipts = Receipts()
        self._auth = None
        if http_auth:
            from vlagent.browser.proxy.auth import HttpAuth  # slow to import, and seldom needed

            self._auth = HttpAuth(self._upstream, *http_auth)

    def close(self) -> None:
        self._upstream.close()

    async def handle(self, browser: Wire, head: h11.Request, url: str) -> None:
        body = await browser.receive_body(LARGEST_UPLOAD)
        received = head.headers.raw_items()
        headers = [(name, value) for name, value in received if (name.lower(), value) != UNPROMPTED_HEADER]
        unprompted = len(headers) < len(received)
        request = Request(head.method.decode(), url, _by_name(headers), body or b"", unprompted)
        if request.is_write_preflight and not self._gate.allows(url):
            replies.invite(browser, request)
            return
        write = None
        try:
            write = await self._check(request, too_large=body is None)
            message = self._message(request, headers, write)
            if write:  # its outcome matters even when its page has gone
                answer = await self._write(message, write)
            else:
                with _while_wanted(browser):
                    answer = await self._read(message, request.is_asset)
        except Refused as refusal:
            replies.fail(browser, request, 403, str(refusal), refusal.is_write)
        except Unreachable as error:
            replies.fail(
                browser, request, 403 if isinstance(error, PrivateAddress) else 502, str(error), bool(write)
            )
        except Exception as error:  # such as a full disk; hanging up instead would make Chromium resend
            replies.fail(browser, request, 502, f"the request failed: {error}", bool(write))
        else:
            await self._answer(browser, request, answer, bool(write))

    async def _check(self, request: Request, too_large: bool) -> Write | None:
        if too_large:
            write = Write(key=uuid.uuid4().hex, method=request.method, target=request.url)
            self._gate.writes.refuse(write, TOO_LARGE, request.is_beacon)
            raise Refused(TOO_LARGE, is_write=True)
        # A link that is fetched ahead may be a Delete, and its click would then be answered from the cache.
        purpose = request.headers.get("sec-purpose") or request.headers.get("purpose", "")
        if "prefetch" in purpose and self._gate.allows(request.url):
            raise Refused("prefetching is turned off")
        return await self._gate.check(request)

    def _message(self, request: Request, headers: Headers, write: Write | None) -> Message:
        origin = request.origin
        assert origin  # the gate refuses a request that has none
        added = self._gate.added_headers(write) if write else {}
        # A page's own Idempotency-Key is new at each render, so ours takes its place.
        dropped = [name.lower().encode() for name in added]
        if write and request.method in READ_METHODS:
            dropped += _CACHE_CONDITIONS  # a cache on the way would answer 304 for it
        headers = forwarded(headers, *dropped) + [
            (name.encode(), value.encode()) for name, value in added.items()
        ]
        upgrade = request.headers.get("upgrade", "").lower() == "websocket"
        if upgrade:  # with no compression on offer, each message can be read and dropped by itself
            headers = forwarded(headers, b"sec-websocket-extensions") + UPGRADE
        target = "/" + request.url.partition("://")[2].partition("/")[2]
        return Message(origin, request.method, target, headers, request.body, bool(write), upgrade)

    async def _exchange(self, message: Message, fresh: bool) -> Answer:
        sender = self._auth if self._auth and self._auth.covers(message) else self._upstream
        return await sender.exchange(message, fresh)

    async def _read(self, message: Message, is_asset: bool) -> Answer:
        attempt = functools.partial(self._exchange, message)
        return await (past_stale(attempt) if is_asset else with_retries(attempt, self._tries))

    async def _write(self, message: Message, write: Write) -> Answer:
        left = asyncio.Event()
        try:
            answer = await self._exchange(replace(message, on_leaving=left.set), fresh=True)
        except BaseException as error:
            if left.is_set():
                await self._gate.settle(write, None)
            else:
                await self._gate.withdraw(write, str(error) or "the run ended first")
            raise
        status = answer.head.status_code
        try:
            await self._gate.settle(write, status, "".join(values(answer.head, b"location")[:1]))
            if status in _RESENT_AFTER:
                raise Unreachable(f"the server answered {status}; the write was not sent again")
        except BaseException:
            answer.link.tcp.abort()
            raise
        return answer

    async def _answer(self, browser: Wire, request: Request, answer: Answer, is_write: bool) -> None:
        try:
            if answer.head.status_code == 101:
                replies.switch(browser, answer.head)
                await Socket(request.url, browser, answer.link, self._gate, self.receipts).carry()
            else:
                with _while_wanted(browser), self._pdfs.copying(request, answer.head) as copy:
                    await replies.pass_on(browser, answer, copy, cacheable=request.is_asset and not is_write)
        finally:
            self._upstream.release(answer.link, keep=not is_write)


@contextmanager
def _while_wanted(browser: Wire) -> Iterator[None]:
    """Ends this connection's task if the browser hangs up, as it does on a long poll when the page goes."""
    task = asyncio.current_task()
    assert task
    if browser.tcp.ended:
        task.cancel()
    browser.tcp.on_end = task.cancel
    try:
        yield
    finally:
        browser.tcp.on_end = None


def _by_name(headers: Headers) -> dict[str, str]:
    """Chromium joins a repeated header itself, so each name comes once."""
    return {name.decode().lower(): value.decode(errors="replace") for name, value in headers}
