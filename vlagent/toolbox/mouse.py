"""Tools that use the mouse."""

from dataclasses import replace
from typing import Annotated, Literal

from vlagent.browser.control import point_of, press_mouse
from vlagent.browser.dragging import Side, drag_to, drag_towards
from vlagent.browser.frames import call
from vlagent.core import Box, Target
from vlagent.errors import ToolError
from vlagent.toolbox.builtin import browser_tool, control_of
from vlagent.toolbox.context import Context
from vlagent.toolbox.tool import Roles

Place = Literal[
    "centre", "top left", "top", "top right", "left", "right", "bottom left", "bottom", "bottom right"
]  # fmt: skip
_SPOT_PIXELS = 4  # a smaller area would count as not visible
_EDGE = 0.05  # how far inside, as a share of the size
_STEPS = {"down": (0, 1), "up": (0, -1), "bottom": (0, 1), "top": (0, -1), "right": (1, 0), "left": (-1, 0)}
_WHEEL_PIXELS = 500


@browser_tool("write")
async def click(context: Context, target: Target, how: Literal["left", "double", "right"] = "left") -> None:
    """Click a button, link, tab, checkbox or other element, or a point.

    Use it to open, choose, tick or submit.
    """
    if point := point_of(context.browser, target):
        await context.browser.page.mouse.move(*point)
        await press_mouse(context.browser, how)
        return
    control = await control_of(context, target)
    facts = await control.enabled_facts()
    if facts.tag == "select":  # its list would open outside the page, where it cannot be seen
        raise ToolError(f"{control} is a drop-down list; use select")
    if facts.downloads:
        context.browser.settler.expect("download")
    await control.click(how)


@browser_tool("write")
async def click_at(
    context: Context,
    target: Annotated[Target, Roles(("image", "clickable"))],
    place: Place = "centre",
    x: float | None = None,
    y: float | None = None,
) -> None:
    """Click one spot of a canvas, map or picture: a corner, an edge, or x and y pixels from its top left."""
    control = await control_of(context, target)
    await control.enabled_facts()
    box = await control.box()
    across = _EDGE if "left" in place else 1 - _EDGE if "right" in place else 0.5
    down = _EDGE if "top" in place else 1 - _EDGE if "bottom" in place else 0.5
    across, down = across if x is None else x / box.width, down if y is None else y / box.height
    if not (0 <= across < 1 and 0 <= down < 1):
        raise ToolError(f"that spot is outside {control}, which is {box.width:.0f}×{box.height:.0f} pixels")
    left, top, width, height = control.part or (0, 0, 1, 1)
    wide, high = _SPOT_PIXELS * width / box.width, _SPOT_PIXELS * height / box.height
    spot = Box(left + across * width - wide / 2, top + down * height - high / 2, wide, high)
    await replace(control, part=spot).click()


@browser_tool()
async def hover(context: Context, target: Target) -> None:
    """Move the mouse over an element. Use it to show a tooltip or a menu that opens on hover."""
    if point := point_of(context.browser, target):
        await context.browser.page.mouse.move(*point)
    else:
        await (await control_of(context, target)).hover()


@browser_tool("write")
async def drag(context: Context, target: Target, to: Target | None = None, side: Side = "centre") -> None:
    """Drag an element onto or beside another, or in a direction. Use it to move, drop or reorder things."""
    if to is None and side == "centre":
        raise ToolError("drag needs an element to drop on, or a side to drag towards")
    control = await control_of(context, target)
    await control.enabled_facts()
    if to is None:
        await drag_towards(control, side)
    else:
        await drag_to(control, await control_of(context, to), side)


@browser_tool()
async def scroll(
    context: Context,
    direction: Literal["down", "up", "top", "bottom", "left", "right"] = "down",
    target: Target | None = None,
) -> str:
    """Scroll the page or a list. Use it to reveal or load more content."""
    page = context.browser.page
    across, down = _STEPS[direction]
    to_end = direction in ("top", "bottom")
    point = target and point_of(context.browser, target)
    if not point:
        control = target and await control_of(context, target)
        frame, node = (control.frame, control.node) if control else (page.main_frame, None)
        moved = await call(frame, "scroll", node, across, down, to_end)
        if moved is not None:
            return "" if moved else "it cannot scroll further that way"
        point = await control.aim() if control else await page.evaluate("[innerWidth / 2, innerHeight / 2]")
    # The wheel reaches what no scroll bar does: iframes, maps, and lists that scroll by script.
    pixels = 1_000_000 if to_end else _WHEEL_PIXELS
    await page.mouse.move(*point)
    await page.mouse.wheel(across * pixels, down * pixels)
    return ""
