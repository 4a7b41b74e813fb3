"""What the journal knows of a flow's pages from when it last worked. It is read only once a label is gone."""

from functools import cached_property

from vlagent.agent.flows import labels
from vlagent.agent.flows.flow import Flow
from vlagent.agent.recording import expecting
from vlagent.agent.refill import control_of
from vlagent.agent.script import HEAL, LIST_ROWS
from vlagent.core import Observation, Step
from vlagent.guard.hosts import Origin
from vlagent.guard.journal import Journal

_TOOLS = {"check": "click", "uncheck": "click", "read": "read_value", "rows": LIST_ROWS}


class Memory:
    def __init__(self, flow: Flow) -> None:
        self._flow = flow

    @cached_property
    def _steps(self) -> list[Step]:
        """The newest run's first. A run on another site says nothing of this one."""
        origin = Origin.of(self._flow.url or "")
        steps = []
        with Journal.open() as journal:
            for run in journal.good_runs_of(self._flow.path):
                taken = journal.steps(run.id) if Origin.of(run.url) == origin else []
                if all(step.decision.call.tool != HEAL for step in taken):
                    steps += [step for step in taken if step.counts and not step.error]
                for step in taken:
                    step.observation.screenshot = None
        return steps

    @cached_property
    def typed(self) -> set[str]:
        return {str(step.decision.call.arguments.get("text")) for step in self._steps}

    def steps_on(self, kind: str, label: str) -> list[Step]:
        return [
            step
            for step in self._steps
            if step.decision.call.tool == _TOOLS.get(kind, kind)
            and labels.bare(_label(step)) == labels.bare(label)
        ]

    def step_on(self, kind: str, label: str, page: Observation) -> Step | None:
        """None if it stood for several controls that the address cannot part, as Next may in a wizard."""
        steps, typed = self.steps_on(kind, label), self.typed

        def place(shown: Observation) -> str:
            return expecting.general_address(shown.url, typed)

        def manner(step: Step) -> tuple[object, ...]:
            control = control_of(step)
            return (
                place(step.observation),
                control and expecting.general_field(control, typed),
                self.sent(step),
            )

        steps = [step for step in steps if place(step.observation) == place(page)] or steps
        return steps[0] if len(set(map(manner, steps))) == 1 else None

    def sent(self, step: Step) -> tuple[str, ...]:
        """As `sends` would say it."""
        left = (write for write in step.writes if write.outcome in ("sent", "unknown"))
        return tuple(dict.fromkeys(expecting.pattern_of(w, self._flow.url or "", self.typed) for w in left))


def _label(step: Step) -> str:
    control = control_of(step)
    return labels.label_of(control) if control else str(step.decision.call.arguments.get("label", ""))
