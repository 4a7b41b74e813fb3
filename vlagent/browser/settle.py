"""Waits until a page has finished answering an action."""

import asyncio
import time
from contextlib import suppress
from typing import Any, Literal

from playwright.async_api import BrowserContext, Error, Frame, Page, Request

from vlagent.browser.frames import attach, call, inner_frames

SETTLE_SECONDS = 5.0
NAVIGATION_SECONDS = 30.0
REQUEST_SECONDS = 3.0  # a request that takes longer may be a long poll
REPOLL_SECONDS = 0.1
STREAMS = ("eventsource", "websocket", "media", "ping")

Expected = Literal["navigation", "tab", "download"]
EXPECT_SECONDS: dict[Expected, float] = {"navigation": 0.5, "tab": 3.0, "download": 0.3}


class Settler:
    """Knows what is in flight, and what the page has announced but not yet begun."""

    def __init__(self, context: BrowserContext) -> None:
        self._waits: dict[Request | Expected, float] = {}  # until when each is worth waiting for
        self._ended: dict[str, float] = {}  # when each address that has outlasted a wait last answered
        self._changed = asyncio.Event()
        context.on("request", self._on_request)
        context.on("requestfinished", self._on_end)
        context.on("requestfailed", self._on_end)

    async def watch(self, page: Page) -> None:
        """Playwright reports a navigation or a tab once it has begun; the page says so sooner."""
        self.arrived("tab")
        page.on("framenavigated", lambda frame: self.arrived("navigation"))
        page.on("close", self._drop_requests)
        session = (await attach(page)).session
        session.on("Page.windowOpen", lambda event: self.expect("tab"))
        session.on("Page.frameRequestedNavigation", self._on_navigation_asked)
        session.on("Page.frameNavigated", lambda event: self._on_new_document(page, event))
        await session.send("Page.enable")

    def expect(self, what: Expected) -> None:
        self._waits[what] = time.monotonic() + EXPECT_SECONDS[what]

    def arrived(self, what: Request | Expected) -> None:
        self._waits.pop(what, None)
        self._changed.set()

    async def settle(self, page: Page) -> None:
        """Return when the documents are quiet and nothing is in flight, or time is up."""
        start = time.monotonic()
        while not page.is_closed():
            await self._drain(start)
            quiet = await _quiet(page, start + NAVIGATION_SECONDS)
            if quiet and not self._pending():
                return
            if time.monotonic() > start + SETTLE_SECONDS and not self._navigating(start):
                self._note_pollers(list(self._waits))
                return

    async def _drain(self, start: float) -> None:
        while self._pending():
            limit = start + (NAVIGATION_SECONDS if self._navigating(start) else SETTLE_SECONDS)
            seconds = min(limit, *self._waits.values()) - time.monotonic()
            if time.monotonic() >= limit:
                return
            self._changed.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), seconds)

    def _pending(self) -> bool:
        overdue = [what for what, until in self._waits.items() if until <= time.monotonic()]
        self._note_pollers(overdue)
        for what in overdue:
            del self._waits[what]
        return bool(self._waits)

    def _navigating(self, start: float) -> bool:
        requests = (what for what in self._waits if isinstance(what, Request))
        return time.monotonic() < start + NAVIGATION_SECONDS and any(map(_opens_page, requests))

    def _note_pollers(self, waits: list[Request | Expected]) -> None:
        for what in waits:
            if isinstance(what, Request) and not what.is_navigation_request():
                self._ended.setdefault(_address(what), 0.0)

    def _on_request(self, request: Request) -> None:
        now = time.monotonic()
        polls_again = now - self._ended.get(_address(request), 0.0) < REPOLL_SECONDS
        if request.resource_type not in STREAMS and not polls_again:
            self._waits[request] = now + (NAVIGATION_SECONDS if _opens_page(request) else REQUEST_SECONDS)
        if request.is_navigation_request():
            self.arrived("navigation")

    def _on_end(self, request: Request) -> None:
        if _address(request) in self._ended:
            self._ended[_address(request)] = time.monotonic()
        if request.failure == "net::ERR_ABORTED" and request.is_navigation_request():
            self.expect("download")  # this is how a navigation turns into one
        self.arrived(request)

    def _on_navigation_asked(self, event: dict[str, Any]) -> None:
        if event["url"].startswith("http"):
            self.expect("navigation" if event["disposition"] == "currentTab" else "tab")

    def _on_new_document(self, page: Page, event: dict[str, Any]) -> None:
        """The old document's requests may never be reported as ended, and the new one may never end."""
        if "parentId" not in event["frame"]:
            for what, until in self._waits.items():
                if isinstance(what, Request) and (frame := _frame(what)) and frame.page is page:
                    self._waits[what] = min(until, time.monotonic() + REQUEST_SECONDS)
            self._changed.set()

    def _drop_requests(self, page: Page) -> None:
        for what in list(self._waits):
            if isinstance(what, Request) and (frame := _frame(what)) and frame.page is page:
                self.arrived(what)


async def _quiet(page: Page, deadline: float) -> bool:
    """False if the page navigated or hung meanwhile."""
    inner = [
        asyncio.wait_for(call(frame, "quiet"), REQUEST_SECONDS + 0.5) for frame in inner_frames(page.frames)
    ]
    main = asyncio.wait_for(call(page.main_frame, "quiet"), max(deadline - time.monotonic(), 0.1))
    results = await asyncio.gather(main, *inner, return_exceptions=True)
    return not isinstance(results[0], Exception)


def _address(request: Request) -> str:
    return request.url.partition("?")[0]


def _frame(request: Request) -> Frame | None:
    try:
        return request.frame
    except Error:  # a new tab's first request comes before its frame
        return None


def _opens_page(request: Request) -> bool:
    return request.is_navigation_request() and not ((frame := _frame(request)) and frame.parent_frame)
