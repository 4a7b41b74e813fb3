"""Experts for MiniWoB++'s `train` tasks, and the episodes that they play."""

import math
import zlib
from collections.abc import AsyncIterator, Sequence
from functools import partial
from random import Random

from train.curriculum.learner import Learner
from train.curriculum.live.miniwob import choices, drags, fields, searches, widgets
from train.curriculum.live.play import Expert, Scene, call, open_browser, play
from vlagent.core import Call, Step, find
from vlagent.errors import UsageError
from vlagent.evals.miniwob import FIRST_TRAINING_SEED, reward, serve, start_episode, task_url

EXPERTS = choices.EXPERTS | drags.EXPERTS | fields.EXPERTS | searches.EXPERTS | widgets.EXPERTS

_SHARES = {
    0.1: """book-flight choose-date choose-date-easy click-collapsible click-collapsible-nodelay click-dialog
        click-test-2 click-test-transfer focus-text""",
    0.25: """choose-date-medium choose-date-nodelay click-checkboxes-large click-checkboxes-transfer
        click-collapsible-2 enter-password enter-text enter-text-dynamic login-user multi-orderings
        use-autocomplete""",
    0.5: """book-flight-nodelay click-checkboxes click-dialog-2 click-option click-shades enter-date
        enter-text-2 enter-time login-user-popup text-transform unicode-test use-colorwheel drag-box
        drag-single-shape draw-line use-slider""",
}
# The share of the seeds that each task is played for: less if it is easy, long or has a twin.
REPEATS = dict.fromkeys(EXPERTS, 1.0) | {
    name: share for share, names in _SHARES.items() for name in names.split()
}

# These pages carry something over from one episode to the next, so they are loaded anew.
_RELOADED = (
    "book-flight",
    "drag-items",
    "drag-sort",
    "form-sequence",
    "search-engine",
    "use-color",
    "use-slider",
)


async def episodes(
    seeds: range, learner: Learner | None = None, tasks: Sequence[str] = ()
) -> AsyncIterator[tuple[str, list[Step]]]:
    """Each episode's instruction and steps. With no learner, only those that earned the full reward."""
    if seeds and min(seeds[0], seeds[-1]) < FIRST_TRAINING_SEED:
        raise UsageError(f"seeds below {FIRST_TRAINING_SEED:,} are kept for evaluation")
    if unknown := set(tasks) - set(EXPERTS):
        raise UsageError(f"there is no expert for {', '.join(sorted(unknown))}")
    with serve() as origin:
        async with open_browser(origin) as browser:
            for name in tasks or EXPERTS:
                expert, is_clean = partial(_advise, EXPERTS[name]), False
                for seed in seeds[: math.ceil(REPEATS[name] * len(seeds))]:
                    if is_clean:
                        await browser.page.evaluate("document.activeElement.blur()")
                    else:
                        await browser.goto(task_url(origin, name))
                    own_seed = seed + zlib.crc32(name.encode())  # or every task would draw the same words
                    task = await start_episode(browser.page, own_seed)
                    steps = await play(browser, task, expert, Random(own_seed), learner)
                    succeeded = await reward(browser.page) == 1
                    is_clean = succeeded and not name.startswith(_RELOADED)
                    if steps and (succeeded or learner):
                        yield task, steps


async def _advise(expert: Expert, scene: Scene) -> list[Call]:
    """The expert's calls while the episode lasts. A popup that covers all their targets is dismissed."""
    has_left = scene.tab.is_closed() or scene.observation.url != scene.tab.url
    if has_left or not await scene.tab.evaluate("window.episodeIsSeeded && !WOB_DONE_GLOBAL"):
        return []
    right = await expert(scene)
    free = [c for c in right if not c.target or "covered" not in find(c.target, scene.observation).state]
    return free if free or not right else [call("press", key="Escape")]
