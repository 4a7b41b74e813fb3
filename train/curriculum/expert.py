"""Walks a lesson and writes down each step with all its right calls."""

from collections.abc import Awaitable, Callable
from random import Random

from playwright.async_api import Page as Tab

from train.curriculum.learner import Learner
from train.curriculum.lesson import Lesson, Move, Page, Stage
from vlagent.browser.frames import API
from vlagent.browser.perceive import perceive
from vlagent.core import TEXT_ROLES, Call, Decision, Element, Observation, Step, Target, find

View = tuple[Observation, list[str | None]]  # and each element's key
Render = Callable[[Page], Awaitable[View]]
SLIP_RATE = 0.03


async def look(tab: Tab) -> View:
    observation = await perceive(tab, screenshot="if_crops")
    keys = await tab.evaluate(f"() => {API}.nodes.map(node => node.dataset.key ?? null)")
    return observation.model_copy(update={"screenshot": None, "tabs": []}), keys


class Walk:
    """One pass through a lesson. A learner's mistakes are played out where a static page allows it.

    Filling in a field changes only that field, so it is applied to the observation, with no new render.
    """

    def __init__(self, lesson: Lesson, render: Render, rng: Random, learner: Learner | None = None) -> None:
        self._lesson, self._render, self._rng, self._learner = lesson, render, rng, learner
        self._steps: list[Step] = []
        self.mistakes = 0

    async def steps(self) -> list[Step]:
        """None if perception does not list a control that the lesson needs."""
        shown = None
        for stage in self._lesson.stages:
            if stage.page is not shown:
                shown = stage.page
                self._page, self._keys = await self._render(shown)
            if not await self._pass(stage):
                return []
        return self._steps

    async def _pass(self, stage: Stage) -> bool:
        waiting = list(stage.moves)
        while moves := waiting or stage.exits:
            right = [(move, call) for move in moves for call in _calls(move, self._page, self._keys)]
            if len({id(move) for move, _ in right}) < len(moves):
                return False
            others = [] if waiting else [c for m in stage.also for c in _calls(m, self._page, self._keys)]
            correction = [call for _, call in right] + others
            move, call = right[0] if self._rng.random() < 0.75 else self._rng.choice(right)
            if wrong := await self._mistake(call, correction, stage):
                await self._play_out(wrong, correction, stage, waiting)
                continue
            self._take(
                call, correction, self._page.text if move.tool == "read_page" else move.result, move.error
            )
            if not waiting:
                break
            waiting.remove(move)
        return True

    async def _mistake(self, right: Call, correction: list[Call], stage: Stage) -> Call | None:
        if not self._learner:
            return _slip(right, stage, self._page, self._rng) if self._rng.random() < SLIP_RATE else None
        own = await self._learner.attempt(self._lesson.task, self._page, self._steps)
        if own is None or own in correction:
            return None
        self.mistakes += 1
        if own.target is None or own.target.ref is None or right.tool in ("finish", "give_up"):
            return None
        target = self._page.elements[own.target.ref]
        # A wrong value can be mended only where the task gives the right one.
        mendable = own.tool in ("type", "select") and any(call.target == own.target for call in correction)
        harmless = own.tool == "click" and target.role != "radio" and "submit" not in target.state
        harmless &= target.role != "link" or stage in self._lesson.stages[:-2]
        return own if mendable or harmless and all(call.target != own.target for call in correction) else None

    async def _play_out(self, wrong: Call, correction: list[Call], stage: Stage, waiting: list[Move]) -> None:
        """A box must be ticked back, a link leads astray, and any other click does nothing."""
        target = find(wrong.target or Target(), self._page)
        key, here = self._keys[target.ref], self._page
        self._take(wrong, correction)
        if target.role == "checkbox" and key:
            waiting.insert(0, Move("click", key))
        elif target.role == "link" and (page := self._lesson.astray):
            self._page, _ = await self._render(Page(page.html, target.name, f"{page.url}/{target.ref}"))
            self._take(Call(tool="back"), [Call(tool="back")])
            self._page = here

    def _take(self, call: Call, correction: list[Call], result: str = "", error: str = "") -> None:
        decision = Decision(call=call)
        self._steps.append(
            Step(observation=self._page, decision=decision, result=result, error=error, correction=correction)
        )
        self._page = _after(call, self._page)


def _calls(move: Move, observation: Observation, keys: list[str | None]) -> list[Call]:
    if move.key is None:
        return [Call(tool=move.tool, arguments=move.arguments)]
    targets = [element for element, key in zip(observation.elements, keys, strict=False) if key == move.key]
    return [Call(tool=move.tool, target=e.target(), arguments=move.arguments) for e in targets]


def _slip(right: Call, stage: Stage, observation: Observation, rng: Random) -> Call | None:
    """A harmless mistake, so that the policy also sees how to go on after one."""
    others = [m.arguments["text"] for m in stage.moves if m.tool == "type" and m.arguments != right.arguments]
    if right.tool == "type" and others and right.target and right.target.role != "password":
        return Call(tool="type", target=right.target, arguments={"text": rng.choice(others)})
    fields = [element for element in observation.elements if element.role in TEXT_ROLES]
    return Call(tool="click", target=rng.choice(fields).target()) if fields else None


def _after(call: Call, observation: Observation) -> Observation:
    if (
        call.target is None
        or call.target.ref is None
        or call.tool not in ("type", "select", "upload", "click")
    ):
        return observation
    target = observation.elements[call.target.ref]

    def updated(element: Element) -> Element:
        state, value = set(element.state) - {"focused"}, element.value
        if element is target:
            state.add("focused")
            if call.tool != "click":
                value = "•••" if target.role == "password" else next(iter(call.arguments.values()))
            elif target.role in ("checkbox", "radio"):
                state ^= {"checked"}
        elif element.role == target.role == "radio" and element.context == target.context:
            state.discard("checked")
        if (state, value) == (set(element.state), element.value):
            return element
        return element.model_copy(update={"state": tuple(sorted(state)), "value": value})

    elements = [updated(element) for element in observation.elements]
    changes = call.tool != "click" or target.role in ("checkbox", "radio")
    fingerprint = observation.fingerprint + f"+{target.ref}" * changes
    return observation.model_copy(update={"elements": elements, "fingerprint": fingerprint})
