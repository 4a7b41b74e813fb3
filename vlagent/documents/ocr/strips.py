"""Cuts the lines that the detector finds out of a picture, straight and at the recogniser's height."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from vlagent.documents.ocr.phrase import Phrase
from vlagent.documents.turning import bounds

HEIGHT = 48


class Place(NamedTuple):
    centre: np.ndarray
    length: float
    height: float
    angle: float


@dataclass(frozen=True)
class Strip:
    """A phrase that is found but not yet read."""

    image: np.ndarray
    ink: np.ndarray
    corners: np.ndarray
    size: float  # of the letters, in the picture
    letters: int  # the same, in the strip
    angle: float


@dataclass(frozen=True)
class Reading:
    strip: Strip
    text: str
    score: float
    missed: float = 0.0  # the length of ink that yielded no sure character, in letter heights

    @property
    def phrase(self) -> Phrase:
        return Phrase(self.text, *bounds(self.strip.corners), self.strip.size, self.strip.angle, self.score)


def place_of(box: np.ndarray) -> Place:
    """Along the box's longer side, at an angle from -90 to 90."""
    short, long = sorted([box[1] - box[0], box[2] - box[1]], key=np.linalg.norm)
    angle = (math.degrees(math.atan2(-long[1], long[0])) + 90) % 180 - 90
    return Place(box.mean(axis=0), float(np.linalg.norm(long)), float(np.linalg.norm(short)), angle)


def cut(bgr: np.ndarray, place: Place, gap: float) -> list[Strip]:
    """Straighten a place, and split it where it is blank for more than `gap` letter heights."""
    centre, length, height, angle = place
    zoom = HEIGHT / max(height, 4)
    size = (max(1, round(length * zoom)), HEIGHT)
    matrix = cv2.getRotationMatrix2D((float(centre[0]), float(centre[1])), -angle, zoom)
    matrix[:, 2] += np.array(size) / 2 - centre
    line = cv2.warpAffine(bgr, matrix, size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    ink = _ink(line)
    if not ink.any():
        return []
    rows, columns = np.flatnonzero(ink.any(axis=1)), np.flatnonzero(ink.any(axis=0))
    letters = int(rows[-1] - rows[0] + 1)
    back = cv2.invertAffineTransform(matrix)
    strips = []
    for part in np.split(columns, np.flatnonzero(np.diff(columns) > gap * letters) + 1):
        left, right = part[0], part[-1]
        top, bottom = np.flatnonzero(ink[:, left : right + 1].any(axis=1))[[0, -1]]
        corners = np.array([[left, top, 1], [right, top, 1], [right, bottom, 1], [left, bottom, 1]]) @ back.T
        margin = int(letters * gap / 2.25)
        kept = slice(max(0, left - margin), right + margin + 1)
        strips.append(
            Strip(line[:, kept], ink[:, kept], corners, float((bottom - top + 1) / zoom), letters, angle)
        )
    return strips


def _ink(line: np.ndarray) -> np.ndarray:
    """Where the letters are, without the gridlines and bars that reach into the box."""
    contrast = np.abs(line - np.median(line, axis=(0, 1))).max(axis=2)
    ink = contrast > max(25, 0.4 * np.percentile(contrast, 98))
    ink[ink.mean(axis=1) > 0.92] = False
    _, parts, stats, _ = cv2.connectedComponentsWithStats(ink.astype(np.uint8))
    top, bottom = stats[:, cv2.CC_STAT_TOP], stats[:, cv2.CC_STAT_TOP] + stats[:, cv2.CC_STAT_HEIGHT]
    foreign = ((top == 0) & (bottom < 20)) | ((bottom == len(line)) & (top > 28))
    return ink & ~foreign[parts]
