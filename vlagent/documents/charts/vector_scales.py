"""Finds a drawing's value axes: columns of numbers or dates that rise in step with their tick marks."""

import math
import re
from bisect import bisect
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

import numpy as np

from vlagent.documents.charts.axis import Axis, fit
from vlagent.documents.charts.numbers import readings, tick_values
from vlagent.documents.charts.vector_shapes import Drawing, Rule
from vlagent.documents.ocr import Phrase
from vlagent.spreadsheets import plain

EXACT = 0.004  # of a pixel: libraries round their coordinates about this much
Form = Literal["linear", "log", "date"]


@dataclass(frozen=True)
class Scale:
    axis: Axis  # linear: in powers of ten for a log scale, and in days for dates
    form: Form
    ticks: tuple[Phrase, ...]  # from the top down
    error: float  # in pixels
    left: float = -math.inf  # the plot's sides
    right: float = math.inf

    @property
    def letter(self) -> float:
        return self.ticks[0].size

    @property
    def pitch(self) -> float:
        return max(b.y - a.y for a, b in zip(self.ticks, self.ticks[1:], strict=False))

    @property
    def top(self) -> float:
        return self.ticks[0].y - self.pitch

    @property
    def bottom(self) -> float:
        return self.ticks[-1].y + self.pitch

    def value(self, row: float, base: float | None = None) -> float:
        """The shortest number that would be drawn at the row, or that reaches there from `base`."""
        value = self._exact(row) - (0 if base is None else self._exact(base))
        slack = abs(self._exact(row - self.error) - self._exact(row))
        digits = range(-math.ceil(math.log10(max(abs(value), slack))), 17)
        return next((short + 0 for n in digits if abs((short := round(value, n)) - value) <= slack), value)

    def standing_on(self, row: float) -> "Scale":
        """Marks that stand on a row next to zero know better than the ticks where zero is."""
        near = abs(row - self.axis.zero) < (1.1 if self.error < 1 else 0.5 * self.letter)
        return replace(self, axis=replace(self.axis, zero=row)) if near and self.form == "linear" else self

    def label(self, row: float) -> str:
        if self.form == "date":
            return date.fromordinal(
                min(max(round(self.axis.value(row)), 1), date.max.toordinal())
            ).isoformat()
        return plain(self.value(row))

    def _exact(self, row: float) -> float:
        return 10 ** min(max(self.axis.value(row), -99), 99) if self.form == "log" else self.axis.value(row)


def find_scales(drawing: Drawing) -> list[Scale]:
    """Two that share a plot are both left out, since a mark could belong to either."""
    numbers = sorted((p for p in drawing.phrases if _meanings(p.text)), key=lambda phrase: phrase.y)
    columns = dict.fromkeys(
        run for one in numbers for run in _falling([other for other in numbers if _aligned(one, other)])
    )
    found = [scale for column in columns if (scale := _calibrated(column, drawing))]
    scales: list[Scale] = []
    for scale in sorted(found, key=lambda scale: (scale.error >= 1, -len(scale.ticks))):
        if all(set(scale.ticks).isdisjoint(other.ticks) for other in scales):
            scales.append(scale)
    return [scale for scale in scales if not any(_rivals(scale, other) for other in scales)]


def _meanings(text: str) -> list[float]:
    if re.fullmatch(r"\d{4}-\d\d(-\d\d)?", text):
        with suppress(ValueError):
            return [date.fromisoformat(f"{text}-01"[:10]).toordinal()]
    return [number for number in readings(text) if abs(number) < 1e30]


def _aligned(one: Phrase, other: Phrase) -> bool:
    return (
        min(abs(one.left - other.left), abs(one.x - other.x), abs(one.right - other.right)) < 0.35 * one.size
    )


def _falling(column: list[Phrase]) -> list[tuple[Phrase, ...]]:
    """Cut where the numbers start again, as they do for the next chart down."""
    runs: list[list[Phrase]] = []
    for phrase in column:
        if not runs or min(_meanings(phrase.text)) >= max(_meanings(runs[-1][-1].text)):
            runs.append([])
        runs[-1].append(phrase)
    return [tuple(run) for run in runs if len(run) >= 3]


