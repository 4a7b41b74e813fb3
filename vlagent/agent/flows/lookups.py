"""`already_done`: when a flow asks the site, and what it skips when the answer is yes."""

import re
from collections.abc import Collection, Sequence

from vlagent.agent.flows.step import FlowStep
from vlagent.agent.flows.values import PLACEHOLDER
from vlagent.agent.script import ASK_SITE, DONE, NOT_DONE
from vlagent.core import Step

_PASSWORD = re.compile(r"pass(word|phrase|code)", re.IGNORECASE)


class Lookups:
    def __init__(self, steps: Sequence[FlowStep], has_url: bool, parameters: Collection[str]) -> None:
        self._steps, self._parameters = steps, parameters
        self._stages = [stage for stage, step in enumerate(steps) if step.already_done]
        self._ready = self._first_chance(has_url)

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
        while stage < len(self._steps) and self._steps[stage].kind in ("expect", "effect"):
            stage += 1
        return stage

    def _is_past_ready(self, step: Step) -> bool:
        return (step.decision.stage or 0) >= self._ready

    def _first_chance(self, has_url: bool) -> int:
        """After signing in, and after all that is read, saved or decided on the way."""
        if not self._stages:
            return len(self._steps)
        ready, signing_in = 0 if has_url else 1, False
        setup_end = self._steps[0].size if self._steps[0].kind == "setup" else -1
        for stage, step in enumerate(self._steps[: self._stages[-1]]):
            name = PLACEHOLDER.fullmatch(step.value)
            is_secret = name is not None and name["name"] not in {*self._parameters, *step.scope}
            is_secret = is_secret or bool(_PASSWORD.search(step.subject))
            signing_in |= step.kind == "type" and is_secret and stage < self._stages[0]
            in_setup = step.index <= setup_end
            if signing_in or in_setup or step.kind in ("read", "download", "rows", "if_visible"):
                ready = stage + 1
            signing_in &= step.kind not in ("click", "press")
        return ready


def _about(step: Step) -> int:
    return step.decision.call.arguments["stage"]


def _answers(steps: Sequence[Step]) -> dict[int, str]:
    return {_about(step): step.result for step in steps if step.decision.call.tool == ASK_SITE}
