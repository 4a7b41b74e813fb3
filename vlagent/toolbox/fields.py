"""Tools that fill in forms."""

from typing import Annotated, Any

from playwright.async_api import Error

from vlagent.browser.keyboard import enter, key_name
from vlagent.core import TEXT_ROLES, Target
from vlagent.errors import ToolError
from vlagent.toolbox.builtin import browser_tool, control_of
from vlagent.toolbox.context import Context
from vlagent.toolbox.tool import OptionOfTarget, Roles, Usual


@browser_tool("write")
async def type(context: Context, target: Annotated[Target, Roles(TEXT_ROLES)], text: str) -> str:
    """Type text into a field, replacing what it holds. Use it to fill in a form or a search box."""
    control = await control_of(context, target)
    await context.secrets.freshen(text)
    # The browser's word for the frame's address, not the page's.
    filled = context.secrets.fill(text, control.frame.url)
    held = await enter(control, filled, secret=filled != text)
    return "" if held is None else f'the field holds "{held}", which is not exactly what was typed'


@browser_tool("write")
async def select(
    context: Context, target: Annotated[Target, Roles(("select",))], option: Annotated[str, OptionOfTarget()]
) -> None:
    """Choose an option of a drop-down list. Use it instead of clicking the list."""
    control = await control_of(context, target)
    if (await control.enabled_facts()).tag != "select":
        raise ToolError(f"{control} is not a native drop-down list; click it, then click the option")
    options = await control.call("options")
    for each in options:
        each["label"] = context.secrets.mask(each["label"])
    chosen = _choose(options, option)
    if chosen is None:
        labels = ", ".join(repr(each["label"]) for each in options[:12]) + (
            ", …" if len(options) > 12 else ""
        )
        raise ToolError(f"{option!r} is not one option of {control}, which has {labels}")
    await control.aim()
    await control.node.focus()
    indexes = [each["index"] for each in options if each["kept"] or each is chosen]
    await control.node.select_option(index=indexes, force=True)


@browser_tool("write")
async def press(
    context: Context,
    key: Annotated[str, Usual(("Enter", "Escape", "Tab", "ArrowDown", "ArrowUp", "Control+a"))],
) -> None:
    """Press a key on the keyboard. Use it to send a field that has no button, or to dismiss a popup."""
    page = context.browser.page
    try:
        await page.keyboard.press(key_name(key))
    except Error:
        if not page.is_closed():  # a key may close its own window
            raise


def _choose(options: list[dict[str, Any]], wanted: str) -> dict[str, Any] | None:
    """By exact label, then by label in any case, then by value."""
    loose = " ".join(wanted.split()).casefold()
    matches = [
        *(each for each in options if each["label"] == wanted),
        *(each for each in options if each["label"].casefold() == loose),
        *(each for each in options if each["value"] == wanted),
    ]
    return matches[0] if matches else None
