"""Puts the parts together: marks, their scale and their labels become a table."""

import re
from dataclasses import dataclass, replace

import numpy as np

from vlagent.documents.charts.axis import Axis, find_axis
from vlagent.documents.charts.bars import area, find_bars, group_bars
from vlagent.documents.charts.labels import Label, find_categories, find_legend, find_title
from vlagent.documents.charts.lines import Line, find_lines
from vlagent.documents.charts.printed import axis_from_printed, match_printed, measure
from vlagent.documents.charts.scene import Colour, Mark, Scene
from vlagent.documents.charts.table import Chart, ChartResult
from vlagent.documents.ocr import Phrase, read_text
from vlagent.images import ImageSource, load_image


@dataclass
class _Plot:
    axis: Axis
    rows: list[tuple[str, list[Mark]]]
    printed: dict[Mark, tuple[float, Phrase]]
    top: float  # of the marks, in the picture as it was given


def read_chart(image: ImageSource) -> ChartResult:
    """The table behind a picture of a bar or line chart; no table if the picture shows none."""
    pixels = load_image(image)
    phrases = [phrase for phrase in map(_without_marks, read_text(pixels)) if phrase.text]
    if len(phrases) < 3:
        return ChartResult()
    scene = Scene(pixels, phrases)
    plot = _bar_plot(scene) or _line_plot(scene)
    return ChartResult(charts=[_tabulate(scene, plot)] if plot else [])


def _without_marks(phrase: Phrase) -> Phrase:
    """OCR takes a tick mark after a label, or a legend's sample before one, for a character."""
    return replace(phrase, text=re.sub(r"^[■□●•◆▪→ ]+|^[-–—]+\s*(?=[^\W\d])|[-–— ]+$", "", phrase.text))


def _bar_plot(upright: Scene) -> _Plot | None:
    options = [(scene, find_bars(scene)) for scene in (upright, upright.turn())]
    for scene, bars in sorted(options, key=lambda option: -area(option[1])):
        if bars and (axis := _bar_axis(scene, bars)):
            return _label_bars(scene, bars, axis)
    return None


def _bar_axis(scene: Scene, bars: list[Mark]) -> Axis | None:
    """Ticks must stand clear of the bars; numbers among them are something else."""
    axis = find_axis(scene)
    left, right = bars[0].x - bars[0].width / 2, bars[-1].x + bars[-1].width / 2
    return axis if axis and not left < axis.ticks[0].x < right else axis_from_printed(scene, bars)


def _label_bars(scene: Scene, bars: list[Mark], axis: Axis) -> _Plot:
    phrases = [phrase for phrase in scene.phrases if phrase not in axis.ticks]
    used = [phrase for _, phrase in match_printed(scene, phrases, bars, axis).values()]
    groups = group_bars(bars)
    places = [(group[0].x + group[-1].x) / 2 for group in groups]
    baseline = next(bar.base or 0 for bar in bars if not bar.stacked)
    floor = max(baseline, *(bar.end for bar in bars))
    free = [phrase for phrase in phrases if phrase not in used]
    labels = find_categories(scene, free, floor - 2, places)
    if len(labels) < len(groups) / 2:  # with negative bars, labels may stand at the baseline
        labels = max(labels, find_categories(scene, free, baseline - 2, places), key=len)
    rows = _pair(labels, groups, places)
    named = {text for _, text, _ in rows}
    for label in (label for label in labels if label.text not in named):
        # A bar of no length shows only by the number printed at its place. With none, the row stays empty.
        flat = Mark(bars[0].colour, label.x, baseline - 0.5, baseline, bars[0].width)
        if len(groups) == len(bars) and match_printed(scene, free, [flat], axis):
            rows.append((label.x, label.text, [flat]))
        elif places[0] < label.x < places[-1]:
            rows.append((label.x, label.text, []))
    rows.sort(key=lambda row: row[0])
    marks = [mark for _, _, group in rows for mark in group]
    top = bars[0].x - bars[0].width / 2 if scene.turned else min(baseline, *(bar.end for bar in bars))
    printed = match_printed(scene, phrases, marks, axis)
    return _Plot(axis, [(text, group) for _, text, group in rows], printed, top)


