"""`--until`: success is checked by code, against conditions that are fixed before the first step."""

import asyncio
import glob
import re
import time
import unicodedata
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote, urlsplit

from playwright.async_api import Error as PlaywrightError

from vlagent.errors import ToolError, UsageError
from vlagent.toolbox.context import Context

KINDS = ("text", "no_text", "url", "selector", "file")
PATIENCE_SECONDS = 5.0
_POLL_SECONDS = 0.2
# Chinese and Japanese put no spaces between words, so their letters never join one.
_LETTER = r"[^\W\u3040-\u30ff\u3400-\u9fff]"
_QUERY_SLASH = "\uffff"  # a code point that is no character
# A 401 is often a page to sign in on, and a script may since have moved on from the address that loaded.
_IS_ERROR_PAGE = """() => {
    const [{name, responseStatus}] = performance.getEntriesByType("navigation");
    const failed = responseStatus >= 400 && responseStatus !== 401;
    return location.protocol === "chrome-error:" || failed && name === location.href;
}"""


@dataclass(frozen=True)
class Condition:
    kind: str
    value: str

    @classmethod
    def parse(cls, text: str) -> "Condition":
        kind, _, value = (part.strip() for part in text.partition("="))
        if kind not in KINDS:
            raise UsageError(f"unknown condition {text!r}; use one of {', '.join(k + '=' for k in KINDS)}")
        if not value:
            raise UsageError(f"the condition {text!r} needs a value after {kind}=")
        return cls(kind, value)

    def __str__(self) -> str:
        return f"{self.kind}={self.value}"

    async def holds(self, context: Context) -> bool:
        # The observation shows a secret as {NAME}, so the condition must too.
        value = context.secrets.mask(self.value)
        match self.kind:
            case "text":
                return has_words(context.observation.text, value)
            case "no_text":
                return not has_words(context.observation.text, value)
            case "url":
                return url_matches(context.observation.url, value)
            case "file":
                return _file_exists(context.workspace, self.value)
        return await self._is_visible(context)

    async def _is_visible(self, context: Context) -> bool:
        for frame in context.browser.page.frames:
            try:
                if await frame.locator(self.value).filter(visible=True).count():
                    return True
            except PlaywrightError as error:
                # Any other error means that the frame went away while we looked.
                if re.search(r"while parsing|not a valid|Unknown engine|Malformed", error.message):
                    raise UsageError(f"not a valid selector: {self.value}") from None
        return False


def is_condition(text: str) -> bool:
    return "=" in text and text.partition("=")[0].strip() in KINDS


def has_words(text: str, words: str) -> bool:
    """Whether `words` occur whole: "paid" is not in "unpaid", nor "5" in "5.25". Case does not count."""
    words = plain(words)
    pattern = re.escape(words)
    if re.match(_LETTER, words):
        pattern = rf"(?<!{_LETTER})(?!(?<=\d[.,])\d){pattern}"
    if re.match(_LETTER, words[-1:]):
        pattern = rf"{pattern}(?!{_LETTER})(?!(?<=\d)[.,]\d)"
    return re.search(pattern, plain(text)) is not None


def plain(text: str) -> str:
    """Text without the differences that a reader does not see or mind."""
    return " ".join(unicodedata.normalize("NFKC", text).replace("’", "'").casefold().split())


def url_matches(url: str, pattern: str) -> bool:
    """A glob over path and query; over the origin or the fragment too if the pattern names one.

    A slash matches one in the query only after a ? or =, so /login?next=/orders/1 is not */orders/*.
    """
    parts = urlsplit(url)
    query = re.sub("/|%2[Ff]", _QUERY_SLASH, parts.query)
    subject = parts.path + (f"?{query}" if query else "")
    if "://" in pattern.partition("?")[0]:
        subject = f"{parts.scheme}://{parts.netloc}{subject}"
    if "#" in pattern:
        subject += f"#{parts.fragment}"
    expression = ".*".join(re.escape(unquote(part)) for part in re.split(r"\*+", pattern))
    expression = re.sub("(?s)[?=].*", lambda rest: rest[0].replace("/", f"[/{_QUERY_SLASH}]"), expression)
    return re.fullmatch(expression, unquote(subject), re.DOTALL) is not None


def _file_exists(workspace: Path, pattern: str) -> bool:
    only_stars = "*".join(glob.escape(part) for part in pattern.split("*"))
    names = glob.iglob(only_stars, root_dir=workspace)  # noqa: PTH207 (Path.glob refuses absolute paths)
    return any((workspace / name).is_file() for name in names)


async def _is_error_page(context: Context) -> bool:
    try:
        return await context.browser.page.evaluate(_IS_ERROR_PAGE)
    except PlaywrightError:  # it went away while we looked
        return False


class Goal:
    """A run's conditions. All must hold, and one that always held proves nothing by itself."""

    def __init__(self, conditions: Iterable[str]) -> None:
        self.conditions = [Condition.parse(text) for text in conditions]
        self.unmet = list(self.conditions)
        self.seen_false: set[Condition] = set()
        self._on_error_page = False

    @property
    def reached(self) -> bool:
        return not self.unmet and bool(self.seen_false)

    @property
    def shortfall(self) -> str:
        return ", ".join(map(str, self.unmet)) + (" (on an error page)" if self._on_error_page else "")

    async def check(self, context: Context) -> None:
        self.unmet = [condition for condition in self.conditions if not await condition.holds(context)]
        self.seen_false.update(self.unmet)
        # An error page has the right address and lacks any text, so it must show something that was named.
        weak = self.conditions and all(condition.kind in ("url", "no_text") for condition in self.conditions)
        self._on_error_page = bool(weak) and not self.unmet and await _is_error_page(context)
        if self._on_error_page:
            self.unmet = list(self.conditions)

    async def wait(self, look: Callable[[], Awaitable[Context]]) -> None:
        """Give the page a moment to meet every condition; ToolError if it does not."""
        async for _ in patiently():
            await self.check(await look())
            if not self.unmet:
                return
        raise ToolError(f"not true: {self.shortfall}")


async def patiently(share: float = 1.0) -> AsyncIterator[None]:
    """Yields at once, then again and again for as long as a page may take to show what is expected."""
    deadline = time.monotonic() + share * PATIENCE_SECONDS
    yield
    while time.monotonic() < deadline:
        await asyncio.sleep(_POLL_SECONDS)
        yield
