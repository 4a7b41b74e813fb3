"""What an exercise is, and what the experts share."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from train.curriculum.live.play import Expert, Scene, call
from train.curriculum.phrases import Writer
from vlagent.core import Call, Element

IMPOSSIBLE = 0.09  # the share of tasks that name something which is not there
FINISH, GIVE_UP, ESCAPE = [call("finish")], [call("give_up")], [call("press", key="Escape")]


@dataclass
class Exercise:
    task: str
    title: str
    html: str
    expert: Expert
    style_sheets: Sequence[str] = ()
    theme: str | None = None  # in place of the site's style sheet


def mount(widget: str, **options: object) -> str:
    """The attributes with which stage.js makes an element a widget."""
    return f'data-widget="{widget}" data-options="{escape(json.dumps(options))}"'


def act(
    writer: Writer, name: str, reply: str = "(Done.|Saved.|Your changes were saved.|Thank you!|OK|)"
) -> str:
    """The attributes with which a click is noted in `acts`, and answered on the page."""
    return f'data-act="{escape(name)}" data-reply="{escape(writer.say(reply))}"'


async def acts(scene: Scene) -> list[str]:
    return await scene.tab.evaluate("acts")


async def clicks(scene: Scene, selector: str) -> list[Call]:
    return [call("click", element) for element in await scene.all(selector)]


def drag(element: Element, to: Element, side: str = "centre") -> Call:
    return call("drag", element, to=to.target().model_dump(), side=side)


def uncovered(scene: Scene, calls: list[Call]) -> list[Call]:
    """The calls that nothing is in the way of; if something is in the way of all, what dismisses it."""
    covered = {element.ref for element in scene.observation.elements if "covered" in element.state}
    free = [each for each in calls if not each.target or each.target.ref not in covered]
    has_tried = bool(scene.steps) and scene.steps[-1].decision.call in ESCAPE
    return ESCAPE if calls and not free and not has_tried else free


def distinct_values(writer: Writer, kind: str, count: int) -> list[str]:
    """Up to `count` values, none of which holds another."""
    values: list[str] = []
    for _ in range(2 * count):
        value = writer.value(kind)
        apart = all(value.lower() not in v.lower() and v.lower() not in value.lower() for v in values)
        if apart and len(values) < count:
            values.append(value)
    return values
