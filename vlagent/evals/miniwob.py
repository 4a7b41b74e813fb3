"""MiniWoB++: serve its pages, start an episode, read its reward."""

import importlib.util
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.async_api import Page

from vlagent.errors import UsageError

FIRST_TRAINING_SEED = 1_000_000  # evaluation stays below it

# The query box keeps its place, so that the rest of the page stays where the task expects it.
_HIDE_HARNESS = """
#reward-display, #click-canvas, #sync-task-cover { display: none !important }
#query, #query * { visibility: hidden !important }
"""
# The page rewards only while its timer is pending, so the timer is set to the longest that there is.
_START = """seed => {
    Math.seedrandom(seed);
    core.EPISODE_MAX_TIME = 2 ** 31 - 1;
    core.startEpisodeReal();
    core.clearTimer();
    window.episodeIsSeeded = true;
}"""
# After a reload the page would offer some other episode, which must not count.
_REWARD = "() => window.episodeIsSeeded && WOB_DONE_GLOBAL ? WOB_RAW_REWARD_GLOBAL : null"
_UTTERANCE = "() => { const said = core.getUtterance(); return said.utterance ?? said }"


def html_folder() -> Path:
    """Found without importing the package, which would load gymnasium."""
    spec = importlib.util.find_spec("miniwob")
    if spec is None or spec.origin is None:
        raise UsageError("the miniwob package is missing: pip install 'vlagent[miniwob]'")
    return Path(spec.origin).parent / "html"


def task_names() -> list[str]:
    return sorted(page.stem for page in (html_folder() / "miniwob").glob("*.html"))


def task_url(origin: str, task: str) -> str:
    return f"{origin}/miniwob/{task}.html"


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        pass


@contextmanager
def serve() -> Iterator[str]:
    """Serve the pages on loopback, and give the origin."""
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(_QuietHandler, directory=str(html_folder()))
    ) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


async def start_episode(page: Page, seed: int) -> str:
    """Start an episode on a page that is at a task's URL, and give its instruction."""
    await page.wait_for_function("() => window.core?.cover_div")
    await page.add_style_tag(content=_HIDE_HARNESS)
    await page.evaluate(_START, seed)
    await page.wait_for_function("() => WOB_TASK_READY")
    return await page.evaluate(_UTTERANCE)


async def reward(page: Page) -> float | None:
    """The raw reward, with no time penalty; None until the episode is over."""
    raw = await page.evaluate(_REWARD)
    return None if raw is None else float(raw)
