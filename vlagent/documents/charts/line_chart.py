"""Reads a line or area chart: decides where along it the data lie, and measures it there."""

import math

import numpy as np

from vlagent.documents.charts.areas import find_areas, stack_at
from vlagent.documents.charts.axis import Axis, differ, find_axes, fit
from vlagent.documents.charts.labels import Label, find_categories
from vlagent.documents.charts.legend import Remoteness, ink_colour, likest
from vlagent.documents.charts.lines import Line, find_lines, plot_area
from vlagent.documents.charts.numbers import amounts, is_value, readings
from vlagent.documents.charts.printed import match_printed
from vlagent.documents.charts.scene import Colour, Mark, Scene, distance, near, opened
from vlagent.documents.charts.tabulate import Marks
from vlagent.documents.ocr import Phrase
from vlagent.spreadsheets import plain

MAX_ROWS = 130
MAX_FILLS = 18  # more colours are a heat map or a photo


def read_lines(scene: Scene) -> Marks | None:
    if len(scene.fills) > MAX_FILLS:
        return None
    axes = find_axes(scene)[:2]
    axes = axes[:1] + [axis for axis in axes[1:] if len(axis.ticks) > 3 and differ(axis, axes[0])]
    inside = np.all([plot_area(scene, axis) for axis in axes] or [np.ones_like(scene.ink)], axis=0)
    lines = [line for line in find_lines(scene, inside) if not _is_rule(line, axes)]
    areas = find_areas(scene, inside) if axes else []
    bodies = (
        [fill for fill in scene.fills if opened(near(scene.pixels, fill), 7, 7).sum() > 30 * scene.letter**2]
        if areas
        else []
    )
    lines = [line for line in lines if all(distance(line.colour, fill) > 14 for fill in bodies)]
    stack = _stack(scene, lines, areas)
    stacked, lines = bool(stack), stack or lines
    axes = axes or _axes_from_printed(scene, lines)
    if not lines or not axes:
        return None
    phrases = [phrase for phrase in scene.phrases if all(phrase not in axis.ticks for axis in axes)]
    lowest = max(np.percentile(line.rows, 98) for line in lines)
    labels = find_categories(scene, phrases, max([lowest, *(tick.y for tick in axes[0].ticks)]), [])
    places = _places(labels, lines, scene.letter)
    reach = 0.7 * np.diff([place.x for place in places]).min(initial=np.inf)
    rows = [(place.text, (stack_at if stacked else _points_at)(lines, place.x, reach)) for place in places]
    rows = [(text, marks) for text, marks in rows if marks]
    own_axes = _own_axes(scene, lines, axes, [mark for _, marks in rows for mark in marks])
    if len(rows) < 2 or own_axes is None:
        return None
    placed = _label_of(lines, scene.letter, stacked)
    return Marks("area" if areas else "line", scene, axes[0], rows, placed, own_axes, len(lines) > 1)


def _stack(scene: Scene, outlines: list[Line], areas: list[Line]) -> list[Line]:
    """The upper edges of stacked areas, from the bottom up. Empty if the lines tell all.

    Where translucent areas overlap, their mixed colour belongs to no outline.
    """
    if not outlines:
        return areas
    fills, strokes = np.array([area.colour for area in areas]), [line.colour for line in outlines]
    for ground in (colour for colour in scene.flat_colours if colour not in scene.fills and len(areas) > 1):
        owners = likest(fills, strokes, ground)
        if sorted(owners) == list(range(len(outlines))):
            return [outlines[owner] for owner in owners]
    return areas if len(outlines) == 1 < len(areas) else []


def _is_rule(line: Line, axes: list[Axis]) -> bool:
    """A level line beyond the ticks is the edge of something."""
    rows = [tick.y for axis in axes for tick in axis.ticks]
    return np.subtract(*np.percentile(line.rows, [95, 5])) < 2 and not (
        rows and min(rows) < line.rows.mean() < max(rows) + 8
    )


def _points_at(lines: list[Line], x: float, reach: float) -> list[Mark]:
    return [Mark(line.colour, x, row) for line in lines if (row := line.row_at(x, reach)) is not None]


def _axes_from_printed(scene: Scene, lines: list[Line]) -> list[Axis]:
    """The scale of lines that have no axis, if the numbers along them are in step with their heights."""
    pairs = []
    for phrase in (phrase for phrase in scene.phrases if is_value(phrase.text)):
        rows = [np.interp(phrase.x, line.columns, line.rows) for line in lines]
        row = min(rows, key=lambda row: abs(row - phrase.y), default=np.inf)
        if abs(row - phrase.y) < 3 * scene.letter:
            pairs.append((row, amounts(phrase.text)[0]))
    found = fit([row for row, _ in pairs], [value for _, value in pairs], 3) if len(pairs) > 3 else None
    return [found[0]] if found and len(found[1]) >= max(4, 0.6 * len(pairs)) else []


