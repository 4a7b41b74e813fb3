"""What a flow does when a label is not on the page, and what a healed step is then allowed."""

import shlex
from collections.abc import Awaitable, Callable
from typing import Any

from vlagent.agent.flows import labels
from vlagent.agent.flows.calls import failure
from vlagent.agent.flows.course import Course
from vlagent.agent.flows.healing import Wanted, find_changed
from vlagent.agent.flows.memory import Memory
from vlagent.agent.flows.step import FlowStep, Seen
from vlagent.agent.flows.values import PLACEHOLDER
from vlagent.agent.flows.wanted import by_field
from vlagent.agent.recording.expecting import general_field
from vlagent.agent.refill import control_of
from vlagent.agent.script import HEAL
from vlagent.core import Call, Element, Observation, Policy, Step
from vlagent.errors import Stop, UsageError
from vlagent.guard.hosts import Origin
from vlagent.guard.words import sounds_like_a_write
from vlagent.guard.writes import is_rehearsed

LoadModel = Callable[[], Awaitable[Policy]]
SHORTER_WAIT = 0.2  # of the usual one, on a page that has had the whole of it
_MISSING = "it is not on the page"


async def mend(
    course: Course,
    stage: int,
    part: str,
    page: Observation,
    model: LoadModel | None,
    memory: Memory,
    has_goal: bool,
) -> Call:
    """First a wait, since the label may only be late; then the call that records what it has become."""
    step, tries = course.wanted(stage), course.tries(stage)
    label, within = (step.subject, step.within) if part == "subject" else (step.value, "")
    known = _healed_before(course, stage, page) if part == "subject" else None
    if not (known or any(taken.decision.call.arguments.get("label") == label for taken in tries)):
        nth = step.more.get("nth") if part == "subject" else ""
        share = any(heal.observation.url == page.url for heal in course.heals) and SHORTER_WAIT
        given = {"kind": step.kind, "label": label, "within": within, "nth": nth, "share": share}
        return Call(tool="wait_for", arguments={key: value for key, value in given.items() if value})
    near = labels.listed(labels.near_matches(page, step.kind, label))
    nearest = f"; the nearest: {near}" if near else ""
    if model is None or not _may_heal(course, stage, part):
        raise failure(step, _MISSING + nearest)
    then = memory.step_on(step.kind, label, page) if part == "subject" else None
    seen = _seen(step, then, memory) if part == "subject" else Seen()
    option = step.value if step.kind == "select" else ""
    others, earlier = _others(course, stage), _with_heals(then.observation, course) if then else None
    wanted = Wanted(step.kind, label, within, seen.role, seen.context, seen.field, option, others, earlier)
    try:
        found = known or by_field(wanted, page) or await find_changed(wanted, page, await model())
    except UsageError as error:
        raise failure(step, f"{_MISSING}, and no model could look for it ({error}){nearest}") from None
    except Stop as stop:
        reason = f"{_MISSING}, and {stop.reason}" + nearest * (stop.status == "failed")
        raise Stop(stop.status, failure(step, reason).reason) from None
    arguments: dict[str, Any] = {"label": label, "now": labels.label_of(found), "part": part}
    if step.sends is None and then and step.kind in ("click", "drag"):
        arguments["sends"] = list(memory.sent(then))
    is_foreseen = step.sends or arguments.get("sends")
    if _commits(step, found) and not (is_foreseen or _is_checked(course, stage, has_goal)):
        raise failure(
            step,
            f"{_MISSING}. It may now be {found.target()}, but the flow has no `sends`, `effect` or `until` "
            f"that would confirm it{nearest}",
        )
    if len(twins := labels.matches(page, step.kind, arguments["now"], within)) > 1 and part == "subject":
        # A heal lasts for every row of an `each`, so it must not tie the step to this one.
        if within or course.steps[stage].scope:
            raise Stop(
                "unsure", failure(step, f"{_MISSING}, and may be any of {labels.listed(twins)}").reason
            )
        arguments["within"] = found.context
    return Call(tool=HEAL, arguments=arguments)


