"""Walks a lesson and writes down each step with all its right calls."""

from collections.abc import Awaitable, Callable
from random import Random

from playwright.async_api import Page as Tab

from train.curriculum.lesson import Lesson, Move, Page, Stage
from vlagent.browser.frames import API
from vlagent.browser.perceive import perceive
from vlagent.core import TEXT_ROLES, Call, Decision, Element, Observation, Step

View = tuple[Observation, list[str | None]]  # and each element's key
SLIP_RATE = 0.04


async def look(tab: Tab) -> View:
    observation = await perceive(tab, screenshot="if_crops")
    keys = await tab.evaluate(f"() => {API}.nodes.map(node => node.dataset.key ?? null)")
    return observation.model_copy(update={"screenshot": None, "tabs": []}), keys


async def walk(lesson: Lesson, render: Callable[[Page], Awaitable[View]], rng: Random) -> list[Step]:
    """The steps of a lesson; none if perception does not list a control that it needs.

    Filling in a field changes only that field, so it is applied to the observation, with no new render.
    """
    steps: list[Step] = []
    shown = None
    for stage in lesson.stages:
        if stage.page is not shown:
            shown = stage.page
            observation, keys = await render(shown)
        waiting = list(stage.moves)
        while moves := waiting or stage.exits:
            right = [(move, call) for move in moves for call in _calls(move, observation, keys)]
            if len({id(move) for move, _ in right}) < len(moves):
                return []
            move, call = right[0] if rng.random() < 0.75 else rng.choice(right)
            others = [] if waiting else [c for other in stage.also for c in _calls(other, observation, keys)]
            result = observation.text if move.tool == "read_page" else move.result
            slip = _slip(call, stage, observation, rng) if rng.random() < SLIP_RATE else None
            steps.append(
                Step(
                    observation=observation,
                    decision=Decision(call=slip or call),
                    result="" if slip else result,
                    error="" if slip else move.error,
                    correction=[call for _, call in right] + others,
                )
            )
            observation = _after(slip or call, observation)
            if slip:
                continue
            if not waiting:
                break
            waiting.remove(move)
    return steps


def _calls(move: Move, observation: Observation, keys: list[str | None]) -> list[Call]:
    if move.key is None:
        return [Call(tool=move.tool, arguments=move.arguments)]
    targets = [element for element, key in zip(observation.elements, keys, strict=True) if key == move.key]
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

    return observation.model_copy(update={"elements": [updated(e) for e in observation.elements]})
