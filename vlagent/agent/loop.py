"""The loop: observe, decide, step, check."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from playwright.async_api import Error as PlaywrightError

from vlagent.agent.conditions import Goal
from vlagent.agent.handover import Handover, write_stop
from vlagent.agent.options import DEFAULT_STEPS
from vlagent.agent.progress import IDLE_STEPS, Progress
from vlagent.agent.result import Result
from vlagent.agent.session import Session
from vlagent.core import Policy, Step
from vlagent.errors import Stop, ToolError
from vlagent.toolbox.context import Context


@runtime_checkable
class Script(Protocol):
    """A policy that knows ahead what it will do, as a flow does."""

    def steps_left(self, steps: Sequence[Step]) -> list[str]: ...

    def may_end(self, steps: Sequence[Step]) -> bool:
        """Whether ending now would skip nothing that the user spelled out."""


async def run_loop(
    session: Session,
    policy: Policy,
    task: str,
    *,
    until: Sequence[str] | None = None,
    max_steps: int | None = None,
    max_seconds: float | None = None,
    on_step: Callable[[Step], None] | None = None,
    on_end: Callable[[Result], None] | None = None,
    done: Callable[[], Awaitable[bool]] | None = None,
) -> Result:
    """Work on `task` from the session's present page, as one run in the journal.

    `until` and the limits default to the session's. `done` is asked after each step and ends the run when
    true. `on_end` gets the result even when the run is cancelled.
    """
    options = session.options.updated(until=until, max_steps=max_steps, max_seconds=max_seconds)
    task, goal = session.clean(task), Goal(options.until)
    run = session.begin_run(task)
    loop = _Loop(session, policy, task, goal, run.steps, on_step, done)
    handover = Handover(session, run, goal, task)
    stop = Stop("failed", "interrupted")
    try:
        async with session.clock.limit(options.max_seconds):
            ending = await loop.run(options.max_steps or DEFAULT_STEPS)
            await session.gate.idle()  # a late write may still be on its way
        stop = ending
    except Stop as raised:
        stop = raised
    except (PlaywrightError, ToolError) as error:
        stop = Stop("failed", f"the browser failed: {error}".partition("\n")[0])
    except Exception as error:
        stop, on_end = Stop("failed", f"{type(error).__name__}: {error}"), None
        raise
    finally:
        result = handover.result(stop, loop.steps_left())
        session.end_run(result)
        if on_end:
            on_end(result)
    return result


@dataclass
class _Loop:
    session: Session
    policy: Policy
    task: str
    goal: Goal
    steps: list[Step]
    on_step: Callable[[Step], None] | None
    done: Callable[[], Awaitable[bool]] | None

    async def run(self, max_steps: int) -> Stop:
        await self.goal.check(await self._look())
        progress = Progress(self.session.observation)
        while len(self.steps) < max_steps:
            step = await self._take_step()
            progress.note(step, self.session.observation, stage=len(self.steps_left()))
            if stop := await self._verdict(step):
                return stop
            if progress.stuck:
                return Stop("no_progress", f"the last {IDLE_STEPS} steps led to nothing new")
        return Stop("limit", f"reached the limit of {max_steps} steps")

    def steps_left(self) -> list[str]:
        return self.policy.steps_left(self.steps) if isinstance(self.policy, Script) else []

    async def _take_step(self) -> Step:
        session, started = self.session, time.monotonic()
        decision = await self.policy.decide(self.task, session.observation, tuple(self.steps), session.tools)
        await asyncio.sleep(0)  # a policy that blocked past the time limit is stopped here, before it acts
        finishing = decision.call.tool == "finish" and self.goal.conditions
        check = (lambda: self.goal.wait(self._look)) if finishing else None
        step = await session.step(decision, check, started)
        if self.on_step:
            self.on_step(step)
        return step

    async def _verdict(self, step: Step) -> Stop | None:
        """How the run ends after this step, if it does."""
        await self.goal.check(self.session.context)
        if stop := write_stop(step.writes):
            return stop
        may_end = not isinstance(self.policy, Script) or self.policy.may_end(self.steps)
        if self.goal.reached and may_end:
            return Stop("verified", "")
        ended = _finishes(step) and not step.error or bool(self.done and await self.done())
        if ended and not self.goal.conditions:
            return Stop("finished", "")
        if ended and not self.goal.unmet:
            return Stop("failed", "every condition held before the first step, so none proves anything")
        if ended or _finishes(step) and sum(map(_finishes, self.steps)) > 1:
            unmet = self.goal.shortfall
            return Stop("failed", f"the work ended, but this does not hold: {unmet}" if unmet else step.error)
        return None

    async def _look(self) -> Context:
        await self.session.observe()
        return self.session.context


def _finishes(step: Step) -> bool:
    return step.decision.call.tool == "finish"
