"""Finds pies and rings: filled shapes whose outer arcs add up to one circle."""

import math
import re
from dataclasses import dataclass

from vlagent.documents.charts.numbers import last_place, readings
from vlagent.documents.charts.pivot import Series
from vlagent.documents.charts.vector_shapes import Drawing, Point, Shape
from vlagent.documents.ocr import Phrase

MOST_WEDGES = 200
_NAME_AND_NUMBER = re.compile(r"(.*?[^\W\d].*?)[\s:,(]+(\S*\d\S*?(?: ?%)?)\)?")


@dataclass
class Wedge:
    shape: Shape
    centre: Point
    radius: float
    sweep: float  # radians
    middle: float  # the direction in which it points


def find_pies(drawing: Drawing) -> list[list[Wedge]]:
    least = 3 * drawing.scene.letter
    wedges = [w for shape in drawing.shapes if shape.fill and (w := _wedge(shape)) and w.radius > least]
    pies: list[list[Wedge]] = []
    for wedge in (wedge for wedge in wedges[:MOST_WEDGES] if wedge.sweep < math.tau - 0.01):
        pie = next((pie for pie in pies if _same_circle(pie[0], wedge)), None)
        if pie is None:
            pies.append(pie := [])
        pie.append(wedge)
    return [pie for pie in pies if abs(sum(wedge.sweep for wedge in pie) - math.tau) < 0.02]


def texts_of(pie: list[Wedge], drawing: Drawing) -> list[list[Phrase]]:
    """What is written on or beside each wedge. Larger text is the title."""
    texts: list[list[Phrase]] = [[] for _ in pie]
    for phrase in drawing.phrases:
        if phrase.size < 1.12 * drawing.scene.letter and (at := _pointing_at(phrase, pie)) is not None:
            texts[at].append(phrase)
    return texts


def read_pie(
    pie: list[Wedge], texts: list[list[Phrase]], legend: dict[str, str]
) -> tuple[Series, str] | None:
    """Its series and unit: the printed numbers if they agree with the angles, or else the shares."""
    whole = sum(wedge.sweep for wedge in pie)
    shares = [wedge.sweep / whole for wedge in pie]
    parts = [[part for phrase in own for part in _parted(phrase.text)] for own in texts]
    printed = _printed(parts, shares)
    labels = []
    for at, wedge in enumerate(pie):
        own = [part for part in parts[at] if part != printed[at]] if printed else [p.text for p in texts[at]]
        labels.append(legend.get(wedge.shape.fill) or " ".join([t for t in own if not readings(t)] or own))
    if sum(map(bool, labels)) < len(pie) / 2:
        return None  # a logo or a spinner
    values = [readings(text)[0] for text in printed] or [float(f"{100 * share:.4g}") for share in shares]
    points = [(label or f"#{at + 1}", values[at], float(at)) for at, label in enumerate(labels)]
    return Series("", list(points)), "%" * (not printed or "%" in printed[0])


def _parted(text: str) -> tuple[str, ...]:
    """`Tea: 31%` is a name and a number."""
    both = None if readings(text) else _NAME_AND_NUMBER.fullmatch(text)
    return both.groups() if both else (text,)


def _printed(candidates: list[list[str]], shares: list[float]) -> list[str]:
    for in_percent in (False, True):
        texts = [[t for t in each if readings(t) and ("%" in t) == in_percent] for each in candidates]
        for choice in (0, -1) if all(texts) else ():
            values = [readings(each[choice])[0] for each in texts]
            total, step = sum(values), min(1.0, *map(last_place, values))
            if total > 0 and all(
                abs(v - s * total) <= step + 0.002 * total for v, s in zip(values, shares, strict=True)
            ):
                return [each[choice] for each in texts]
    return []


def _pointing_at(phrase: Phrase, pie: list[Wedge]) -> int | None:
    """A label outside hangs from its nearer end, on the line through its wedge's middle."""
    options = []
    for at, wedge in enumerate(pie):
        x, y = wedge.centre
        for anchor in (phrase.left, phrase.x, phrase.right):
            aside = abs(math.remainder(math.atan2(phrase.y - y, anchor - x) - wedge.middle, math.tau))
            reach = math.hypot(anchor - x, phrase.y - y)
            if 0.25 < reach / wedge.radius < 1.6 and aside * reach < 1.5 * phrase.size:
                options.append((aside, at))
    return min(options)[1] if options else None


def _same_circle(one: Wedge, other: Wedge) -> bool:
    """A slice may be pulled out."""
    return (
        abs(one.radius / other.radius - 1) < 0.05 and math.dist(one.centre, other.centre) < 0.4 * one.radius
    )


def _wedge(shape: Shape) -> Wedge | None:
    arcs = [arc for curve in shape.curves[:100] if (arc := _arc(shape, *curve))]
    if not arcs:
        return None
    widest = max(arcs, key=lambda arc: arc.radius)
    outer = [arc for arc in arcs if arc.radius > 0.97 * widest.radius]
    across, down = (
        sum(math.sin(arc.sweep / 2) * f(arc.middle) for arc in outer) for f in (math.cos, math.sin)
    )
    return Wedge(
        shape, widest.centre, widest.radius, sum(arc.sweep for arc in outer), math.atan2(down, across)
    )


def _arc(shape: Shape, start: Point, middle: Point, end: Point) -> Wedge | None:
    half = math.dist(start, end) / 2
    across, down = middle[0] - (start[0] + end[0]) / 2, middle[1] - (start[1] + end[1]) / 2
    bulge = math.hypot(across, down)
    if min(half, bulge) < 1e-6:
        return None
    radius = (half**2 + bulge**2) / (2 * bulge)
    centre = (middle[0] - across * radius / bulge, middle[1] - down * radius / bulge)
    return Wedge(shape, centre, radius, 4 * math.atan2(bulge, half), math.atan2(down, across))
