"""The proxy's helper inside each page, which tells an action's late writes from beacons and heartbeats."""

import asyncio
import json
from pathlib import Path

from playwright.async_api import BrowserContext

# Content-Language is one of the few headers that a page can add without changing how CORS treats a request.
UNPROMPTED_HEADER = (b"content-language", b"x-vlagent-unprompted")
TIMER_SECONDS = 5  # timers that an action set are waited for when due within this time


async def watch_pages(context: BrowserContext) -> None:
    header, mark = (part.decode() for part in UNPROMPTED_HEADER)
    settings = json.dumps({"header": header, "mark": mark, "horizonMs": TIMER_SECONDS * 1000})
    script = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    await context.add_init_script(f"(\n{script})({settings})")


async def finish_timers(context: BrowserContext) -> None:
    """Wait for the timers that actions set, so that a debounced write comes before the verdict."""
    done = "() => !window[Symbol.for('vlagent.lateTimers')]?.()"
    frames = [frame for page in context.pages for frame in page.frames if frame.url]
    waits = (
        frame.wait_for_function(done, polling=20, timeout=(TIMER_SECONDS + 1) * 1000) for frame in frames
    )
    await asyncio.gather(*waits, return_exceptions=True)  # a frame that has gone has no timers
