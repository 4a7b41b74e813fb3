"""From a `Target` to a live node, and to a point at which the mouse reaches it."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from playwright.async_api import ElementHandle, Error, Frame

from vlagent.browser.browser import Browser
from vlagent.browser.frames import attach, call
from vlagent.browser.perceive import element_under, node_of
from vlagent.core import Box, Element, Observation, Target, find
from vlagent.errors import ToolError

Point = tuple[float, float]
How = Literal["left", "double", "right"]


@dataclass
class Facts:
    """What the node is right now."""

    tag: str
    type: str
    value: str
    min: str
    max: str
    href: str
    downloads: bool
    disabled: bool
    readonly: bool
    editable: bool
    editor: bool  # it draws its own text, and takes keys through a hidden field
    focused: bool


@dataclass
class Control:
    browser: Browser
    element: Element
    frame: Frame
    node: ElementHandle
    part: Box | None = None  # of a region drawn on the node, in fractions of the node's size

    def __str__(self) -> str:
        return str(self.element.target())

    async def call(self, function: str, *arguments: Any) -> Any:
        return await call(self.frame, function, self.node, *arguments)

    async def facts(self) -> Facts:
        return Facts(**await self.call("facts"))

    async def enabled_facts(self) -> Facts:
        facts = await self.facts()
        if facts.disabled:
            raise ToolError(f"{self} is disabled")
        return facts

    async def aim(self, grip: bool = False) -> Point:
        """Where a click would reach it, after scrolling if need be. Never a point on something else.

        With `grip`, on the handle that it is dragged by, if it has one.
        """
        for scroll in (False, True):
            aim = await self.call("aim", scroll, grip, self.part and list(self.part))
            frame = self.frame
            while aim.get("point") and frame.parent_frame:
                aim = await call(frame.parent_frame, "aimThrough", await frame.frame_element(), aim["point"])
                frame = frame.parent_frame
            if aim.get("point"):
                return aim["point"][0], aim["point"][1]
        if aim.get("cover"):
            cover = self.browser.secrets.mask(aim["cover"])
            cover = cover if len(cover) <= 100 else cover[:98] + '…"'
            raise ToolError(f"{self} is covered by {cover}; close that first")
        raise ToolError(f"{self} is not visible")

    async def hover(self) -> Point:
        point = await self.aim()
        await self.browser.page.mouse.move(*point)
        return point

    async def click(self, how: How = "left") -> None:
        hovered = await self.hover()
        # The mouse's arrival may have moved the target, or opened something over it.
        if (point := await self.aim()) != hovered:
            await self.browser.page.mouse.move(*point)
        await press_mouse(self.browser, how)

    async def box_in_view(self) -> Box:
        await self.aim()
        await self.node.evaluate("node => node.scrollIntoView({block: 'nearest', behavior: 'instant'})")
        await self.browser.settle()
        return await self.box()

    async def reveal(self) -> None:
        """Scroll until its middle is in view, whatever lies over it."""
        await self.call("reveal")

    async def box(self) -> Box:
        """Where it is right now."""
        box = await self.node.bounding_box()
        if not box:
            raise ToolError(f"{self} is not visible")
        x, y, width, height = self.part or (0, 0, 1, 1)
        across, down = box["width"], box["height"]
        return Box(box["x"] + x * across, box["y"] + y * down, width * across, height * down)


async def press_mouse(browser: Browser, how: How) -> None:
    button: Literal["left", "right"] = "right" if how == "right" else "left"
    page = browser.page
    for count in (1, 2) if how == "double" else (1,):
        await page.mouse.down(button=button, click_count=count)
        try:
            await page.mouse.up(button=button, click_count=count)
        except Error:
            if not page.is_closed():  # a button may close its own window
                raise


def _place(target: Target) -> Point | None:
    """The target's point, if it means a place rather than a control. A picture has many places."""
    return None if (target.ref is not None or target.name) and target.role != "image" else target.point


def point_of(browser: Browser, target: Target) -> Point | None:
    """The place that the target means, which must be in view."""
    if not (point := _place(target)):
        return None
    x, y = point
    size = browser.page.viewport_size
    if size and not (0 <= x < size["width"] and 0 <= y < size["height"]):
        raise ToolError(f"point ({x:.0f}, {y:.0f}) is outside the {size['width']}×{size['height']} viewport")
    return x, y


async def locate(browser: Browser, observation: Observation, target: Target) -> Control:
    """The control that `target` meant in `observation`, even if the page has since drawn it anew."""
    if target.ref is None:
        point_of(browser, target)  # refuses a point out of view
    element = element_of(target, observation)
    if "drawn" in element.state:
        canvas = _element_at(element.box.centre, observation, drawn=False)
        control = await locate(browser, observation, canvas.target())
        (x, y, width, height), (left, top, across, down) = element.box, canvas.box
        part = Box((x - left) / across, (y - top) / down, width / across, height / down)
        return replace(control, element=element, part=part)
    node = await node_of(browser.page, observation, element) if observation is browser.observation else None
    if node is None:
        fresh = await browser.observe("never")
        element = _same_element(element, observation, fresh)
        node = await node_of(browser.page, fresh, element)
    if node is None:
        raise ToolError(f"{element.target()} keeps changing")
    return Control(browser, element, (await attach(browser.page)).frames[element.frame], node)


def element_of(target: Target, observation: Observation) -> Element:
    point = _place(target) if target.ref is None else None
    return _element_at(point, observation) if point else find(target, observation)


def _element_at(point: Point, observation: Observation, drawn: bool = True) -> Element:
    element = element_under(point, observation.elements, drawn)
    if element is None:
        raise ToolError(f"there is no control at point ({point[0]:.0f}, {point[1]:.0f})")
    return element


def _same_element(element: Element, old: Observation, new: Observation) -> Element:
    def lookalikes(observation: Observation) -> list[Element]:
        looks = (element.role, element.name, element.context, element.hint)
        return [e for e in observation.elements if (e.role, e.name, e.context, e.hint) == looks]

    before, after = lookalikes(old), lookalikes(new)
    if len(before) != len(after):
        raise ToolError(f"the page changed, and {element.target()} is no longer where it was")
    return after[before.index(element)]
