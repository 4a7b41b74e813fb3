"""The time limit of a run. It stands still while a person is being asked."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from vlagent.errors import Stop


class Clock:
    def __init__(self) -> None:
        self._timeout: asyncio.Timeout | None = None

    @asynccontextmanager
    async def limit(self, seconds: float) -> AsyncIterator[None]:
        """Cancel the block, wherever it hangs, when the time is up, and raise Stop."""
        timeout = self._timeout = asyncio.timeout(seconds)
        try:
            async with timeout:
                yield
        except TimeoutError:
            if not timeout.expired():
                raise
            raise Stop("limit", f"reached the limit of {seconds:g} seconds") from None
        finally:
            self._timeout = None

    @contextmanager
    def paused(self) -> Iterator[None]:
        timeout, now = self._timeout, asyncio.get_running_loop().time
        if timeout is None or timeout.expired() or (deadline := timeout.when()) is None:
            yield
            return
        left = deadline - now()
        timeout.reschedule(None)
        try:
            yield
        finally:
            if self._timeout is timeout:
                timeout.reschedule(now() + left)
