"""A browser that a person works: dialogs and file choosers are theirs, and each deed lands in a queue."""

import asyncio
import time
import uuid
from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from playwright.async_api import Dialog, Download, Error, Page

from vlagent.browser.browser import Browser
from vlagent.browser.frames import attach
from vlagent.browser.watching.deeds import Deed, Listener
from vlagent.browser.watching.glances import Glance, glance_at
from vlagent.core import Tab, Write

GLANCE_SECONDS = 0.3  # between two glances
_LONGEST_GLANCE = 3.0  # an open dialog stops a page
_KEPT_GLANCES = 12


@dataclass
class Heard:
    page: Page
    deed: Deed
    glances: list[Glance]  # of that tab, all from before the deed; the latest last
    tabs: list[Tab]
    completion: Awaitable[None] | None = None


class PersonsBrowser(Browser):
    """Hears nothing until `listen` is called."""

    def __init__(self, *parts: Any) -> None:
        super().__init__(*parts)
        self.heard: asyncio.Queue[Heard] = asyncio.Queue()
        self.fetched: list[tuple[str, float, asyncio.Task[str]]] = []  # a download's URL, time and file
        self.closed = asyncio.Event()  # no tab is left
        self._glances: dict[Page, list[Glance]] = {}
        self._listening = False

    async def listen(self) -> None:
        self._listening = True
        for page in self.context.pages:
            await Listener(page, self._hear).start()
        await self.glance()
        self._spawn(self._keep_glancing())

    async def glance(self) -> None:
        """At the tab that the person was last in."""
        page = self.page
        with suppress(Error, TimeoutError):  # it navigated or closed meanwhile
            async with asyncio.timeout(_LONGEST_GLANCE):
                glance = await glance_at(page, self.secrets)
            self._glances[page] = [*self._glances.get(page, [])[1 - _KEPT_GLANCES :], glance]

    def moment(self, page: Page, deed: Deed) -> Heard:
        glances = [glance for glance in self._glances.get(page, []) if glance.ended <= deed.time]
        pages = self.context.pages if page in self.context.pages else [*self.context.pages, page]
        titles = {tab: seen[-1].title for tab, seen in self._glances.items()}
        tabs = [Tab(url=tab.url, title=titles.get(tab, ""), active=tab is page) for tab in pages]
        return Heard(page, deed, glances or [Glance(page.url)], tabs)

    async def _keep_glancing(self) -> None:
        while True:
            await asyncio.sleep(GLANCE_SECONDS)
            await self.glance()

    def _hear(self, page: Page, deed: Deed, completion: Awaitable[None] | None) -> None:
        if deed.kind and not page.is_closed():
            self._activate(page)
        if deed.kind != "near":
            heard = self.moment(page, deed)
            heard.completion = completion
            self.heard.put_nowait(heard)

    def _adopt(self, page: Page) -> None:
        self._activate(page)
        page.on("close", self._on_close)
        page.on("download", self._on_download)
        self._spawn(self._watch(page))
        if self._listening:
            self._hear(page, Deed(kind="tab", time=time.time()), None)
            self._spawn(Listener(page, self._hear).start())

    def _on_close(self, page: Page) -> None:
        super()._on_close(page)
        if page in self._glances:
            del self._glances[page][:-1]
        if not self._recent:
            self.closed.set()

    def _on_download(self, download: Download) -> None:
        super()._on_download(download)
        self.fetched.append((download.url, time.time(), self.downloads[-1]))

    async def _watch(self, page: Page) -> None:
        await super()._watch(page)
        asked: dict[str, str] = {}

        async def on_closed(event: dict[str, Any]) -> None:
            if asked.get("type", "alert") == "alert":
                return
            if not event["result"]:
                self._hear(page, Deed(kind="dismissed", time=time.time()), None)
            else:
                fields = {name: asked[name] for name in ("type", "message")}
                await self._gate.admit(
                    Write(key=uuid.uuid4().hex, method="DIALOG", target=page.url, fields=fields)
                )

        with suppress(Error):
            session = (await attach(page)).session
            session.on("Page.javascriptDialogOpening", lambda event: asked.update(event))
            session.on("Page.javascriptDialogClosed", on_closed)

    def _on_dialog(self, dialog: Dialog) -> None:
        """With no listener at all, Playwright would dismiss it."""
