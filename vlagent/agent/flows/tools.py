"""The tools that only flows call. They look at pages and change nothing there."""

import asyncio
import time
from dataclasses import replace

from vlagent.agent.conditions import Condition, Goal, has_words, is_condition, patiently
from vlagent.agent.flows import labels
from vlagent.agent.flows.downloads import download
from vlagent.agent.flows.listing import list_rows
from vlagent.agent.flows.setup import is_signed_in
from vlagent.agent.script import (
    ASK_SITE,
    CANNOT_TELL,
    DONE,
    HEAL,
    LOOK_FOR,
    NO,
    NOT_DONE,
    RETURN_TO,
    SIGNED_OUT,
    YES,
)
from vlagent.agent.stops import asks_for_password
from vlagent.browser.answers import DENIALS
from vlagent.errors import ToolError, UsageError
from vlagent.toolbox.context import Context
from vlagent.toolbox.reading import screenshot
from vlagent.toolbox.tool import tool

_POLL_SECONDS = 1.0


@tool()
async def wait_for(
    context: Context, kind: str, label: str, within: str = "", nth: str = "", share: float = 1.0
) -> None:
    """Wait briefly for a label to appear."""
    async for _ in patiently(share):
        page = await context.browser.observe("never")
        if (
            labels.nth(labels.matches(page, kind, label, within), nth)
            if nth
            else labels.is_there(page, kind, label, within)
        ):
            return


@tool()
async def expect(context: Context, condition: str) -> None:
    """Fail unless a condition holds, or soon does."""

    async def look() -> Context:
        return replace(context, observation=await context.browser.observe("never"))

    try:
        await Goal([condition]).wait(look)
    except UsageError as error:  # a bad selector; by now there are earlier steps to report
        raise ToolError(str(error)) from None


@tool()
async def read_value(context: Context, label: str, within: str = "", nth: str = "") -> str:
    """Read the field with a label, or else the text printed after that label."""
    fields = labels.nth(labels.matches(context.observation, "read", label, within), nth)
    values = [
        ("yes" if "checked" in field.state else "no") if field.role in ("checkbox", "radio") else field.value
        for field in fields
    ] or labels.printed_values(context.observation, label, within)
    if len(values) != 1:
        raise ToolError(f'"{label}" has {len(values)} values on the page: {", ".join(values[:5])}')
    return values[0]


@tool(name=LOOK_FOR)
async def look_for(context: Context, what: str, kind: str = "", within: str = "") -> str:
    """Say whether the page shows a label, some words or a condition. With `kind`, only a label counts."""
    page = context.observation
    if kind == "setup":
        shown = not await is_signed_in(context, what, within)
    elif kind:
        shown = labels.is_there(page, kind, what, within)
    elif is_condition(what):
        shown = await Condition.parse(what).holds(context)
    else:
        shown = labels.is_there(page, "click", what) or has_words(page.text, what)
    return YES if shown else NO


@tool(name=HEAL)
async def heal(label: str, now: str, part: str, within: str = "", sends: list[str] | None = None) -> None:
    """Put on record what a label has become, and what its step used to send."""


@tool()
async def review(context: Context, what: str) -> str:
    """Save a picture of the page for a person to check."""
    return await screenshot.function(context)


@tool(name=RETURN_TO)
async def return_to(context: Context, url: str) -> None:
    """Open a page again. A secret may also be a word of its address."""
    await context.browser.goto(context.secrets.unmask(url))


@tool(name=ASK_SITE)
async def ask_site(
    context: Context, url: str, done: list[str], absent: str, settle: float, stage: int
) -> str:
    """Look up whether a write has been done. It has not only if `absent` holds for `settle` seconds."""
    async with context.browser.aside():
        answer, looked = await _look_up(context, url, done, absent), time.monotonic()
        deadline, absences = looked + settle, int(answer == NOT_DONE)
        while answer not in (DONE, SIGNED_OUT) and looked < deadline:
            await asyncio.sleep(min(_POLL_SECONDS, deadline - time.monotonic()))
            looked = time.monotonic()  # the last look must begin after the time is up
            answer = await _look_up(context, url, done, absent)
            absences += answer == NOT_DONE
    return CANNOT_TELL if answer == NOT_DONE and settle and absences < 2 else answer


async def _look_up(context: Context, url: str, done: list[str], absent: str) -> str:
    browser = context.browser
    try:
        await browser.page.goto("about:blank")  # or an address with a fragment would not load again
        status = await browser.goto(url) or 200
        await browser.settle()
        context = replace(context, observation=await browser.observe("never"))
        shows = all([await Condition.parse(text).holds(context) for text in done])
        lacks = bool(absent) and await Condition.parse(absent).holds(context)
    except ToolError:
        return CANNOT_TELL
    except UsageError as error:  # a bad selector
        raise ToolError(str(error)) from None
    # A sign-in page lacks any text, and may have the asked address in its own.
    moved = context.observation.url != url
    if status in DENIALS or asks_for_password(context.observation) and (moved or not (shows or lacks)):
        return SIGNED_OUT
    if shows and not lacks and status < 400:
        return DONE
    return NOT_DONE if lacks and not shows and (status < 400 or status in (404, 410)) else CANNOT_TELL


FLOW_TOOLS = (
    wait_for, expect, read_value, ask_site, look_for, list_rows, heal, review, return_to, download,
)  # fmt: skip
