"""Plays an exercise in a real browser. A learner may act while the expert only corrects it (DAgger)."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from random import Random

from playwright.async_api import Page as Tab

from train.curriculum.learner import Learner
from vlagent.browser import Browser
from vlagent.browser.frames import API
from vlagent.core import Call, Decision, Element, Observation, Step
from vlagent.errors import ToolError
from vlagent.guard.gate import RunGate
from vlagent.toolbox import TOOLS
from vlagent.toolbox.context import Context

MAX_STEPS = 25
ENDINGS = ("finish", "give_up")
_TOOLS = {tool.spec.name: tool for tool in TOOLS}


@dataclass
class Scene:
    """What an expert goes by. Unlike the policy, it may also ask the page itself."""

    task: str
    tab: Tab
    observation: Observation
    steps: list[Step] = field(default_factory=list)

    async def all(self, selector: str) -> list[Element]:
        """The elements whose nodes match a CSS selector or lie inside a match."""
        ask = f"selector => {API}.nodes.flatMap((node, at) => node.closest(selector) ? [at] : [])"
        return [self.observation.elements[at] for at in await self.tab.evaluate(ask, selector)]


# Gives every right call, the best first; none when the episode is over or can no longer succeed.
Expert = Callable[[Scene], Awaitable[list[Call]]]


def call(tool: str, element: Element | None = None, **arguments: object) -> Call:
    return Call(tool=tool, target=element.target() if element else None, arguments=arguments)


@asynccontextmanager
async def open_browser(origin: str) -> AsyncIterator[Browser]:
    async with Browser.open(RunGate(origin)) as browser:
        yield browser


async def play(
    browser: Browser, task: str, expert: Expert, rng: Random, learner: Learner | None = None
) -> list[Step]:
    """The steps of one episode, from the page that is open."""
    scene = Scene(task, browser.page, await _look(browser))
    while len(scene.steps) < MAX_STEPS and (right := await expert(scene)):
        seen = scene.observation
        own = await learner.attempt(task, seen, scene.steps) if learner else None
        made = own or (right[0] if rng.random() < 0.75 else rng.choice(right))
        step = Step(observation=seen, decision=Decision(call=made), correction=right)
        scene.steps.append(step)
        if made.tool in ENDINGS:
            break
        try:
            context = Context(browser, seen, browser.secrets, browser.workspace)
            step.result = await _TOOLS[made.tool].run(made, context)
        except ToolError as error:
            step.error = str(error)
        scene.observation = await _look(browser)
    return scene.steps


async def _look(browser: Browser) -> Observation:
    await browser.settle()
    browser.take_notices()
    observation = await browser.observe("if_crops")
    observation.screenshot, observation.tabs = None, []
    return observation
