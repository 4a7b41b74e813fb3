"""Turns rows of pixels into values, from the ticks of the value axis."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from vlagent.documents.charts.numbers import readings
from vlagent.documents.charts.scene import Scene, runs
from vlagent.documents.ocr import Phrase


@dataclass(frozen=True)
class Axis:
    per_pixel: float
    zero: float  # the row whose value is 0
    ticks: tuple[Phrase, ...] = ()

    def value(self, row: float) -> float:
        return (self.zero - row) * self.per_pixel

    def rounded(self, value: float) -> float:
        """Without the digits that a pixel cannot tell apart."""
        return round(value, -math.ceil(math.log10(self.per_pixel / 2.5)))


def fit(rows: Sequence[float], values: Sequence[float], slack: float) -> tuple[Axis, list[int]] | None:
    """The rising scale that most pairs agree with, and those pairs. A misread number is left out."""
    y, v = np.array(rows), np.array(values)
    best = np.array([], int)
    for i, j in combinations(range(min(len(y), 40)), 2):
        if abs(y[i] - y[j]) > 2 * slack and (slope := (v[i] - v[j]) / (y[j] - y[i])) > 0:
            agreeing = np.flatnonzero(np.abs(y[i] - (v - v[i]) / slope - y) <= slack)
            best = max(best, agreeing, key=len)
    if len(best) < 2:
        return None
    pixels_per_unit, zero = np.polyfit(v[best], y[best], 1)
    return Axis(float(-1 / pixels_per_unit), float(zero)), best.tolist()


def find_axis(scene: Scene) -> Axis | None:
    """The longest column of numbers that rise in step with their places.

    None if there are two scales, as with a second axis or panel: a mark could belong to either.
    """
    numbers = [phrase for phrase in scene.phrases if readings(phrase.text)]
    columns = {tuple(other for other in numbers if _in_column(one, other, scene)) for one in numbers}
    axes = [axis for column in sorted(columns, key=lambda c: c[0].x) if (axis := _from_ticks(column, scene))]
    if not axes:
        return None
    axis = max(axes, key=lambda axis: len(axis.ticks))
    return None if any(_is_rival(other, axis) for other in axes) else _with_multiplier(axis, scene)


def _is_rival(other: Axis, axis: Axis) -> bool:
    separate = len(other.ticks) >= 4 and set(other.ticks).isdisjoint(axis.ticks)
    return separate and any(
        abs(other.value(t.y) - axis.value(t.y)) > 20 * axis.per_pixel for t in other.ticks
    )


def _in_column(one: Phrase, other: Phrase, scene: Scene) -> bool:
    offsets = (one.left - other.left, one.x - other.x, one.right - other.right)
    return min(map(abs, offsets)) <= 0.6 * scene.letter


def _from_ticks(column: tuple[Phrase, ...], scene: Scene) -> Axis | None:
    if len(column) < 3:
        return None
    slack = max(2.5, 0.45 * scene.letter)
    ticks = sorted(column, key=lambda tick: tick.y)
    rows = [tick.y for tick in ticks]
    meanings = [_signed([readings(tick.text)[choice] for tick in ticks]) for choice in (0, -1)]
    fits = [(found[1], values) for values in meanings if (found := fit(rows, values, slack))]
    kept, values = max(fits, key=lambda found: len(found[0]), default=([], []))
    if len(kept) < max(3, len(column) / 2):
        return None
    snapped = _snap([ticks[i] for i in kept], scene)
    found = fit(snapped, [values[i] for i in kept], slack)
    # A misread tick stays in the list, so that it is not taken for a label.
    inside = tuple(tick for tick in ticks if rows[kept[0]] <= tick.y <= rows[kept[-1]])
    return replace(found[0], ticks=inside) if found else None


def _signed(values: list[float]) -> list[float]:
    """Ticks below a zero are negative, even when their thin minus sign was not read."""
    crosses = 0 in values[1:] or (values[0] == 0 and min(values) < 0)
    zero = values.index(0) if crosses else len(values)
    return [-abs(value) if index > zero else value for index, value in enumerate(values)]


def _snap(ticks: list[Phrase], scene: Scene) -> list[float]:
    """The rows of the tick marks or gridlines beside the labels; the labels' middles if there are none."""
    letter, middles = scene.letter, np.array([tick.y for tick in ticks])
    if ticks[0].x < scene.pixels.shape[1] / 2:
        start = int(max(tick.right for tick in ticks)) + 3
    else:
        start = int(min(tick.left for tick in ticks) - 2 * letter) - 2
    strip = scene.pixels[:, max(0, start) : start + int(2 * letter)].astype(np.int16)
    ridge = np.minimum(np.abs(strip - np.roll(strip, 3, 0)), np.abs(strip - np.roll(strip, -3, 0))).max(
        axis=2
    )
    strength = np.where(ridge > 10, ridge, 0).sum(axis=1) * ((ridge > 10).sum(axis=1) >= 3)
    lines = np.array([np.average(run, weights=strength[run]) for run in runs(np.flatnonzero(strength))])
    if len(lines):
        offsets = lines[np.abs(lines[:, None] - middles).argmin(axis=0)] - middles
        usual = np.median(offsets)
        alike = np.abs(offsets - usual) <= max(2, 0.25 * letter)
        if abs(usual) <= 1.5 * letter and alike.mean() >= 0.6:
            middles += np.where(alike, offsets, usual)
    return middles.tolist()


def _with_multiplier(axis: Axis, scene: Scene) -> Axis:
    """Apply a `1e6` that stands at the end of the axis."""
    for phrase in scene.phrases:
        power = re.fullmatch(r"[1l]e([-−]?[0-9]{1,2})", phrase.text)
        if power and abs(phrase.x - axis.ticks[0].x) < 6 * scene.letter:
            factor = 10.0 ** int(power[1].replace("−", "-"))
            return Axis(axis.per_pixel * factor, axis.zero, (*axis.ticks, phrase))
    return axis
