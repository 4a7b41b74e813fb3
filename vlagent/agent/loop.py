"""The loop: observe, decide, step, check."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence

from playwright.async_api import Error as PlaywrightError

from vlagent.agent.anchors import Anchors
from vlagent.agent.captcha import pass_wall
from vlagent.agent.conditions import Goal
from vlagent.agent.handover import Handover
from vlagent.agent.job import Job
from vlagent.agent.options import DEFAULT_STEPS
from vlagent.agent.progress import IDLE_STEPS, Progress
from vlagent.agent.recovery import Recovery
from vlagent.agent.rehearsal import goes_on
from vlagent.agent.result import Result
from vlagent.agent.script import Script, says_done
from vlagent.agent.session import Session
from vlagent.agent.stops import request_stop, write_stop
from vlagent.core import Policy, Step
from vlagent.errors import Stop, ToolError
from vlagent.toolbox.context import Context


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
    job: Job | None = None,
) -> Result:
    """Work on `task` from the session's present page, as one run in the journal.

    `until` and the limits default to the session's. `done` is asked after each step and ends the run when
    true. `on_end` gets the result even when the run is cancelled. Only a run with a `job` can be resumed.
    """
    options = session.options.updated(until=until, max_steps=max_steps, max_seconds=max_seconds)
    task, goal = session.clean(task), Goal(options.until)
    session.open_run()
    session.task = task
    anchors = Anchors(session, goal, on_disk=bool(job))
    handover = Handover(session, goal, task, job)
    loop = _Loop(session, policy, task, goal, anchors, on_step or (lambda step: None), done)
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
        result = handover.end(stop, loop.steps_left(), loop.script)
        if result.exit_code == 0:
            anchors.forget()
        if on_end:
            on_end(result)
    return result


class _Loop:
    def __init__(
        self,
        session: Session,
        policy: Policy,
        task: str,
        goal: Goal,
        anchors: Anchors,
        on_step: Callable[[Step], None],
        done: Callable[[], Awaitable[bool]] | None,
    ) -> None:
        self.session, self.policy, self.task, self.goal = session, policy, task, goal
        self.anchors, self.on_step, self.done, self.record = anchors, on_step, done, session.run
        self.script = policy if isinstance(policy, Script) else None
        self.recovery = Recovery(session, policy, task, anchors, self._holds, on_step)

    async def run(self, max_steps: int) -> Stop:
        if stop := await self._begin():
            return stop
        progress = Progress(self.session.observation, self.session.workspace)
        for _ in range(max_steps):
            left = self.steps_left()
            step = await self._take_step()
            if write_stop(self.record.ledger) and self.recovery.can_ask:
                await self.recovery.go_on()
                progress = Progress(self.session.observation, self.session.workspace)
            elif says_done(step) and self.steps_left() != left:
                await self.recovery.skip(step)
            elif await self.recovery.renew(step):
                continue
            progress.note(step, self.session.observation, stage=len(self.steps_left()))
            if stop := await self._verdict(step):
                return stop
            if progress.stuck:
                return Stop("no_progress", f"the last {IDLE_STEPS} steps led to nothing new")
        return Stop("limit", f"reached the limit of {max_steps} steps")

    def steps_left(self) -> list[str]:
        return self.script.steps_left(self.record.history) if self.script else []

    async def _begin(self) -> Stop | None:
        if self.record.steps:
            await self.recovery.resume()
            await self.goal.check(self.session.context)
            return Stop("verified", "") if self._is_verified() else None
        await self.session.observe()
        await pass_wall(self.session)
        await self.goal.check(self.session.context)
        await self.anchors.note()
        return request_stop(self.session.failure, self.session.observation)

    async def _take_step(self) -> Step:
        session, started = self.session, time.monotonic()
        decision = await self.policy.decide(
            self.task, session.observation, self.record.history, session.tools
        )
        await asyncio.sleep(0)  # a policy that blocked past the time limit is stopped here, before it acts
        finishing = decision.call.tool == "finish" and self.goal.conditions and not self._unseen_ending()
        check = (lambda: self.goal.wait(self._look)) if finishing else None
        step = await session.step(decision, check, started)
        self.on_step(step)
        if not (write_stop(self.record.ledger) or _finishes(step)):
            await pass_wall(session, unless=self._holds)
        return step

    async def _verdict(self, step: Step) -> Stop | None:
        """How the run ends after this step, if it does."""
        await self.goal.check(self.session.context)
        if stop := write_stop(self.record.ledger):
            return None if goes_on(self.session, self.script) else stop
        failed = request_stop(self.session.failure, self.session.observation)
        if not (failed or step.error or any(write.is_rejected for write in step.writes)):
            await self.anchors.note()
        if self._is_verified():
            return Stop("verified", "")
        ended = _finishes(step) and not step.error or bool(self.done and await self.done())
        if failed or not (ended or _finishes(step) and sum(map(_finishes, self.record.history)) > 1):
            return failed
        if ended and not self.goal.conditions:
            return Stop("finished", "")
        if unseen := self._unseen_ending():
            return unseen
        if ended and not self.goal.unmet:
            return Stop("failed", "every condition held before the first step, so none proves anything")
        unmet = self.goal.shortfall
        return Stop("failed", f"the work ended, but this does not hold: {unmet}" if unmet else step.error)

    def _is_verified(self) -> bool:
        history = self.record.history
        return self.goal.reached and bool(history) and (not self.script or self.script.may_end(history))

    def _unseen_ending(self) -> Stop | None:
        """The conditions describe the page that followed the last write, which this attempt never saw."""
        steps = [(number, step) for number, step in self.record.numbered() if not _finishes(step)]
        if steps and says_done(steps[-1][1]):
            return Stop("finished", "")
        last = self.record.last_work
        if last is None or last.is_rejected or self.record.was_judged:
            return None
        if steps and steps[-1][0] == last.step <= self.record.earlier:
            return Stop("needs_review", f"{last} was sent, but nothing shows that it was accepted")
        return None

    async def _holds(self) -> bool:
        await self.goal.check(self.session.context)
        return self.goal.reached

    async def _look(self) -> Context:
        await self.session.observe()
        return self.session.context


def _finishes(step: Step) -> bool:
    return step.decision.call.tool == "finish"
