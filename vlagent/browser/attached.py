"""A caller's own Playwright page. No proxy stands before it, so routes ask the gate in its place."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from typing import Any, cast
from weakref import WeakSet

from playwright.async_api import BrowserContext, Error, Page, Route
from playwright.async_api import Request as PageRequest

from vlagent.browser.browser import Browser
from vlagent.browser.frames import attach
from vlagent.browser.pdfs import Pdfs
from vlagent.browser.start import BrowserOptions
from vlagent.core import Write
from vlagent.errors import UsageError
from vlagent.guard.gate import Refused, RunGate
from vlagent.guard.request import Request
from vlagent.guard.secrets import Secrets

_DESTINATIONS = {"stylesheet": "style", "fetch": "empty", "xhr": "empty", "media": "video"}


class AttachedBrowser(Browser):
    _listening: "_Listening"
    _is_at_start = True

    @classmethod
    @asynccontextmanager
    async def on(
        cls, page: Page, gate: RunGate, options: BrowserOptions, secrets: Secrets, workspace: Path
    ) -> AsyncIterator[Browser]:
        """In place of `Browser.open`. At the end the page stays open, with no route or handler of ours."""
        try:
            await attach(page)
        except Error:
            raise UsageError("attach needs an open page of Chromium, Chrome or Edge") from None
        async with AsyncExitStack() as stack:
            listening, routes = _Listening(page.context, stack), _Routes(gate)
            browser = cls(cast(BrowserContext, listening), gate, secrets, workspace, Pdfs())
            browser.context, browser._listening = page.context, listening
            stack.push_async_callback(browser._cancel_tasks)
            stack.callback(routes.stop_waiting)
            # A page's own routes, such as a test's mocks, come before its context's.
            for holder in (page.context, page):
                await holder.route("**/*", routes.ask)
                stack.push_async_callback(_unroute, holder, routes.ask)
            browser._adopt(page)
            listening.on("page", browser._on_new_tab)
            listening.on("dialog", browser._on_dialog)
            await browser._finish_tasks()
            yield browser

    async def goto(self, url: str) -> int | None:
        """A session begins by opening its address, which would lose what the caller has done there."""
        is_at_start, self._is_at_start = self._is_at_start, False
        return None if is_at_start else await super().goto(url)

    def _adopt(self, page: Page) -> None:
        self._activate(page)
        self._listening.on("close", self._on_close, page)
        self._listening.on("download", self._on_download, page)
        self._spawn(self._watch(page))


class _Listening:
    """Adds listeners that go when the stack closes."""

    def __init__(self, context: BrowserContext, stack: AsyncExitStack) -> None:
        self._context, self._stack = context, stack

    def on(self, event: str, listener: Callable[..., Any], page: Page | None = None) -> None:
        source: Any = page or self._context
        source.on(event, listener)
        self._stack.callback(source.remove_listener, event, listener)


class _Routes:
    def __init__(self, gate: RunGate) -> None:
        self._gate = gate
        self._admitted: WeakSet[PageRequest] = WeakSet()
        self._waiting: set[asyncio.Task[None]] = set()

    async def ask(self, route: Route) -> None:
        request, added = route.request, {}
        if request not in self._admitted:
            try:
                write = await self._gate.check(_described(request))
            except Exception as error:  # whatever went wrong, it has not been admitted
                # Only "aborted" leaves a filled form as it is.
                await route.abort("aborted" if request.is_navigation_request() else "blockedbyclient")
                if isinstance(error, Refused):
                    return
                raise
            self._admitted.add(request)
            if write:
                added = self._gate.added_headers(write)
                self._waiting.add(task := asyncio.create_task(self._settle(write, request)))
                task.add_done_callback(self._waiting.discard)
        await route.fallback(headers=request.headers | added if added else None)

    def stop_waiting(self) -> None:
        for task in self._waiting:
            task.cancel()  # its write stays on record as unknown

    async def _settle(self, write: Write, request: PageRequest) -> None:
        response = None
        with suppress(Error):
            response = await request.response()
        status, location = (response.status, response.headers.get("location", "")) if response else (None, "")
        await self._gate.settle(write, status, location)


def _described(request: PageRequest) -> Request:
    """A route comes before Chromium adds the headers that say what a request is for."""
    kind = request.resource_type
    purpose = {
        "sec-fetch-mode": "navigate" if request.is_navigation_request() else "cors",
        "sec-fetch-dest": _DESTINATIONS.get(kind, kind),
    }
    body = request.post_data_buffer or b""
    return Request(request.method, request.url, request.headers | purpose, body, unprompted=kind == "ping")


async def _unroute(holder: Page | BrowserContext, handler: Callable[..., Any]) -> None:
    with suppress(Error):  # the caller may have closed it
        await holder.unroute("**/*", handler)
