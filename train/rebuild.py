"""Rebuilds the weights in models/: `python -m train.rebuild`. Run it again to go on after a stop."""

import asyncio
from pathlib import Path

from playwright.async_api import async_playwright

from train.curriculum import assets, collect
from train.curriculum.meanings import write_meanings
from train.curriculum.regions import write_regions
from vlagent.browser.start import find_chromium

BUILD = Path("build")
RECIPES = Path(__file__).parent / "recipes"
SHARDS, DRILL_SHARDS, SITES_A_SHARD, MINIWOB_SEEDS = 22, 4, 60, 300


async def make_data() -> None:
    assets.install()
    write_meanings(BUILD / "meanings.jsonl")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium())
        tab = await browser.new_page(viewport={"width": 1280, "height": 800})
        if not (regions := BUILD / "regions/regions.jsonl").exists():
            await write_regions(tab, regions)
        sources = {
            f"sites-{seed:02}": collect.generated(
                tab, seed, SITES_A_SHARD, drill=seed >= SHARDS - DRILL_SHARDS
            )
            for seed in range(SHARDS)
        }
        sources["miniwob"] = collect.from_miniwob(tab, MINIWOB_SEEDS)
        for name, walked in sources.items():
            if not (path := BUILD / f"episodes/{name}.jsonl").exists():
                print(f"Rendering {path}", flush=True)
                await collect.write_episodes(walked, path)


def main() -> None:
    from vlagent.model.vlm import VisionLanguageModel
    from vlagent.training.align import align
    from vlagent.training.finetune import finetune
    from vlagent.training.meanings import meanings
    from vlagent.training.recipe import Recipe

    asyncio.run(make_data())
    meanings(Recipe.read(RECIPES / "meanings.yaml"), resume=True)
    align(Recipe.read(RECIPES / "align.yaml"), resume=True)
    recipe = Recipe.read(RECIPES / "finetune.yaml")
    finetune(recipe, resume=True)
    VisionLanguageModel.load(recipe.out).save(Path("models"), half=True)


if __name__ == "__main__":
    main()