def _pair(
    labels: list[Label], groups: list[list[Mark]], places: list[float]
) -> list[tuple[float, str, list[Mark]]]:
    """Each group of bars with its label. One that has none is named by its number."""
    pitch = float(np.median(np.diff([label.x for label in labels]))) if len(labels) > 1 else np.inf
    rows: dict[Label, list[Mark]] = {}
    nearest = [min(labels, key=lambda label: abs(label.x - x), default=Label("", np.inf)) for x in places]
    for index in sorted(range(len(groups)), key=lambda index: abs(nearest[index].x - places[index])):
        label, group = nearest[index], groups[index]
        # A group with a bar missing falls into pieces, which their label joins again.
        taken = {bar.colour for bar in rows.get(label, [])}
        fits = not taken or max(map(len, groups)) > 1 and taken.isdisjoint(bar.colour for bar in group)
        if not (fits and abs(label.x - places[index]) < pitch / 2):
            label = Label(f"#{index + 1}", places[index])
        rows.setdefault(label, []).extend(group)
    return [(label.x, label.text, sorted(group, key=lambda bar: bar.x)) for label, group in rows.items()]


def _line_plot(scene: Scene) -> _Plot | None:
    axis = find_axis(scene)
    lines = find_lines(scene, axis) if axis else []
    if not axis or not lines:
        return None
    phrases = [phrase for phrase in scene.phrases if phrase not in axis.ticks]
    floor = max(max(tick.y for tick in axis.ticks), *(np.percentile(line.rows, 98) for line in lines))
    labels = find_categories(scene, phrases, floor, [])
    rows = [
        (label.text, [Mark(line.colour, x, row) for line in lines if (row := line.row_at(x)) is not None])
        for label, x in zip(labels, _point_places(labels, lines), strict=True)
    ]
    rows = [(text, marks) for text, marks in rows if marks]
    printed = match_printed(scene, phrases, [mark for _, marks in rows for mark in marks], axis)
    return _Plot(axis, rows, printed, min(line.rows.min() for line in lines)) if len(rows) > 1 else None


def _point_places(labels: list[Label], lines: list[Line]) -> list[float]:
    """The labels' places, evened out: on a steep line, a pixel aside is several up or down."""
    xs = np.array([label.x for label in labels])
    if len(xs) < 2:
        return xs.tolist()
    index = np.arange(len(xs))
    pitch, first = np.polyfit(index, xs, 1)
    even = first + pitch * index
    if np.abs(even - xs).max() > 0.15 * pitch:
        return xs.tolist()
    start, end = min(line.columns[0] for line in lines), max(line.columns[-1] for line in lines)
    if abs(end - start - (even[-1] - even[0])) < 0.5 * pitch:  # the lines run from the first to the last
        even += (start + end) / 2 - even.mean()
    return even.tolist()


def _tabulate(scene: Scene, plot: _Plot) -> Chart:
    def value(mark: Mark) -> float:
        number = (
            plot.printed[mark][0] if mark in plot.printed else plot.axis.rounded(measure(mark, plot.axis))
        )
        return int(number) if number == int(number) else float(number)

    fullest_first = sorted((marks for _, marks in plot.rows), key=len, reverse=True)
    colours: list[Colour] = list(dict.fromkeys(mark.colour for marks in fullest_first for mark in marks))
    legend = find_legend(scene, colours) if len(fullest_first[0]) > 1 else {}
    if len(fullest_first[0]) == 1:  # colours that tell no series apart are decoration
        names, rows = ["Value"], [[label, value(marks[0]) if marks else None] for label, marks in plot.rows]
    else:
        if len(legend) == len(colours):
            colours.sort(
                key=lambda colour: (round(legend[colour].y / (1.2 * scene.letter)), legend[colour].x)
            )
        names = [legend[c].text if c in legend else f"Series {n}" for n, c in enumerate(colours, start=1)]
        cells = [(label, {mark.colour: value(mark) for mark in marks}) for label, marks in plot.rows]
        rows = [[label, *map(values.get, colours)] for label, values in cells]
    title = find_title([p for p in scene.phrases if p not in legend.values()], plot.top)
    all_printed = len(plot.printed) == sum(map(len, fullest_first))
    return Chart(
        title=title, columns=["Label", *names], rows=rows, source="printed" if all_printed else "measured"
    )
