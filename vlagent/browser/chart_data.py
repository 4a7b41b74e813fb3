"""Asks a page for what lies behind a chart: its library's data, or its SVG's shapes.

The answers are the page's own word, so documents/charts/live.py checks them.
"""

import asyncio
import json
import uuid
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from playwright.async_api import CDPSession, Error

from vlagent.browser.control import Control
from vlagent.browser.frames import session_of_process
from vlagent.errors import ToolError

SECONDS = 15.0
LONGEST_ANSWER = 20_000_000  # characters
_FILES = ("common.js", "libraries.js", "vega.js", "svg.js")


async def library_data(control: Control) -> Any:
    """The series that a known library is showing there; None if there are none."""
    answer = await _ask(control, control.node.evaluate(_function("node", "chartData(node)")))
    if answer.get("wantsHeap"):
        answer = await _ask(control, _search_heap(control))
    return answer.get("table")


async def svg_drawing(control: Control) -> Any:
    """Its shapes and texts; None if it is not an SVG."""
    answer = await _ask(control, control.node.evaluate(_function("node", "svgDrawing(node)")))
    return answer.get("drawing")


async def _ask(control: Control, asking: Any) -> dict[str, Any]:
    answer = None
    with suppress(Error, TimeoutError, ValueError, TypeError, RecursionError):
        answer = json.loads((await asyncio.wait_for(asking, SECONDS))[:LONGEST_ANSWER])
    if not isinstance(answer, dict):
        return {}
    if answer.get("tooLarge"):
        raise ToolError(f"{control} has too many points to read; narrow its range first")
    return answer


async def _search_heap(control: Control) -> str | None:
    """A bundled library leaves no global, but DevTools can list every object of a frame."""
    slot = f"window[Symbol.for('{uuid.uuid4().hex}')]"
    await control.node.evaluate(f"(node) => {{ {slot} = node; }}")
    session = await session_of_process(control.frame)
    try:
        contexts: list[int] = []
        session.on("Runtime.executionContextCreated", lambda event: contexts.append(event["context"]["id"]))
        await session.send("Runtime.enable")
        for context in list(contexts):
            with suppress(Error):  # another frame may have gone meanwhile
                if answer := await _search_context(session, context, slot):
                    return answer
        return None
    finally:
        await session.detach()


async def _search_context(session: CDPSession, context: int, slot: str) -> str | None:
    asked = {"expression": f"{slot} && Object.prototype", "contextId": context}
    if not (prototype := (await session.send("Runtime.evaluate", asked))["result"].get("objectId")):
        return None
    heap = await session.send("Runtime.queryObjects", {"prototypeObjectId": prototype})
    read = _function("", f"{{ const node = {slot}; delete {slot}; return chartData(node, this); }}")
    called = {"objectId": heap["objects"]["objectId"], "functionDeclaration": read}
    return (await session.send("Runtime.callFunctionOn", called))["result"].get("value")


def _function(parameters: str, body: str) -> str:
    return f"function ({parameters}) {{\n{_script()}\nreturn answer(() => {body});\n}}"


@cache
def _script() -> str:
    folder = Path(__file__).with_name("chart_js")
    return "\n".join((folder / name).read_text(encoding="utf-8") for name in _FILES)