def _calibrated(ticks: tuple[Phrase, ...], drawing: Drawing) -> Scale | None:
    """Rows beside tick marks are exact. A label's own middle is a pixel or so aside."""
    is_slanted = 10 < abs(ticks[0].angle) < 80
    hanging = [tick.top if tick.angle > 0 else tick.bottom for tick in ticks]  # from its upper end
    for rows in [[tick.y for tick in ticks], *[hanging] * is_slanted]:
        marks = [_mark_of(tick, row, drawing.rules) for tick, row in zip(ticks, rows, strict=True)]
        marked = [(tick, mark.y) for tick, mark in zip(ticks, marks, strict=True) if mark]
        if len(marked) >= max(3, len(ticks) - 2) and (scale := _fitted(marked, 1.01)):
            break
    else:
        scale = None if is_slanted else _fitted([(tick, tick.y) for tick in ticks], 0.3 * ticks[0].size)
        scale = scale and replace(scale, error=1.0)
    return scale and _with_power(_with_sides(scale, drawing, marks), drawing)


def _fitted(rows: list[tuple[Phrase, float]], slack: float) -> Scale | None:
    ticks, ys = zip(*rows, strict=True)
    is_date = not readings(ticks[0].text)
    options: list[tuple[Form, list[float]]] = []
    for values in tick_values([tick.text for tick in ticks], _meanings):
        options.append(("date" if is_date else "linear", values))
        if min(values) > 0 and not is_date:
            options.append(("log", [math.log10(value) for value in values]))
    scales = []
    for form, values in options:
        found = fit(ys, values, slack)
        if found and len(kept := found[1]) >= max(3, 0.75 * len(ticks)):
            axis = found[0]
            worst = max(abs(axis.value(ys[at]) - values[at]) for at in kept) / axis.per_pixel
            error = EXACT if worst < EXACT else max(0.6, 2 * worst) if worst > 0.1 else 3 * worst
            scales.append(Scale(axis, form, tuple(ticks[at] for at in kept), min(error, 0.99)))
    return max(scales, key=lambda scale: len(scale.ticks), default=None)


def _mark_of(tick: Phrase, row: float, rules: list[Rule]) -> Rule | None:
    near = rules[bisect(rules, (row - 0.7 * tick.size,)) : bisect(rules, (row + 0.7 * tick.size,))]
    beside = [rule for rule in near if -1 < _gap(tick, rule) < 3 * tick.size]
    return min(beside, key=lambda rule: (round(_gap(tick, rule)), abs(rule.y - row)), default=None)


def _gap(tick: Phrase, rule: Rule) -> float:
    return max(rule.left - tick.right, tick.left - rule.right)


def _with_sides(scale: Scale, drawing: Drawing, marks: list[Rule | None]) -> Scale:
    """The plot lies on the side of the tick marks, as far as its gridlines or frame reach."""
    ticks = scale.ticks
    sides = [mark.left > ticks[0].x for mark in marks if mark]
    on_right = np.mean(sides) >= 0.5 if scale.error < 1 else not drawing.turned
    edge = max(tick.right for tick in ticks) if on_right else min(tick.left for tick in ticks)
    long = [
        r for r in drawing.rules if scale.top < r.y < scale.bottom and r.right - r.left > 8 * scale.letter
    ]
    if on_right:
        ends = [rule.right + 1 for rule in long if -1 < rule.left - edge < 3 * scale.letter]
        return replace(scale, left=edge, right=max(ends, default=math.inf))
    ends = [rule.left - 1 for rule in long if -1 < edge - rule.right < 3 * scale.letter]
    return replace(scale, left=min(ends, default=-math.inf), right=edge)


def _with_power(scale: Scale, drawing: Drawing) -> Scale:
    """Apply the `1e6`, or the `+2.01e3`, that stands at the end of the axis."""
    first = scale.ticks[0]
    for phrase in drawing.phrases:
        power = re.fullmatch(r"(?:1e(-?\d\d?))?([-+][\d.]+(?:e-?\d\d?)?)?", phrase.text.replace("−", "-"))
        at_end = abs(phrase.x - first.x) < 7 * scale.letter and scale.top - 3 * scale.letter < phrase.y
        if power and "e" in phrase.text and at_end and phrase.y < first.y + 3 * scale.letter:
            with suppress(ValueError):
                per_pixel = scale.axis.per_pixel * 10.0 ** int(power[1] or 0)
                return replace(
                    scale, axis=Axis(per_pixel, scale.axis.zero + float(power[2] or 0) / per_pixel)
                )
    return scale


def _rivals(one: Scale, other: Scale) -> bool:
    level = one.ticks[0].y < other.ticks[-1].y and other.ticks[0].y < one.ticks[-1].y
    facing = (one.ticks[0].x < one.left) != (other.ticks[0].x < other.left)
    overlap = one.left < other.right and other.left < one.right
    differ = abs(one.axis.value(one.ticks[0].y) - other.axis.value(one.ticks[0].y)) > 2 * one.axis.per_pixel
    return level and facing and overlap and differ and max(one.error, other.error) < 1
