"""`already_done`: when a flow asks the site, and what it skips when the answer is yes."""

import re
from collections.abc import Sequence

from vlagent.agent.flows.file import PLACEHOLDER, Flow
from vlagent.agent.script import ASK_SITE, DONE, NOT_DONE
from vlagent.core import Step

_PASSWORD = re.compile(r"pass(word|phrase|code)", re.IGNORECASE)


class Lookups:
    def __init__(self, flow: Flow) -> None:
        self._steps = flow.steps
        self._stages = [stage for stage, step in enumerate(flow.steps) if step.already_done]
        self._ready = self._first_chance(flow)

    def due(self, stage: int, steps: Sequence[Step]) -> int | None:
        """The stage to ask about before `stage` is carried out.

        Each is asked just before its step. Once, before that, all are: a job that is wholly done then
        makes none of the writes that lead up to them either.
        """
        asked = [step for step in steps if step.decision.call.tool == ASK_SITE]
        answers = _answers(asked)
        if self._steps[stage].already_done and answers.get(stage) != NOT_DONE:
            just_asked = any(step.decision.stage == _about(step) == stage for step in asked)
            return None if just_asked else stage
        open_stages = [later for later in self._stages if later > stage and answers.get(later) != DONE]
        if stage >= self._ready and open_stages and not set(answers.values()) - {DONE}:
            return None if any(step.writes for step in steps if self._is_past_ready(step)) else open_stages[0]
        return None

    def skip(self, stage: int, steps: Sequence[Step]) -> int:
        """The first stage from `stage` on that the site has not shown as done."""
        answers = _answers(steps)
        later = [each for each in self._stages if each >= stage]
        if later and stage >= self._ready and all(answers.get(each) == DONE for each in later):
            return self.after(later[-1])
        while answers.get(stage) == DONE:
            stage = self.after(stage)
        return stage

    def after(self, stage: int) -> int:
        """Past a step and its `until`, which describes a page that will not be shown."""
        stage += 1
        while stage < len(self._steps) and self._steps[stage].kind == "expect":
            stage += 1
        return stage

    def _is_past_ready(self, step: Step) -> bool:
        return (step.decision.stage or 0) >= self._ready

    def _first_chance(self, flow: Flow) -> int:
        """After signing in, and after all that is read or saved on the way."""
        if not self._stages:
            return len(self._steps)
        ready, signing_in = 0 if flow.url else 1, False
        for stage, step in enumerate(self._steps[: self._stages[-1]]):
            is_secret = PLACEHOLDER.fullmatch(step.value) or _PASSWORD.search(step.subject)
            signing_in |= step.kind == "type" and bool(is_secret) and stage < self._stages[0]
            if signing_in or step.kind in ("read", "download"):
                ready = stage + 1
            signing_in &= step.kind not in ("click", "press")
        return ready


def _about(step: Step) -> int:
    return step.decision.call.arguments["stage"]


def _answers(steps: Sequence[Step]) -> dict[int, str]:
    return {_about(step): step.result for step in steps if step.decision.call.tool == ASK_SITE}
