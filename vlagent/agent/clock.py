"""The time limits of a run. They stand still while a person is being asked."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from vlagent.errors import Stop


class Clock:
    def __init__(self) -> None:
        self._timeouts: list[asyncio.Timeout] = []

    @asynccontextmanager
    async def limit(self, seconds: float | None, of: str = "") -> AsyncIterator[None]:
        """Cancel the block, wherever it hangs, when the time is up, and raise Stop."""
        timeout = asyncio.timeout(seconds)
        self._timeouts.append(timeout)
        try:
            async with timeout:
                yield
        except TimeoutError:
            if not timeout.expired():
                raise
            raise Stop("limit", f"reached the limit of {seconds:g} seconds{of}") from None
        finally:
            self._timeouts.remove(timeout)

    @contextmanager
    def paused(self) -> Iterator[None]:
        now = asyncio.get_running_loop().time
        left = {each: when - now() for each in self._timeouts if (when := each.when()) and not each.expired()}
        for timeout in left:
            timeout.reschedule(None)
        try:
            yield
        finally:
            for timeout in left.keys() & self._timeouts:
                timeout.reschedule(now() + left[timeout])
