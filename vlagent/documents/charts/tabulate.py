"""Turns rows of marks into a table, with the series' names, the title and the unit."""

from dataclasses import dataclass, field

from vlagent.documents.charts.axis import Axis
from vlagent.documents.charts.captions import find_title, find_unit
from vlagent.documents.charts.legend import Names, Remoteness, find_names
from vlagent.documents.charts.plot import ONLY_SERIES, Cell, Plot
from vlagent.documents.charts.printed import match_printed, measure
from vlagent.documents.charts.scene import Colour, Mark, Scene
from vlagent.documents.charts.table import Kind
from vlagent.documents.evidence import around
from vlagent.documents.ocr import Phrase


@dataclass
class Marks:
    kind: Kind
    scene: Scene  # turned, if the bars are horizontal
    axis: Axis
    rows: list[tuple[str, list[Mark]]]
    placed: Remoteness = lambda colour, phrase: None
    own_axes: dict[Colour, Axis] = field(default_factory=dict)  # for series on a second axis
    has_series: bool | None = None  # by default, whether a row has several marks


def tabulate(upright: Scene, found: Marks) -> Plot:
    scene, marks = found.scene, [mark for _, group in found.rows for mark in group]
    axes = {mark: found.own_axes.get(mark.colour, found.axis) for mark in marks}
    ticks = {tick for axis in axes.values() for tick in axis.ticks}
    free = [phrase for phrase in scene.phrases if phrase not in ticks]
    printed: dict[Mark, tuple[float, Phrase]] = {}
    for axis in set(axes.values()):
        printed |= match_printed(scene, free, [mark for mark in marks if axes[mark] == axis], axis)
    numbers = [phrase for _, phrase in printed.values()]
    taken = ticks | set(numbers)
    words = [straight for p, straight in zip(scene.phrases, upright.phrases, strict=True) if p not in taken]
    series, names = _series(upright, words, found)
    precision = 0.15 if found.axis.log or scene.blocks is not None else 0.4
    cells = []
    for row, (label, group) in enumerate(found.rows):
        for mark in group:
            value, phrase = printed.get(
                mark, (axes[mark].rounded(measure(mark, axes[mark]), precision), None)
            )
            box = scene.in_picture(around([scene.box_of(mark), *([phrase.box] if phrase else [])]))
            name = series.get(mark.colour, ONLY_SERIES)
            cells.append(Cell(row, label, name, float(value), mark.colour, box, phrase is not None))
    ceiling = scene.upright(around([*map(scene.box_of, marks), *(tick.box for tick in ticks)]))[1]
    unnamed = [
        p
        for p in words
        if not any(n.left <= p.x <= n.right and n.top <= p.y <= n.bottom for n in names.values())
    ]
    title = find_title(unnamed, ceiling + scene.letter / 2, scene.letter)
    unit = find_unit(scene, found.axis, numbers)
    return Plot(
        found.kind,
        [label for label, _ in found.rows],
        list(series.values()) or [ONLY_SERIES],
        cells,
        title,
        unit,
    )


def _series(upright: Scene, words: list[Phrase], found: Marks) -> tuple[dict[Colour, str], Names]:
    """Each colour's name, in the legend's order. Colours that tell no series apart are decoration."""
    fullest_first = sorted((marks for _, marks in found.rows), key=len, reverse=True)
    if not (len(fullest_first[0]) > 1 if found.has_series is None else found.has_series):
        return {}, {}
    colours = list(dict.fromkeys(mark.colour for marks in fullest_first for mark in marks))
    labels = {label for label, _ in found.rows}
    names = find_names(upright, [p for p in words if p.text not in labels], colours, found.placed)
    if len(names) == len(colours):
        first = min(name.bottom for name in names.values())
        colours.sort(key=lambda c: (round((names[c].bottom - first) / (1.4 * upright.letter)), names[c].x))
    series: dict[Colour, str] = {}
    for number, colour in enumerate(colours, start=1):
        name = names[colour].text if colour in names else f"Series {number}"
        series[colour] = f"{name} ({number})" if name in series.values() else name
    return series, names
