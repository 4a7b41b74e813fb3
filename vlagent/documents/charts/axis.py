"""Turns rows of pixels into values, from the ticks of a value axis."""

import math
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from vlagent.documents.charts.numbers import amounts, tick_values
from vlagent.documents.charts.scene import Scene, runs
from vlagent.documents.charts.text import is_slanted
from vlagent.documents.ocr import Phrase


@dataclass(frozen=True)
class Axis:
    per_pixel: float
    zero: float  # the row whose value is 0, or on a log scale 1
    ticks: tuple[Phrase, ...] = ()
    log: bool = False
    mirrored: bool = False  # bars on both sides of the baseline are positive

    def value(self, row: float) -> float:
        height = (self.zero - row) * self.per_pixel
        return 10 ** min(height, 300) if self.log else height

    def row(self, value: float) -> float:
        return self.zero - (math.log10(value) if self.log else value) / self.per_pixel

    def pixel(self, value: float) -> float:
        """What a pixel is worth at a value."""
        return self.per_pixel * (max(abs(value), 1e-300) * math.log(10) if self.log else 1)

    def rounded(self, value: float, precision: float = 0.4) -> float:
        """Without the digits that `precision` pixels cannot tell apart."""
        return round(value, -math.ceil(math.log10(self.pixel(value) * precision)))


