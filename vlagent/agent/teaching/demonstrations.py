"""Turns a stored run into a task, and the steps that a model should have taken for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from vlagent.agent.conditions import has_words
from vlagent.agent.flows.values import PLACEHOLDER, fill
from vlagent.agent.recording.drafting import Surroundings, draft
from vlagent.agent.recording.tidying import READERS, tidied
from vlagent.agent.refill import field_of
from vlagent.agent.teaching.sources import Source
from vlagent.core import Call, Decision, Observation, Step, ToolSpec
from vlagent.errors import UsageError
from vlagent.guard.journal import Journal
from vlagent.toolbox import TOOLS
from vlagent.toolbox.documents import DOCUMENT_TOOLS, calculate

BROWSER_TOOLS = [tool.spec for tool in (*TOOLS, calculate)]
_ALL_TOOLS = {tool.spec.name: tool.spec for tool in (*TOOLS, *DOCUMENT_TOOLS)}


@dataclass(frozen=True)
class Demonstration:
    run: str
    tasks: list[str]  # wordings of one task
    steps: list[Step]  # a step's `correction` holds its right calls; one with none is only history
    values: list[str]  # that were put in the wordings

    @property
    def tools(self) -> list[ToolSpec]:
        return list(_ALL_TOOLS.values()) if self.steps[0].observation.files else BROWSER_TOOLS

    @property
    def entered(self) -> list[str]:
        """What was typed or chosen."""
        calls = (step.decision.call for step in self.steps if step.decision.call.tool in ("type", "select"))
        return [str(value) for call in calls for value in list(call.arguments.values())[:1] if value]

    @property
    def unsaid(self) -> list[str]:
        """The entered values that the model has nowhere to copy from."""
        from vlagent.model.dates import dates_in

        said = "\n".join([self.tasks[0], *(step.result for step in self.steps)])
        has_dates = bool(dates_in(said))  # which it can write in another format
        return [v for v in self.entered if not (has_words(said, v) or has_dates and dates_in(v))]


def demonstration_of(journal: Journal, source: Source, wordings: Sequence[str]) -> Demonstration | None:
    """None when nothing in the run is a call that a model can make."""
    run, stored = source.run, journal.steps(source.run.id)
    for step in stored:
        step.observation.screenshot = None  # the model does not read it
    steps = _straightened(stored, source.is_trusted)
    if not any(step.correction for step in steps):
        return None
    if not (source.task or source.is_recorded or run.job.get("flow")):
        return Demonstration(run.id, [run.task], steps, [])
    given = run.job.get("values") or draft(stored, Surroundings(run.url, Observation())).flow.get(
        "defaults", {}
    )
    values = {name: value for name, value in given.items() if isinstance(value, str)}
    names = ", ".join(f"{{{name}}}" for name in values) or "none"
    if not (wordings := [source.task] if source.task else wordings):
        raise UsageError(
            f"run {run.id} ({run.task}) does not say what was asked for. Give --task with the words that "
            f"you would ask it in, and its values by name ({names}), or give '{run.id}=THE TASK'"
        )
    typed = Demonstration(run.id, [], steps, []).entered  # a secret stays a name
    for match in (match for wording in wordings for match in PLACEHOLDER.finditer(wording)):
        if match["name"] and match["name"] not in values and not any(match[0] in text for text in typed):
            raise UsageError(f"the task names {match[0]}, but the values of run {run.id} are: {names}")
    return Demonstration(
        run.id, [fill(wording, values) for wording in wordings], steps, list(values.values())
    )


def _straightened(stored: list[Step], is_trusted: bool) -> list[Step]:
    """Without slips, and the calls that only flows make."""
    acts = {id(act.step) for act in tidied(stored, Observation())}
    kept = [
        step
        for step in stored
        if step.decision.call.tool in _ALL_TOOLS
        and (id(step) in acts or step.decision.call.tool in (*READERS, "finish") and not step.error)
    ]
    steps = [_plain(step) for step in kept]
    for at, step in enumerate(kept):
        if is_trusted or step.decision.escalation:
            steps[at].correction = [steps[at].decision.call, *_as_good(steps[at], steps[at + 1 :])]
    # The journal has the last page only if a step was taken on it, such as a flow's check.
    if is_trusted and kept and kept[-1] is not stored[-1] and kept[-1].decision.call.tool != "finish":
        finish = Call(tool="finish")
        steps.append(
            Step(observation=stored[-1].observation, decision=Decision(call=finish), correction=[finish])
        )
    return steps


def _plain(step: Step) -> Step:
    call = step.decision.call
    known = {parameter.name for parameter in _ALL_TOOLS[call.tool].parameters}
    call = call.model_copy(update={"arguments": {k: v for k, v in call.arguments.items() if k in known}})
    return Step(observation=step.observation, decision=Decision(call=call), result=step.result)


def _as_good(step: Step, later: list[Step]) -> list[Call]:
    """The fields of one form may be filled in any order."""
    calls = []
    for other in takewhile(field_of, later) if field_of(step) else ():
        target = other.decision.call.target
        same = [
            e for e in step.observation.elements if target and (e.role, e.name) == (target.role, target.name)
        ]
        if len(same) == 1 and other.observation.url == step.observation.url:
            calls.append(other.decision.call.model_copy(update={"target": same[0].target()}))
    return calls
