"""One event loop on a thread of its own, so that blocking calls work in scripts and in Jupyter alike."""

import asyncio
import queue
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, partial
from typing import Any, TypeVar

from vlagent.errors import UsageError

T = TypeVar("T")


class _DaemonPool(ThreadPoolExecutor):
    """Python waits at exit for the standard pool's threads, so a hung tool would hang the process."""

    def __init__(self) -> None:
        super().__init__()
        self._jobs: queue.SimpleQueue[tuple[Future[Any], Callable[[], Any]]] = queue.SimpleQueue()
        self._idle = threading.Semaphore(0)
        self.unfinished: set[Future[Any]] = set()

    def submit(self, function: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        future: Future[T] = Future()
        self.unfinished.add(future)
        future.add_done_callback(self.unfinished.discard)
        self._jobs.put((future, partial(function, *args, **kwargs)))
        if not self._idle.acquire(blocking=False):
            threading.Thread(target=self._work, name="vlagent-worker", daemon=True).start()
        return future

    def _work(self) -> None:
        while True:
            future, job = self._jobs.get()
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(job())
                except BaseException as error:
                    future.set_exception(error)
            self._idle.release()


_pool = _DaemonPool()
_starting = threading.Lock()


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    loop.set_default_executor(_pool)
    threading.Thread(target=loop.run_forever, name="vlagent-loop", daemon=True).start()
    return loop


def has_abandoned_work() -> bool:
    """Whether a thread is still busy with a tool or model that nobody waits for any more."""
    return bool(_pool.unfinished)


def run_blocking(work: Coroutine[Any, Any, T]) -> T:
    """Wait for `work`. Ctrl-C cancels it and waits for it to clean up; a second Ctrl-C does not wait."""
    if threading.current_thread().name == "vlagent-loop":
        work.close()
        raise UsageError("a blocking run inside another run would wait for ever; use `await agent.arun(...)`")
    with _starting:
        loop = _loop()
    cleaned_up = threading.Event()

    async def watched() -> T:
        try:
            return await work
        finally:
            cleaned_up.set()

    future = asyncio.run_coroutine_threadsafe(watched(), loop)
    try:
        return future.result()
    except KeyboardInterrupt:
        future.cancel()
        cleaned_up.wait(timeout=30)
        raise
