"""`read` and `locate`. An exact label needs no model, and neither changes the page."""

from contextlib import suppress

from vlagent.agent.flows import labels
from vlagent.agent.flows.healing import SURE, Wanted, find_changed
from vlagent.agent.flows.mending import LoadModel
from vlagent.agent.flows.tools import read_value, wait_for
from vlagent.agent.session import Session
from vlagent.core import Element, Observation, Policy, find
from vlagent.errors import Stop, ToolError

_ANY_CONTROL = "hover"  # the kind of step that takes every role


async def read(session: Session, what: str, within: str, model: LoadModel) -> str:
    page = await _page_with(session, "read", what, within)
    if not labels.is_there(page, "read", what, within):
        what = labels.label_of(await find_changed(Wanted("read", what, within), page, await model()))
    return await read_value.function(session.context, what, within)


async def locate(session: Session, what: str, within: str, model: LoadModel) -> Element:
    page = await _page_with(session, _ANY_CONTROL, what, within)
    if len(exact := labels.matches(page, _ANY_CONTROL, what, within)) > 1:
        raise ToolError(f"{len(exact)} match, so say which with `within`: {labels.listed(exact)}")
    if exact:
        return exact[0]
    try:
        return await find_changed(Wanted(_ANY_CONTROL, what, within), page, await model())
    except Stop as stop:
        if stop.status == "failed" and (pointed := await _pointed_at(session, what, within, await model())):
            return pointed
        raise


async def _pointed_at(session: Session, what: str, within: str, policy: Policy) -> Element | None:
    """For a description that is like no label, such as an icon's."""
    elements = labels.inside(session.observation.elements, within, session.observation)
    page = session.observation.model_copy(update={"elements": elements})
    tools = [tool for tool in session.tools if tool.name in ("click", "give_up")]
    with suppress(Stop, ToolError):
        decision = await policy.decide(session.clean(f"Click {what}"), page, [], tools)
        if decision.call.target and decision.confidence >= SURE:
            found = find(decision.call.target, page)
            twins = [e for e in elements if (e.role, e.name, e.crop) == (found.role, found.name, found.crop)]
            return found if len(twins) == 1 else None
    return None


async def _page_with(session: Session, kind: str, label: str, within: str) -> Observation:
    await wait_for.function(session.context, kind, label, within)
    return await session.observe()
