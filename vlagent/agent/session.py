"""A guarded browser and its tools. `Session.step` is the only way to act."""

import tempfile
import time
import uuid
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field
from http import HTTPStatus
from pathlib import Path

from vlagent.agent.cleaning import clean_texts, well_formed
from vlagent.agent.clock import Clock
from vlagent.agent.effect import describe_effect
from vlagent.agent.options import RunOptions, check_url
from vlagent.agent.result import Result
from vlagent.browser import Browser
from vlagent.browser.start import BrowserOptions
from vlagent.core import Call, Decision, Observation, Step, ToolSpec, Write
from vlagent.errors import Stop, ToolError, UsageError
from vlagent.guard.gate import RunGate
from vlagent.guard.journal import Journal, home, new_id
from vlagent.guard.ledger import Ledger
from vlagent.guard.secrets import Secrets
from vlagent.toolbox import TOOLS
from vlagent.toolbox.context import Context
from vlagent.toolbox.tool import Tool

Ask = Callable[[Write], Awaitable[bool]]


@dataclass
class OpenRun:
    """The journal's run that a session's steps and writes now go to."""

    id: str
    steps: list[Step] = field(default_factory=list)


class Session:
    browser: Browser
    observation: Observation  # the latest; the next step is decided on it

    def __init__(
        self,
        url: str | None,
        options: RunOptions,
        tools: Sequence[Tool],
        ask: Ask | None,
        journal: Journal,
        workspace: Path,
    ) -> None:
        self.url, self.options, self.journal, self.workspace = url, options, journal, workspace
        self.run: OpenRun | None = None
        self._run_id = new_id()  # chosen ahead, since a page may write while it loads
        self.clock = Clock()
        self.secrets = _secrets(options.secrets, url)
        self._tools = {tool.spec.name: tool for tool in (*TOOLS, *tools)}
        self._ask = ask
        self.gate = RunGate(
            url,
            allow=options.allow,
            allow_assets=options.allow_assets,
            approve=options.approve,
            read=options.read,
            secrets=self.secrets,
            ask=self._answer_for if ask else None,
            read_only=options.read_only,
        )
        self.gate.writes.ledger = Ledger(self._record_write)

    @classmethod
    @asynccontextmanager
    async def open(
        cls,
        url: str | None = None,
        options: RunOptions | None = None,
        tools: Sequence[Tool] = (),
        ask: Ask | None = None,
    ) -> AsyncIterator["Session"]:
        """Start a browser at `url`, or on a blank page. `tools` add to the built-in ones."""
        options = options or RunOptions()
        options.check()
        if url is not None:
            check_url(url)
        async with AsyncExitStack() as stack:
            journal = stack.enter_context(Journal.open())
            workspace = stack.enter_context(_workspace(options.workspace))
            session = cls(url, options, tools, ask, journal, workspace)
            browser_options = BrowserOptions(
                executable=options.browser,
                headed=options.headed,
                profile=options.profile,
                storage_state=options.storage_state,
                viewport=options.viewport,
                pixel_ratio=options.pixel_ratio,
            )
            session.browser = await stack.enter_async_context(
                Browser.open(session.gate, browser_options, secrets=session.secrets, workspace=workspace)
            )
            await session._load_first_page()
            yield session

    @property
    def tools(self) -> list[ToolSpec]:
        return [tool.spec for tool in self._tools.values()]

    @property
    def context(self) -> Context:
        files = tuple(file.absolute() for file in self.options.files)
        return Context(self.browser, self.observation, self.secrets, self.workspace, files)

    def begin_run(self, task: str) -> OpenRun:
        self.journal.begin(self._run_id, task, self.clean(self.browser.page.url))
        self.run = OpenRun(self._run_id)
        return self.run

    def end_run(self, result: Result) -> None:
        self.run, self._run_id = None, new_id()
        outcome = result.model_dump(mode="json", exclude={"steps"})
        self.journal.end(result.id, result.status, outcome, self.observation)

    async def observe(self) -> Observation:
        self.observation = await self.browser.observe()
        return self.observation

    async def step(
        self,
        decision: Decision,
        check: Callable[[], Awaitable[None]] | None = None,
        started: float | None = None,
    ) -> Step:
        """Make the call and record what came of it, even if it is cut short.

        `check` runs after the call, and its ToolError becomes the step's error. `started` is the monotonic
        time at which deciding began. Raises Stop for a tool that was not granted.
        """
        started = started or time.monotonic()
        shown = clean_texts(decision.model_copy(deep=True), self.clean)
        step = Step(observation=self.observation, decision=shown)
        try:
            with self.gate.acting():
                with self._errors_into(step):
                    step.result = self.clean(await self._call(decision.call))
                with self._errors_into(step):
                    await self._settle(step)
            with self._errors_into(step):
                if check and not step.error:
                    await check()
            await self.observe()
            notices = self.browser.take_notices()
            step.effect = self.clean(describe_effect(step.observation, self.observation, notices))
        except Stop as stop:
            step.error = self.clean(stop.reason)
            raise
        except BaseException:
            step.error = step.error or "cut short"
            raise
        finally:
            step.writes += self.gate.take_writes()
            step.seconds = time.monotonic() - started
            if self.run:
                self.run.steps.append(step)
                self.journal.add_step(self.run.id, len(self.run.steps), step)
        return step

    async def _load_first_page(self) -> None:
        try:
            async with self.clock.limit(max(self.options.max_seconds, 10)):
                if self.url:
                    # Other errors, such as 401, often come with a page to sign in on.
                    if (status := await self.browser.goto(self.url)) in (404, 410, 502, 503, 504):
                        raise ToolError(f"{self.url} answered {status} {HTTPStatus(status).phrase}")
                    await self.browser.settle()
                await self.observe()
        except (ToolError, Stop) as error:
            cause = f"{self.url} did not load in time" if isinstance(error, Stop) else str(error)
            raise UsageError(self.clean(cause)) from None

    async def _call(self, call: Call) -> str:
        tool = self._tools.get(call.tool)
        if tool is None:
            raise ToolError(f"there is no tool named {call.tool}")
        # The built-in tools act through the browser, where the gate sees each write itself.
        if tool in TOOLS or tool.spec.permission == "read":
            return await tool.run(call, self.context)
        permission = tool.spec.permission
        if permission not in self.options.grant:
            raise Stop("denied", f"the tool {call.tool} needs --grant {permission}")
        tool.check(call)  # nobody is asked to approve a call that cannot run
        fields = {name: str(value) for name, value in call.arguments.items()}
        write = Write(key=uuid.uuid4().hex, method="TOOL", target=call.tool, fields=fields)
        if not await self.gate.admit(write):
            raise ToolError(f"{call.tool} was not approved")
        status = None  # if the tool fails, nobody knows how far it got
        try:
            result = await tool.run(call, self.context)
            status = 200
        finally:
            await self.gate.settle(write, status)
        return result

    async def _settle(self, step: Step) -> None:
        await self.gate.idle()
        await self.browser.settle()
        step.writes += self.gate.take_writes()
        if step.writes:  # a person or a server may answer later than the browser waits
            await self.gate.idle()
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

    def clean(self, text: str) -> str:
        """Text as a policy and the journal may have it."""
        return self.secrets.mask(well_formed(text))

    async def _answer_for(self, write: Write) -> bool:
        if self._ask is None or self.options.read_only:
            return False
        with self.clock.paused():
            return await self._ask(write)

    def _record_write(self, write: Write) -> None:
        self.journal.add_write(self._run_id, write)


def _secrets(given: Mapping[str, str], url: str | None) -> Secrets:
    values, origins = {}, {}
    for key, value in given.items():
        name, _, origin = key.partition("@")
        values[name] = value
        if origin:
            origins[name] = origin
    return Secrets(values, origins, url)


@contextmanager
def _workspace(given: Path | None) -> Iterator[Path]:
    """By default a new folder and not the current one, since a policy may upload what is in it."""
    parent = given or home() / "workspaces"
    try:
        parent.mkdir(mode=0o777 if given else 0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise UsageError(f"cannot make the workspace {parent}: {error.strerror}") from None
    if given:
        yield given.resolve()
        return
    folder = Path(tempfile.mkdtemp(prefix=time.strftime("%Y%m%d-"), dir=parent))
    try:
        yield folder.resolve()
    finally:
        with suppress(OSError):
            folder.rmdir()  # only if nothing was saved
