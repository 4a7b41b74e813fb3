"""The proxy's helper inside each page, which tells an action's late writes from beacons and heartbeats."""

import asyncio
import json
from contextlib import suppress
from pathlib import Path

from playwright.async_api import BrowserContext, Frame

from vlagent.guard.actions import LATE_SECONDS

# Content-Language is one of the few headers that a page can add without changing how CORS treats a request.
UNPROMPTED_HEADER = (b"content-language", b"x-vlagent-unprompted")
# On a WebSocket, the script speaks in messages of its own.
UNPROMPTED_NOTE = "\0vlagent: a heartbeat sends the next message"
RECEIPT_NOTE = "\0vlagent: say when this has come: "
TIMER_SECONDS = 5  # timers that an action set are waited for when due within this time
RECEIPT_SECONDS = 2
_BINDING = "__vlagentReceipt"


class Receipts:
    """Lets a page wait until the proxy has read all that it sent on a WebSocket before some note."""

    def __init__(self) -> None:
        self._given: dict[str, asyncio.Event] = {}

    def give(self, note: str) -> None:
        self._given.setdefault(note, asyncio.Event()).set()

    async def wait(self, note: str) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._given.setdefault(note, asyncio.Event()).wait(), RECEIPT_SECONDS)
        self._given.pop(note, None)


async def watch_pages(context: BrowserContext, receipts: Receipts) -> None:
    header, mark = (part.decode() for part in UNPROMPTED_HEADER)
    settings = {
        "header": header,
        "mark": mark,
        "unpromptedNote": UNPROMPTED_NOTE,
        "receiptNote": RECEIPT_NOTE,
        "binding": _BINDING,
        "receiptMs": RECEIPT_SECONDS * 1000,
        "horizonMs": TIMER_SECONDS * 1000,
        "lateMs": LATE_SECONDS * 1000,
    }
    script = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    await context.expose_function(_BINDING, receipts.wait)
    await context.add_init_script(f"(\n{script})({json.dumps(settings)})")


async def finish_timers(context: BrowserContext) -> None:
    """Wait for the timers that actions set, so that a debounced write comes before the verdict."""
    done = "() => !window[Symbol.for('vlagent.lateTimers')]?.()"
    frames = [frame for page in context.pages for frame in page.frames if frame.url]

    async def wait(frame: Frame) -> None:
        if not await frame.evaluate(done):  # which spares most pages Playwright's large helper script
            await frame.wait_for_function(done, polling=20)

    waits = (asyncio.wait_for(wait(frame), TIMER_SECONDS + 1) for frame in frames)
    await asyncio.gather(*waits, return_exceptions=True)  # a frame that has gone has no timers
