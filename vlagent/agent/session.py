"""A guarded browser and its tools. `Session.step` is the only way to act."""

import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import (
    AbstractAsyncContextManager,
    AsyncExitStack,
    asynccontextmanager,
    contextmanager,
    suppress,
)
from http import HTTPStatus
from pathlib import Path
from typing import Any, cast

from vlagent.agent import captcha
from vlagent.agent.calling import call_tool
from vlagent.agent.cause import action_of
from vlagent.agent.cleaning import clean_texts, well_formed
from vlagent.agent.clock import Clock
from vlagent.agent.effect import describe_effect
from vlagent.agent.options import RunOptions, check_url
from vlagent.agent.run import CUT_SHORT, Run
from vlagent.browser import Browser
from vlagent.browser.absent import NoBrowser
from vlagent.browser.answers import Failure
from vlagent.browser.logins import Login, read_login
from vlagent.core import Decision, Observation, Step, ToolSpec
from vlagent.errors import Stop, ToolError, UsageError
from vlagent.guard.gate import RunGate
from vlagent.guard.home import state_file
from vlagent.guard.journal import Journal, new_id
from vlagent.guard.limits import Limits
from vlagent.guard.person import Ask, AskHost
from vlagent.model.choice import LargerModel
from vlagent.toolbox import TOOLS
from vlagent.toolbox.context import Context
from vlagent.toolbox.documents import DOCUMENT_TOOLS, needs_browser, offered, tool_for
from vlagent.toolbox.families import tools_named
from vlagent.toolbox.tool import Tool


