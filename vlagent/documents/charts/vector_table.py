"""From a drawing's exact geometry to its charts' tables, for SVG and PDF alike."""

import math
from collections.abc import Iterator, Sequence
from typing import Literal

import numpy as np

from vlagent.documents.charts.captions import find_title
from vlagent.documents.charts.labels import Label, find_categories
from vlagent.documents.charts.pivot import Series, pivot
from vlagent.documents.charts.table import Chart
from vlagent.documents.charts.vector_marks import Trace, find_bars, find_curves, find_dots
from vlagent.documents.charts.vector_pies import find_pies, read_pie, texts_of
from vlagent.documents.charts.vector_scales import Scale, find_scales
from vlagent.documents.charts.vector_shapes import Drawing, Shape, find_swatches
from vlagent.documents.ocr import Phrase

MOST_PHRASES = 1000  # pairs of them are compared; a page with more is a table or a map
Source = Literal["data", "measured"]
_Area = tuple[float, float, float, float]  # left, top, right and bottom in the upright drawing


def charts_in_drawing(drawing: Drawing, source: Source) -> list[Chart]:
    """In reading order. A chart whose axis has no tick marks or gridlines is only ever `measured`."""
    if not drawing.shapes or not 2 <= len(drawing.phrases) <= MOST_PHRASES:
        return []
    reader = _Reader(drawing, source)
    found = [*reader.pies(), *reader.plots(reader.upright), *reader.plots(reader.sideways)]
    kept: list[tuple[_Area, Chart]] = []
    # Numbered categories look like a value axis too, so a plot may be read both ways.
    for area, chart in sorted(found, key=lambda each: (each[1].kind == "scatter", -_cells(each[1]))):
        if not any(_overlap(area, other) for other, _ in kept):
            kept.append((area, chart))
    return [chart for _, chart in sorted(kept, key=lambda each: (round(each[0][3] / 60), each[0][0]))]


