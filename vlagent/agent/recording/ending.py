"""For a person at work in the browser, Ctrl-C means "that was all", not "give up"."""

import asyncio
import signal
import threading
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from vlagent.agent.background import run_blocking

T = TypeVar("T")
_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
_POLL_SECONDS = 0.1


def until_interrupted(work: Callable[[threading.Event], Coroutine[Any, Any, T]]) -> T:
    """The first signal sets the event that `work` is given. A second one interrupts as usual."""
    stop = threading.Event()

    def on_signal(number: int, frame: Any) -> None:
        if stop.is_set():
            raise KeyboardInterrupt
        stop.set()

    earlier = {number: signal.signal(number, on_signal) for number in _SIGNALS}
    try:
        return run_blocking(work(stop))
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)


async def ended(*events: threading.Event | asyncio.Event) -> None:
    while not any(event.is_set() for event in events):
        await asyncio.sleep(_POLL_SECONDS)
