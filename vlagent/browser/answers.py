"""What servers answered: each tab's document, and whether a step's own request failed."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from playwright.async_api import BrowserContext, Error, Page, Response

from vlagent.browser.addresses import ERROR_HEADER
from vlagent.browser.proxy.retries import TRANSIENT

DENIALS = (401, 403)
_MOST_KNOWN = 10_000


class Failure(NamedTuple):
    url: str
    status: int
    cause: str  # the proxy's words, when the server gave no answer


class Answers:
    def __init__(self, context: BrowserContext) -> None:
        self.documents: WeakKeyDictionary[Page, Response] = WeakKeyDictionary()
        self._opened: list[Response] = []
        self._fetched: list[Response] = []
        self._known: set[str] = set()  # what scripts fetched during earlier steps
        context.on("response", self._on_response)

    def take_failure(self) -> Failure | None:
        """The page that failed to open since the last take, or else the new fetches if they all failed."""
        opened, fetched, self._opened, self._fetched = self._opened, self._fetched, [], []
        new = [response for response in fetched if _path(response) not in self._known]
        if len(self._known) < _MOST_KNOWN:
            self._known.update(_path(response) for response in fetched if response.ok)
        failures = [_failure(response) for response in opened[-1:] or new]
        return failures[-1] if failures and all(failures) else None

    def _on_response(self, response: Response) -> None:
        request = response.request
        if request.resource_type in ("fetch", "xhr"):
            self._fetched.append(response)
        elif request.is_navigation_request() and response.status != 204 and not _is_redirect(response):
            try:
                frame = response.frame
            except Error:  # a new tab's first answer may come before its frame
                self._opened.append(response)
                return
            if frame.parent_frame is None:
                self._opened.append(response)
                if "attachment" not in response.headers.get("content-disposition", ""):
                    self.documents[frame.page] = response


def _failure(response: Response) -> Failure | None:
    cause = response.headers.get(ERROR_HEADER.lower(), "")
    denied = response.status in DENIALS and not cause  # the proxy's own 403 is a refused host
    return Failure(response.url, response.status, cause) if denied or response.status in TRANSIENT else None


def _is_redirect(response: Response) -> bool:
    return 300 <= response.status < 400 and "location" in response.headers


def _path(response: Response) -> str:
    return response.url.partition("?")[0]
