"""Finds pies and rings, and the angle of each slice."""

from typing import NamedTuple

import cv2
import numpy as np

from vlagent.documents.charts.scene import Colour, Scene, near, nearest, opened, runs

STEPS = 1440


class Disc(NamedTuple):
    x: float
    y: float
    radius: float

    def polar(self, x: float, y: float) -> tuple[float, float]:
        """The turn clockwise from the top, from 0 to 1, and the distance in radii."""
        return np.arctan2(x - self.x, self.y - y) / (2 * np.pi) % 1, np.hypot(
            x - self.x, y - self.y
        ) / self.radius

    def point(self, turn: np.ndarray, reach: np.ndarray | float) -> tuple[np.ndarray, np.ndarray]:
        angle, radius = 2 * np.pi * turn, reach * self.radius
        return self.x + radius * np.sin(angle), self.y - radius * np.cos(angle)


class Slice(NamedTuple):
    colour: Colour
    start: float
    share: float

    def turn_to(self, turn: float) -> float:
        """How far a direction is from the slice's middle."""
        return abs((turn - self.start - self.share / 2 + 0.5) % 1 - 0.5)


def find_discs(scene: Scene) -> list[Disc]:
    if len(scene.fills) < 2:
        return []
    body = opened(np.any([near(scene.pixels, colour, 14) for colour in scene.fills], axis=0), 4, 4)
    for gap in (7, 2 * round(1.2 * scene.letter) + 1):  # between slices, and around one that is pulled out
        closed = cv2.morphologyEx(body.astype(np.uint8), cv2.MORPH_CLOSE, np.ones((gap, gap), np.uint8))
        contours, _ = cv2.findContours(closed, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
        large = [c[:, 0] for c in contours if cv2.contourArea(c) > 30 * scene.letter**2]
        if discs := [disc for outline in large if (disc := _circle(outline))]:
            return discs
    return []


def _circle(outline: np.ndarray) -> Disc | None:
    """A least-squares fit, repeated on the nearer part of the outline."""
    kept = outline.astype(float)
    for _ in range(6):
        x, y, rest = np.linalg.lstsq(np.c_[2 * kept, np.ones(len(kept))], (kept**2).sum(axis=1), rcond=None)[
            0
        ]
        radius = np.sqrt(rest + x**2 + y**2)
        errors = np.abs(np.hypot(*(outline - (x, y)).T) - radius)
        kept = outline[errors <= np.percentile(errors, 60)].astype(float)
    whole = 0.85 < cv2.contourArea(outline) / (np.pi * radius**2) < 1.2
    return Disc(x, y, radius) if whole and np.median(errors) < 1 + 0.012 * radius else None


def find_slices(scene: Scene, disc: Disc) -> list[Slice]:
    """Clockwise from the top. Empty unless each direction has one colour, as a logo or a photo has not."""
    xs, ys = disc.point((np.arange(STEPS)[:, None] + 0.5) / STEPS, np.linspace(0.55, 0.96, 14))
    height, width = scene.written.shape
    rows, columns = ys.round().astype(int).clip(0, height - 1), xs.round().astype(int).clip(0, width - 1)
    colours = scene.fills
    owners = nearest(scene.pixels[rows, columns], [*colours, *scene.backgrounds], 16)
    votes = ((owners[..., None] == np.arange(len(colours))) & ~scene.written[rows, columns, None]).sum(axis=1)
    sure = (votes.max(axis=1) >= 3) & (votes.max(axis=1) >= 0.75 * votes.sum(axis=1))
    if sure.mean() < 0.75:
        return []
    best = votes.argmax(axis=1)
    arcs = [(i, run) for i in range(len(colours)) for run in runs(np.flatnonzero(sure & (best == i)), 12)]
    arcs = sorted((arc for arc in arcs if len(arc[1]) >= 3), key=lambda arc: arc[1][0])
    starts = [  # a border between two slices belongs to both
        (index, (run[0] - (run[0] - before[-1] - 1) % STEPS / 2) / STEPS)
        for (index, run), (other, before) in zip(arcs, arcs[-1:] + arcs[:-1], strict=True)
        if index != other
    ]
    ends = [start for _, start in starts[1:] + starts[:1]]
    slices = [
        Slice(colours[i], start, (end - start) % 1) for (i, start), end in zip(starts, ends, strict=True)
    ]
    return sorted(slices, key=lambda piece: (piece.start + piece.share / 2) % 1)