class _Reader:
    def __init__(self, drawing: Drawing, source: Source) -> None:
        self.source, swatches = source, find_swatches(drawing)
        used = {
            colour for s in drawing.shapes if s not in swatches for colour in (s.fill, s.stroke) if colour
        }
        # A tick mark before a label is no sample: nothing that holds a value has its colour.
        rules = {s.colour for s in drawing.shapes if s.width < 0.01 and s.stroke}
        self.swatches = {
            shape: name
            for shape, name in swatches.items()
            if not used.isdisjoint((shape.fill, shape.stroke))
            and (shape.fill or shape.stroke not in rules or shape.width > 1.5 * name.size)
        }
        names = set(self.swatches.values())
        shapes = [shape for shape in drawing.shapes if shape not in self.swatches]
        self.upright = Drawing(shapes, [p for p in drawing.phrases if p not in names] or drawing.phrases)
        self.sideways = self.upright.turn()
        self.scales = {each: find_scales(each) for each in (self.upright, self.sideways)}

    def pies(self) -> Iterator[tuple[_Area, Chart]]:
        for pie in find_pies(self.upright):
            (x, y), radius = pie[0].centre, pie[0].radius
            area = (x - radius, y - radius, x + radius, y + radius)
            texts = texts_of(pie, self.upright)
            if found := read_pie(pie, texts, self._legend(area)):
                title = self._title(area, 0.15 * radius, [phrase for own in texts for phrase in own])
                if chart := pivot([found[0]], title=title, unit=found[1], kind="pie", source=self.source):
                    yield area, chart

    def plots(self, drawing: Drawing) -> Iterator[tuple[_Area, Chart]]:
        for scale in (scale for scale in self.scales[drawing] if scale.form != "date"):
            shapes = [shape for shape in drawing.shapes if _in_plot(shape, scale)]
            traces = find_bars(shapes, scale)
            if not drawing.turned:
                traces += find_curves(shapes, scale)
                traces = traces or find_dots(shapes, scale)
            if traces and (found := self._plot(drawing, scale, traces)):
                yield found

    def _plot(self, drawing: Drawing, scale: Scale, traces: list[Trace]) -> tuple[_Area, Chart] | None:
        places = sorted({round(x, 1) for trace in traces for x, _ in trace.values})
        first, last = scale.ticks[0].y, scale.ticks[-1].y
        area = (
            (-last, places[0], -first, places[-1]) if drawing.turned else (places[0], first, places[-1], last)
        )
        legend, kind = self._legend(area), traces[0].kind
        across = None if drawing.turned else self._scale_under(scale)
        labels = [] if across and kind == "scatter" else _categories(drawing, scale, traces)
        if not (labels or across):
            return None
        pitch = float(np.diff([label.x for label in labels]).min(initial=math.inf))
        if kind == "bar" and _is_decoration(traces, labels):
            traces = [Trace("bar", traces[0].colour, [mark for trace in traces for mark in trace.values])]
        reach = pitch / 2 if kind == "bar" or not across else 0.3 * scale.letter
        named = [_nearest(trace, labels, reach) for trace in traces]
        if across and any(len(each) < len(trace.values) for each, trace in zip(named, traces, strict=True)):
            named = [{x: Label(across.label(-x), x) for x, _ in trace.values} for trace in traces]
        numbers = {place: f"#{number}" for number, place in enumerate(places, 1)}
        series = []
        for trace, own in zip(traces, named, strict=True):
            marks = [(own.get(x) or Label(numbers[round(x, 1)], x), value) for x, value in trace.values]
            name = legend.get(trace.colour) or self._name_at(trace.end, scale.letter)
            series.append(Series(name, [(label.text, value, label.x) for label, value in marks]))
        unit = "%" * all(tick.text.endswith("%") for tick in scale.ticks)
        source = self.source if scale.error < 1 else "measured"
        title = self._title(area, 0 if drawing.turned else scale.pitch, scale.ticks)
        chart = pivot(series, title=title, kind=kind, unit=unit, source=source)
        return (area, chart) if chart else None

    def _scale_under(self, scale: Scale) -> Scale | None:
        """The horizontal axis, if it is one of numbers or dates. It was found sideways."""
        under = [
            other
            for other in self.scales[self.sideways]
            if scale.ticks[-1].y < other.ticks[0].x < scale.bottom + 4 * scale.letter
            and scale.left - 2 * scale.letter < -other.ticks[len(other.ticks) // 2].y < scale.right
        ]
        return min(under, key=lambda other: -other.ticks[-1].y, default=None)

    def _legend(self, area: _Area) -> dict[str, str]:
        """Each colour's name, from the nearest legend."""
        centre = ((area[0] + area[2]) / 2, (area[1] + area[3]) / 2)
        farthest_first = sorted(self.swatches, key=lambda shape: -math.dist(centre, (shape.x, shape.y)))
        names = {shape.stroke: self.swatches[shape].text for shape in farthest_first}
        return names | {shape.fill: self.swatches[shape].text for shape in farthest_first}

    def _name_at(self, end: tuple[float, float] | None, letter: float) -> str:
        after = (
            p
            for p in self.upright.phrases
            if end and 0 < p.left - end[0] < 2 * letter and abs(p.y - end[1]) < letter
        )
        return next((phrase.text for phrase in after if any(map(str.isalpha, phrase.text))), "")

    def _title(self, area: _Area, headroom: float, taken: Sequence[Phrase]) -> str:
        left, top, right, _ = area
        reach = headroom + 7 * self.upright.scene.letter
        above = [p for p in self.upright.phrases if p.y > top - reach and p.right > left and p.left < right]
        return find_title([p for p in above if p not in taken], top, self.upright.scene.letter)


def _in_plot(shape: Shape, scale: Scale) -> bool:
    """A bar may run on under the axis, where it is clipped."""
    across = scale.left - scale.letter <= shape.left and shape.right <= scale.right + scale.letter
    down = shape.bottom <= scale.bottom or shape.is_block and shape.top < scale.ticks[-1].y + scale.letter
    return across and down and scale.top <= shape.top <= scale.bottom


def _categories(drawing: Drawing, scale: Scale, traces: list[Trace]) -> list[Label]:
    places = _group_places(traces)
    near: list[Phrase] = [
        phrase
        for phrase in drawing.phrases
        if phrase not in scale.ticks
        and phrase.top < scale.bottom + 8 * scale.letter
        and phrase.right > scale.left
        and phrase.left < scale.right
    ]
    is_slanted = sum(15 < abs(phrase.angle) < 80 for phrase in near) > 1
    if is_slanted and not places and traces[0].kind != "scatter":  # the points tell which end they hang from
        places = sorted({round(x, 1) for trace in traces for x, _ in trace.values})
    labels = find_categories(drawing.scene, near, scale.ticks[-1].y, places)
    if is_slanted and len(labels) == len(places):
        return [Label(label.text, x) for label, x in zip(labels, places, strict=True)]
    return labels


def _group_places(traces: list[Trace]) -> list[float]:
    """The middle of each group of bars: it ends at a wider gap, or where a colour comes again."""
    bars = sorted((round(x, 1), t.colour) for t in traces if t.kind == "bar" for x, _ in t.values)
    gaps = np.diff(sorted({x for x, _ in bars}))
    if not len(gaps) or gaps.max() < 1.1 * gaps.min() + 1:
        return sorted({x for x, _ in bars})
    groups: list[dict[str, float]] = []
    for x, colour in bars:
        if not groups or colour in groups[-1] or x - max(groups[-1].values()) > 1.1 * gaps.min() + 1:
            groups.append({})
        groups[-1][colour] = x
    return [(min(group.values()) + max(group.values())) / 2 for group in groups]


def _nearest(trace: Trace, labels: list[Label], reach: float) -> dict[float, Label]:
    """The label of each mark's place. A label goes to one place only."""
    if not labels:
        return {}
    xs = np.array([label.x for label in labels])
    aside = sorted((float((gaps := abs(xs - x)).min()), int(gaps.argmin()), x) for x, _ in trace.values)
    chosen = {at: x for gap, at, x in reversed(aside) if gap <= reach}
    return {x: labels[at] for at, x in chosen.items()}


def _is_decoration(traces: list[Trace], labels: list[Label]) -> bool:
    """Whether the colours tell no series apart, since each label has one bar."""
    every = Trace("bar", "", [mark for trace in traces for mark in trace.values])
    return all(t.kind == "bar" for t in traces) and len(_nearest(every, labels, math.inf)) == len(
        every.values
    )


def _cells(chart: Chart) -> int:
    return sum(value is not None for _, *values in chart.rows for value in values)


def _overlap(one: _Area, other: _Area) -> bool:
    return one[0] <= other[2] and other[0] <= one[2] and one[1] <= other[3] and other[1] <= one[3]
