"""Finds an earlier step's control on a page that has been loaded again."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile

from pydantic import ValidationError

from vlagent.agent.effect import keyed
from vlagent.browser.control import element_of
from vlagent.core import TEXT_ROLES, Call, Element, Observation, Step, Target, find
from vlagent.errors import ToolError

_FIELDS = (*TEXT_ROLES, "select", "file", "checkbox", "radio")


def form_values(page: Observation) -> dict[str, str]:
    return {
        str(key): str("checked" in field.state) if field.role in ("checkbox", "radio") else field.value
        for key, field in keyed(page).items()
        if field.role in _FIELDS
    }


def field_of(step: Step) -> str | None:
    """The key in `form_values` of the field that a step set, if it set one."""
    control = control_of(step)
    if control is None or control.role not in _FIELDS or step.error:
        return None
    if step.decision.call.tool == "click" and control.role not in ("checkbox", "radio"):
        return None
    return next(str(key) for key, element in keyed(step.observation).items() if element is control)


def last_visit(steps: Sequence[Step]) -> list[Step]:
    """The last steps, as far back as they were on one address."""
    visit = takewhile(lambda step: step.observation.url == steps[-1].observation.url, reversed(steps))
    return list(visit)[::-1]


def control_of(step: Step) -> Element | None:
    with suppress(ToolError):
        if (target := step.decision.call.target) and (target.ref is not None or not target.point):
            return find(target, step.observation)
    return None


def call_again(step: Step, page: Observation) -> Call | None:
    """The step's call for this page; None unless its controls are there and cannot be mistaken."""
    call, control = step.decision.call, control_of(step)
    target, arguments = call.target, call.arguments
    if control and not (target := _target_again(control, step.observation, page)):
        return None
    if place := drop_place(call, step.observation):
        if not (to := _target_again(place, step.observation, page)):
            return None
        arguments = {**arguments, "to": to.model_dump()}
    return call.model_copy(update={"target": target, "arguments": arguments})


def drop_place(call: Call, page: Observation) -> Element | None:
    """The element that a drag ends on."""
    with suppress(ToolError, ValidationError):
        if call.tool == "drag":
            return element_of(Target.model_validate(call.arguments.get("to")), page)
    return None


def _target_again(control: Element, before: Observation, page: Observation) -> Target | None:
    # A button belongs to its row. A field is known by its name alone, if no other has it.
    for with_context in (True, False) if control.role in _FIELDS else (True,):
        then, now = (_like(control, each.elements, with_context) for each in (before, page))
        if len(then) == len(now) and (with_context or len(now) == 1):
            return now[then.index(control)].target()
    return None


def _like(control: Element, elements: Sequence[Element], with_context: bool) -> list[Element]:
    return [
        element
        for element in elements
        if (element.role, element.name) == (control.role, control.name)
        and (not with_context or element.context == control.context)
    ]
