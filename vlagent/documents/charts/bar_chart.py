"""Reads a bar chart: gives its bars a scale and labels."""

import numpy as np

from vlagent.documents.charts.axis import Axis, differ, find_axes
from vlagent.documents.charts.bars import area, baseline_of, find_bars, group_bars
from vlagent.documents.charts.labels import Label, find_categories, over_bars
from vlagent.documents.charts.legend import Remoteness, find_legend
from vlagent.documents.charts.lines import find_lines, plot_area
from vlagent.documents.charts.numbers import is_value
from vlagent.documents.charts.printed import axis_from_printed, match_printed
from vlagent.documents.charts.scene import Colour, Mark, Scene, distance, near, opened
from vlagent.documents.charts.tabulate import Marks
from vlagent.documents.ocr import Phrase

Row = tuple[float, str, list[Mark]]


def read_bars(upright: Scene) -> Marks | None:
    options = [(scene, find_bars(scene)) for scene in (upright, upright.turn())]
    for scene, bars in sorted(options, key=lambda option: -area(option[1])):
        if bars and (axes := _axes(scene, bars)):
            rows = _rows(scene, bars, axes)
            if _is_chart(rows, axes[0]):
                found = Marks("bar", scene, axes[0], [(text, marks) for _, text, marks in rows])
                found.placed = _heading_of(scene, bars)
                if not scene.turned and axes[0].ticks:
                    _add_lines(found, rows, axes[-1])
                return found
    return None


def _is_chart(rows: list[Row], axis: Axis) -> bool:
    """The cells of a heat map are stacks too, but their colours do not recur."""
    colours = {bar.colour for _, _, bars in rows for bar in bars}
    fullest = max(len(bars) for _, _, bars in rows)
    is_labelled = bool(axis.ticks) or any(not text.startswith("#") for _, text, _ in rows)
    return is_labelled and (fullest < 3 or len(colours) < 2 * fullest)


def _axes(scene: Scene, bars: list[Mark]) -> list[Axis]:
    """The bars' scale, then any second one. Ticks stand clear of the bars, and span most of them."""
    left, right = bars[0].x - bars[0].width / 2, bars[-1].x + bars[-1].width / 2
    top, bottom = min(bar.end for bar in bars), max(baseline_of(bars), *(bar.end for bar in bars))
    axes = [
        axis
        for axis in find_axes(scene)
        if not left < axis.ticks[0].x < right
        and axis.ticks[0].y < bottom
        and max(t.y for t in axis.ticks) > top
    ]
    axes = sorted(axes[:2], key=lambda axis: axis.ticks[0].x)
    axes = axes[:1] + [axis for axis in axes[1:] if axis.ticks[0].x > right and differ(axis, axes[0])]
    printed = axis_from_printed(scene, bars)
    if not printed or not axes:
        return [printed] if printed else axes

    def agreeing(axis: Axis) -> int:
        return len(match_printed(scene, scene.phrases, bars, axis))

    best = max(axes, key=agreeing)
    if agreeing(printed) > 1.3 * agreeing(best) + 1:
        return [Axis(printed.per_pixel, printed.zero, best.ticks, mirrored=printed.mirrored)]
    return [best, *(axis for axis in axes if axis != best)]


def _rows(scene: Scene, bars: list[Mark], axes: list[Axis]) -> list[Row]:
    phrases = [phrase for phrase in scene.phrases if all(phrase not in axis.ticks for axis in axes)]
    used = {phrase for _, phrase in match_printed(scene, phrases, bars, axes[0]).values()}
    free = [phrase for phrase in phrases if phrase not in used]
    groups, baseline = group_bars(bars), baseline_of(bars)
    places = [(group[0].x + group[-1].x) / 2 for group in groups]
    floor = max(baseline, *(bar.end for bar in bars))
    labels = find_categories(scene, free, floor - 2, places)
    if len(labels) < 0.7 * len(groups):  # with negative bars, labels may stand at the baseline
        others = [find_categories(scene, free, baseline - 2, places)]
        labels = max(labels, *others, over_bars(scene, free, bars) if scene.turned else [], key=len)
    rows = _pair(labels, groups, places)
    named = {x for x, _, _ in rows}
    for label in (label for label in labels if label.x not in named):
        # A bar of no length shows only by the number printed at its place. With none, the row stays empty.
        flat = Mark(bars[0].colour, label.x, baseline - 0.5, baseline, bars[0].width)
        if len(groups) == len(bars) and match_printed(scene, free, [flat], axes[0]):
            rows.append((label.x, label.text, [flat]))
        elif places[0] < label.x < places[-1] or not scene.turned and _is_in_step(label.x, places):
            rows.append((label.x, label.text, []))
    return sorted(rows, key=lambda row: row[0])


