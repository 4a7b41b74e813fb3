"""Takes a client's calls and tasks to one guarded browser, which opens at the first of them."""

from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
from typing import cast

from playwright.async_api import Error as PlaywrightError

from vlagent.agent.agent import Agent
from vlagent.agent.captcha import pass_wall
from vlagent.agent.conditions import Condition, Goal
from vlagent.agent.handover import Handover
from vlagent.agent.loop import run_loop
from vlagent.agent.result import Result
from vlagent.agent.stops import request_stop, write_stop
from vlagent.core import Call, Decision, Policy, Step
from vlagent.errors import Stop, ToolError, UsageError
from vlagent.guard.person import Ask
from vlagent.serving.session import ServedSession

TASK = "Calls from an MCP client"
# selector= could spell out a secret that the page shows, and file= could search the disk.
CONDITIONS = ("text", "no_text", "url")


class Desk:
    """The agent's options and `url` are all that is permitted; nothing that a client sends joins them."""

    def __init__(self, agent: Agent, url: str | None = None, ask: Ask | None = None) -> None:
        self.url, self.options = url, agent.options
        if url is not None:
            self.url, self.options = agent.options.without_password(url)
        self._agent, self._ask, self._job = agent, ask, agent.new_job("", self.url)
        if self._job.larger:
            self._job.larger.check_cost_limit(self.options.max_cost)
        ServedSession.check(self.url, self.options)
        self._stack = AsyncExitStack()
        self._session: ServedSession | None = None
        self._run: Handover | None = None  # of the single calls since the last ending
        self._policy: Policy | None = None

    async def session(self) -> ServedSession:
        if self._session is None:
            opening = ServedSession.open(self.url, self.options, ask=self._ask)
            self._session = cast(ServedSession, await self._stack.enter_async_context(opening))
        if not self._session.hear_answers():
            raise UsageError("a person has refused a write, so this server takes no more calls")
        return self._session

    async def call(self, call: Call) -> tuple[Step | None, Result | None]:
        """The step, if it was taken, and the run's result, if it ended the run."""
        session, step = await self.session(), None
        if self._run is None:
            session.open_run()
            self._run = Handover(session, Goal(()), TASK, None)
        try:
            async with session.clock.limit(self.options.max_seconds):
                await session.gate.writes.idle()
                if not (stop := write_stop(session.run.ledger)):  # a page may write between two calls
                    step = await session.step(Decision(call=call))
                    stop = await _verdict(session, step)
                if stop:
                    await session.gate.idle()  # a late write may still be on its way
        except Stop as raised:
            stop = raised
        except (PlaywrightError, ToolError) as error:
            stop = Stop("failed", f"the browser failed: {error}".partition("\n")[0])
        return step, self._end(stop) if stop else None

    async def run_task(self, task: str, until: Sequence[str], on_step: Callable[[Step], None]) -> Result:
        """The server's own model does `task`, from the page on show."""
        if not task.strip():
            raise UsageError("the task is empty")
        if any(Condition.parse(text).kind not in CONDITIONS for text in until):
            raise UsageError(f"until takes only {', '.join(f'{kind}=' for kind in CONDITIONS)}")
        session = await self.session()
        session.check_cost()
        if self._run:
            await session.gate.idle()
            if (earlier := self._end(Stop("finished", ""))).exit_code:
                return earlier
        self._policy = self._policy or await self._agent.model_policy(self._job)
        return await run_loop(session, self._policy, task, until=until, on_step=on_step)

    async def close(self) -> None:
        if self._run:
            self._end(Stop("finished", "the client left without calling finish"))
        await self._stack.aclose()

    def _end(self, stop: Stop) -> Result:
        run, self._run = cast(Handover, self._run), None
        return run.end(stop, [])


async def _verdict(session: ServedSession, step: Step) -> Stop | None:
    if stop := write_stop(session.run.ledger):
        return stop
    if step.decision.call.tool == "finish" and not step.error:
        return Stop("finished", "")
    await pass_wall(session)
    return request_stop(session.failure, session.observation)
