"""Tries each case with each contender, as an ordinary run, and judges it by what the run was not told."""

import uuid
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from playwright.async_api import Error as PlaywrightError

from vlagent.agent.agent import Agent
from vlagent.agent.conditions import Goal, plain
from vlagent.agent.flows.file import read_flow
from vlagent.agent.options import RunOptions
from vlagent.agent.session import Session
from vlagent.core import Decision, Observation, Policy, Record, Step, ToolSpec
from vlagent.errors import ToolError, UsageError
from vlagent.evals.own.suite import Case, Contender, Suite
from vlagent.toolbox import TOOLS
from vlagent.toolbox.context import Context
from vlagent.toolbox.documents import DOCUMENT_TOOLS
from vlagent.toolbox.families import tools_in
from vlagent.toolbox.tool import Tool

UNIQUE = "{unique}"


class Try(Record):
    contender: str
    case: str
    run: str = ""
    status: str = "error"  # the run's; error if it never began
    success: bool = False
    false_success: bool = False  # the run reported success, and the answer or the check says otherwise
    why: str = ""
    steps: int = 0
    seconds: float = 0.0
    cost: float = 0.0


async def evaluate(
    suite: Suite, secrets: Mapping[str, str], repeats: int | None = None, device: str | None = None
) -> AsyncIterator[Try]:
    """`secrets` has a value for each that the cases name. All is checked before the first model loads."""
    own = {case.name: {key: secrets[key] for key in case.secrets} for case in suite.cases}
    entries = [_Entry(contender, device) for contender in suite.contenders]
    for case in suite.cases:
        if case.before:
            read_flow(case.before).bound(None, case.secrets)
        for entry in entries:
            entry.check(case, own[case.name])
    for entry in entries:
        agent = await entry.load()
        for case in suite.cases:
            for _ in range(repeats or case.repeats):
                made = Try(contender=entry.contender.name, case=case.name)
                options = entry.options(case, own[case.name])
                yield await _attempt(agent, _made_unique(replace(case, options=options)), made)


class _Entry:
    def __init__(self, contender: Contender, device: str | None) -> None:
        self.contender = contender
        self._tools = [tool for path in contender.tools for tool in tools_in(str(path))]
        self._models = Agent(**contender.model, device=device)
        self._job = self._models.new_job("", None)
        names = [tool.spec.name for tool in (*TOOLS, *DOCUMENT_TOOLS, *self._tools)]
        if unknown := [name for name in contender.without if name not in names]:
            raise UsageError(f"without: {unknown[0]}: the tools are {', '.join(names)}")

    def options(self, case: Case, secrets: Mapping[str, str]) -> dict[str, Any]:
        limits = [*case.options.get("tool_limit", ()), *(f"{name}=0" for name in self.contender.without)]
        return case.options | {"secrets": secrets, "tool_limit": limits}

    def check(self, case: Case, secrets: Mapping[str, str]) -> None:
        options = RunOptions().updated(**self.options(case, secrets))
        Session.check(case.url, options, self._tools)
        if self._job.larger:
            self._job.larger.check_cost_limit(options.max_cost)

    async def load(self) -> Agent:
        """Ahead of the first try, which would otherwise be timed with it."""
        policy = await self._models.model_policy(self._job)
        return Agent(policy=_Without(policy, self.contender.without), tools=self._tools)


@dataclass
class _Without:
    policy: Policy
    hidden: Sequence[str]

    async def decide(
        self, task: str, observation: Observation, steps: Sequence[Step], tools: Sequence[ToolSpec]
    ) -> Decision:
        offered = [tool for tool in tools if tool.name not in self.hidden]
        return await self.policy.decide(task, observation, steps, offered)


def _made_unique(case: Case) -> Case:
    """So that a try is not judged by what an earlier one left on the site."""
    word = f"u{uuid.uuid4().hex[:7]}"

    def fill(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(fill, value))
        return value.replace(UNIQUE, word) if isinstance(value, str) else value

    texts = {name: fill(getattr(case, name)) for name in ("task", "url", "answers", "check", "check_at")}
    return replace(case, options={name: fill(value) for name, value in case.options.items()}, **texts)


async def _attempt(agent: Agent, case: Case, made: Try) -> Try:
    faults: list[str] = []

    @asynccontextmanager
    async def then_check(*arguments: Any) -> AsyncIterator[Session]:
        async with _unattended(*arguments) as session:
            yield session
            if case.check and (fault := await _check(session, case)):
                faults.append(session.clean(fault))

    try:
        if case.before:
            await _prepare(case.before, case)
        result = await agent.arun(case.task, case.url, open_session=then_check, **case.options)
    except UsageError as error:  # the site is down, say; the other tries still count
        return made.model_copy(update={"why": str(error)})
    if case.answers and _bare(result.answer or "") not in map(_bare, case.answers):
        faults.append(f"answered {result.answer!r}, not {' or '.join(map(repr, case.answers))}")
    claimed = result.exit_code == 0
    made.run, made.status, made.steps, made.seconds = (
        result.id,
        result.status,
        len(result.steps),
        result.seconds,
    )
    made.success, made.false_success = claimed and not faults, claimed and bool(faults)
    made.why = "; ".join(faults) if claimed else result.reason
    made.cost = sum(step.decision.cost for step in result.steps)
    return made


def _unattended(url: str | None, options: RunOptions, tools: Sequence[Tool], *rest: Any) -> Any:
    """Nobody is asked, even at a terminal, so that every contender has the same permissions."""
    return Session.open(url, options, tools, run_id=rest[-1])


async def _prepare(path: Path, case: Case) -> None:
    flow = read_flow(path)
    kept = ("allow", "allow_assets", "approve", "read", "secrets", "storage_state")
    options = {name: case.options.get(name) for name in kept}
    done = await Agent().areplay(flow, None if flow.url else case.url, open_session=_unattended, **options)
    if done.exit_code:
        raise UsageError(f"{path.name} ended as {done.status}: {done.reason}")


async def _check(session: Session, case: Case) -> str:
    """In the run's own browser, which is still signed in and can no longer write."""

    async def look() -> Context:
        await session.observe()
        return session.context

    try:
        if case.check_at:
            await session.browser.goto(urljoin(case.url or "", case.check_at))
            await session.browser.settle()
        await Goal(case.check).wait(look)
    except (ToolError, PlaywrightError) as error:
        return f"the check failed: {error}".partition("\n")[0]
    return ""


def _bare(answer: str) -> str:
    return plain(answer).removesuffix(".")
