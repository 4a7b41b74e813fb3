"""Experts for a few of MiniWoB++'s `train` tasks."""

import re
from collections.abc import Callable

from train.curriculum.lesson import Move
from vlagent.core import Element

Expert = Callable[[str, list[Element]], list[Move]]


def _type(element: Element, text: str) -> Move:
    return Move("type", str(element.ref), {"text": text})


def _quoted_into_fields(task: str, elements: list[Element]) -> list[Move]:
    values = re.findall(r'"(.*?)"', task)
    fields = [element for element in elements if element.role in ("textbox", "password")]
    return [_type(field, values[min(index, len(values) - 1)]) for index, field in enumerate(fields)]


def _named_boxes(task: str, elements: list[Element]) -> list[Move]:
    names = task.removeprefix("Select ").removesuffix(" and click Submit.").split(", ")
    boxes = [element for element in elements if element.role in ("checkbox", "radio")]
    return [Move("click", str(box.ref)) for box in boxes if box.name in names]


def _film_search(task: str, elements: list[Element]) -> list[Move]:
    genre, director, year = re.findall(r"for (.*) movies directed by (.*) from year (\d+)", task)[0]
    return [
        _type(field, genre if "Genre" in field.name else director if "Director" in field.name else year)
        for field in elements
        if field.role == "textbox"
    ]


# Each gives the moves that come before the click on the page's last button.
EXPERTS: dict[str, Expert] = {
    "enter-text": _quoted_into_fields,
    "enter-text-dynamic": _quoted_into_fields,
    "enter-password": _quoted_into_fields,
    "login-user": _quoted_into_fields,
    "click-checkboxes": _named_boxes,
    "click-option": _named_boxes,
    "click-dialog": lambda task, elements: [],
    "multi-layouts": _film_search,
    "multi-orderings": _film_search,
}