def _is_in_step(x: float, places: list[float]) -> bool:
    steps = (x - places[0]) / np.diff(places).min(initial=np.inf)
    return bool(steps) and abs(steps - round(steps)) < 0.1


def _pair(labels: list[Label], groups: list[list[Mark]], places: list[float]) -> list[Row]:
    """Each group of bars with its label. One that has none is named by its number."""
    pitch = float(np.median(np.diff([label.x for label in labels]))) if len(labels) > 1 else np.inf
    colours = [bar.colour for group in groups for bar in group]
    has_series = sum(colours.count(colour) > 1 for colour in set(colours)) > 1
    rows: dict[Label, list[Mark]] = {}
    nearest = [min(labels, key=lambda label: abs(label.x - x), default=Label("", np.inf)) for x in places]
    for index in sorted(range(len(groups)), key=lambda index: abs(nearest[index].x - places[index])):
        label, group = nearest[index], groups[index]
        # A group with a bar missing falls into pieces, which their label joins again.
        taken = {bar.colour for bar in rows.get(label, [])}
        fits = not taken or has_series and taken.isdisjoint(bar.colour for bar in group)
        if not (fits and abs(label.x - places[index]) < pitch / 2):
            label = Label(f"#{index + 1}", places[index])
        rows.setdefault(label, []).extend(group)
    # Within a stack, the order is that of the picture: diverging bars begin at their far end.
    return [(label.x, label.text, sorted(g, key=lambda bar: (bar.x, -bar.end))) for label, g in rows.items()]


def _heading_of(scene: Scene, bars: list[Mark]) -> Remoteness:
    """With no legend, a stack's parts are named at the first horizontal bar, or at the last upright one."""
    outer = min(bar.x for bar in bars) if scene.turned else max(bar.x for bar in bars)
    boxes = {bar.colour: scene.upright(scene.box_of(bar)) for bar in bars if bar.x == outer}

    def remoteness(colour: Colour, phrase: Phrase) -> float | None:
        if colour not in boxes:
            return None
        left, top, right, bottom = boxes[colour]
        if scene.turned:
            gap, aside, half = top - phrase.bottom, abs(phrase.x - (left + right) / 2), (right - left) / 2
        else:
            gap, aside, half = phrase.left - right, abs(phrase.y - (top + bottom) / 2), (bottom - top) / 2
        return gap + aside if -2 < gap < 4 * scene.letter and aside < half + 3 * scene.letter else None

    return remoteness


def _add_lines(found: Marks, rows: list[Row], axis: Axis) -> None:
    """Lines drawn over the bars, if the legend names them: outlines and error bars have no name."""
    scene = found.scene
    fills = list({bar.colour for _, _, bars in rows for bar in bars})
    bodies = np.any([near(scene.pixels, colour, 30) for colour in fills], axis=0)
    inside = plot_area(scene, found.axis) & ~bodies
    if opened(inside & scene.ink & ~scene.written, 2, 2).sum() < rows[-1][0] - rows[0][0]:
        return
    lines = [line for line in find_lines(scene, inside) if all(distance(line.colour, c) > 40 for c in fills)]
    lines = [line for line in lines if np.ptp(line.rows) > 3 and np.diff(line.columns).mean() < 1.15]
    words = [phrase for phrase in scene.phrases if not is_value(phrase.text)]
    legend = find_legend(scene, words, fills + [line.colour for line in lines]) if lines else {}
    for line in (line for line in lines if line.colour in legend and not legend.keys().isdisjoint(fills)):
        found.own_axes[line.colour] = axis
        for x, _, marks in rows:
            if (row := line.row_at(x)) is not None:
                marks.append(Mark(line.colour, x, row))
