"""What `agent.session` and `agent.attach` give: a session for `with` or `async with`."""

from collections.abc import Sequence
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from playwright.async_api import Page

from vlagent.agent.background import run_blocking
from vlagent.agent.flows.tools import FLOW_TOOLS
from vlagent.agent.interactive.cache import ActCache
from vlagent.agent.interactive.driving import AsyncSession, BlockingSession
from vlagent.agent.session import Session
from vlagent.agent.terminal import Terminal, has_terminal
from vlagent.browser import Browser
from vlagent.browser.attached import AttachedBrowser
from vlagent.core import Policy
from vlagent.errors import UsageError
from vlagent.guard.person import Ask
from vlagent.toolbox.tool import Tool

if TYPE_CHECKING:
    from vlagent.agent.agent import Agent

_FOR_RUNS = ("until", "save_flow", "save_state", "accept")
_FOR_OUR_BROWSER = ("headed", "profile", "storage_state", "browser", "viewport", "pixel_ratio", "http_auth")


class Opening:
    """`cache` is a file for the steps of each act. It is written if the block ends with no exception."""

    def __init__(
        self,
        agent: "Agent",
        tools: Sequence[Tool],
        ask: Ask | None,
        url: str,
        page: Page | None,
        /,
        cache: str | Path | ActCache | None = None,
        heal: bool = False,
        **options: Any,
    ) -> None:
        if page is not None and not isinstance(page, Page):
            raise UsageError(
                "attach takes a page of playwright.async_api; in sync code, use agent.session(url)"
            )
        if refused := [name for name in options if name in _FOR_RUNS or page and name in _FOR_OUR_BROWSER]:
            hint = "; give it to `act`" * (refused[0] == "until")
            raise UsageError(f"{'attach' if page else 'a session'} does not take {refused[0]}{hint}")
        self._url, self._options = agent.options.updated(**options).without_password(url)
        self._agent, self._tools, self._ask, self._page = agent, tools, ask, page
        self._job = agent.new_job("", self._url)
        if self._job.larger:
            self._job.larger.check_cost_limit(self._options.max_cost)
        self._own_cache = ActCache(Path(cache), heal=heal) if isinstance(cache, str | Path) else None
        self._cache = cache if isinstance(cache, ActCache) else self._own_cache
        self._stack = AsyncExitStack()
        self._policy: Policy | None = None

    async def __aenter__(self) -> AsyncSession:
        terminal = Terminal() if has_terminal() and not self._ask else None
        ask, ask_host = (terminal.ask_write, terminal.ask_host) if terminal else (self._ask, None)
        browser: Any = partial(AttachedBrowser.on, self._page) if self._page else Browser.open
        tools = (*self._tools, *FLOW_TOOLS)
        opening = Session.open(self._url, self._options, tools, ask, ask_host, open_browser=browser)
        return AsyncSession(await self._stack.enter_async_context(opening), self._model, self._cache)

    async def __aexit__(self, kind: type[BaseException] | None, *details: object) -> None:
        await self._stack.aclose()
        if self._own_cache and kind is None:
            self._own_cache.save()

    def __enter__(self) -> BlockingSession:
        if self._page:
            raise UsageError("use `async with agent.attach(page)`")
        return BlockingSession(run_blocking(self.__aenter__()))

    def __exit__(self, kind: type[BaseException] | None, *details: object) -> None:
        run_blocking(self.__aexit__(kind))

    async def _model(self) -> Policy:
        self._policy = self._policy or await self._agent.model_policy(self._job)
        return self._policy
