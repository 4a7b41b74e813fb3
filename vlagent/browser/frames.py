"""Our script in each frame of a page, and the DevTools session that puts it there."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from playwright.async_api import CDPSession, Error, Frame, Page

API = 'window[Symbol.for("vlagent")]'


@dataclass
class Attachment:
    """What we keep for an open page."""

    session: CDPSession
    frames: list[Frame] = field(default_factory=list)  # of the last observation, by `Element.frame`


_attachments: dict[Page, Attachment] = {}


async def attach(page: Page) -> Attachment:
    if page not in _attachments:
        _attachments.setdefault(page, Attachment(await page.context.new_cdp_session(page)))
        page.once("close", _forget)
    return _attachments[page]


async def devtools(page: Page, method: str, **parameters: Any) -> dict[str, Any]:
    """Send a DevTools command to the page."""
    return await (await attach(page)).session.send(method, parameters)


def _forget(page: Page) -> None:
    _attachments.pop(page, None)


def inner_frames(frames: list[Frame]) -> list[Frame]:
    """A lazy iframe that has not begun to load has no address, and no document to ask."""
    return [frame for frame in frames if frame.parent_frame and frame.url]


async def call(frame: Frame, function: str, *arguments: Any) -> Any:
    """Call a function of our script, installing the script if this document lacks it."""
    expression = f"async (args) => {API} ? [await {API}.{function}(...args)] : null"
    answer = await frame.evaluate(expression, list(arguments))
    if answer is None:
        await _install(frame)
        answer = await frame.evaluate(expression, list(arguments))
    if answer is None:
        raise Error("the page navigated while it was being read")
    return answer[0]


@cache
def perception_script() -> str:
    folder = Path(__file__).parent
    parts = [*sorted((folder / "js").glob("*.js")), folder / "perceive.js"]
    body = "\n".join(part.read_text(encoding="utf-8") for part in parts)
    return f"{API} ??= ((api, listenersOf) => {{\n{body}\nreturn api;\n}})({{}}, getEventListeners); 0"


async def _install(frame: Frame) -> None:
    # Only the DevTools console's API can list a node's listeners, so Playwright's evaluate will not do.
    request: dict[str, Any] = {"expression": perception_script(), "includeCommandLineAPI": True}
    if frame.parent_frame is None:
        await devtools(frame.page, "Runtime.evaluate", **request)
        return
    session = await session_of_process(frame)
    contexts: list[dict[str, Any]] = []
    session.on("Runtime.executionContextCreated", lambda event: contexts.append(event["context"]))
    await session.send("Runtime.enable")
    for context in list(contexts):
        if context["auxData"]["isDefault"]:
            with suppress(Error):  # another frame may have gone meanwhile
                await session.send("Runtime.evaluate", {**request, "contextId": context["id"]})
    await session.detach()


async def session_of_process(frame: Frame) -> CDPSession:
    """A new session on the frame, or on the nearest ancestor if they share a process."""
    while frame.parent_frame:
        with suppress(Error):
            return await frame.page.context.new_cdp_session(frame)
        frame = frame.parent_frame
    return await frame.page.context.new_cdp_session(frame.page)
