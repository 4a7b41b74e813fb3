"""Renders lessons in Chromium and writes them as episodes."""

from collections.abc import AsyncIterator
from pathlib import Path
from random import Random

from playwright.async_api import Page as Tab

from train.curriculum.assets import style_sheet
from train.curriculum.course import Course
from train.curriculum.expert import View, look, walk
from train.curriculum.lesson import Lesson, Move, Page, Stage
from train.curriculum.miniwob import EXPERTS
from train.curriculum.phrases import Writer
from train.curriculum.site import Site
from vlagent.core import Step
from vlagent.evals import miniwob
from vlagent.model.files import write_whole
from vlagent.toolbox import TOOLS
from vlagent.training.examples import Episode

LESSONS_A_SITE = 22
Walked = AsyncIterator[tuple[str, list[Step]]]


class Renderer:
    """Shows one site's pages, each at most once."""

    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        self._views: dict[str, View] = {}

    async def __call__(self, page: Page) -> View:
        if page.html not in self._views:
            await self._tab.evaluate("html => { document.body.innerHTML = html }", page.html)
            self._views[page.html] = await look(self._tab)
        observation, keys = self._views[page.html]
        return observation.model_copy(update={"url": page.url, "title": page.title}), keys


async def generated(tab: Tab, seed: int, sites: int, drill: bool = False) -> Walked:
    writer = Writer(Random(seed))
    for _ in range(sites):
        site = Site(writer)
        await tab.set_content(
            f"<!doctype html><style>{site.style_sheet and style_sheet(site.style_sheet)}</style>"
        )
        render = Renderer(tab)
        for lesson in Course(site, drill).lessons(LESSONS_A_SITE):
            yield lesson.task, await walk(lesson, render, writer.rng)


async def from_miniwob(tab: Tab, seeds: int) -> Walked:
    rng = Random(0)
    with miniwob.serve() as origin:
        for name, expert in EXPERTS.items():
            await tab.goto(miniwob.task_url(origin, name))
            for seed in range(miniwob.FIRST_TRAINING_SEED, miniwob.FIRST_TRAINING_SEED + seeds):
                task = await miniwob.start_episode(tab, seed)
                observation, _ = await look(tab)
                elements = observation.elements

                async def render(_: Page, view: View = (observation, [str(e.ref) for e in elements])) -> View:
                    return view

                button = [element for element in elements if element.role in ("button", "clickable")][-1]
                stage = Stage(Page("", "", ""), expert(task, elements), [Move("click", str(button.ref))])
                yield task, await walk(Lesson(task, [stage]), render, rng)


async def write_episodes(walked: Walked, out: Path) -> None:
    tools = [tool.spec for tool in TOOLS]
    lines = [
        Episode(version=1, task=task, tools=tools, steps=steps).model_dump_json(exclude_defaults=True) + "\n"
        async for task, steps in walked
        if steps
    ]
    write_whole(out, lambda path: path.write_text("".join(lines), encoding="utf-8"))
