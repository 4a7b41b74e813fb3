"""Tells the guard which control a call works, from the page and never from the policy's words."""

from contextlib import suppress
from urllib.parse import urljoin

from playwright.async_api import Error

from vlagent.agent.refill import drop_place
from vlagent.browser import Browser
from vlagent.browser.control import element_of, locate
from vlagent.core import TEXT_ROLES, Call, Decision, Element, Observation
from vlagent.errors import ToolError
from vlagent.guard.actions import Action
from vlagent.guard.hosts import Origin
from vlagent.guard.patterns import WritePattern
from vlagent.guard.words import sounds_like_a_write

_SELDOM_WRITE = (
    "type", "finish", "give_up", "expect", "wait_for", "wait", "hover", "scroll", "screenshot", "ask_site",
    "look_for", "list_rows", "heal", "review",
    "extract", "ask", "calculate",
)  # fmt: skip
_LINK_TEXT = """(url) => [...document.links].filter((link) => link.href === url)
    .map((link) => link.innerText || link.ariaLabel || link.title).join(" ")"""


async def action_of(decision: Decision, observation: Observation, browser: Browser, number: int) -> Action:
    call, page = decision.call, browser.page
    action = Action(number, decision.stage, idempotency_key=decision.idempotency_key)
    if decision.only_sends is not None:
        action.only_sends = [WritePattern.parse(text, Origin.of(page.url)) for text in decision.only_sends]
    action.text = str(call.arguments.get("text") or call.arguments.get("option") or "")
    action.deliberate = not (call.tool in _SELDOM_WRITE or call.tool.startswith("read_"))
    if call.tool in ("goto", "new_tab"):  # opening a link's address is clicking it
        with suppress(Error, ValueError):
            action.label = await page.evaluate(_LINK_TEXT, urljoin(page.url, str(call.arguments.get("url"))))
    elif control := control_of_call(call, observation):
        action.label = action.text if call.tool == "select" else wording_of(control)
        action.place = f"{control.role} {control.context}"
        if call.tool == "drag" and (item := _target(call, observation)):
            # Two things dropped on one bin are two deletions. An item's context changes as it moves.
            action.place = item.name if item is control else f"{action.place} {item.name}"
        if control.role == "link" and action.awaits_write:
            with suppress(Error, ToolError):
                href = (await (await locate(browser, observation, control.target())).facts()).href
                action.link = "" if href.partition("#")[0] == page.url.partition("#")[0] else href
    return action


def control_of_call(call: Call, observation: Observation) -> Element | None:
    if call.tool == "press":
        return _pressed(observation) if _activates(str(call.arguments.get("key"))) else None
    if call.tool == "drag":
        return _dragged(call, observation)
    control = _target(call, observation) if call.tool in ("click", "click_at", "download", "select") else None
    return None if control and control.role in TEXT_ROLES else control


def _target(call: Call, observation: Observation) -> Element | None:
    with suppress(ToolError):
        return element_of(call.target, observation) if call.target else None
    return None


def _dragged(call: Call, observation: Observation) -> Element | None:
    """A drop on "Trash" is a click on it, and so is a drag that begins and ends on "Delete"."""
    ends = [end for end in (drop_place(call, observation), _target(call, observation)) if end]
    return max(ends, key=lambda end: sounds_like_a_write(wording_of(end)), default=None)


def _activates(key: str) -> bool:
    return key.rpartition("+")[2].casefold() in ("enter", "return", "space", " ", "numpadenter")


def _pressed(observation: Observation) -> Element | None:
    """Enter in a field works its form's first button."""
    focused = next((element for element in observation.elements if "focused" in element.state), None)
    if focused is None or focused.role not in TEXT_ROLES:
        return focused
    buttons = (e for e in observation.elements if "submit" in e.state and e.form == focused.form)
    return next(buttons, None)


def wording_of(control: Element) -> str:
    if any(map(str.isalpha, control.name)):
        return control.name
    # Any word of an icon's markup may be its verb: "btn btn-sm icon-trash".
    return next(filter(sounds_like_a_write, control.hint.split()), f"{control.name} {control.hint}")