def fit(rows: Sequence[float], values: Sequence[float], slack: float) -> tuple[Axis, list[int]] | None:
    """The rising scale that most pairs agree with, and those pairs. A misread number is left out."""
    y, v = np.array(rows), np.array(values)
    best = np.array([], int)
    for i, j in combinations(range(0, len(y), 1 + len(y) // 24), 2):
        if abs(y[i] - y[j]) > 2 * slack and (slope := (v[i] - v[j]) / (y[j] - y[i])) > 0:
            agreeing = np.flatnonzero(np.abs(y[i] - (v - v[i]) / slope - y) <= slack)
            best = max(best, agreeing, key=len)
        if len(best) == len(y):
            break
    if len(best) < 2:
        return None
    pixels_per_unit, zero = np.polyfit(v[best], y[best], 1)
    return (Axis(float(-1 / pixels_per_unit), float(zero)), best.tolist()) if pixels_per_unit < 0 else None


def find_axes(scene: Scene) -> list[Axis]:
    """Each column of numbers that rise in step with their places, the longest first."""
    numbers = [phrase for phrase in scene.phrases if amounts(phrase.text) or _power(phrase) is not None]
    edges = np.array([(p.left, p.x, p.right) for p in numbers]).reshape(-1, 3)
    aligned = np.abs(edges[:, None] - edges).min(axis=2) <= 0.6 * scene.letter
    columns = sorted({tuple(np.flatnonzero(row)) for row in aligned if row.sum() >= 3})
    found = [axis for column in columns if (axis := _from_ticks([numbers[i] for i in column], scene))]
    axes: list[Axis] = []
    for axis in sorted(found, key=lambda axis: -len(axis.ticks)):
        if all(set(axis.ticks).isdisjoint(other.ticks) for other in axes):
            axes.append(axis)
    return [_with_multiplier(axis, scene) for axis in axes]


def find_axis(scene: Scene) -> Axis | None:
    return next(iter(find_axes(scene)), None)


def differ(one: Axis, other: Axis) -> bool:
    return any(abs(one.value(t.y) - (v := other.value(t.y))) > 20 * other.pixel(v) for t in one.ticks)


def _from_ticks(column: list[Phrase], scene: Scene) -> Axis | None:
    slack = max(2.5, 0.45 * scene.letter)
    ticks = sorted(column, key=lambda tick: tick.y)
    rows = np.array([_anchor(tick, scene) for tick in ticks])
    fits = []
    for values, log in _meanings(ticks, scene):
        known = np.flatnonzero(np.isfinite(values))
        if found := fit(rows[known].tolist(), values[known].tolist(), slack):
            fits.append((known[found[1]], values, log))
    if not fits:
        return None
    kept, values, log = max(fits, key=lambda found: len(found[0]))
    if len(set(values[kept])) < max(3, len(column) / 2) or not _is_regular(rows[kept], values[kept], log):
        return None
    found = fit(_snap([ticks[i] for i in kept], rows[kept], scene, log), values[kept].tolist(), slack)
    # A misread tick stays in the list, so that it is not taken for a label.
    return replace(found[0], ticks=tuple(ticks[kept[0] : kept[-1] + 1]), log=log) if found else None


def _is_regular(rows: np.ndarray, values: np.ndarray, log: bool) -> bool:
    """The numbers on a stack of bars may also rise with their places, but not by round steps."""
    steps = np.abs(np.diff(values))
    multiples = steps / max(np.median(steps), 1e-300)
    return log or len(rows) > 5 or bool((np.abs(multiples - multiples.round()) < 0.05).mean() > 0.6)


def _meanings(ticks: list[Phrase], scene: Scene) -> list[tuple[np.ndarray, bool]]:
    """What the ticks may say, the likeliest first, and whether that is a logarithm."""
    raised = [_power(tick) if _has_exponent(tick, scene) else None for tick in ticks]
    if sum(power is not None for power in raised) > len(ticks) / 2:
        return [(np.array(raised, float), True)]
    plain = [np.array(_signed(values)) for values in tick_values([tick.text for tick in ticks], amounts)]
    logs = [np.log10(np.where(values > 0, values, np.nan)) for values in plain]
    wide = [log for log in logs if np.isfinite(log).sum() > 2 and np.nanmax(log) - np.nanmin(log) >= 1]
    return [(values, False) for values in plain] + [(log, True) for log in wide]


def _power(tick: Phrase) -> int | None:
    text = unicodedata.normalize("NFKC", tick.text.replace("°", "0")).replace("−", "-")
    match = re.fullmatch(r"10 ?\^?(-?[0-9]{1,2})", text)
    return int(match[1]) if match else None


def _has_exponent(tick: Phrase, scene: Scene) -> bool:
    """OCR reads 10³ as 103, but there is no ink under the last digit."""
    ink = scene.ink[tick.area(margin=0)]
    ink = np.rot90(ink, -1) if scene.turned else ink
    return min(ink.shape) > 4 and not ink[-len(ink) // 4 :, -max(2, ink.shape[1] // 5) :].any()


def _anchor(tick: Phrase, scene: Scene) -> float:
    if not (scene.turned and is_slanted(tick)):
        return tick.y
    return tick.top + tick.size / 2 if tick.angle > 0 else tick.bottom - tick.size / 2


def _signed(values: list[float]) -> list[float]:
    """Ticks below a zero are negative, even when their thin minus sign was not read."""
    crosses = 0 in values[1:] or (values[0] == 0 and min(values) < 0)
    zero = values.index(0) if crosses else len(values)
    return [-abs(value) if index > zero else value for index, value in enumerate(values)]


def _snap(ticks: list[Phrase], middles: np.ndarray, scene: Scene, log: bool) -> list[float]:
    """The rows of the tick marks or gridlines beside the labels; the labels' middles if there are none."""
    letter = scene.letter
    left, right = int(min(tick.left for tick in ticks)), int(max(tick.right for tick in ticks))
    inwards_is_right = scene.ink[:, right:].sum() > scene.ink[:, :left].sum()
    start = right + 3 if inwards_is_right else int(left - 2 * letter) - 2
    strip = scene.pixels[:, max(0, start) : max(0, start + int(2 * letter))].astype(np.int16)
    ridge = np.minimum(*(np.abs(strip - np.roll(strip, shift, 0)) for shift in (3, -3))).max(axis=2)
    strength = np.where(ridge > 10, ridge, 0).sum(axis=1) * ((ridge > 10).sum(axis=1) >= 3)
    marks = runs(np.flatnonzero(strength))
    if log:  # minor ticks crowd below each power of ten, and the topmost of them is the power itself
        marks = [run[:3] for run in runs(np.flatnonzero(strength), 0.7 * letter)]
        marks = [runs(run)[0] for run in marks]
    lines = np.array([np.average(run, weights=strength[run]) for run in marks])
    if len(lines):
        offsets = lines[np.abs(lines[:, None] - middles).argmin(axis=0)] - middles
        usual = np.median(offsets)
        alike = np.abs(offsets - usual) <= max(2, 0.25 * letter)
        if abs(usual) <= 1.5 * letter and alike.mean() >= 0.6:
            return (middles + np.where(alike, offsets, usual)).tolist()
    return middles.tolist()


def _with_multiplier(axis: Axis, scene: Scene) -> Axis:
    """Apply a `1e6` that stands at the end of the axis."""
    for phrase in scene.phrases:
        power = re.fullmatch(r"[1l]e([-−]?[0-9]{1,2})", phrase.text)
        if power and abs(phrase.x - axis.ticks[0].x) < 6 * scene.letter:
            factor = 10.0 ** int(power[1].replace("−", "-"))
            return Axis(axis.per_pixel * factor, axis.zero, (*axis.ticks, phrase))
    return axis
