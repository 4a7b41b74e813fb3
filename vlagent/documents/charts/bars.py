"""Finds upright bars: rectangles of one colour and width that stand on a common baseline."""

from typing import NamedTuple

import cv2
import numpy as np

from vlagent.documents.charts.scene import Colour, Mark, Scene, distance, near

TOUCH = 3.5  # pixels between edges that meet: an outline or an axis line may lie between them


class _Block(NamedTuple):
    colour: Colour
    x: float
    width: float
    top: float
    bottom: float


def find_bars(scene: Scene) -> list[Mark]:
    """From left to right. Empty unless there are two or more."""
    colours = [colour for colour in scene.flat_colours if not scene.is_background(colour)]
    blocks = [block for colour in colours for block in _blocks(scene, colour)]
    tall = [block for block in blocks if block.bottom - block.top > 2.5 * scene.letter]
    starts = [(b.bottom, b.width) for b in tall] + [(b.top, b.width) for b in tall]
    options = [_standing_on(row, width, blocks) for row, width in dict.fromkeys(starts)]
    stacks = [_with_stacks(bars, blocks) for bars in options if len(bars) >= 2]
    return sorted(max(stacks, key=_support, default=[]), key=lambda bar: bar.x)


def area(bars: list[Mark]) -> float:
    return sum(bar.width * abs(bar.end - (bar.base or 0)) for bar in bars)


def _support(bars: list[Mark]) -> float:
    """Equally long bars could stand or hang; they most likely stand."""
    return area(bars) + 0.1 * area([bar for bar in bars if bar.end < (bar.base or 0)])


def _filled_with(scene: Scene, colour: Colour) -> np.ndarray:
    """Pixels of a colour, with the blurred edges that scaling and compression leave around them."""
    rival = min((distance(colour, other) for other in scene.flat_colours if other != colour), default=255)
    core = cv2.dilate(near(scene.pixels, colour).astype(np.uint8), np.ones((5, 5), np.uint8))
    return core & near(scene.pixels, colour, max(16, min(60, rival // 2)))


def _blocks(scene: Scene, colour: Colour) -> list[_Block]:
    mask = _filled_with(scene, colour)
    mask = cv2.morphologyEx(mask, cv2.MORPH_OPEN, np.ones((1, 3), np.uint8))
    mask = cv2.morphologyEx(mask, cv2.MORPH_CLOSE, np.ones((7, 1), np.uint8))  # gridlines over the bars
    tall = cv2.morphologyEx(mask, cv2.MORPH_OPEN, np.ones((5, 1), np.uint8))
    rules = mask.mean(axis=1) > 0.5  # an axis line in the bars' colour would join them all
    mask[rules] &= tall[rules]
    _, parts, stats, _ = cv2.connectedComponentsWithStats(mask, connectivity=4)
    blocks = []
    for index in np.flatnonzero(stats[1:, cv2.CC_STAT_AREA] >= 8) + 1:
        left, top, width, height, _ = stats[index]
        shape = parts[top : top + height, left : left + width] == index
        tops, bottoms = shape.argmax(axis=0), height - shape[::-1].argmax(axis=0)
        steps = np.flatnonzero(np.maximum(np.abs(np.diff(tops)), np.abs(np.diff(bottoms))) > 3) + 1
        for columns in np.split(np.arange(width), steps):  # bars that touch differ in length
            upper, lower = np.median(tops[columns]), np.median(bottoms[columns])
            square = np.abs(tops[columns] - upper) + np.abs(bottoms[columns] - lower) <= 2
            if square.mean() >= 0.6 and shape[:, columns].sum() >= 0.6 * len(columns) * (lower - upper):
                x = float(left + columns.mean())
                blocks.append(_Block(colour, x, len(columns), top + upper - 0.5, top + lower - 0.5))
    return [block for block in _rejoin(blocks) if block.width >= 4]


def _rejoin(blocks: list[_Block]) -> list[_Block]:
    """Join the halves of a bar that a gridline splits along its length."""
    joined: list[_Block] = []
    for block in sorted(blocks, key=lambda block: block.x):
        for index, last in reversed(list(enumerate(joined))[-6:]):
            left, right = last.x - last.width / 2, block.x + block.width / 2
            level = abs(last.top - block.top) <= 1 and abs(last.bottom - block.bottom) <= 2
            if level and right - left - last.width - block.width <= 3:
                joined[index] = last._replace(x=(left + right) / 2, width=right - left)
                break
        else:
            joined.append(block)
    return joined


def _standing_on(row: float, width: float, blocks: list[_Block]) -> list[Mark]:
    alike = [block for block in blocks if abs(block.width - width) <= max(2, 0.2 * width)]
    rising = [b for b in alike if abs(b.bottom - row) <= TOUCH and b.top < row]
    hanging = [b for b in alike if abs(b.top - row) <= TOUCH and b not in rising]
    return [Mark(b.colour, b.x, b.top if b in rising else b.bottom, row, b.width) for b in rising + hanging]


def _with_stacks(bars: list[Mark], blocks: list[_Block]) -> list[Mark]:
    above = [stacked for bar in bars for stacked in _stacked_on(bar, blocks)]
    return bars + _with_stacks(above, blocks) if above else bars


def _stacked_on(bar: Mark, blocks: list[_Block]) -> list[Mark]:
    rising = bar.end < (bar.base or 0)
    for block in blocks:
        start, end = (block.bottom, block.top) if rising else (block.top, block.bottom)
        in_line = abs(block.x - bar.x) <= 2 and abs(block.width - bar.width) <= 3
        beyond = (bar.end - end if rising else end - bar.end) > 2
        if in_line and beyond and block.colour != bar.colour and abs(start - bar.end) <= TOUCH:
            return [Mark(block.colour, bar.x, end, bar.end, bar.width, stacked=True)]
    return []


def group_bars(bars: list[Mark]) -> list[list[Mark]]:
    """The bars of each category: those in one stack, or side by side in different colours."""
    colours = [bar.colour for bar in bars]
    places = [bar for bar in bars if not bar.stacked]
    gaps = np.diff([bar.x for bar in places])
    reach = gaps.min() + max(2.5, 0.15 * places[0].width)
    side_by_side = gaps.max() > reach and sum(colours.count(colour) > 1 for colour in set(colours)) > 1
    groups: list[list[Mark]] = []
    for bar in bars:
        last = groups[-1] if groups else []
        close = last and bar.x - last[-1].x <= (reach if side_by_side else 2)
        if close and all(other.colour != bar.colour for other in last):
            last.append(bar)
        else:
            groups.append([bar])
    return groups