class Session:
    browser: Browser
    observation: Observation  # the latest; the next step is decided on it
    _start_browser: Callable[[], Awaitable[Browser]]
    run: Run  # there before it begins, since a page may write while it loads
    task = ""
    reader: LargerModel | None = None  # for the document tools

    def __init__(
        self,
        url: str | None,
        options: RunOptions,
        tools: Sequence[Tool],
        ask: Ask | None,
        ask_host: AskHost | None,
        journal: Journal,
        workspace: Path,
    ) -> None:
        self.url, self.options, self.journal, self.workspace = url, options, journal, workspace
        self.clock = Clock()
        self.secrets = options.secrets_for(url)
        self.failure: Failure | None = None  # of the last step's own request, or of the first page
        named = tools_named(options.toolbox, may_remember=not (options.read_only or options.dry_run))
        self._tools = {tool.spec.name: tool for tool in (*TOOLS, *DOCUMENT_TOOLS, *named, *tools)}
        self._limits = Limits(options.tool_limit, options.max_cost, self._tools)
        login = read_login(options.profile) or Login()
        self.gate = RunGate(
            url,
            allow=(*options.allow, *login.allow),
            allow_assets=(*options.allow_assets, *login.allow_assets),
            approve=options.approve,
            read=options.read,
            secrets=self.secrets,
            ask=ask and self._off_the_clock(ask),
            ask_host=ask_host and self._off_the_clock(ask_host),
            read_only=options.read_only,
            dry_run=options.dry_run,
        )

    @classmethod
    def check(cls, url: str | None, options: RunOptions, tools: Sequence[Tool] = ()) -> None:
        """Refuse a bad pattern, host or limit without opening a browser."""
        with Journal.open() as journal:
            cls(url, options, tools, None, None, journal, Path())
        options.for_browser(url)

    @classmethod
    @asynccontextmanager
    async def open(
        cls,
        url: str | None = None,
        options: RunOptions | None = None,
        tools: Sequence[Tool] = (),
        ask: Ask | None = None,
        ask_host: AskHost | None = None,
        run_id: str | None = None,
        open_browser: Callable[..., AbstractAsyncContextManager[Browser]] = Browser.open,
    ) -> AsyncIterator["Session"]:
        """Start a browser at `url`. It stays blank with none, or when `run_id` has steps to go on from."""
        options, run_id = options or RunOptions(), run_id or new_id()
        options.check()
        if url is not None:
            check_url(url)
        async with AsyncExitStack() as stack:
            journal = stack.enter_context(Journal.open())
            workspace = stack.enter_context(workspace_of(options.workspace, run_id))
            session = cls(url, options, tools, ask, ask_host, journal, workspace)
            session._set_run(run_id)
            opening = open_browser(session.gate, options.for_browser(url), session.secrets, workspace)
            session._start_browser = lambda: stack.enter_async_context(opening)
            other_work = options.files or options.toolbox or tools and not any(map(needs_browser, tools))
            only_files = url is None and other_work and not session.run.steps  # until a tool needs more
            session.browser = cast(Browser, NoBrowser()) if only_files else await session._start_browser()
            await session._load_first_page(None if session.run.steps else url)
            yield session

    @property
    def tools(self) -> list[ToolSpec]:
        return offered(self._tools.values(), self.context)

    @property
    def context(self) -> Context:
        files = tuple(file.absolute() for file in self.options.files)
        downloads = tuple(self.workspace / name for step in self.run.steps for name in step.downloads)
        context = Context(self.browser, self.observation, self.secrets, self.workspace, files, downloads)
        context.task, context.steps, context.reader = self.task, self.run.history, self.reader
        return context

    def tool_named(self, name: str) -> Tool | None:
        return self._tools.get(name)

    @property
    def has_browser(self) -> bool:
        return not isinstance(self.browser, NoBrowser)

    def open_run(self) -> None:
        """If the run has ended, later steps and writes belong to a new one."""
        if self.gate.writes.closed:
            self._set_run(new_id())

    async def observe(self) -> Observation:
        self.observation = await self.browser.observe()
        self.observation.files = [self.clean(file.name) for file in self.options.files]
        return self.observation

    async def step(
        self,
        decision: Decision,
        check: Callable[[], Awaitable[None]] | None = None,
        started: float | None = None,
        counts: bool = True,
    ) -> Step:
        """Make the call and record what came of it, even if it is cut short.

        `check` runs after the call, and its ToolError becomes the step's error. `started` is the monotonic
        time at which deciding began. Raises Stop at a limit, and for a tool that was not granted.
        """
        self.open_run()
        if counts:
            self._limits.spend(decision)
        started = started or time.monotonic()
        shown = clean_texts(decision.model_copy(deep=True), self.clean)
        step = Step(observation=self.observation, decision=shown, counts=counts)
        with self.run.taking(step) as number:
            try:
                await self._act(decision, step, number)
                with self._errors_into(step):
                    if check and not step.error:
                        await check()
                await self.observe()
                notices, step.downloads = self.browser.take_notices(), self.browser.take_downloads()
                step.effect = self.clean(describe_effect(step.observation, self.observation, notices))
            except BaseException as error:
                reason = self.clean(error.reason) if isinstance(error, Stop) else step.error
                step.error = reason or CUT_SHORT
                raise
            finally:
                step.writes += self.gate.take_writes()
                step.seconds = time.monotonic() - started
        return step

    def clean(self, text: str) -> str:
        """Text as a policy and the journal may have it."""
        return self.secrets.mask(well_formed(text))

    def _set_run(self, run_id: str) -> None:
        self.run, self.failure = Run(self.journal, run_id), None
        self.gate.writes.ledger, self.gate.writes.closed = self.run.ledger, False
        self._limits.restart()

    async def _act(self, decision: Decision, step: Step, number: int) -> None:
        call = decision.call
        tool = self._tools.get(call.tool)
        if tool and not self.has_browser and needs_browser(tool_for(call, tool)):
            self.browser = await self._start_browser()
        with self._errors_into(step):
            await captcha.guard(self, call)
        if step.error:
            return
        self.browser.answers.take_failure()
        action = await action_of(decision, self.observation, self.browser, number)
        action.only_returns = call.tool == "goto" and not step.counts
        with self.gate.acting(action):
            with self._errors_into(step):
                async with self.clock.limit(self._limits.seconds_for(call.tool), f" for {call.tool}"):
                    context = self.context
                    step.result = self.clean(await call_tool(self, call, context))
                    step.evidence, step.to_check = clean_texts(
                        (context.evidence, context.to_check), self.clean
                    )
            with self._errors_into(step):
                await self._settle(step)
        failure = self.browser.answers.take_failure()
        self.failure = None if call.tool == "type" else failure  # suggestions are not the task's request

    async def _load_first_page(self, url: str | None) -> None:
        try:
            async with self.clock.limit(max(self.options.max_seconds, 10)):
                if url:
                    if (status := await self.browser.goto(url)) in (404, 410):
                        raise ToolError(f"{url} answered {status} {HTTPStatus(status).phrase}")
                    await self.browser.settle()
                    self.failure = self.browser.answers.take_failure()
                await self.observe()
        except (ToolError, Stop) as error:
            cause = f"{url} did not load in time" if isinstance(error, Stop) else str(error)
            raise UsageError(self.clean(cause)) from None

    async def _settle(self, step: Step) -> None:
        await self.gate.idle()
        await self.browser.settle()
        if self.gate.actions.last.awaits_write:  # under the next action, its GET would pass as a read
            await self.gate.finish_timers()
        await self.gate.idle()
        step.writes += self.gate.take_writes()
        if step.writes:  # a person or a server may answer later than the browser waits
            await self.browser.settle()
            await self.gate.idle()

    @contextmanager
    def _errors_into(self, step: Step) -> Iterator[None]:
        try:
            yield
        except (Stop, UsageError):
            raise
        except Exception as error:  # a user's tool may raise anything
            kind = "" if isinstance(error, ToolError) else f"{type(error).__name__}: "
            step.error = step.error or self.clean(f"{kind}{error}").partition("\n")[0]

    def _off_the_clock(self, ask: Callable[..., Awaitable[Any]]) -> Callable[..., Awaitable[Any]]:
        async def asked(*question: Any) -> Any:
            with self.clock.paused():
                return await ask(*question)

        return asked


@contextmanager
def workspace_of(given: Path | None, run_id: str) -> Iterator[Path]:
    """By default the run's own folder and not the current one, since a policy may upload what is in it."""
    folder = given or state_file("workspaces", run_id)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UsageError(f"cannot make the workspace {folder}: {error.strerror}") from None
    try:
        yield folder.resolve()
    finally:
        if not given:
            with suppress(OSError):
                folder.rmdir()  # only if nothing was saved
