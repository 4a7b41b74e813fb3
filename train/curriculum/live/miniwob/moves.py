"""What the experts share: ways to find elements, and the usual calls on them."""

import re

from train.curriculum.live.play import Scene, call
from vlagent.browser.frames import API
from vlagent.core import Call, Element

SUBMIT = "#subbtn, #submit, #controls > button"
SUGGESTION = ".ui-autocomplete li"


def said(scene: Scene, pattern: str) -> tuple[str, ...]:
    """The groups of a pattern in the task."""
    match = re.search(pattern, scene.task)
    assert match, f"{pattern!r} is not in {scene.task!r}"
    return match.groups()


def quoted(scene: Scene) -> list[str]:
    return re.findall(r'"(.*?)"', scene.task)


def place(scene: Scene) -> int:
    """The index that the task's ordinal means: 0 for "1st"."""
    return int(said(scene, r"(\d)(?:st|nd|rd|th)\b")[0]) - 1


def having(scene: Scene, *roles: str) -> list[Element]:
    return [element for element in scene.observation.elements if element.role in roles]


async def where(scene: Scene, test: str) -> list[Element]:
    """The elements for whose `node` a JavaScript expression is true."""
    ask = f"{API}.nodes.flatMap((node, at) => ({test}) ? [at] : [])"
    return [scene.observation.elements[at] for at in await scene.tab.evaluate(ask)]


def clicks(elements: list[Element]) -> list[Call]:
    return [call("click", element) for element in elements]


async def click(scene: Scene, selector: str) -> list[Call]:
    return clicks(await scene.all(selector))


async def submit(scene: Scene) -> list[Call]:
    return await click(scene, SUBMIT)


def tick(boxes: list[Element], wanted: list[Element]) -> list[Call]:
    """Clicks that leave just the wanted boxes ticked."""
    return clicks([box for box in boxes if (box in wanted) != bool({"checked", "selected"} & set(box.state))])


def fill(fields: list[Element], texts: list[str]) -> list[Call]:
    pairs = zip(fields, texts, strict=True)
    return [call("type", field, text=text) for field, text in pairs if field.value != text]
