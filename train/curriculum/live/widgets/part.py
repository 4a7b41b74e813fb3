"""One widget of a form."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from html import escape

from train.curriculum.live.play import Scene
from train.curriculum.site import Site
from vlagent.core import Call


@dataclass
class Part:
    html: str
    ask: str
    # None once the widget is as asked; no calls if it can no longer be made so.
    moves: Callable[[Scene], Awaitable[list[Call] | None]]
    style_sheets: Sequence[str] = ()


def labelled(site: Site, key: str, label: str, control: str) -> str:
    text = escape(label + site.suffix)
    name = f"<div>{text}</div>" if site.layout == "text" else f'<label for="{key}">{text}</label> '
    return f'<div style="margin-bottom:16px;max-width:480px">{name}{control}</div>'


async def state(scene: Scene, key: str) -> list:
    return await scene.tab.evaluate("key => widgets[key].state()", key)
