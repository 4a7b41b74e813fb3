"""Where a job stands in its flow, worked out from its steps alone."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from vlagent.agent.flows.calls import failure
from vlagent.agent.flows.filling import filled
from vlagent.agent.flows.flow import Flow
from vlagent.agent.flows.lookups import Lookups
from vlagent.agent.flows.step import FlowStep
from vlagent.agent.flows.unrolling import Unrolled, answers_in
from vlagent.agent.script import ASK_SITE, HEAL, says_done
from vlagent.core import Step
from vlagent.errors import Stop, UsageError
from vlagent.guard.writes import is_rehearsed

PREPARING = ("wait_for", HEAL)  # the calls that come before a step's own


class Route:
    """A flow unrolled. It changes only when the page gives a new answer, so the last one is kept."""

    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self._unroll({})

    def follow(self, history: Sequence[Step]) -> None:
        answers = answers_in(history)
        if answers.keys() != self._answers.keys() or any(
            answers[at] is not self._answers[at] for at in answers
        ):
            self._unroll(answers)

    def _unroll(self, answers: dict[int, Step]) -> None:
        try:
            unrolled = Unrolled(self.flow.steps, self.flow.values, answers)
        except UsageError as error:
            raise Stop("failed", str(error)) from None
        self.steps, self.notes, self._answers = unrolled.steps, unrolled.notes, answers
        self.lookups = Lookups(self.steps, bool(self.flow.url), self.flow.values)


class Course:
    def __init__(self, route: Route, history: Sequence[Step], secrets: Collection[str] = ()) -> None:
        route.follow(history)
        self.flow, self.steps, self.lookups, self.notes = route.flow, route.steps, route.lookups, route.notes
        self._secrets = secrets
        self.taken = [step for step in history if step.decision.call.tool != ASK_SITE]
        self.heals = [step for step in self.taken if step.decision.call.tool == HEAL]
        self.position = self._position(history)  # of the first step that is not over
        done = (step for step in self.taken if stage_of(step) < self.position)
        self.read = [(self.at(step).value, step.result) for step in done if self._has_read(step)]

    def at(self, taken: Step) -> FlowStep:
        is_over = stage_of(taken) >= len(self.steps)
        return FlowStep("finish", index=len(self.flow.steps)) if is_over else self.steps[stage_of(taken)]

    def tries(self, stage: int) -> list[Step]:
        return [step for step in self.taken if stage_of(step) == stage]

    def heals_of(self, stage: int) -> list[Step]:
        """A step that `each` repeats is healed once."""
        return [heal for heal in self.heals if self.at(heal).index == self.steps[stage].index]

    def filled(self, step: FlowStep) -> FlowStep:
        try:
            return filled(step, {**self.flow.values, **dict(self.read)}, self._secrets)
        except UsageError as error:
            raise failure(step, str(error)) from None

    def wanted(self, stage: int) -> FlowStep:
        """The step with its values, and with the labels that healing has found."""
        step = self.filled(self.steps[stage])
        for heal in self.heals_of(stage):
            found = heal.decision.call.arguments
            step = replace(step, **{found["part"]: found["now"]}, within=found.get("within", step.within))
            step = replace(step, sends=tuple(found["sends"])) if "sends" in found else step
        return step

    def _has_read(self, taken: Step) -> bool:
        return self.at(taken).kind == "read" and taken.decision.call.tool not in PREPARING

    def _position(self, history: Sequence[Step]) -> int:
        if not history:
            return 0
        last, stage = history[-1], stage_of(history[-1])
        if stage >= len(self.steps):
            return len(self.steps)
        is_do, tool = self.steps[stage].kind == "do", last.decision.call.tool
        is_done = tool != ASK_SITE and says_done(last) and (not is_do or self.steps[stage].already_done)
        if is_done or not is_do and any(map(is_rehearsed, last.writes)):
            stage = self.lookups.after(stage)
        elif not (is_do or last.error or tool in (*PREPARING, ASK_SITE)):
            stage += 1
        stage = self.lookups.skip(stage, history)
        while stage < len(self.steps) and self.is_idle(stage):
            stage += 1
        return stage

    def is_idle(self, stage: int) -> bool:
        """An `effect` of a step that was not healed."""
        action = stage
        while self.steps[action].kind == "effect":
            action -= 1
        return action != stage and not self.heals_of(action)


def stage_of(step: Step) -> int:
    return step.decision.stage or 0
