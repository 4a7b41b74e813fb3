"""Which web addresses may be opened, and opening them."""

import re
from contextlib import suppress
from urllib.parse import urljoin, urlsplit

from playwright.async_api import Error, Page, Response, TimeoutError

from vlagent.browser.failures import cause_of
from vlagent.browser.frames import devtools
from vlagent.browser.proxy import ERROR_HEADER
from vlagent.browser.settle import NAVIGATION_SECONDS
from vlagent.errors import ToolError

_BARE_HOST = re.compile(r"(localhost|[\w-]+(\.[\w-]+)+)(:\d+)?([/?#]|$)")
_LOCAL = re.compile(r"(localhost|[\d.]+)([:/?#]|$)")


def web_address(text: str, base: str) -> str:
    """A whole http(s) URL from a URL, a path on the page at `base`, or a bare host."""
    url = text.strip()
    with suppress(ValueError):
        if url.startswith(("/", "?", "#")):
            url = urljoin(base, url)
        elif _BARE_HOST.match(url):
            url = f"{'http' if _LOCAL.match(url) else 'https'}://{url}"
        if re.match(r"(?i)https?://", url) and urlsplit(url).hostname:
            return url
    raise ToolError(f"cannot open {text!r}: only http:// and https:// addresses can be opened")


async def load(page: Page, url: str) -> int | None:
    """Navigate, and give the HTTP status; None for a download or a move within the document."""
    statuses: list[int] = []

    def note(response: Response) -> None:
        if response.request.is_navigation_request():
            statuses.append(response.status)

    page.on("response", note)
    try:
        response = await page.goto(url, wait_until="commit", timeout=NAVIGATION_SECONDS * 1000)
    except TimeoutError:
        await devtools(page, "Page.stopLoading")
        raise ToolError(f"cannot open {url}: no answer in {NAVIGATION_SECONDS:.0f} seconds") from None
    except Error as error:
        if "Download is starting" in error.message:
            return None
        if "ERR_HTTP_RESPONSE_CODE_FAILURE" in error.message and statuses:  # an error with an empty body
            return statuses[-1]
        raise ToolError(f"cannot open {url}: {cause_of(error).partition(' at http')[0]}") from None
    finally:
        page.remove_listener("response", note)
    if response and (reason := response.headers.get(ERROR_HEADER.lower())):
        raise ToolError(f"cannot open {url}: {reason}")
    return response.status if response else None
