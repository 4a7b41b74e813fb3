"""The tool call that carries out a step, once its target is known."""

import hashlib
import re
from typing import Any
from urllib.parse import urljoin

from vlagent.agent.flows import labels
from vlagent.agent.flows.flow import Flow
from vlagent.agent.flows.preparing import file_beside
from vlagent.agent.flows.setup import first_label
from vlagent.agent.flows.step import FlowStep
from vlagent.agent.script import LIST_ROWS, LOOK_FOR, RETURN_TO
from vlagent.core import Call, Element, Observation, Step, Target
from vlagent.errors import Stop

# The tool's argument that takes the step's subject, or for a step with a label, its value.
_ARGUMENTS = {
    "press": "key", "switch_tab": "tab", "scroll": "direction", "review": "what", "expect": "condition",
    "type": "text", "select": "option", "upload": "path",
}  # fmt: skip


def failure(step: FlowStep, cause: str) -> Stop:
    return Stop("failed", f"line {step.line}, {step}: {cause}")


def untargeted(step: FlowStep, flow: Flow, page: Observation, wrote: bool) -> Call | None:
    """None when there is nothing to do. `wrote`: something was sent since rows were last listed."""
    match step.kind:
        case "goto" | "new_tab":
            return Call(tool=step.kind, arguments={"url": urljoin(flow.url or page.url, step.subject)})
        case "back" | "close_tab":
            return Call(tool=step.kind)
        case "click_point":
            return Call(tool="click", target=Target(point=_point(step.subject)), arguments=dict(step.more))
        case "setup":
            return _call(LOOK_FOR, what=step.subject, kind="setup", within=first_label(flow.setup))
        case "if_visible":
            return _call(LOOK_FOR, what=step.subject, kind=step.value, within=step.within)
        case "rows":
            body = flow.steps[step.index + 1 : step.index + 1 + step.size]
            cells = any(f"{{{step.value}." in text for each in body for text in each.texts)
            paging = {key: step.more.get(key, "") for key in ("next", "key")}
            return _call(LIST_ROWS, label=step.subject, **paging, cells=cells, wrote=wrote)
        case "return":
            is_there = page.url == step.subject and labels.like(page, step.value)
            return None if is_there else _call(RETURN_TO, url=step.subject)
        case "limit":
            raise Stop("limit", f"line {step.line}: reached the {step}; give `each` a higher `limit`")
    kind = "expect" if step.kind == "effect" else step.kind
    return Call(tool=kind, arguments={_ARGUMENTS[kind]: step.subject})


def targeted(step: FlowStep, flow: Flow, page: Observation) -> Call | None:
    """None when there is nothing to do."""
    found, kind, more = chosen(step, page), step.kind, step.more
    if len(found) > 1:
        raise failure(step, f"{len(found)} match, so say which with `within`: {labels.listed(found)}")
    if kind == "read" and not (found and found[0].role == "image"):
        where = {"within": step.within, "nth": more.get("nth")}
        return _call("read_value", label=step.subject, **{key: text for key, text in where.items() if text})
    target, arguments = found[0].target(), {key: more[key] for key in ("how", "side") if key in more}
    if kind in ("check", "uncheck"):
        return None if _is_set(found[0], kind) else Call(tool="click", target=target)
    if kind == "read":
        return Call(tool="read_chart", target=target)
    if kind == "download":
        about = hashlib.sha256(repr((step.line, flow.values)).encode()).hexdigest()[:8]
        return _call(kind, target, name=step.value, about=about, again=more.get("again") == "true")
    if kind == "drag" and step.value:
        places = labels.matches(page, "drag", step.value)
        if len(places) != 1:
            raise failure(step, f'{len(places)} places match "{step.value}": {labels.listed(places)}')
        return _call(kind, target, to=places[0].target().model_dump(), **arguments)
    if "at" in more:
        x, y = _point(more["at"])
        return _call("click_at", target, x=x, y=y)
    if kind in _ARGUMENTS:
        arguments[_ARGUMENTS[kind]] = str(kind == "upload" and file_beside(flow, step.value) or step.value)
    return _call(kind, target, **arguments)


def chosen(step: FlowStep, page: Observation) -> list[Element]:
    return labels.nth(labels.matches(page, step.kind, step.subject, step.within), step.more.get("nth", ""))


def missing_part(step: FlowStep, page: Observation) -> str:
    """Which of its labels is not on the page: "subject", a drag's "value", or none."""
    is_printed = step.kind == "read" and labels.printed_values(page, step.subject, step.within)
    if step.has_label and not (is_printed or chosen(step, page)):
        return "subject"
    return (
        "value" if step.kind == "drag" and step.value and not labels.matches(page, "drag", step.value) else ""
    )


def shortfall(step: FlowStep, taken: Step, after: Observation) -> str:
    """How a step with no error still fell short, so that going on would send something else."""
    found = chosen(step, after) if step.kind in ("check", "uncheck", "type") else []
    if len(found) != 1 or after.url != taken.observation.url:
        return ""
    (element,) = found
    if step.kind != "type":
        return "" if _is_set(element, step.kind) else f"it was clicked, but is still not {step.kind}ed"
    # A field may add marks, as for a phone number, but not lose letters or digits.
    held, typed = (sum(map(str.isalnum, text)) for text in (element.value, step.value))
    is_cut = element.role == "textbox" and held < typed and not re.search(r"\{\w+\}", step.value)
    return taken.result if is_cut else ""


def _call(tool: str, target: Target | None = None, /, **arguments: Any) -> Call:
    return Call(tool=tool, target=target, arguments=arguments)


def _point(text: str) -> tuple[float, float]:
    x, y = map(float, text.replace(",", " ").split())
    return x, y


def _is_set(element: Element, kind: str) -> bool:
    return ("checked" in element.state) == (kind == "check")
