"""Where an element stands among those like it: by place, size, price, duration and number."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence

import numpy as np

from vlagent.core import Element
from vlagent.model.wording import Text, number_in

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_MONEY = re.compile(r"[$€£¥₩] ?\d[\d,.]*|\d[\d,.]* ?[$€£¥₩]")
_DURATION = re.compile(r"\b(?:(\d+(?:\.\d+)?) ?h(?:ou)?r?s?(?![a-z]) ?)?(?:(\d+) ?m(?:in(?:ute)?s?)?\b)?")
_DIGITS = re.compile(r"\d+")
Columns = dict[str, np.ndarray]  # a value an element in each


def measure_peers(task: Text, elements: Sequence[Element]) -> Columns:
    kinds = _grouped(elements, lambda e: e.role)
    twins = _grouped(elements, lambda e: (e.role, re.sub(r"[-\d,.]+", "", e.name), e.hint))
    lined_up = _grouped(elements, lambda e: (e.role, round(e.box.x), round(e.box.height)))
    columns: Columns = {}
    for name, groups in (("kind", kinds), ("twin", twins), ("column", lined_up)):
        places, counts = np.zeros((2, len(elements)), dtype=np.int64)
        for rows in groups:
            places[rows], counts[rows] = np.arange(1, len(rows) + 1), len(rows)
        columns[f"{name}_place_named"] = np.isin(places, _places_named(task)) & (counts > 1)
        columns[f"{name}_last"] = (places == counts) & (counts > 1)
        columns[f"{name}_count"] = np.tanh((counts - 1) / 4)
    for place in (1, 2, 3):
        columns[f"column_place_{place}"] = (places == place) & (counts > 1)
    areas = [e.box.width * e.box.height for e in elements]
    columns["size"] = np.log1p(np.maximum(areas, 0)) / 4 - 1.5
    quantities: dict[str, tuple[list[list[int]], Callable[[Element], float | None]]] = {
        "area": (kinds, lambda e: e.box.width * e.box.height),
        "price": (twins, lambda e: _price(f"{e.name} {e.context}")),
        "duration": (twins, lambda e: _minutes(f"{e.name} {e.context}")),
        "number": (twins, _number),
    }
    for name, (groups, read) in quantities.items():
        least, most = np.zeros((2, len(elements)))
        for rows in (rows for rows in groups if len(rows) > 1):
            values = {row: value for row in rows if (value := read(elements[row])) is not None}
            least[extremes(values, min)], most[extremes(values, max)] = 1, 1
        columns[f"least_{name}"], columns[f"most_{name}"] = least, most
    columns["below_previous"] = np.zeros(len(elements))
    for rows in twins:
        numbers = np.array([_number(elements[row]) for row in rows], dtype=np.float64)
        columns["below_previous"][rows[1:]] = numbers[1:] < numbers[:-1]
    return {name: column.astype(np.float32) for name, column in columns.items()}


def extremes(values: dict[int, float], pick: Callable[[Iterable[float]], float]) -> list[int]:
    """The keys that have the least or greatest value; none where all are equal."""
    if len(set(values.values())) < 2:
        return []
    best = pick(values.values())
    return [key for key, value in values.items() if value == best]


def _grouped(elements: Sequence[Element], key: Callable[[Element], Hashable]) -> list[list[int]]:
    groups = defaultdict(list)
    for row, element in enumerate(elements):
        groups[key(element)].append(row)
    return list(groups.values())


def _places_named(task: Text) -> list[int]:
    """The places whose names, such as 3, 3rd or third, are words of the task."""
    numbered = [int(found[0]) for word in task.words if len(word) < 6 and (found := _DIGITS.match(word))]
    return numbered + [place for place, word in enumerate(_ORDINALS, 1) if word in task.words]


def _number(element: Element) -> float | None:
    return number_in(f"{element.name} {element.context}")


def _price(text: str) -> float | None:
    return number_in(found[0]) if (found := _MONEY.search(text)) else None


def _minutes(text: str) -> float | None:
    spans = (
        60 * float(hours or 0) + int(rest or 0) for hours, rest in _DURATION.findall(text) if hours or rest
    )
    return next(spans, None)
