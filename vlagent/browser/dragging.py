"""Drag and drop with the real mouse, for HTML5 dragging and for libraries that follow the pointer."""

import math
from dataclasses import replace
from typing import Literal

from playwright.async_api import Page

from vlagent.browser.control import Control, Point
from vlagent.browser.frames import API, call
from vlagent.core import Box
from vlagent.errors import ToolError
from vlagent.guard.words import sounds_like_a_write

Side = Literal["centre", "left", "right", "above", "below"]

_DIRECTIONS = {"centre": (0, 0), "left": (-1, 0), "right": (1, 0), "above": (0, -1), "below": (0, 1)}
_LIFT_PIXELS = 6  # libraries take a shorter move for a click
_STRIDE_PIXELS = 8  # under half a row, so that a sortable list sees the pointer in each half
_FINE_STRIDES = 8
_CORRECTIONS = 2


async def drag_to(control: Control, to: Control, side: Side) -> None:
    page = control.browser.page
    if side == "centre" and to.frame is control.frame:
        to, side = await _place_in_list(control, to)
    await to.reveal()
    await _refuse_hidden_bin(to, side)
    start = await control.aim(grip=True)
    try:
        at = await _lift(page, start, _spot(await to.box(), side))
        await _rest(control)
        await to.reveal()
        for _ in range(1 + _CORRECTIONS):
            at = await _glide(page, at, _spot(await to.box(), side))
            await _rest(to)
            await page.mouse.move(*at)  # a list ignores the pointer while its items are sliding
            await _rest(to)
            # A list that makes room as the pointer passes may have moved `to` across it.
            if _is_on_side(at, await to.box(), side):
                break
    finally:
        await page.mouse.up()


async def drag_towards(control: Control, side: Side) -> None:
    """A little over its own length, which is one place in a list."""
    page = control.browser.page
    start = await control.aim(grip=True)
    box, (across, down) = await control.box(), _DIRECTIONS[side]
    distance = min(max(1.25 * (box.width if across else box.height), 32), 160)
    end = await _in_viewport(page, (start[0] + across * distance, start[1] + down * distance))
    try:
        await _glide(page, await _lift(page, start, end), end)
        await _rest(control)
    finally:
        await page.mouse.up()


async def _refuse_hidden_bin(to: Control, side: Side) -> None:
    """The guard judges a drop by its destination's name, so it must not land on a "Delete" over it."""
    x, y = _spot(to.part or Box(0, 0, 1, 1), side)
    cover = (await to.call("aim", False, False, [x - 0.02, y - 0.02, 0.04, 0.04])).get("cover") or ""
    if sounds_like_a_write(cover.partition('"')[2]):
        raise ToolError(f"{to} is covered by {to.browser.secrets.mask(cover)[:100]}; close that first")


async def _place_in_list(control: Control, to: Control) -> tuple[Control, Side]:
    """Sortable lists do not agree on what a drop in the very middle means."""
    place = await control.node.evaluate_handle(f"(node, to) => {API}.placeInList(node, to)", to.node)
    item = (await place.get_property("node")).as_element()
    return (replace(to, node=item), await place.evaluate("place => place.side")) if item else (to, "centre")


async def _lift(page: Page, start: Point, end: Point) -> Point:
    await page.mouse.move(*start)
    await page.mouse.down()
    lifted = _along(start, end, _LIFT_PIXELS)
    await page.mouse.move(*lifted, steps=2)
    return lifted


async def _glide(page: Page, start: Point, end: Point) -> Point:
    """Quickly, then in small strides: each move costs a frame."""
    end = await _in_viewport(page, end)
    if math.dist(start, end) > _FINE_STRIDES * _STRIDE_PIXELS:
        start = _along(end, start, _FINE_STRIDES * _STRIDE_PIXELS)
        await page.mouse.move(*start, steps=3)
    await page.mouse.move(*end, steps=max(math.ceil(math.dist(start, end) / _STRIDE_PIXELS), 2))
    await page.mouse.move(*end)  # the first move onto an element is only a `dragenter`
    return end


async def _rest(control: Control) -> None:
    await call(control.frame, "quiet")


async def _in_viewport(page: Page, point: Point) -> Point:
    width, height = await page.evaluate("[innerWidth, innerHeight]")
    return min(max(point[0], 1), width - 2), min(max(point[1], 1), height - 2)


def _along(start: Point, end: Point, pixels: float) -> Point:
    angle = math.atan2(end[1] - start[1], end[0] - start[0])
    return start[0] + pixels * math.cos(angle), start[1] + pixels * math.sin(angle)


def _spot(box: Box, side: Side) -> Point:
    across, down = _DIRECTIONS[side]
    return box.x + box.width * (0.5 + across / 4), box.y + box.height * (0.5 + down / 4)


def _is_on_side(point: Point, box: Box, side: Side) -> bool:
    (across, down), (x, y) = _DIRECTIONS[side], box.centre
    return across * (point[0] - x) + down * (point[1] - y) >= 0
