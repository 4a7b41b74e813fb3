"""Leaves out the steps that failed or were undone, so that a flow does the job once and straight."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from vlagent.agent.captcha import is_challenge
from vlagent.agent.cause import control_of_call
from vlagent.agent.refill import control_of, field_of, form_values
from vlagent.agent.stops import asks_for_password
from vlagent.core import Element, Observation, Step

READERS = ("read_page", "read_value", "read_chart_in_file", "ask", "extract", "calculate")
_ONLY_LOOK = (
    *READERS, "finish", "wait", "screenshot", "wait_for", "expect", "ask_site", "look_for", "list_rows",
    "heal", "review", "return_to",
)  # fmt: skip


@dataclass(eq=False)
class Act:
    """A step, with the page that it led to."""

    step: Step
    after: Observation

    @property
    def tool(self) -> str:
        return self.step.decision.call.tool

    @property
    def before(self) -> Observation:
        return self.step.observation

    @property
    def control(self) -> Element | None:
        return control_of(self.step)

    @property
    def field(self) -> str | None:
        """Names the field that it set, if it did no more than that."""
        return None if self.step.writes else field_of(self.step)

    @property
    def button(self) -> Element | None:
        """The button that sent a form, by a click or by Enter."""
        control = control_of_call(self.step.decision.call, self.before)
        return (
            control
            if control and ("submit" in control.state or control.role == "button" and self.step.writes)
            else None
        )


def tidied(steps: Sequence[Step], last: Observation) -> list[Act]:
    afters = [*(step.observation for step in steps[1:]), last]
    acts = [Act(step, after) for step, after in zip(steps, afters, strict=False)]
    acts = [act for act in acts if _did_something(act)]
    for is_needless in (_is_turned_down, _is_overwritten, _is_idle_scroll):
        acts = [act for at, act in enumerate(acts) if not is_needless(act, acts[at + 1 :])]
    kept: list[Act] = []
    for act in acts:
        if kept and _undoes(act, kept[-1]):
            kept.pop()
        else:
            kept.append(act)
    return kept


def _did_something(act: Act) -> bool:
    step = act.step
    worked = not step.error or any(write.outcome == "sent" and not write.is_rejected for write in step.writes)
    return (
        step.counts
        and worked
        and act.tool not in _ONLY_LOOK
        and not (act.control and is_challenge(act.control))
    )


def _is_turned_down(act: Act, later: list[Act]) -> bool:
    """A form that was sent, came back with a complaint, and was sent again."""
    again = next((other for other in later if not other.field), None)
    button, writes = act.button, act.step.writes
    if not (button and again and again.button and again.button.name == button.name):
        return False
    if any(write.is_rejected for write in writes):
        return True
    if asks_for_password(act.before):
        return (
            asks_for_password(act.after) and form_values(act.before).keys() == form_values(act.after).keys()
        )
    complains = any("invalid" in element.state for element in act.after.elements)
    is_as_it_was = form_values(act.before) == form_values(act.after)
    if not writes:
        return is_as_it_was and act.before.url == act.after.url and later[0] is not again
    came_back = any(getattr(write, "navigates", False) and write.status == 200 for write in writes)
    return complains or came_back and is_as_it_was


def _is_overwritten(act: Act, later: list[Act]) -> bool:
    """A field that was set again before anything used it. Only the last of the settings counts."""
    if not act.field or act.tool == "select" and act.after.url != act.before.url:
        return False
    same = [other for other in takewhile(lambda other: other.field, later) if other.field == act.field]
    if act.tool == "select":  # a list that takes several keeps the earlier choice
        held = form_values(same[-1].after).get(act.field, "").split(", ") if same else []
        return bool(same) and not (len(held) > 1 and act.step.decision.call.arguments["option"] in held)
    return bool(same)


def _is_idle_scroll(act: Act, later: list[Act]) -> bool:
    """A replay scrolls to its targets by itself; only loading more needs a step."""
    return act.tool == "scroll" and len(act.after.elements) <= len(act.before.elements)


def _undoes(act: Act, earlier: Act) -> bool:
    went = (
        earlier.tool in ("click", "goto")
        and not earlier.step.writes
        and earlier.before.url != earlier.after.url
    )
    return went and act.tool == "back" and act.after.url == earlier.before.url
