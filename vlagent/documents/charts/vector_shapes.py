"""A drawing's exact shapes and texts, as an SVG or a PDF gives them. Rows count downwards."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from vlagent.documents.charts.numbers import is_value
from vlagent.documents.charts.scene import Scene
from vlagent.documents.ocr import Phrase

Point = tuple[float, float]
LEVEL = 0.01  # two coordinates this close are one


class Rule(NamedTuple):
    """A level line: a tick mark, a gridline or an edge of the frame."""

    y: float
    left: float
    right: float


@dataclass(eq=False)
class Shape:
    """One unbroken outline. A colour is any text that is equal for equal colours, and empty for none."""

    points: list[Point]  # that it passes through; not the handles of its curves
    fill: str = ""
    stroke: str = ""
    curves: list[tuple[Point, Point, Point]] = field(default_factory=list)  # start, middle and end

    def __post_init__(self) -> None:
        xs, ys = zip(*self.points, strict=True)
        self.left, self.top, self.right, self.bottom = min(xs), min(ys), max(xs), max(ys)
        self.width, self.height = self.right - self.left, self.bottom - self.top
        self.x, self.y = (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def colour(self) -> str:
        return self.fill or self.stroke

    @cached_property
    def is_block(self) -> bool:
        """A filled rectangle, which may have round corners or no height."""
        if not self.fill or not 4 <= len(self.points) <= 16:
            return False
        ring = pairwise([*self.points, self.points[0]])
        area = (
            abs(sum((x1 - self.x) * (y2 - y1) + (x2 - self.x) * (y2 - y1) for (x1, y1), (x2, y2) in ring)) / 2
        )
        ends = [[x for x, y in self.points if abs(y - edge) < LEVEL] for edge in (self.top, self.bottom)]
        is_flat = all(max(xs) - min(xs) >= 0.3 * self.width for xs in ends)
        return is_flat and area >= (0.8 if self.curves else 0.99) * self.width * self.height - LEVEL


@dataclass(eq=False)
class Drawing:
    shapes: list[Shape]
    phrases: list[Phrase]
    turned: bool = False

    @cached_property
    def scene(self) -> Scene:
        """For the code that gives texts their parts, which needs no pixels."""
        return Scene(np.zeros((1, 1, 3), np.uint8), self.phrases, turned=self.turned)

    def turn(self) -> "Drawing":
        """A quarter turn anticlockwise, which stands horizontal bars up. Lists keep their order."""
        shapes = [Shape([(y, -x) for x, y in s.points], s.fill, s.stroke, s.curves) for s in self.shapes]
        return Drawing(shapes, self.scene.turn().phrases, turned=True)

    @cached_property
    def rules(self) -> list[Rule]:
        """From the top down."""
        rules = []
        for shape in self.shapes:
            if shape.height <= 1.5 and shape.width > max(1.5, shape.height):
                rules.append(Rule(shape.y, shape.left, shape.right))
            elif shape.stroke and not shape.fill and len(shape.points) <= 5:
                level = (pair for pair in pairwise(shape.points) if abs(pair[0][1] - pair[1][1]) < LEVEL)
                rules += [Rule(y, min(a, b), max(a, b)) for (a, y), (b, _) in level if a != b]
        return sorted(rules)


def find_swatches(drawing: Drawing) -> dict[Shape, Phrase]:
    """The legend's samples, each with the name that follows it."""
    names = [p for p in drawing.phrases if not p.angle and not is_value(p.text)]
    shapes = drawing.shapes
    left, right, y, height = np.array([(s.left, s.right, s.y, s.height) for s in shapes]).T
    swatches: dict[Shape, Phrase] = {}
    for name in names:
        gap = name.left - right
        small = (
            (right - left > 0.3 * name.size) & (left > name.left - 7 * name.size) & (height < 2.2 * name.size)
        )
        beside = np.flatnonzero(
            small & (gap > -1) & (gap < 3.5 * name.size) & (abs(y - name.y) < 0.6 * name.size)
        )
        if len(beside) and gap[nearest := beside[gap[beside].argmin()]] < 2.5 * name.size:
            # A line's sample may carry a marker.
            touching = (at for at in beside if right[at] >= left[nearest] - 1)
            swatches |= {shapes[at]: name for at in touching}
    return swatches
