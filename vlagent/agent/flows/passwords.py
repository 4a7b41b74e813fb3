"""A row's cells are stored, so none may be typed into a password field."""

import re
from collections.abc import Collection

from vlagent.agent.flows import labels
from vlagent.agent.flows.calls import chosen
from vlagent.agent.flows.flow import Flow
from vlagent.agent.flows.step import FlowStep
from vlagent.agent.flows.values import PLACEHOLDER
from vlagent.core import Observation
from vlagent.errors import Stop
from vlagent.guard.journal import Journal

_LABEL = re.compile(r"\bpass(word|phrase|code)$")


def refusal(column: str) -> str:
    return (
        f"the column {column!r} goes into a password field, and a row's cells are stored; "
        "give the password as a --secret, with one batch for each account"
    )


def plain_passwords(flow: Flow, columns: Collection[str]) -> list[str]:
    """The columns that the flow's own words show to be passwords."""
    return [
        name
        for index, step in enumerate(flow.steps)
        if step.kind == "type" and (step.seen.role == "password" or _LABEL.search(labels.bare(step.subject)))
        for name in _typed_names(flow, index)
        if name in columns
    ]


def check_field(step: FlowStep, flow: Flow, page: Observation, job_id: str) -> None:
    """Only the page can tell for a label such as "PIN"."""
    if step.kind != "type" or all(field.role != "password" for field in chosen(step, page)):
        return
    for name in _typed_names(flow, step.index):
        if name in flow.values and name in (flow.columns or _columns_on_record(job_id)):
            raise Stop("failed", refusal(name))


def _columns_on_record(job_id: str) -> Collection[str]:
    """A row that is resumed reads its flow anew."""
    with Journal.open() as journal:
        return row.cells if (row := journal.row(job_id)) else ()


def _typed_names(flow: Flow, index: int) -> list[str]:
    """With the lists that its items come from."""
    names = [match["name"] for match in PLACEHOLDER.finditer(flow.steps[index].value) if match["name"]]
    for at, each in reversed(list(enumerate(flow.steps[:index]))):
        if each.kind == "items" and each.value in names and index <= at + each.size:
            names.append(each.subject.strip("{}").partition(".")[0])
    return names
