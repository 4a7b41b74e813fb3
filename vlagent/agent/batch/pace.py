"""When the next row may start, and when none may."""

import asyncio
import re
import time
from collections.abc import Iterable

from vlagent.agent.result import Result

LIKE_FAILURES = 5


class Pace:
    def __init__(self, rows_a_minute: float | None) -> None:
        self._gap = 60 / rows_a_minute if rows_a_minute else 0.0
        self._next_start = 0.0
        self._kind, self._streak = "", 0
        self.stopped_by: Result | None = None

    async def wait(self) -> None:
        now = time.monotonic()
        start = max(now, self._next_start)
        self._next_start = start + self._gap
        await asyncio.sleep(start - now)

    def note(self, failure: Result | None, values: Iterable[object]) -> None:
        """Failures are alike when their reasons differ only in numbers and in the rows' own values."""
        reason = failure.reason if failure else ""
        for value in sorted(filter(None, map(str, values)), key=len, reverse=True):
            reason = re.sub(rf"(?<!\w){re.escape(value)}(?!\w)", "0", reason)
        kind = re.sub(r"\S*\d\S*", "0", reason)
        self._kind, self._streak = kind, self._streak + 1 if kind == self._kind else 1
        if failure and self._streak >= LIKE_FAILURES:
            self.stopped_by = self.stopped_by or failure
