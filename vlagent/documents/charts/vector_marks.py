"""Finds the bars, areas, lines and dots of one plot, in a drawing whose values run upwards."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import pairwise

from vlagent.documents.charts.table import Kind
from vlagent.documents.charts.vector_scales import Scale
from vlagent.documents.charts.vector_shapes import Shape

TOUCH = 1.1  # pixels; libraries leave a hairline between the parts of a stack


@dataclass
class Trace:
    """The marks of one series."""

    kind: Kind
    colour: str
    values: list[tuple[float, float]]  # each mark's place across the plot, and its value
    end: tuple[float, float] | None = None  # where a line stops, which is where its name may stand


def find_bars(shapes: list[Shape], scale: Scale) -> list[Trace]:
    """Blocks of one width that stand on one line, or on each other."""
    blocks = [s for s in shapes if s.is_block and 1.5 < s.width < 0.6 * (scale.right - scale.left)]
    blocks = [s for s in blocks if max(s.width, s.height) > 0.5 * scale.letter]  # not a gridline's dashes
    votes = Counter((round(s.width), round(row, 1)) for s in blocks for row in {s.top, s.bottom})
    if not votes:
        return []
    zero = scale.axis.zero
    width, row = max(votes, key=lambda key: (votes[key] + 1.5 * (abs(key[1] - zero) < 2), key[1]))
    blocks = [block for block in blocks if abs(block.width - width) <= 1.6]
    base = min((edge for s in blocks for edge in (s.top, s.bottom)), key=lambda edge: abs(edge - row))
    scale = scale.standing_on(base)
    if base != scale.axis.zero and base < scale.ticks[-1].y - 0.5 * scale.letter:
        return []  # they float, as in a waterfall
    stacks: dict[int, list[Shape]] = defaultdict(list)
    for block in blocks:
        stacks[round(block.x)].append(block)
    values: dict[Shape, float] = {}
    for stack in stacks.values():
        reached = [base]
        for block in sorted(stack, key=lambda block: abs(block.y - base)):
            near, far = sorted((block.bottom, block.top), key=lambda edge: abs(edge - base))
            if abs(near - base) < 0.1:
                values[block] = scale.value(far)
            elif any(abs(near - edge) <= TOUCH for edge in reached):
                values[block] = scale.value(far, near)
            reached.append(far)
    if len(values) < max(2, 0.8 * len(blocks)):
        return []
    return _by_colour("bar", [(block.fill, block.x, values[block]) for block in blocks if block in values])


def find_curves(shapes: list[Shape], scale: Scale) -> list[Trace]:
    """Areas, then the lines that are not their edges."""
    traces, tops = [], list[dict[float, float]]()
    bands = [
        (shape, band) for shape in shapes if shape.fill and not shape.is_block and (band := _band(shape))
    ]
    for shape, (upper, lower) in sorted(bands, key=lambda found: -sum(found[1][1].values())):
        if max(lower.values()) - min(lower.values()) < 0.1:
            scale = scale.standing_on(min(lower.values()))
            values = [(x, scale.value(y)) for x, y in upper.items()]
        elif any(_follows(lower, top) for top in tops):
            values = [(x, scale.value(y, lower[x])) for x, y in upper.items()]
        else:
            continue  # a band around a line
        if shape.width > 6 * scale.letter:
            tops.append(upper)
            traces.append(Trace("area", shape.fill, values))
    for shape in shapes:
        rows = {round(x, 3): y for x, y in shape.points}
        is_line = all(a[0] < b[0] for a, b in pairwise(shape.points)) and (
            len(rows) > 2 or shape.height > 0.1
        )
        if shape.stroke and not shape.fill and is_line and not any(_follows(rows, top) for top in tops):
            values = [(x, scale.value(y)) for x, y in shape.points]
            earlier = next(
                (t for t in reversed(traces) if (t.kind, t.colour) == ("line", shape.stroke)), None
            )
            if earlier and earlier.values[-1][0] < shape.left:  # it goes on after a gap
                earlier.values, earlier.end = earlier.values + values, shape.points[-1]
            else:
                traces.append(Trace("line", shape.stroke, values, shape.points[-1]))
    return traces


def find_dots(shapes: list[Shape], scale: Scale) -> list[Trace]:
    dots = [s for s in shapes if len(s.points) > 3 and 1.5 < s.width < 5 * scale.letter]
    dots = [dot for dot in dots if abs(dot.width - dot.height) < 0.05 * dot.width]
    # A PDF may fill a dot and stroke it as two shapes.
    unique = {(round(dot.x, 2), round(dot.y, 2)): dot for dot in sorted(dots, key=lambda dot: bool(dot.fill))}
    marks = [(dot.colour, dot.x, scale.value(dot.y)) for dot in unique.values()]
    return _by_colour("scatter", marks) if len(marks) >= 3 else []


def _by_colour(kind: Kind, marks: list[tuple[str, float, float]]) -> list[Trace]:
    traces: dict[str, Trace] = {}
    for colour, x, value in marks:
        traces.setdefault(colour, Trace(kind, colour, [])).values.append((x, value))
    return list(traces.values())


def _band(shape: Shape) -> tuple[dict[float, float], dict[float, float]] | None:
    """The row of its value edge and of its base at each place, if it goes across and comes back."""
    rows: dict[float, list[float]] = defaultdict(list)
    for x, y in shape.points:
        rows[round(x, 3)].append(y)
    places = sorted(rows)
    if len(places) < 3 or min(len(rows[places[0]]), len(rows[places[-1]])) < 2:
        return None
    for base in sorted(rows[places[0]], reverse=True):
        ends_on_it = any(abs(y - base) < 0.1 for y in rows[places[-1]])
        if ends_on_it and all(len(ys) == 1 or any(abs(y - base) < 0.1 for y in ys) for ys in rows.values()):
            upper = {x: max(rows[x], key=lambda y: abs(y - base)) for x in places}
            return upper, dict.fromkeys(places, base)
    if any(len(ys) < 2 for ys in rows.values()):
        return None
    return {x: min(rows[x]) for x in places}, {x: max(rows[x]) for x in places}


def _follows(edge: dict[float, float], other: dict[float, float]) -> bool:
    return all(x in other and abs(y - other[x]) < 0.1 for x, y in edge.items())
