"""Finds upright bars: rectangles of one width that stand on a common baseline, or on one another."""

import statistics

import numpy as np

from vlagent.documents.charts.blocks import TOUCH, find_blocks, layers
from vlagent.documents.charts.scene import Block, Mark, Scene, near, nearest, runs


def find_bars(scene: Scene) -> list[Mark]:
    """From left to right. Empty unless there are two or more."""
    blocks = find_blocks(scene)
    tall = [block for block in blocks if block.bottom - block.top > 1.5 * scene.letter]
    tall.sort(key=lambda block: -block.width * (block.bottom - block.top))
    widths: list[float] = []
    for block in tall:
        if not any(_is_alike(block.width, width) for width in widths):
            widths.append(block.width)
    options = [_bars_of_width(scene, blocks, width) for width in widths[:3]]
    bars = max(options, key=area, default=[])
    # The steep stretches of a line are narrow rectangles too, but a small part of it.
    coloured = sum(np.count_nonzero(near(scene.pixels, colour)) for colour in {bar.colour for bar in bars})
    return bars if bars and (bars[0].width > scene.letter or area(bars) > 0.4 * coloured) else []


def area(bars: list[Mark]) -> float:
    return sum(bar.width * abs(bar.end - (bar.base or 0)) for bar in bars)


def baseline_of(bars: list[Mark]) -> float:
    return next(bar.base or 0 for bar in bars if not bar.stacked)


def _is_alike(width: float, other: float) -> bool:
    return abs(width - other) <= max(2, 0.15 * other)


def _bars_of_width(scene: Scene, blocks: list[Block], width: float) -> list[Mark]:
    alike = [block for block in blocks if _is_alike(block.width, width)]
    places: list[float] = []
    for block in sorted(alike, key=lambda block: block.top - block.bottom):
        if all(abs(block.x - x) > 0.7 * width for x in places):
            places.append(block.x)
    edges = np.sort([edge for block in alike for edge in (block.top, block.bottom)])
    most_level = (np.searchsorted(edges, edges + 2 * TOUCH) - np.arange(len(edges))).max()
    if len(places) < 2 or most_level < len(places) / 3:  # patches of a photo, or large letters
        return []
    places += _spoilt_places(scene, alike, places, width) if scene.blocks is None else []
    if scene.blocks is None:
        lanes = [layers(scene, x, width, scene.fills) for x in sorted(places)]
    else:
        lanes = [
            sorted((b for b in alike if abs(b.x - x) < 2), key=lambda b: -b.bottom) for x in sorted(places)
        ]
    # An axis line or a gridline in a bar's colour is thin, and runs through the lanes at one height.
    thick = {b.colour for lane in lanes for b in lane if b.bottom - b.top > 4}
    lanes = [[block for block in lane if block.colour in thick] for lane in lanes]
    baseline = _baseline(lanes)
    bars = [bar for lane in lanes for side in (1, -1) for bar in _stack(lane, baseline, side)]
    return bars if len({bar.x for bar in bars}) >= max(2, len(lanes) / 3) else []


def _spoilt_places(scene: Scene, alike: list[Block], places: list[float], width: float) -> list[float]:
    """A label over a bar's end makes it no rectangle, but its foot is as wide as the others."""
    foot = round(statistics.mode(round(block.bottom) for block in alike)) - 2
    owners = nearest(scene.pixels[foot], scene.fills, 22)
    feet = [run for index in set(owners) - {-1} for run in runs(np.flatnonzero(owners == index))]
    xs = [float(run.mean()) for run in feet if _is_alike(len(run), width)]
    return [x for x in xs if all(abs(x - place) > 0.7 * width for place in places)]


def _baseline(lanes: list[list[Block]]) -> float:
    """The row at which most lanes have an edge. Equally long bars more likely stand than hang."""
    edges = [[edge for b in lane if b.bottom - b.top > 2.5 for edge in (b.bottom, b.top)] for lane in lanes]

    def support(row: float) -> tuple[int, float]:
        return sum(any(abs(edge - row) <= 2 for edge in own) for own in edges), row

    rows = {round(edge) for lane in lanes for b in lane if b.bottom - b.top > 6 for edge in (b.bottom, b.top)}
    row = max(rows, key=support, default=0)
    return float(np.median([edge for own in edges for edge in own if abs(edge - row) <= 2] or [row]))


def _stack(lane: list[Block], baseline: float, side: int) -> list[Mark]:
    """The bars that rise from the baseline (side 1) or hang from it (-1), each on the one before."""
    bars: list[Mark] = []
    for block in lane[::side]:
        start, end = (block.bottom, block.top)[::side]
        base = bars[-1].end if bars else baseline
        thin = block.bottom - block.top < 2.5
        if side * (base - end) < (1.5 if thin or side < 0 or bars else 0.5) or side * (base - start) > TOUCH:
            continue
        if side * (start - base) > TOUCH or thin and (side < 0 or bars and block.colour == bars[-1].colour):
            continue
        bars.append(Mark(block.colour, block.x, end, base, block.width, stacked=bool(bars)))
    return bars


def group_bars(bars: list[Mark]) -> list[list[Mark]]:
    """The bars of each category: those in one stack, or side by side in different colours."""
    colours = [bar.colour for bar in bars]
    gaps = np.diff(sorted({bar.x for bar in bars}))
    reach = gaps.min() + max(2.5, 0.15 * bars[0].width)
    repeated = sum(colours.count(colour) > 1 for colour in set(colours)) > 1
    side_by_side = repeated and gaps.max() > reach and gaps.min() < 1.5 * bars[0].width
    groups: list[list[Mark]] = []
    for bar in bars:
        last = groups[-1] if groups else []
        beside = last and side_by_side and bar.x - last[-1].x <= reach
        if last and bar.x == last[-1].x or beside and all(other.colour != bar.colour for other in last):
            last.append(bar)
        else:
            groups.append([bar])
    return groups
