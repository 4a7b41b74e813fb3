"""Tools that look at the page and change nothing."""

import asyncio
import io
import time
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

from PIL import Image
from playwright.async_api import Error

from vlagent.browser.chart_data import library_data, svg_drawing
from vlagent.browser.control import Control
from vlagent.browser.crops import cut, to_png
from vlagent.browser.frames import call
from vlagent.browser.pictures import capture_enlarged
from vlagent.browser.workspace import new_file
from vlagent.core import Box, Observation, Target
from vlagent.errors import ToolError
from vlagent.toolbox.builtin import browser_tool, control_of
from vlagent.toolbox.context import Context
from vlagent.toolbox.tool import Roles

if TYPE_CHECKING:
    from vlagent.documents.charts import Chart

WAIT_SECONDS = 10.0
LONGEST_TEXT = 20_000
CHART_SCALE = 2


@browser_tool()
async def wait(context: Context, text: str = "") -> str:
    """Wait until the page changes or shows some text. Use it while content is still loading."""

    def arrived(now: Observation) -> bool:
        if not text.strip():
            return now.fingerprint != context.observation.fingerprint
        return " ".join(text.casefold().split()) in " ".join(now.text.casefold().split())

    deadline = time.monotonic() + WAIT_SECONDS
    while not arrived(await context.browser.observe("never")):
        if time.monotonic() > deadline:
            missing = f"{text!r} did not appear" if text.strip() else "the page did not change"
            raise ToolError(f"{missing} in {WAIT_SECONDS:g} seconds")
        with suppress(Error):  # a navigation is a change too
            # Iframes and fields' values change without a word to this document, hence the short limit.
            await call(context.browser.page.main_frame, "nextChange", 250)
    return ""


@browser_tool()
async def screenshot(context: Context, target: Target | None = None, region: tuple | None = None) -> str:
    """Save a picture of the screen, or of one element or region. Use it to capture how the page looks."""
    if target and region:
        raise ToolError("screenshot takes a target or a region, not both")
    box = _region(region) if region else None
    if target:
        box = await (await control_of(context, target)).box_in_view()
    # An observation's picture, because secrets are painted out of it.
    image: Image.Image = Image.open(io.BytesIO((await context.browser.observe()).screenshot or b""))
    if box:
        if box.x >= image.width or box.y >= image.height or min(box.x + box.width, box.y + box.height) <= 0:
            raise ToolError(f"the region is outside the {image.width}×{image.height} viewport")
        image = cut(image, box)
    path = new_file(context.workspace, "screenshot.png")
    path.write_bytes(to_png(image))
    return f"saved {path.name}"


@browser_tool()
async def read_page(context: Context) -> str:
    """Read the text of the page. Use it to answer a question or to look up a value."""
    text = (await context.browser.observe("never")).text
    more = len(text) - LONGEST_TEXT
    return f"{text[:LONGEST_TEXT]}\n({more} more characters)" if more > 0 else text or "the page has no text"


@browser_tool()
async def read_chart(context: Context, target: Annotated[Target, Roles(("image",))]) -> str:
    """Read the numbers in a bar or line chart. Use it when a value is shown in a graph."""
    control = await control_of(context, target)
    if charts := await charts_at(control):
        return charts_as_text(charts)
    raise ToolError(f"no chart can be read in {control}")


async def charts_at(control: Control) -> list["Chart"]:
    """From the page's own data, else from its SVG's geometry, else from the pixels."""
    from vlagent.documents import charts  # slow to import, and most runs never need it
    from vlagent.documents.charts import live

    mask = control.browser.secrets.mask
    await control.reveal()  # a page may draw a chart only once it is in view
    await control.browser.settle()
    if found := live.from_library(await library_data(control), mask):
        return found
    if found := await asyncio.to_thread(live.from_svg, await svg_drawing(control), mask):
        return found
    png = await capture_enlarged(control.browser.page, await control.box_in_view(), CHART_SCALE)
    return (await asyncio.to_thread(charts.read_chart, png)).charts


def charts_as_text(charts: list["Chart"]) -> str:
    text = "\n".join(chart.as_text() for chart in charts)
    if len(text) <= LONGEST_TEXT:
        return text
    # Whole lines, since half a number is another number. The last two may give the highest and lowest.
    kept, lines = text[:LONGEST_TEXT].split("\n")[:-1], text.split("\n")
    return "\n".join([*kept, f"({len(lines) - len(kept)} more lines, which end with)", *lines[-2:]])


def _region(region: tuple) -> Box:
    with suppress(TypeError, ValueError, OverflowError):
        box = Box(*(int(float(value)) for value in region))
        if box.width > 0 and box.height > 0:
            return box
    raise ToolError("a region is four numbers: x, y, width and height")
