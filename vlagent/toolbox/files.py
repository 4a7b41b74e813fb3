"""Tools that move files between the page and the workspace."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Annotated

from playwright.async_api import Page, Request, TimeoutError

from vlagent.browser.settle import NAVIGATION_SECONDS
from vlagent.browser.workspace import uploadable
from vlagent.core import Target
from vlagent.errors import ToolError
from vlagent.toolbox.builtin import browser_tool, control_of
from vlagent.toolbox.context import Context
from vlagent.toolbox.tool import Roles

_START_MS = 2000  # how long a settled page gets to ask for a file, or to offer one


@browser_tool("write")
async def upload(
    context: Context, target: Annotated[Target, Roles(("file", "button", "clickable"))], path: str
) -> str:
    """Attach a file to a file input. Use it to upload a document or picture."""
    file = uploadable(path, context.workspace, context.files)
    control = await control_of(context, target)
    if (await control.enabled_facts()).type == "file":
        if "covered" in control.element.state:
            await control.aim()
        field = control.node
    else:
        try:
            async with context.browser.page.expect_file_chooser(timeout=_START_MS * 2) as chooser:
                await control.click()
        except TimeoutError:
            raise ToolError(f"{control} was clicked, but did not ask for a file") from None
        field = (await chooser.value).element
    earlier = await field.evaluate("input => Array.from(input.files, file => file.name).join(', ')")
    await field.set_input_files(file)
    replaced = f" in place of {earlier}" if earlier not in ("", file.name) else ""
    return f"attached {file.name}{replaced}"


@browser_tool("write")
async def download(context: Context, target: Target) -> str:
    """Save the file behind a link or button to the workspace. Use it to download a document."""
    browser, page = context.browser, context.browser.page
    control = await control_of(context, target)
    facts = await control.enabled_facts()
    earlier = len(browser.downloads)
    # Alt-click saves what a link would otherwise show, such as a PDF, but drops the name that the link gives.
    if facts.href.startswith("http") and not facts.downloads:
        await page.keyboard.down("Alt")
    with _fetches_of(page) as fetches:
        try:
            await control.click()
        finally:
            await page.keyboard.up("Alt")
        await browser.settle()
    # A script may fetch an export for longer than a page gets to settle, and only then offer it.
    deadline = time.monotonic() + NAVIGATION_SECONDS
    while len(browser.downloads) == earlier:
        fetching = any(not fetch.failure and fetch.timing["responseEnd"] < 0 for fetch in fetches)
        with suppress(TimeoutError):
            await page.wait_for_event("download", timeout=_START_MS)
        if not fetching or time.monotonic() > deadline:
            break
    if len(browser.downloads) == earlier:
        raise ToolError(f"{control} was clicked, but no download began")
    if name := await browser.downloads[earlier]:
        return f"saved {name}"
    raise ToolError(f"the download from {control} failed")


@contextmanager
def _fetches_of(page: Page) -> Iterator[list[Request]]:
    """The requests that the page's scripts begin meanwhile."""
    fetches = []

    def note(request: Request) -> None:
        if request.resource_type in ("fetch", "xhr"):
            fetches.append(request)

    page.on("request", note)
    try:
        yield fetches
    finally:
        page.remove_listener("request", note)
