"""Finds the lines of a line chart by their colours, and reads their height at a place."""

from dataclasses import dataclass

import cv2
import numpy as np

from vlagent.documents.charts.axis import Axis
from vlagent.documents.charts.numbers import amounts, is_value
from vlagent.documents.charts.scene import Colour, Scene, commonest, runs


@dataclass(frozen=True)
class Line:
    colour: Colour
    columns: np.ndarray
    rows: np.ndarray  # the middle of the stroke in each of those columns
    stroke: float

    def row_at(self, x: float, reach: float = 0) -> float | None:
        """None beyond the line's ends and in its gaps; dashes and crossings are bridged.

        Corners are blunt and markers hide them, so the stretches within `reach` are extended to the place.
        """
        if np.abs(self.columns - x).min() > 8 + 2 * self.stroke:
            return None
        rows, offsets = [], self.columns - x
        for side in (-offsets, offsets):
            stretch = (side > 3 + self.stroke) & (side < min(reach, 22))
            if stretch.sum() >= 6:
                slope, row = np.polyfit(offsets[stretch], self.rows[stretch], 1)
                if np.abs(row + slope * offsets[stretch] - self.rows[stretch]).max() < 1.2:
                    rows.append(row)
        seen = float(np.interp(x, self.columns, self.rows))
        return float(np.mean(rows)) if rows and abs(np.mean(rows) - seen) < 8 + 2 * self.stroke else seen

    def follows(self, other: "Line") -> bool:
        """Compression gives a line a fringe in another colour, which is no series of its own."""
        apart = np.abs(np.interp(self.columns, other.columns, other.rows) - self.rows)
        return bool((apart <= other.stroke + 2).mean() > 0.7)


def find_lines(scene: Scene, inside: np.ndarray) -> list[Line]:
    if not inside[::3, ::3].any():
        return []
    background = commonest(scene.pixels[::3, ::3][inside[::3, ::3]])
    offset = scene.pixels.astype(np.int16) - np.array(background, np.int16)
    most, least = np.maximum.reduce(parts := cv2.split(offset)), np.minimum.reduce(parts)
    contrast, coloured = np.maximum(most, -least), most - least > 40
    ink = inside & (contrast > 40) & ~_rules(inside & (contrast > 20) & ~coloured, inside)
    for phrase in scene.phrases:  # coloured ink under a number is a line that passes through it
        box = phrase.area(margin=2)
        ink[box] &= coloured[box] & bool(amounts(phrase.text))
    # Only a stroke's middle has its true colour; its edges blend with the background.
    middles = ink & (contrast >= cv2.dilate(contrast, np.ones((3, 3), np.uint8)) - 4)
    span = int(inside.any(axis=0).sum())
    lines: list[Line] = []
    for _ in range(14):
        if middles.sum() < 0.1 * span:
            break
        colour = commonest(scene.pixels[middles])
        direction = np.array(colour, np.float32) - np.array(background, np.float32)
        share = offset[ink] @ direction / (direction @ direction)
        blend = (np.abs(offset[ink] - share[:, None] * direction).max(axis=1) <= 22) & (share < 1.3)
        claimed, stroke = np.zeros_like(ink), np.zeros_like(ink)
        claimed[ink], stroke[ink] = blend, blend & (share > 0.55)
        line = _trace(colour, stroke, span, scene)
        if line and not any(line.follows(other) for other in lines):
            lines.append(line)
            claimed = claimed | (cv2.dilate(stroke.astype(np.uint8), np.ones((3, 3), np.uint8)) > 0)
        ink &= ~claimed
        middles &= ink
    return lines


def plot_area(scene: Scene, axis: Axis) -> np.ndarray:
    """Beside the ticks, and up to one step beyond them."""
    rows = sorted(tick.y for tick in axis.ticks)
    step = np.median(np.diff(rows))
    inside = np.zeros(scene.pixels.shape[:2], bool)
    band = inside[max(0, int(rows[0] - step)) : int(rows[-1] + step)]
    left, right = int(np.median([t.left for t in axis.ticks])), int(np.median([t.right for t in axis.ticks]))
    if scene.ink[:, right:].sum() > scene.ink[:, :left].sum():
        band[:, right + 3 :] = True
    else:
        band[:, : max(0, left - 2)] = True
    return inside


def _rules(grey: np.ndarray, inside: np.ndarray) -> np.ndarray:
    """Gridlines and the frame: colourless ink in rows and columns that are full of it."""
    rows = grey.sum(axis=1) > 0.35 * inside.sum(axis=1).max()
    columns = grey.sum(axis=0) > 0.35 * inside.sum(axis=0).max()
    return grey & (rows[:, None] | columns)


def _trace(colour: Colour, mask: np.ndarray, span: int, scene: Scene) -> Line | None:
    """Follow one colour from left to right, leaving out its sample in the legend."""
    letter, words = scene.letter, [phrase for phrase in scene.phrases if not is_value(phrase.text)]
    linked = cv2.dilate(mask.astype(np.uint8), np.ones((9, 9), np.uint8))
    count, parts, stats, _ = cv2.connectedComponentsWithStats(linked)
    owner = np.zeros(mask.shape[1], int)  # the widest piece in each column
    for index in sorted(range(1, count), key=lambda index: -stats[index, cv2.CC_STAT_WIDTH]):
        left, top, width, height, _ = stats[index]
        is_named = any(
            abs(p.y - top - height / 2) < letter and abs(p.left - left - width) < 2.5 * letter for p in words
        )
        if is_named and width < 7 * letter + 8 and height < 1.5 * letter + 8:
            continue
        columns = owner[left + 4 : left + width - 4]
        if width > 2 * letter + 8 and (columns == 0).mean() > 0.5:
            columns[columns == 0] = index
    mask = mask & (parts == owner)
    columns = np.flatnonzero(mask.any(axis=0))
    if len(columns) < 0.25 * span:
        return None
    own = mask[:, columns]
    tops, bottoms, lengths = own.argmax(axis=0), len(own) - 1 - own[::-1].argmax(axis=0), own.sum(axis=0)
    for index in np.flatnonzero(
        bottoms - tops > lengths + letter
    ).tolist():  # something else is in this column
        stroke = max(runs(np.flatnonzero(own[:, index]), gap=letter), key=len)
        tops[index], bottoms[index] = stroke[0], stroke[-1]
    thickness = float(np.percentile(lengths, 25))
    leaps = np.maximum(tops[1:] - bottoms[:-1], tops[:-1] - bottoms[1:]) > 2 * letter + 3 * np.diff(columns)
    is_broken = (np.diff(columns) > 3 * letter).sum() > 2 and len(columns) < 0.7 * np.ptp(columns)
    if thickness > 4 * letter or leaps.sum() > 4 or is_broken:  # an area, scattered points, or boxes
        return None
    return Line(colour, columns, (tops + bottoms) / 2, thickness)
