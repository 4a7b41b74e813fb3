"""Tells from the page whether a flow's `setup` is needed."""

from collections.abc import Sequence

from playwright.async_api import Request

from vlagent.agent.conditions import Condition, is_condition
from vlagent.agent.flows import labels
from vlagent.agent.flows.step import FlowStep
from vlagent.agent.stops import asks_for_password
from vlagent.browser.state import read_storage
from vlagent.core import Observation
from vlagent.toolbox.context import Context


async def is_signed_in(context: Context, condition: str, first_label: str) -> bool:
    """With no condition: the browser came with a session, and the start page does not ask for another."""
    if is_condition(condition):
        return await Condition.parse(condition).holds(context)
    page = context.observation
    if asks_for_password(page) or first_label and labels.is_there(page, "click", first_label):
        return False
    document = context.browser.answers.documents.get(context.browser.page)
    if document is None or not document.ok:
        return False
    first: Request = document.request
    while first.redirected_from:
        first = first.redirected_from
    has_token = bool(first_label) and any(await read_storage(context.browser.page))
    return has_token or "cookie" in await first.all_headers()


def first_label(setup: Sequence[FlowStep]) -> str:
    """Of the first step that is always taken, unless it is on a page that a `goto` opens."""
    index = 0
    while index < len(setup) and setup[index].kind == "if_visible":
        index += 1 + setup[index].size
    return setup[index].subject if index < len(setup) and setup[index].has_label else ""


def is_its_form(setup: Sequence[FlowStep], page: Observation) -> bool:
    """Its first field alone would not do: a page that adds a user has that too."""
    field = next((step for step in setup if step.kind == "type"), None)
    if field is None or not labels.is_there(page, "type", field.subject):
        return False
    send = next((step for step in setup[setup.index(field) :] if step.kind in ("click", "press")), None)
    if send and send.kind == "click":
        return labels.is_there(page, "click", send.subject)
    fields = [element for element in page.elements if labels.fits(element, "type")]
    return asks_for_password(page) and len(fields) <= sum(step.kind == "type" for step in setup)
