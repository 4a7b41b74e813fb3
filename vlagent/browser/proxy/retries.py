"""Trying a read again after an error that may pass."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from email.utils import mktime_tz, parsedate_tz

from vlagent.browser.proxy.failures import Unreachable
from vlagent.browser.proxy.upstream import Answer, Stale
from vlagent.browser.proxy.wire import Head, values

TRANSIENT = (408, 429, 500, 502, 503, 504)
FIRST_PAUSE_SECONDS = 0.25
LONGEST_PAUSE_SECONDS = 2.0
PATIENCE_SECONDS = 20.0  # for all that Retry-After asks: a page is given 30 s to open

Attempt = Callable[[bool], Awaitable[Answer]]  # its argument: whether to use a new connection


async def with_retries(attempt: Attempt, tries: int) -> Answer:
    """The first answer that is not a transient error, or else the last.

    A kept connection that breaks counts as a try, since the server may have seen it. So that a dead one
    cannot take the only try, all but the first of several go on a new connection.
    """
    patience, backoff = PATIENCE_SECONDS, FIRST_PAUSE_SECONDS
    for done in range(tries - 1):
        pause = backoff * random.uniform(1, 1.25)
        try:
            answer = await attempt(done > 0)
        except Unreachable as error:
            if not error.transient:
                raise
        else:
            if answer.head.status_code not in TRANSIENT:
                return answer
            asked = retry_after(answer.head)
            if asked > patience:
                return answer
            patience, pause = patience - asked, max(pause, asked)
            answer.link.tcp.abort()
        await asyncio.sleep(pause)
        backoff = min(2 * backoff, LONGEST_PAUSE_SECONDS)
    return await attempt(True)


async def past_stale(attempt: Attempt) -> Answer:
    """For an asset: one try, not counting a kept connection that had died."""
    try:
        return await attempt(False)
    except Stale:
        return await attempt(True)


def retry_after(head: Head) -> float:
    """Seconds. A date is taken against the server's own clock, where it gives one."""
    asked = "".join(values(head, b"retry-after")[:1])
    if asked.replace(".", "", 1).isdecimal():
        return float(asked)
    then, now = _moment(asked), _moment("".join(values(head, b"date")[:1]))
    return max(then - (now or time.time()), 0.0) if then else 0.0


def _moment(text: str) -> float | None:
    try:
        parts = parsedate_tz(text)
        return parts and mktime_tz(parts)
    except (ValueError, OverflowError):
        return None
