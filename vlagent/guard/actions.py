"""What the agent is doing, and so which of a page's requests and messages it caused."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from urllib.parse import urljoin, urlsplit

from vlagent.guard.patterns import WritePattern
from vlagent.guard.request import Request
from vlagent.guard.words import sounds_like_a_write

LATE_SECONDS = 10.0  # for this long after an action, a new write is taken to be its late effect
_MOST_HABITS = 10_000
_PASSIVE = ("script", "style", "font", "audio", "video", "track", "manifest", "worker")
_FILES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".avif", ".ico", ".css", ".js", ".mjs", ".woff2")
_COUNTER = re.compile(r"\d[\d.]{8,}")  # a timestamp or a random number that defeats caches


@dataclass
class Action:
    """One call of a tool, as the guard knows it."""

    step: int = 0  # its number in the run
    stage: int | None = None  # the flow step that it belongs to
    label: str = ""  # what the control that it works is called
    place: str = ""  # that control among others of its name: its role and row
    link: str = ""  # its address, if it is a link named like Delete
    text: str = ""  # what it types or chooses
    idempotency_key: str = ""
    only_sends: list[WritePattern] | None = None  # any other write is refused, even an approved one
    deliberate: bool = True  # false for a call that only types, looks or waits
    only_returns: bool = False  # it opens a page again, to resume
    navigated: bool = False
    wrote: bool = False
    reconnected: bool = False  # the page that it opened has opened a WebSocket

    @property
    def awaits_write(self) -> bool:
        """Its control is named like Delete, and what it sends has not come yet."""
        return not (self.wrote or self.navigated) and sounds_like_a_write(self.label)


class Actions:
    def __init__(self) -> None:
        self.last = Action()
        self.typed: set[str] = set()
        self._depth = 0
        self._late_until = 0.0
        self._habits: set[str] = set()  # what the page has asked for or said without writing

    @contextmanager
    def acting(self, action: Action | None) -> Iterator[None]:
        """With None, the last action goes on."""
        self.last = action or self.last
        self.typed.add(self.last.text)
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1
            self._late_until = time.monotonic() + LATE_SECONDS

    @property
    def under_way(self) -> bool:
        return self._depth > 0

    @property
    def recent(self) -> bool:
        return self.under_way or time.monotonic() < self._late_until

    def makes_write_of(self, read: Request) -> bool:
        """Whether a GET is what a control named like Delete sends."""
        if read.method == "OPTIONS" or "upgrade" in read.headers or _is_passive(read):
            return False
        if self.recent and read.url == self.last.link.partition("#")[0] and not self.last.navigated:
            return True  # even after the page has reported the click
        return self.recent and self.last.awaits_write and (read.is_navigation or not self.is_habit(read.url))

    def note_read(self, read: Request) -> None:
        if read.is_navigation:
            self.last.navigated |= read.headers.get("sec-fetch-dest", "document") == "document"
        elif "upgrade" in read.headers:
            self.last.reconnected = self.last.navigated
        elif not _is_passive(read):
            self.note_habit(read.url)

    def note_redirect(self, url: str, location: str) -> None:
        self.note_habit(urljoin(url, location))

    def is_habit(self, said: str) -> bool:
        return _COUNTER.sub("0", said) in self._habits

    def note_habit(self, said: str) -> None:
        if len(self._habits) < _MOST_HABITS:
            self._habits.add(_COUNTER.sub("0", said))


def _is_passive(read: Request) -> bool:
    """A picture counts only when it looks like a file, since `new Image().src` can be any request."""
    if read.is_navigation:
        return False
    return read.headers.get("sec-fetch-dest") in _PASSIVE or (
        read.is_asset and urlsplit(read.url).path.lower().endswith(_FILES)
    )