def may_send(course: Course, stage: int, has_goal: bool) -> list[str] | None:
    """The only writes that a step may cause; None for any that is approved."""
    if not course.heals_of(stage):
        return None
    if (sends := course.wanted(stage).sends) is not None:
        return [_on_origin(pattern, course.flow.url) for pattern in sends]
    return None if _is_checked(course, stage, has_goal) else []


def shortfall(step: FlowStep, taken: Step) -> str:
    """A healed step must do what its kind is for."""
    if step.sends and not taken.writes:
        return f"it was healed, but did not send {step.sends[0]}"
    did_nothing = taken.effect == "nothing changed" and not taken.writes
    return "it was healed, but nothing changed" if step.kind in ("click", "drag") and did_nothing else ""


def _healed_before(course: Course, stage: int, page: Observation) -> Element | None:
    """What an earlier row of the batch found for this step, and ended well with."""
    step = course.wanted(stage)
    now = course.flow.healed.get((stage, step.subject))
    found = labels.matches(page, step.kind, now, step.within) if now else []
    return found[0] if len(found) == 1 else None


def _may_heal(course: Course, stage: int, part: str) -> bool:
    """A label that comes from a value is data, and a dry run's page is not the one that a write leads to."""
    step = course.steps[stage]
    is_data = any(match["name"] for match in PLACEHOLDER.finditer(getattr(step, part)))
    was_healed = any(heal.decision.call.arguments["part"] == part for heal in course.heals_of(stage))
    rehearsed = any(is_rehearsed(write) for taken in course.taken for write in taken.writes)
    return not (is_data or was_healed or rehearsed or "nth" in step.more)


def _seen(step: FlowStep, then: Step | None, memory: Memory) -> Seen:
    """What the file leaves out comes from an earlier run."""
    seen, control = step.seen, then and control_of(then)
    if not control:
        return seen
    context = seen.context or ("" if step.within else control.context)
    return Seen(seen.role or control.role, context, seen.field or general_field(control, memory.typed))


def _with_heals(earlier: Observation, course: Course) -> Observation:
    """A label that has been found again is no longer among the lost."""
    heals = (heal.decision.call.arguments for heal in course.heals)
    now = {labels.bare(heal["label"]): heal["now"] for heal in heals}
    elements = [e.model_copy(update={"name": now.get(labels.bare(e.name), e.name)}) for e in earlier.elements]
    return earlier.model_copy(update={"elements": elements})


def _others(course: Course, stage: int) -> tuple[Wanted, ...]:
    """The targets of the flow's other steps, as they are called now."""
    now = {course.at(heal).index: heal.decision.call.arguments["now"] for heal in course.heals}
    own = labels.bare(course.steps[stage].subject)
    return tuple(
        Wanted(step.kind, now.get(index, step.subject), field=step.seen.field)
        for index, step in enumerate(course.flow.steps)
        if step.has_label and labels.bare(step.subject) != own
    )


def _commits(step: FlowStep, found: Element) -> bool:
    """Whether it is plain before the click that it will send something."""
    return step.kind == "click" and (sounds_like_a_write(step.subject) or sounds_like_a_write(found.name))


def _is_checked(course: Course, stage: int, has_goal: bool) -> bool:
    """Whether a condition comes before any other action. Signing in shows in the steps that follow."""
    step, flow = course.steps[stage], course.flow
    if step.kind not in ("click", "drag", "download"):
        return False
    later = next((each.kind for each in course.steps[stage + 1 :] if each.kind not in ("read", "review")), "")
    signs_in = flow.is_only_setup or step.index <= len(flow.setup) and flow.has_setup
    return later in ("expect", "effect") or not later and has_goal or signs_in


def _on_origin(pattern: str, url: str | None) -> str:
    method, target, *fields = shlex.split(pattern)
    origin = Origin.of(url or "") if target.startswith("/") else None
    return shlex.join([method, f"{origin or ''}{target}", *fields])