def _own_axes(
    scene: Scene, lines: list[Line], axes: list[Axis], marks: list[Mark]
) -> dict[Colour, Axis] | None:
    """With two scales, a line's is in its colour or agrees with its printed values. Else None."""
    colours, own = [line.colour for line in lines], {}
    for colour in colours if len(axes) > 1 else ():
        points = [mark for mark in marks if mark.colour == colour]
        support = [
            len(match_printed(scene, scene.phrases, points, axis))
            + sum(ink_colour(scene, tick, colours) == colour for tick in axis.ticks)
            for axis in axes
        ]
        if abs(support[0] - support[1]) < 2:
            return None
        own[colour] = axes[int(np.argmax(support))]
    return own


def _places(labels: list[Label], lines: list[Line], letter: float) -> list[Label]:
    """Where the data lie: at the labels, or on a scale of numbers also between and beyond them."""
    if len(labels) < 2:
        return labels
    start, end = min(line.columns[0] for line in lines), max(line.columns[-1] for line in lines)
    labels = _evened(labels, start, end)
    known = [(label.x, found[0]) for label in labels if (found := readings(label.text))]
    scale = (
        fit([-x for x, _ in known], [value for _, value in known], 0.7 * letter) if len(known) > 2 else None
    )
    if not scale or len(scale[1]) < 0.7 * len(labels):
        return labels
    axis, values = scale[0], [known[index][1] for index in scale[1]]
    texts = {found[0]: label.text for label in labels if (found := readings(label.text))}
    widest = float(np.median(np.diff(values)))
    are_years = all(1800 < value < 2100 for value in values)
    if are_years and any(value % 1 for value in values):  # the ticks are finer than the data
        widest, texts, values = max(1, round(widest)), {}, [round(values[0])]
    finest = 1 if are_years else widest / 20
    power = 10.0 ** math.floor(math.log10(widest))
    steps = {widest, *(power * step for step in (5, 2, 1, 0.5, 0.2, 0.1))}
    for step in sorted((step for step in steps if finest <= step <= widest), reverse=True):
        first, last = (round((axis.value(-x) - values[0]) / step) for x in (start, end))
        grid = [round(values[0] + count * step, 9) for count in range(first, last + 1)]
        places = _evened(
            [Label(texts.get(value, plain(value)), -axis.row(value)) for value in grid], start, end
        )
        if 1 < len(grid) <= MAX_ROWS and (
            are_years and step == 1 or _is_straight_between(places, lines, letter)
        ):
            return places
    return labels


def _evened(labels: list[Label], start: float, end: float) -> list[Label]:
    """On a steep line, a pixel aside is several up or down."""
    if len(labels) < 2:
        return labels
    xs, index = np.array([label.x for label in labels]), np.arange(len(labels))
    pitch, first = np.polyfit(index, xs, 1)
    even = first + pitch * index
    if np.abs(even - xs).max() > 0.2 * pitch:
        return labels
    shift = (start + end) / 2 - even.mean()  # slanted labels hang beside their places
    if abs(end - start - (even[-1] - even[0])) < 14 and abs(shift) > 4.5:
        even += shift
    return [Label(label.text, float(x)) for label, x in zip(labels, even, strict=True)]


def _is_straight_between(places: list[Label], lines: list[Line], letter: float) -> bool:
    xs = np.array([place.x for place in places])
    for line in lines:
        chords = np.interp(line.columns, xs, np.interp(xs, line.columns, line.rows))
        slope = np.abs(np.gradient(chords, line.columns))
        if (np.abs(chords - line.rows) > (1 + line.stroke / 3) * (1 + slope)).mean() > 0.08:
            return False
    start, end = min(line.columns[0] for line in lines), max(line.columns[-1] for line in lines)
    return bool(max(abs(xs[0] - start), abs(xs[-1] - end)) < letter + 2 * lines[0].stroke)


def _label_of(lines: list[Line], letter: float, stacked: bool) -> Remoteness:
    """A label at a line's end or beside it, or within an area."""
    by_colour = {line.colour: line for line in lines}

    def remoteness(colour: Colour, phrase: Phrase) -> float | None:
        line = by_colour[colour]
        beyond = max(0, phrase.left - line.columns[-1], line.columns[0] - phrase.right)
        below = phrase.y - float(np.interp(phrase.x, line.columns, line.rows))
        if beyond > 4 * letter or below < -3 * letter or below > (np.inf if stacked else 3 * letter):
            return None
        return 1 + beyond / 4 + abs(below) * (4 if stacked and below < 0 else 1)

    return remoteness
