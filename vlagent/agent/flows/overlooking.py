"""A list may be empty, or have one page. This stops an `each` whose label seems renamed instead."""

import re
from collections import defaultdict
from itertools import groupby

from vlagent.agent.flows import labels
from vlagent.agent.flows.calls import failure
from vlagent.agent.flows.memory import Memory
from vlagent.agent.flows.step import FlowStep
from vlagent.agent.refill import control_of
from vlagent.core import Element, Observation
from vlagent.errors import Stop

_TURNS_PAGE = re.compile(
    r"(go to |(load|show|see|view) )?"
    r"(next|more|older|forward|following|weiter|nächste|suivante?|siguiente|다음)"
    r"( \w+)?\W*|[›»→>▶]+|((go to )?page )?2"
)
_LATER_PAGE = re.compile(r"([?&/]p(age)?[=/]([2-9]|\d\d)|[?&](offset|start|skip)=[1-9]|[?&](cursor|after)=.)")


def check_nothing_is_left(step: FlowStep, page: Observation, memory: Memory) -> None:
    """`step` is a `no_rows`, a `no_next` or a `new_rows`."""
    if step.kind == "new_rows":
        raise _unsure(step, f'rows such as "{step.value}" came into view after a write; give `each` a `key`')
    label = step.more.get("next", "") if step.kind == "no_next" else step.subject
    if step.more.get("missing") == "ok" or step.kind == "no_next" and labels.matches(page, "click", label):
        return
    controls = [e for e in page.elements if e.role != "image" and "disabled" not in e.state]
    suspects = _pagers(controls, label, memory) if step.kind == "no_next" else _in_rows(controls, page)
    if not suspects:
        return
    # What was there while the flow worked is not a new name.
    earlier = [taken.observation for taken in memory.steps_on("rows", step.subject)]
    known = {_shape(element) for shown in earlier for element in shown.elements}
    if suspects := [element for element in suspects if _shape(element) not in known]:
        advice = "correct the label, or give `each` `missing: ok`"
        raise _unsure(
            step, f'there is no "{label}", but it may now be {labels.listed(suspects, 3)}; {advice}'
        )


def _in_rows(controls: list[Element], page: Observation) -> list[Element]:
    """Those below the heading of a table, and those that repeat from one item to the next."""
    tables = (
        list(lines) for is_row, lines in groupby(page.text.splitlines(), lambda line: "|" in line) if is_row
    )
    rows = "\n".join(line for lines in tables for line in lines[1:])
    places = defaultdict(set)
    for element in controls:
        places[_shape(element)].add((element.name, element.context))
    return [
        element
        for element in controls
        if re.search(r"[^\W\d]", _shape(element))
        and (len(places[_shape(element)]) > 1 or element.context and element.name and element.name in rows)
    ]


def _pagers(controls: list[Element], label: str, memory: Memory) -> list[Element]:
    opened = {control.field for step in memory.steps_on("click", label) if (control := control_of(step))}
    return [
        element
        for element in controls
        if _TURNS_PAGE.fullmatch(labels.bare(labels.label_of(element)))
        or element.field
        and (element.field in opened or _LATER_PAGE.search(element.field))
    ]


def _shape(element: Element) -> str:
    return re.sub(r"\d+", "0", labels.bare(labels.label_of(element)))


def _unsure(step: FlowStep, cause: str) -> Stop:
    return Stop("unsure", failure(step, cause).reason)
