"""What alignment is worth for finding icons, at equal compute: `python -m tools.icon_alignment`.

Two fresh policies get the same CPU seconds of training. One spends a part on alignment, and the other
spends all on icon lessons. The frozen encoder's passes are cached and not counted. It needs the regions
that `train.rebuild` renders.
"""

import asyncio
from collections.abc import Iterator
from pathlib import Path

from train.curriculum.clicks import by_picture, click
from train.curriculum.collect import generated
from train.curriculum.lesson import Lesson
from train.curriculum.site import Site
from train.curriculum.widgets import bar
from train.rebuild import BUILD, RECIPES
from train.shards import write_episodes
from vlagent.agent.builtin import ModelPolicy
from vlagent.evals.icons.runs import evaluate
from vlagent.training.align import align
from vlagent.training.finetune import finetune
from vlagent.training.recipe import Recipe

SITES, LESSON_STEPS = 100, 100
EPISODES = BUILD / "icon-episodes.jsonl"


def toolbar_lessons(site: Site, _: int) -> Iterator[Lesson]:
    icons = site.draw_icons(8)
    page = site.page("Tools", bar(icons), bare=True)
    for icon in icons * 2:
        yield Lesson(by_picture(site, icon), [click(page, icon.key)])


def train(name: str, align_steps: int, lesson_steps: int) -> tuple[Path, float, float]:
    """The model, and the CPU seconds of each stage."""
    fresh = {"model": Recipe.read(RECIPES / "meanings.yaml").model, "start": None}
    aligned, out = BUILD / f"icons-{name}-start", BUILD / f"icons-{name}"
    recipe = Recipe.read(RECIPES / "align.yaml")
    first = align(recipe.model_copy(update={**fresh, "out": aligned, "steps": align_steps}), resume=True)
    lessons = [f"start={aligned}", f"out={out}", f"data={EPISODES}", f"steps={lesson_steps}", "compile=false"]
    second = finetune(Recipe.read(RECIPES / "finetune.yaml", lessons), resume=True)
    return out, first["cpu_seconds"], second["cpu_seconds"]


async def score(model: Path) -> str:
    passed = [outcome.passed async for outcome in evaluate(ModelPolicy(model))]
    return f"{sum(passed)}/{len(passed)}"


def main() -> None:
    if not EPISODES.exists():
        asyncio.run(write_episodes(generated(toolbar_lessons, 0, SITES), EPISODES))
    arms = {"with": train("with", 1000, LESSON_STEPS)}
    _, aligning, learning = arms["with"]
    # One step of alignment only standardises the features.
    arms["without"] = train("without", 1, round(LESSON_STEPS * (aligning + learning) / learning))
    for name, (model, aligning, learning) in arms.items():
        print(
            f"{name} alignment: {asyncio.run(score(model))} after {aligning:.0f} + {learning:.0f} CPU seconds"
        )


if __name__ == "__main__":
    main()
