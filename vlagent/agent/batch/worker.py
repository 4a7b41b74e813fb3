"""A worker keeps its Chromium from row to row. Each row has a session, a gate and a ledger of its own."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

from playwright.async_api import Error, Frame

from vlagent.agent.batch.login import Login, Snapshot
from vlagent.agent.batch.questions import Questions
from vlagent.agent.options import RunOptions
from vlagent.agent.session import Session
from vlagent.agent.stops import asks_for_password
from vlagent.browser import Browser
from vlagent.browser.frames import devtools
from vlagent.browser.logins import read_login
from vlagent.browser.start import BrowserOptions
from vlagent.browser.state import read_storage, write_storage
from vlagent.errors import ToolError
from vlagent.guard.gate import RunGate
from vlagent.guard.hosts import Origin
from vlagent.guard.person import Ask, AskHost
from vlagent.guard.secrets import Secrets
from vlagent.toolbox.tool import Tool

ROWS_A_BROWSER = 50  # Chromium and Playwright keep something of every page that they have shown
_LEAVE_MS = 5000


class _RowsGate:
    """What the browser's proxy holds: the gate of whichever row is under way."""

    def __init__(self, gate: RunGate) -> None:
        self.gate = gate
        self.late_work: Any = None

    def __getattr__(self, name: str) -> Any:
        return getattr(self.gate, name)


class Worker:
    """With no `login`, every row starts with no cookies, as a job of its own does."""

    def __init__(self, login: Login | None, questions: Questions) -> None:
        self._login, self._questions = login, questions
        self._stack = AsyncExitStack()
        self._kept: tuple[Browser, _RowsGate] | None = None
        self._rows = 0  # in this browser
        self._origins: set[Origin | None] = set()  # of the pages since the last row
        self._taken: Snapshot | None = None  # the shared login that this worker last took
        self._carried: Snapshot | None = None  # from its last browser to its next
        self._has_turn = False

    async def close(self) -> None:
        self._kept, self._rows = None, 0
        await self._stack.aclose()

    @asynccontextmanager
    async def open_session(
        self,
        url: str | None,
        options: RunOptions,
        tools: Sequence[Tool],
        ask: Ask | None,
        ask_host: AskHost | None,
        *rest: Any,
    ) -> AsyncIterator[Session]:
        """Stands in for `Session.open`."""
        asks = self._questions.shared(ask, ask_host)
        try:
            while True:
                if self._login and not self._login.latest:
                    await self._take_turn(self._login)
                async with Session.open(
                    url, options, tools, *asks, *rest, open_browser=self._browser
                ) as session:  # type: ignore[misc]
                    if await self._has_latest_login(session):
                        yield session
                        await self._share_login(session)
                        return
        finally:
            self._pass_turn()

    async def _take_turn(self, login: Login) -> None:
        if not self._has_turn:
            await login.turn.acquire()
            self._has_turn = True
        if login.latest is not self._taken:  # another worker has signed in meanwhile
            self._pass_turn()

    def _pass_turn(self) -> None:
        if self._login and self._has_turn:
            self._login.turn.release()
        self._has_turn = False

    async def _has_latest_login(self, session: Session) -> bool:
        if not (login := self._login):
            return True
        if not asks_for_password(session.observation):
            login.skips_password = True
            return True
        if login.skips_password:  # so it has lapsed
            await self._take_turn(login)
        return login.latest is self._taken

    async def _share_login(self, session: Session) -> None:
        signed_in = any(entry.signs_in and entry.has_left for entry in session.run.ledger)
        if self._login and (signed_in or self._has_turn) and not asks_for_password(session.observation):
            with suppress(Error):
                self._login.latest = self._taken = await Snapshot.of(session.browser.page)
                self._login.skips_password = False

    @asynccontextmanager
    async def _browser(
        self, gate: RunGate, options: BrowserOptions, secrets: Secrets, workspace: Path
    ) -> AsyncIterator[Browser]:
        """Stands in for `Browser.open`."""
        is_fit = False
        try:
            if self._kept and self._kept[1].hosts.start != gate.hosts.start:
                await self.close()
            browser, holder = self._kept = self._kept or await self._start(gate, options, secrets)
            gate.hosts = holder.hosts.become(gate.hosts)  # the proxy holds them too
            gate.late_work, holder.gate = holder.late_work, gate
            browser.secrets, browser.workspace = secrets, workspace
            await self._sign_in(browser)
            yield browser
            gate.writes.closed, self._rows = True, self._rows + 1
            with suppress(Error, ToolError):
                # The answer to a write that is still on its way must not reach the next row's ledger.
                is_fit = gate.writes.is_idle and await self._leave(browser)
        finally:
            if not is_fit:
                await self.close()

    async def _start(
        self, gate: RunGate, options: BrowserOptions, secrets: Secrets
    ) -> tuple[Browser, _RowsGate]:
        if (login := self._login) and options.profile and not read_login(Path(options.profile)):
            login.profile_user = login.profile_user or self
            options = options if login.profile_user is self else replace(options, profile=None)
        holder = _RowsGate(gate)
        browser = await self._stack.enter_async_context(Browser.open(cast(RunGate, holder), options, secrets))
        browser.context.on("framenavigated", self._note_origin)
        if not self._carried:
            self._taken = None
        return browser, holder

    def _note_origin(self, frame: Frame) -> None:
        self._origins.add(Origin.of(frame.url))

    async def _sign_in(self, browser: Browser) -> None:
        state, self._carried = self._carried, None
        if self._login and self._login.latest is not self._taken:
            state = self._taken = self._login.latest
        if state:
            with suppress(Error):  # the row then meets a sign-in page, or a browser that has gone
                await state.put_into(browser.page)

    async def _leave(self, browser: Browser) -> bool:
        """Leave nothing of the row's pages behind. False when it is time for a new browser."""
        if self._rows >= ROWS_A_BROWSER:
            self._carried = await Snapshot.of(browser.page) if self._login else None
            return False
        origins, self._origins = self._origins - {None}, set()
        is_blank = len(browser.context.pages) == 1 and bool(self._login or len(origins) <= 1)
        try:
            if is_blank:
                await browser.page.evaluate("(all) => all && sessionStorage.clear()", not self._login)
                await browser.page.goto("about:blank", timeout=_LEAVE_MS)
        except Error:  # a page may refuse to be left
            is_blank = False
        if not is_blank:
            await self._replace_tabs(browser)
        if not self._login:
            await browser.context.clear_cookies()
            for origin in origins:
                await devtools(
                    browser.page, "Storage.clearDataForOrigin", origin=str(origin), storageTypes="all"
                )
        await devtools(browser.page, "Page.resetNavigationHistory")
        browser.take_notices()
        browser.take_downloads()
        browser.downloads.clear()
        browser.answers.take_failure()
        return True

    async def _replace_tabs(self, browser: Browser) -> None:
        tabs, url = browser.context.pages, browser.page.url
        storage = (await read_storage(browser.page))[1:] if self._login else []
        new = await browser.context.new_page()
        for tab in tabs:
            await browser.switch_to(tab)
            await browser.close_tab()
        await browser.settle()
        await write_storage(new, url, [{}, *storage])
