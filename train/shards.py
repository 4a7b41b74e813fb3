"""Writes files of episodes: `python -m train.shards OUT_FOLDER apps-0 miniwob-3 [--learner MODEL]`.

A shard's name is its kind and its seed. With a learner, that model acts and the experts correct it.
"""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

import typer

from train.curriculum import assets, browsing, toolkit
from train.curriculum.collect import Walked, generated
from train.curriculum.course import Course
from train.curriculum.learner import Learner
from train.curriculum.live import miniwob, widgets
from vlagent.agent.builtin import load_policy
from vlagent.evals.miniwob import FIRST_TRAINING_SEED
from vlagent.model.files import write_whole
from vlagent.training.examples import Episode

SITES, MINIWOB_SEEDS, EXERCISES = 40, 8, 150  # in a shard


def _miniwob(seed: int, learner: Learner | None) -> Walked:
    first = FIRST_TRAINING_SEED + seed * MINIWOB_SEEDS
    return miniwob.episodes(range(first, first + MINIWOB_SEEDS), learner)


KINDS: dict[str, Callable[..., Walked]] = {
    "apps": partial(generated, lambda site, count: Course(site).lessons(count), sites=SITES),
    "drills": partial(generated, lambda site, count: Course(site, drill=True).lessons(count), sites=SITES),
    "browsing": partial(generated, browsing.lessons, sites=SITES),
    "tools": partial(generated, toolkit.lessons, sites=SITES),
    "widgets": partial(widgets.episodes, count=EXERCISES),
    "miniwob": _miniwob,
}


def write_shards(folder: Path, names: list[str], learner: str | None = None) -> None:
    """Those that exist are left as they are."""
    assets.install()
    for name in names:
        if not (out := folder / f"{name}.jsonl").exists():
            kind, seed = name.rsplit("-", 1)
            print(f"Rendering {out}", flush=True)
            pupil = Learner(load_policy(learner)) if learner else None
            asyncio.run(write_episodes(KINDS[kind](seed=int(seed), learner=pupil), out))


async def write_episodes(walked: Walked, out: Path) -> None:
    episodes = (
        Episode(version=1, task=task, tools=toolkit.tools_for(steps, Random(task)), steps=steps)
        async for task, steps in walked
        if steps
    )
    lines = [episode.model_dump_json(exclude_defaults=True) + "\n" async for episode in episodes]
    write_whole(out, lambda path: path.write_text("".join(lines), encoding="utf-8"))


if __name__ == "__main__":
    typer.run(write_shards)
