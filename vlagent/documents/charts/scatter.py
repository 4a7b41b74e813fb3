"""Reads a scatter chart: small marks of one size between two scales."""

from collections import Counter

import cv2
import numpy as np

from vlagent.documents.charts.axis import find_axis
from vlagent.documents.charts.legend import find_legend
from vlagent.documents.charts.lines import find_lines, plot_area
from vlagent.documents.charts.numbers import is_value
from vlagent.documents.charts.scene import Colour, Mark, Scene, commonest, distance, near
from vlagent.documents.charts.tabulate import Marks
from vlagent.spreadsheets import plain

MAX_POINTS = 1000


def read_scatter(scene: Scene) -> Marks | None:
    """A row's label is the point's place on the horizontal axis."""
    axis = find_axis(scene)
    across = find_axis(scene.turn()) if axis else None
    if not axis or not across:
        return None
    inside = plot_area(scene, axis)
    inside[
        int(min(tick.left for tick in across.ticks))
        if across.ticks[0].x > axis.ticks[-1].y
        else len(inside) :
    ] = False
    points = _without_legend(scene, _points(scene, inside))
    if not 3 <= len(points) <= MAX_POINTS or scene.ink[inside].mean() > 0.4:  # a heat map
        return None
    discs = sum(np.pi * point.width**2 for point in points)
    painted = np.any(
        [near(scene.pixels, colour, 50) for colour in {point.colour for point in points}], axis=0
    )
    if discs < 0.3 * (painted & scene.ink & inside & ~scene.written).sum():  # the corners of a line
        return None
    lines = [line for line in find_lines(scene, inside) if _is_drawn_through(scene, line.columns, line.rows)]
    joined = [any(abs((line.row_at(p.x) or 0) - p.end) < 2 + p.width for line in lines) for p in points]
    if np.mean(joined) > 0.7:  # the markers of a line chart
        return None
    last = scene.pixels.shape[1] - 1
    rows = [(plain(across.rounded(across.value(last - p.x))), [Mark(p.colour, p.x, p.end)]) for p in points]
    counts = dict(Counter(point.colour for point in points).most_common())
    words = [phrase for phrase in scene.phrases if not is_value(phrase.text)]
    is_split = 1 < len(counts) < 9 and max(counts.values()) < 0.7 * len(points)  # not just a few under a line
    has_series = is_split or len(find_legend(scene, words, list(counts))) > 1
    return Marks("scatter", scene, axis, rows, has_series=has_series)


def _is_drawn_through(scene: Scene, columns: np.ndarray, rows: np.ndarray) -> bool:
    """Points that crowd along a curve leave gaps, which a line does not."""
    xs = np.arange(columns[0], columns[-1])
    return bool(scene.ink[np.interp(xs, columns, rows).round().astype(int), xs].mean() > 0.6)


def _points(scene: Scene, inside: np.ndarray) -> list[Mark]:
    """The peaks of the distance from the background, so that marks which overlap in part stay apart."""
    ink = (scene.ink & inside).astype(np.uint8)
    for phrase in scene.phrases:
        if len(phrase.text) > 1:  # OCR takes a mark for a letter
            ink[phrase.area(margin=1)] = 0
    _, parts, stats, _ = cv2.connectedComponentsWithStats(1 - ink, connectivity=4)
    holes = np.maximum(stats[:, cv2.CC_STAT_WIDTH], stats[:, cv2.CC_STAT_HEIGHT]) < scene.letter
    depth = cv2.GaussianBlur(cv2.distanceTransform(ink | holes[parts], cv2.DIST_L2, 5), (3, 3), 0)
    peaks = (depth >= cv2.dilate(depth, np.ones((3, 3), np.uint8)) - 0.01) & (depth > 1.7)
    centres = cv2.connectedComponentsWithStats(peaks.astype(np.uint8))[3][1:]
    if not 0 < len(centres) <= 3 * MAX_POINTS:
        return []
    radii = np.array([depth[round(y), round(x)] for x, y in centres])
    usual, colours = np.percentile(radii, 70), list[Colour]()
    points: list[Mark] = []
    ground = commonest(scene.pixels[inside][::7])
    for (x, y), radius in sorted(zip(centres, radii, strict=True), key=lambda peak: -peak[1]):
        if 0.65 * usual < radius < 3 * scene.letter and all(
            np.hypot(x - p.x, y - p.end) > 0.9 * radius for p in points
        ):
            box = np.s_[
                max(0, round(y - radius)) : round(y + radius) + 1,
                max(0, round(x - radius)) : round(x + radius) + 1,
            ]
            paint = scene.pixels[box].reshape(-1, 3).astype(int)
            strongest = paint[np.argsort(-np.abs(paint - ground).sum(axis=1))[: len(paint) // 3]]
            colour = tuple(np.median(strongest, axis=0).astype(int).tolist())
            colours.append(next((other for other in colours if distance(colour, other) < 38), colour))
            points.append(Mark(colours[-1], float(x), float(y), width=float(radius)))
    return sorted(points, key=lambda point: point.x)


def _without_legend(scene: Scene, points: list[Mark]) -> list[Mark]:
    """A legend's sample is the only mark of its colour with a name after it. A lone colour is a smudge."""
    words = [phrase for phrase in scene.phrases if not is_value(phrase.text)]
    named = [
        point
        for point in points
        if any(
            abs(p.y - point.end) < 0.5 * scene.letter and 0 < p.left - point.x < 3.5 * scene.letter
            for p in words
        )
    ]
    if len(named) < len(points) / 2:
        points = [point for point in points if point not in named]
    counts = Counter(point.colour for point in points)
    return [point for point in points if counts[point.colour] > 1 or len(counts) > len(points) / 2]
