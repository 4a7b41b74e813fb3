"""Renders the lessons of generated sites in Chromium, and walks them."""

from collections.abc import AsyncIterator, Callable, Iterable
from random import Random

from playwright.async_api import Page as Tab
from playwright.async_api import async_playwright

from train.curriculum.assets import style_sheet
from train.curriculum.expert import View, Walk, look
from train.curriculum.learner import Learner
from train.curriculum.lesson import Lesson, Page
from train.curriculum.phrases import Writer
from train.curriculum.site import Site
from train.curriculum.widgets import bar
from vlagent.browser.start import find_chromium
from vlagent.core import Step

LESSONS_A_SITE = 24
Walked = AsyncIterator[tuple[str, list[Step]]]
Lessons = Callable[[Site, int], Iterable[Lesson]]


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
        place = {"url": page.url, "title": page.title, "fingerprint": observation.fingerprint + page.url}
        return observation.model_copy(update=place), keys


async def generated(lessons: Lessons, seed: int, sites: int, learner: Learner | None = None) -> Walked:
    """With a learner, only the episodes in which it made a mistake."""
    writer = Writer(Random(seed))
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium())
        tab = await browser.new_page(viewport={"width": 1280, "height": 800})
        for _ in range(sites):
            site = Site(writer)
            await tab.set_content(
                f"<!doctype html><style>{site.style_sheet and style_sheet(site.style_sheet)}</style>"
            )
            render, astray = Renderer(tab), site.page("", bar(site.draw(12)))
            for lesson in lessons(site, LESSONS_A_SITE):
                lesson.astray = astray
                walk = Walk(lesson, render, writer.rng, learner)
                steps = await walk.steps()
                if walk.mistakes or not learner:
                    yield lesson.task, steps
