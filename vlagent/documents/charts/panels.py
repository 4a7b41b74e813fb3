"""Cuts a page into the parts that may each hold a chart."""

from collections.abc import Iterator

import numpy as np

from vlagent.documents.charts.axis import find_axes
from vlagent.documents.charts.numbers import is_value
from vlagent.documents.charts.pies import find_discs
from vlagent.documents.charts.scene import Scene, near, runs

TRIES = 4  # gutters in each direction


def split(scene: Scene) -> tuple[Scene, Scene] | None:
    """At the widest blank stripe that has a drawing with its own scale or heading on each side."""
    drawn = _drawn(scene)
    height, width = drawn.shape
    for axis in (0, 1):
        for place in _gutters(scene, drawn, axis):
            first = (0, 0, place, height) if axis else (0, 0, width, place)
            second = (place, 0, width, height) if axis else (0, place, width, height)
            sides = scene.crop(*first), scene.crop(*second)
            if all(map(_stands_alone, sides[::-1])):
                return sides
    return None


def _drawn(scene: Scene) -> np.ndarray:
    """Ink that is not text, nor a frame or rule that runs across the whole picture."""
    ink = ~near(scene.pixels, scene.backgrounds[0], 12) & ~scene.written
    for phrase in scene.phrases:
        ink[phrase.area(margin=3)] = False
    full_rows, full_columns = ink.mean(axis=1) > 0.96, ink.mean(axis=0) > 0.96
    ink[full_rows], ink[:, full_columns] = False, False
    return ink


def _gutters(scene: Scene, drawn: np.ndarray, axis: int) -> Iterator[int]:
    """Rows (axis 0) or columns (1). A title or note outside the drawings may cross them."""
    amount, extent = drawn.sum(axis=1 - axis), np.flatnonzero(drawn.sum(axis=axis) > 2)
    if not len(extent):
        return
    written = scene.written.take(range(extent[0], extent[-1] + 1), axis=1 - axis).any(axis=1 - axis)
    before = np.cumsum(amount)
    enough = np.minimum(before, before[-1] - before) > 10 * scene.letter**2
    blank = [
        run
        for run in runs(np.flatnonzero((amount == 0) & ~written & enough))
        if len(run) > 0.3 * scene.letter
    ]
    for run in sorted(blank, key=len, reverse=True)[:TRIES]:
        yield int(run.mean())


def _stands_alone(scene: Scene) -> bool:
    if len(scene.phrases) < 3:
        return False
    if find_axes(scene) or find_discs(scene) or find_axes(scene.turn()):
        return True
    rows = np.flatnonzero(_drawn(scene).sum(axis=1) > scene.letter)
    headings = [
        p for p in scene.phrases if len(p.text) > 3 and not is_value(p.text) and p.size >= scene.letter
    ]
    has_numbers = sum(is_value(phrase.text) for phrase in scene.phrases) >= 3
    return (
        has_numbers
        and len(rows) > 0
        and any(phrase.bottom < rows[0] - 0.5 * scene.letter for phrase in headings)
    )
