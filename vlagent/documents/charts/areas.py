"""Finds the filled bands of an area chart."""

import cv2
import numpy as np

from vlagent.documents.charts.lines import Line
from vlagent.documents.charts.scene import Mark, Scene, near, opened


def find_areas(scene: Scene, inside: np.ndarray) -> list[Line]:
    """The outer edge of each band, from the bottom up."""
    span, edges = inside.any(axis=0).sum(), []
    for colour in scene.fills[:12]:
        paint = opened(near(scene.pixels, colour, 12) & inside, 3, 3).astype(np.uint8)
        closed = cv2.morphologyEx(paint, cv2.MORPH_CLOSE, np.ones((7, 7), np.uint8))  # gridlines over it
        _, parts, stats, _ = cv2.connectedComponentsWithStats(closed)
        wide = np.flatnonzero(stats[1:, cv2.CC_STAT_WIDTH] > 0.1 * span) + 1  # not the legend's sample
        body = np.isin(parts, wide)
        columns = np.flatnonzero(body.any(axis=0))
        if len(columns) > 0.5 * span and np.median(body.sum(axis=0)[columns]) > max(6, 0.8 * scene.letter):
            edges.append(Line(colour, columns, body[:, columns].argmax(axis=0) - 1.0, 1.0))
    is_data = any(np.ptp(edge.rows) > scene.letter for edge in edges)  # not a banner
    return sorted(edges, key=lambda edge: -edge.rows.mean()) if is_data else []


def stack_at(edges: list[Line], x: float, reach: float) -> list[Mark]:
    """Each band counts from the one below it, and the lowest from the axis."""
    marks: list[Mark] = []
    for edge in edges:
        if (row := edge.row_at(x, reach)) is not None:
            base = marks[-1].end if marks else None
            marks.append(Mark(edge.colour, x, row, base, stacked=bool(marks)))
    return marks
