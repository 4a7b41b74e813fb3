"""A running browser: its tabs, dialogs and downloads."""

import asyncio
import tempfile
import uuid
from collections.abc import AsyncIterator, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from playwright.async_api import BrowserContext, Dialog, Download, Error, Page

from vlagent.browser.addresses import load, web_address
from vlagent.browser.answers import Answers
from vlagent.browser.failures import as_tool_errors, cause_of
from vlagent.browser.frames import devtools
from vlagent.browser.pdfs import Pdfs
from vlagent.browser.perceive import Screenshot, perceive
from vlagent.browser.settle import NAVIGATION_SECONDS, Settler
from vlagent.browser.start import BrowserOptions, start
from vlagent.browser.state import read_storage, write_storage
from vlagent.browser.workspace import new_file
from vlagent.core import Gate, Observation, Write
from vlagent.errors import ToolError
from vlagent.guard.gate import RunGate
from vlagent.guard.secrets import Secrets

DOWNLOAD_SECONDS = 120.0
CLOSE_TRIES = 5


class Browser:
    page: Page  # the active tab

    def __init__(
        self, context: BrowserContext, gate: Gate, secrets: Secrets, workspace: Path, pdfs: Pdfs
    ) -> None:
        self.context, self.secrets, self.workspace = context, secrets, workspace
        self.settler, self.answers = Settler(context), Answers(context)
        self.observation: Observation | None = None  # the one whose refs lead to nodes
        self.downloads: list[asyncio.Task[str]] = []  # each gives its file's name; empty if it failed
        self.pdfs = pdfs
        self._gate = gate
        self._saved: list[str] = []
        self._notices: list[str] = []
        self._tasks: set[asyncio.Task[Any]] = set()
        self._recent: list[Page] = []  # the open tabs, in the order in which they were last active

    @classmethod
    @asynccontextmanager
    async def open(
        cls,
        gate: RunGate,
        options: BrowserOptions | None = None,
        secrets: Secrets | None = None,
        workspace: Path | None = None,
    ) -> AsyncIterator["Browser"]:
        """With no `workspace`, downloads last only as long as the browser."""
        async with AsyncExitStack() as stack:
            workspace = workspace or Path(stack.enter_context(tempfile.TemporaryDirectory()))
            pdfs = Pdfs()
            context = await stack.enter_async_context(start(gate, options or BrowserOptions(), pdfs))
            browser = cls(context, gate, secrets or Secrets(), workspace, pdfs)
            stack.push_async_callback(browser._cancel_tasks)
            browser._adopt(context.pages[0] if context.pages else await context.new_page())
            context.on("page", browser._on_new_tab)
            context.on("dialog", browser._on_dialog)
            await browser._finish_tasks()
            yield browser

    async def goto(self, url: str) -> int | None:
        """Open a URL in the active tab, and give the HTTP status."""
        with as_tool_errors(self.secrets):
            return await load(self.page, web_address(url, self.page.url))

    async def new_tab(self, url: str) -> int | None:
        url = web_address(url, self.page.url)
        await self.context.new_page()
        self._notices = [notice for notice in self._notices if notice != "a new tab opened"]
        await self._finish_tasks()
        try:
            return await self.goto(url)
        except ToolError:
            await self.close_tab()
            raise

    @asynccontextmanager
    async def aside(self) -> AsyncIterator[None]:
        """A tab to look something up in, which leaves the active one as it is and caches nothing."""
        page, observation, notices = self.page, self.observation, list(self._notices)
        session_storage = (await read_storage(page))[1:]  # a site may keep its sign-in there
        tab = await self.context.new_page()
        await self._finish_tasks()
        await write_storage(tab, urljoin(page.url, "/"), [{}, *session_storage])
        await devtools(tab, "Network.enable")
        await devtools(tab, "Network.setCacheDisabled", cacheDisabled=True)
        try:
            yield
        finally:
            while self.page is not page and not page.is_closed():
                await self.close_tab()
            self.answers.take_failure()
            self.observation, self._notices = observation, notices

    async def close_tab(self) -> None:
        """Close the active tab, and return to the one used before."""
        page = self.page
        target = (await devtools(page, "Target.getTargetInfo"))["targetInfo"]["targetId"]
        # Chromium drops the request if a navigation commits just then, and Playwright would wait for ever.
        for _ in range(CLOSE_TRIES):
            with suppress(Error):
                async with page.expect_event("close", timeout=1000):
                    await devtools(page, "Target.closeTarget", targetId=target)
            if page.is_closed():
                await self.switch_to(self.page)
                return
        raise ToolError("the tab did not close")

    async def back(self) -> None:
        history = await devtools(self.page, "Page.getNavigationHistory")
        earlier = history["entries"][: history["currentIndex"]]
        if not earlier or not earlier[-1]["url"].startswith("http"):
            raise ToolError("this tab has no earlier page")
        await self.page.go_back(wait_until="commit", timeout=NAVIGATION_SECONDS * 1000)

    async def switch_to(self, page: Page) -> None:
        self._activate(page)
        await page.bring_to_front()

    async def observe(self, screenshot: Screenshot = "always") -> Observation:
        """The active tab, with secrets masked."""
        with as_tool_errors(self.secrets):
            for _ in range(3):
                with suppress(Error):  # it navigated or closed while being read
                    return await self._observe(screenshot)
                await self.settle()
            return await self._observe(screenshot)

    async def settle(self) -> None:
        """Wait, within bounds, for what the last action set going."""
        while True:
            await self._finish_tasks()
            if self.page.is_closed():  # the last tab closed itself
                with as_tool_errors(self.secrets):
                    await self.context.new_page()
            page = self.page
            await self.settler.settle(page)
            await self._finish_tasks()
            if self.page is page and not page.is_closed():
                return

    def take_notices(self) -> list[str]:
        """What happened beside the page since the last take: dialogs, tabs and downloads."""
        notices, self._notices = self._notices, []
        return [" ".join(self.secrets.mask(notice).split())[:300] for notice in notices]

    def take_downloads(self) -> list[str]:
        """The names of the files that were downloaded since the last take."""
        saved, self._saved = self._saved, []
        return saved

    async def _observe(self, screenshot: Screenshot) -> Observation:
        self.observation = None
        try:
            async with asyncio.timeout(NAVIGATION_SECONDS):
                self.observation = await perceive(self.page, screenshot=screenshot, secrets=self.secrets)
                await self.pdfs.look(self.page)
        except TimeoutError:
            raise ToolError(f"the page at {self.page.url} does not respond") from None
        return self.observation

    def _adopt(self, page: Page) -> None:
        self._activate(page)
        page.on("close", self._on_close)
        page.on("download", self._on_download)
        # A listener also keeps the system's file dialog from opening.
        page.on("filechooser", lambda chooser: self._notices.append("the page asked for a file"))
        self._spawn(self._watch(page))

    async def _watch(self, page: Page) -> None:
        with suppress(Error):  # a tab that only starts a download closes at once
            await self.settler.watch(page)

    def _activate(self, page: Page) -> None:
        self._recent = [*(other for other in self._recent if other is not page), page]
        self.page, self.observation = page, None

    def _on_new_tab(self, page: Page) -> None:
        self._notices.append("a new tab opened")
        self._adopt(page)

    def _on_close(self, page: Page) -> None:
        self._recent.remove(page)
        if page is self.page and self._recent:
            self._notices.append("the tab closed")
            self._activate(self._recent[-1])

    def _on_dialog(self, dialog: Dialog) -> None:
        self._spawn(self._answer(dialog))

    async def _answer(self, dialog: Dialog) -> None:
        """Saying yes may change something, so the gate decides, as it does for a request."""
        fields = {"type": dialog.type, "message": dialog.message}
        write = Write(
            key=uuid.uuid4().hex, method="DIALOG", target=(dialog.page or self.page).url, fields=fields
        )
        accepted = False
        try:
            accepted = dialog.type == "alert" or await self._gate.admit(write)
        finally:
            verdict = (
                "" if dialog.type == "alert" else " accepted" if accepted else " dismissed, not approved"
            )
            self._notices.append(f'{dialog.type} dialog{verdict}: "{dialog.message}"')
            with suppress(Error):  # its page may have gone
                await (dialog.accept(dialog.default_value) if accepted else dialog.dismiss())

    def _on_download(self, download: Download) -> None:
        self.downloads.append(self._spawn(self._save(download)))
        self.settler.arrived("download")
        self.settler.arrived("tab")

    async def _save(self, download: Download) -> str:
        try:
            await asyncio.wait_for(download.path(), DOWNLOAD_SECONDS)
            path = new_file(self.workspace, self.secrets.mask(download.suggested_filename))
            await download.save_as(path)
        except (Error, TimeoutError, ToolError) as error:
            cause = cause_of(error) if isinstance(error, Error) else str(error) or "it took too long"
            self._notices.append(f"the download of {download.suggested_filename} failed: {cause}")
            with suppress(Error):
                await download.cancel()
            return ""
        self._notices.append(f"downloaded {path.name}")
        self._saved.append(path.name)
        return path.name

    def _spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        return task

    async def _finish_tasks(self) -> None:
        """Wait for dialogs and downloads; an error of the gate's comes out here."""
        while self._tasks:
            done, _ = await asyncio.wait(self._tasks)
            self._tasks -= done
            for task in done:
                task.result()

    async def _cancel_tasks(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
