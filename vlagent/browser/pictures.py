"""Screenshots through DevTools, which are faster than Playwright's."""

import base64
import io
from collections.abc import Sequence
from typing import Any

from PIL import Image, ImageDraw
from playwright.async_api import Page

from vlagent.browser.crops import to_png
from vlagent.browser.frames import devtools
from vlagent.core import Box


async def capture_viewport(page: Page, size: tuple[int, int], blot: Sequence[Box] = ()) -> bytes:
    """A PNG of `size` CSS pixels, whatever the pixel ratio, with the `blot` boxes painted over."""
    png = await _capture(page)
    image: Image.Image = Image.open(io.BytesIO(png))
    if image.size == size and not blot:
        return png
    image = image.resize(size, Image.Resampling.BOX)
    for x, y, width, height in blot:
        ImageDraw.Draw(image).rectangle((x - 1, y - 1, x + width + 1, y + height + 1), fill="gray")
    return to_png(image)


async def capture_enlarged(page: Page, box: Box, scale: float) -> bytes:
    """A PNG of the box, drawn again at `scale` so that small print is sharp."""
    ratio, width, height = await page.evaluate("[devicePixelRatio, innerWidth, innerHeight]")
    # A clipped capture ends by restoring this session's emulation, which would undo Playwright's.
    metrics = {"width": width, "height": height, "screenWidth": width, "screenHeight": height}
    await devtools(
        page, "Emulation.setDeviceMetricsOverride", **metrics, deviceScaleFactor=ratio, mobile=False
    )
    view = (await devtools(page, "Page.getLayoutMetrics"))["cssVisualViewport"]
    clip = {**box._asdict(), "x": box.x + view["pageX"], "y": box.y + view["pageY"], "scale": scale / ratio}
    fits = (
        min(box.x, box.y, view["clientWidth"] - box.x - box.width, view["clientHeight"] - box.y - box.height)
        >= 0
    )
    return await _capture(page, clip=clip, captureBeyondViewport=not fits)


async def _capture(page: Page, **options: Any) -> bytes:
    shot = await devtools(page, "Page.captureScreenshot", format="png", optimizeForSpeed=True, **options)
    return base64.b64decode(shot["data"])
