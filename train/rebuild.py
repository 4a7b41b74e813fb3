"""Rebuilds the weights in models/: `python -m train.rebuild`. Run it again to go on after a stop."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer
from playwright.async_api import async_playwright

from train.calibrate import calibrate
from train.curriculum import assets
from train.curriculum.meanings import write_meanings
from train.curriculum.regions import write_regions
from train.shards import write_shards
from vlagent.browser.start import find_chromium
from vlagent.evals.pages.sites import require
from vlagent.evals.pages.suite import DEV_SITES
from vlagent.model.vlm import VisionLanguageModel
from vlagent.training.align import align
from vlagent.training.finetune import finetune
from vlagent.training.meanings import meanings
from vlagent.training.recipe import Recipe

BUILD = Path("build")
RECIPES = Path(__file__).parent / "recipes"
LESSONS = {
    "apps": range(20),
    "browsing": range(7),
    "drills": range(100, 102),
    "miniwob": range(7),
    "tools": range(2),
    "widgets": range(6),
}
CORRECTIONS = {
    "apps": range(200, 202),
    "browsing": range(200, 201),
    "miniwob": range(200, 202),
    "widgets": range(200, 201),
}


def names(seeds: dict[str, range]) -> list[str]:
    return [f"{kind}-{seed}" for kind, some in seeds.items() for seed in some]


async def render_regions(out: Path) -> None:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium())
        await write_regions(await browser.new_page(viewport={"width": 1280, "height": 800}), out)


def rebuild(recipes: Annotated[Path, typer.Argument()] = RECIPES, out: Path = Path("models")) -> None:
    """Renders the data, runs the four recipes in a folder, calibrates the result and saves it."""
    first, second, third, last = (
        Recipe.read(recipes / f"{stage}.yaml") for stage in ("meanings", "align", "finetune", "correct")
    )
    for site in DEV_SITES:
        require(site)
    assets.install()
    write_meanings(BUILD / "meanings.jsonl")
    if not (regions := BUILD / "regions/regions.jsonl").exists():
        asyncio.run(render_regions(regions))
    write_shards(BUILD / "episodes", names(LESSONS))
    meanings(first, resume=True)
    align(second, resume=True)
    finetune(third, resume=True)
    write_shards(last.out.parent / "corrections", names(CORRECTIONS), learner=str(third.out))
    finetune(last, resume=True)
    VisionLanguageModel.load(last.out).save(out, half=True)
    calibrate(out)


if __name__ == "__main__":
    typer.run(rebuild)
