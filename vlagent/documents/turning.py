"""Turns a page about its centre, and its boxes with it."""

import math
from dataclasses import dataclass

import numpy as np
from PIL import Image

from vlagent.documents.evidence import Box


@dataclass(frozen=True)
class Turn:
    degrees: float  # anticlockwise
    original: tuple[float, float]  # width and height before the turn

    @property
    def size(self) -> tuple[float, float]:
        """Large enough to keep the corners."""
        width, height = (np.abs(self._matrix) @ self.original).tolist()
        return width, height

    def image(self, image: Image.Image) -> Image.Image:
        return image.rotate(self.degrees, Image.Resampling.BICUBIC, expand=True, fillcolor="white")

    def points(self, points: np.ndarray) -> np.ndarray:
        return (points - np.array(self.original) / 2) @ self._matrix.T + np.array(self.size) / 2

    def box(self, box: Box) -> Box:
        return bounds(self.points(corners(box)))

    def back(self, box: Box) -> Box:
        points = (corners(box) - np.array(self.size) / 2) @ self._matrix + np.array(self.original) / 2
        return bounds(np.clip(points, 0, self.original))

    @property
    def _matrix(self) -> np.ndarray:
        cos, sin = math.cos(math.radians(self.degrees)), math.sin(math.radians(self.degrees))
        return np.round([[cos, sin], [-sin, cos]], 12)


def corners(box: Box) -> np.ndarray:
    left, top, right, bottom = box
    return np.array([[left, top], [right, top], [right, bottom], [left, bottom]], float)


def bounds(points: np.ndarray) -> Box:
    left, top, right, bottom = map(float, (*points.min(axis=0), *points.max(axis=0)))
    return left, top, right, bottom


def turned(pixels: np.ndarray, turn: Turn) -> np.ndarray:
    return np.array(turn.image(Image.fromarray(pixels))) if turn.degrees else pixels
