"""Tools that move between pages and tabs."""

from vlagent.errors import ToolError
from vlagent.toolbox.builtin import browser_tool
from vlagent.toolbox.context import Context


@browser_tool()
async def goto(context: Context, url: str) -> str:
    """Open a web address in this tab. Use it when the task gives a URL."""
    return _remark(await context.browser.goto(url))


@browser_tool()
async def back(context: Context) -> None:
    """Go back to the previous page. Use it to return, or to leave a wrong page."""
    await context.browser.back()


@browser_tool()
async def new_tab(context: Context, url: str) -> str:
    """Open a web address in a new browser tab. Use it to keep this page open."""
    return _remark(await context.browser.new_tab(url))


@browser_tool()
async def switch_tab(context: Context, tab: str) -> None:
    """Switch to another open browser tab, given its number or words of its title or address."""
    tabs = (await context.browser.observe("never")).tabs
    words = tab.strip().casefold()
    if words.isdecimal() and 1 <= int(words) <= len(tabs):
        matches = [int(words) - 1]
    else:
        titled = [at for at, each in enumerate(tabs) if each.title.casefold() == words]
        texts = [f"{each.title} {each.url}".casefold() for each in tabs]
        matches = titled or [at for at, text in enumerate(texts) if all(w in text for w in words.split())]
        matches = [at for at in matches if not tabs[at].active] or matches
    if len(matches) != 1:
        listed = ", ".join(f'{at} "{each.title or each.url}"' for at, each in enumerate(tabs, 1))
        raise ToolError(f"{len(matches) or 'no'} tabs match {tab!r}; the tabs are {listed}")
    await context.browser.switch_to(context.browser.context.pages[matches[0]])


@browser_tool()
async def close_tab(context: Context) -> None:
    """Close this browser tab. Use it when the work in a tab or popup window is over."""
    browser = context.browser
    if len(browser.context.pages) == 1:
        raise ToolError("this is the only tab, so it stays open")
    await browser.close_tab()


def _remark(status: int | None) -> str:
    return f"the server answered {status}" if status and status >= 400 else ""
