"""Putting values into fields, and pressing keys."""

import itertools
import re
from contextlib import suppress

from playwright.async_api import Error, Page

from vlagent.browser.control import Control, Facts
from vlagent.browser.frames import API, call, devtools
from vlagent.browser.values import PICKED_TYPES, number, picked_value
from vlagent.errors import ToolError

KEYED_LENGTH = 40  # of a longer text, only the end is typed key by key
MOST_SLIDER_STEPS = 500
_KEYS = {
    key.lower(): key
    for key in (
        "Enter", "Escape", "Tab", "Space", "Backspace", "Delete", "Home", "End", "PageUp", "PageDown",
        "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", *(f"F{n}" for n in range(1, 13)),
    )
} | {
    "return": "Enter", "esc": "Escape", "del": "Delete",
    "up": "ArrowUp", "down": "ArrowDown", "left": "ArrowLeft", "right": "ArrowRight",
}  # fmt: skip
_MODIFIERS = {
    "ctrl": "Control", "control": "Control", "shift": "Shift", "alt": "Alt", "meta": "Meta", "cmd": "Meta",
}  # fmt: skip


def key_name(text: str) -> str:
    """Playwright's name for a key or chord, such as `esc` or `ctrl+a`."""
    *held, key = (part.replace(" ", "") for part in re.split(r"\+(?=.)", text.strip()))
    key = key if re.fullmatch(r"[!-~]", key) else _KEYS.get(key.lower(), "")
    if not key or any(name.lower() not in _MODIFIERS for name in held):
        raise ToolError(f"there is no key named {text!r}; try Enter, Escape, Tab, ArrowDown or Control+a")
    return "+".join([*(_MODIFIERS[name.lower()] for name in held), key])


async def enter(control: Control, text: str, secret: bool) -> str | None:
    """Replace the field's value. Gives what the field then holds, if the page made something else of it."""
    facts = await control.enabled_facts()
    if (
        facts.editor
        or facts.type in (*PICKED_TYPES, "range")
        or not facts.editable
        and control.element.role in ("slider", "number")
    ):
        if secret:
            raise ToolError(f"a secret cannot be hidden in {control}")
        return await (_edit(control, text) if facts.editor else _set(control, facts, text))
    if not facts.editable and not facts.readonly:
        advice = "; use select" if facts.tag == "select" else ""
        raise ToolError(f"{control} does not take text{advice}")
    if facts.type == "number" and text:
        number(text)
    if facts.tag == "input":
        text = re.sub(r"[\r\n\t]+", " ", text)
    if not facts.focused or facts.readonly:
        await control.click()
    else:
        await control.aim()
    if facts.readonly and (await control.facts()).readonly:  # some fields unlock when focused
        raise ToolError(f"{control} is read-only; if a picker opened, choose from it")
    start = f"(node, secret) => {API}.startTyping(node, secret)"
    field = (await control.node.evaluate_handle(start, secret)).as_element()
    if field is None:
        raise ToolError(f"{control} did not take the focus")
    # A rich editor rebuilds its paragraphs after a line break, and loses the caret of whoever types on.
    in_one_piece = secret or ("\n" in text and facts.tag != "textarea")
    await _type(control.browser.page, text, in_one_piece)
    with suppress(Error):  # the last key may have sent the form
        held = (await call(control.frame, "facts", field))["value"]
        if held.split() != text.split():
            return "•••" if secret or facts.type == "password" else held
    return None


async def _type(page: Page, text: str, in_one_piece: bool) -> None:
    if not text:
        await page.keyboard.press("Delete")
    elif in_one_piece:
        # So that a frame which grabs the focus halfway gets no part of a secret.
        await page.keyboard.insert_text(text)
        await page.keyboard.press("End")
    else:
        head, tail = (text[:-1], text[-1]) if len(text) > KEYED_LENGTH else ("", text)
        if head:
            await page.keyboard.insert_text(head)
        for on_keyboard, group in itertools.groupby(tail, key=lambda character: " " <= character <= "~"):
            characters = "".join(group)
            await (page.keyboard.type(characters) if on_keyboard else _compose(page, characters))


async def _compose(page: Page, text: str) -> None:
    """As an input method does. A line break comes this way too, since Enter might send the form."""
    key = {"key": "Process", "windowsVirtualKeyCode": 229}
    await devtools(page, "Input.dispatchKeyEvent", type="rawKeyDown", **key)
    await page.keyboard.insert_text(text)
    await devtools(page, "Input.dispatchKeyEvent", type="keyUp", **key)


async def _edit(control: Control, text: str) -> str | None:
    """In one piece, since a code editor answers single keys with closing brackets and indents."""
    keyboard = control.browser.page.keyboard
    await control.click()
    await call(control.frame, "quiet")  # some take the focus on a timer
    if not (await control.facts()).focused:
        raise ToolError(f"{control} did not take the focus")
    await keyboard.press("ControlOrMeta+a")
    await (keyboard.insert_text(text) if text else keyboard.press("Delete"))
    await call(control.frame, "quiet")
    held = (await control.facts()).value
    return None if held.split() == text.split() else held


async def _set(control: Control, facts: Facts, text: str) -> str | None:
    if facts.readonly:
        raise ToolError(f"{control} is read-only")
    await control.aim()
    if facts.type in PICKED_TYPES:
        await control.node.fill(picked_value(facts.type, text), force=True)
        return None
    wanted = number(text)
    low, high = ("0", "100") if facts.type == "range" else ("-inf", "inf")
    low, high = facts.min or low, facts.max or high
    if not float(low) <= wanted <= float(high):
        raise ToolError(f"{control} goes from {low} to {high}")
    if facts.type == "range":
        await control.call("setRange", wanted)
    else:
        await _step_to(control, wanted)
    held = (await control.facts()).value
    return None if number(held) == wanted else held


async def _step_to(control: Control, wanted: float) -> None:
    """A slider that the page draws itself moves by the arrow keys."""
    await control.node.focus()
    now = number((await control.facts()).value)
    rising = now < wanted
    for _ in range(MOST_SLIDER_STEPS):
        if now == wanted or (now < wanted) != rising:
            return
        await control.browser.page.keyboard.press("ArrowUp" if rising else "ArrowDown")
        before, now = now, number((await control.facts()).value)
        if now == before:
            return
