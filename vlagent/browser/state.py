"""What another browser needs to show the same page: cookies, storage, and the page if a write gave it."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any
from urllib.parse import urldefrag, urljoin

from playwright.async_api import Error, Page, Response, Route

from vlagent.core import Record

_KEPT_HEADER = "x-vlagent-kept"
_READ = "() => [localStorage, sessionStorage].map((storage) => ({...storage}))"
_WRITE = """(saved) => [localStorage, sessionStorage].forEach((storage, at) => {
    for (const [key, value] of Object.entries(saved[at] ?? {})) storage.setItem(key, value);
})"""

Storage = list[dict[str, str]]  # local, then session


class PageState(Record):
    url: str = ""  # empty when the page cannot be shown again
    html: str | None = None  # only of a page that asking for its URL would not give
    cookies: list[dict[str, Any]] = []
    storage: dict[str, Storage] = {}  # by the URL of an origin's root


async def capture(
    page: Page, document: Response | None, wrote: bool, earlier: PageState, mask: Callable[[str], str]
) -> PageState:
    """`wrote` says that a GET gave the document as a write. Whatever holds a secret is left out."""

    def is_safe(text: str) -> bool:
        return mask(text) == text

    cookies = [dict(cookie) for cookie in await page.context.cookies()]
    state = PageState(cookies=[c for c in cookies if is_safe(f"{c['name']}={c['value']}")])
    state.storage = dict(earlier.storage)
    if not page.url.startswith("http"):
        return state
    if is_safe(root := urljoin(page.url, "/")):
        state.storage[root] = [
            {key: value for key, value in items.items() if is_safe(f"{key}={value}")}
            for items in await read_storage(page)
        ]
    if document and (wrote or document.request.method != "GET" or _KEPT_HEADER in document.headers):
        with suppress(Error, UnicodeError):
            if "html" in document.headers.get("content-type", "") and is_safe(html := await document.text()):
                state.url, state.html = mask(page.url), html
    else:
        state.url = mask(page.url)
    return state


async def restore(page: Page, state: PageState, keep_own: bool) -> None:
    """Cookies and storage; with `keep_own`, only what the browser lacks. It asks no server."""
    own = {(c["domain"], c["name"]) for c in await page.context.cookies()} if keep_own else set()
    cookies: Any = [cookie for cookie in state.cookies if (cookie["domain"], cookie["name"]) not in own]
    await page.context.add_cookies(cookies)
    for root, storage in state.storage.items():
        await write_storage(page, root, [{}, *storage[1:]] if keep_own else storage)


async def read_storage(page: Page) -> Storage:
    with suppress(Error):  # a sandboxed or failed page has none
        return await page.evaluate(_READ)
    return []


async def write_storage(page: Page, root: str, storage: Storage) -> None:
    if any(storage):
        await show(page, root, "")
        await page.evaluate(_WRITE, storage)
        await page.goto("about:blank")


async def show(page: Page, url: str, html: str) -> None:
    """Load `html` as the page at `url`, with no request for it."""

    async def answer(route: Route) -> None:
        await route.fulfill(body=html, content_type="text/html; charset=utf-8", headers={_KEPT_HEADER: "1"})

    await page.route(lambda asked: urldefrag(asked).url == urldefrag(url).url, answer, times=1)
    await page.goto(url, wait_until="commit")
