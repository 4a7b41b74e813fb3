"""A picture and its text, turned so that values run upwards. The rest then handles one orientation."""

from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from vlagent.documents.ocr import Phrase

Colour = tuple[int, ...]


@dataclass(frozen=True)
class Mark:
    """A bar, or a point on a line, which has no width and no base."""

    colour: Colour
    x: float
    end: float  # the row of pixels at which the value is read
    base: float | None = None
    width: float = 0.0
    stacked: bool = False  # it stands on another bar


@dataclass(frozen=True)
class Scene:
    pixels: np.ndarray
    phrases: list[Phrase]
    turned: bool = False

    def turn(self) -> "Scene":
        """A quarter turn anticlockwise, which stands horizontal bars up."""
        last = self.pixels.shape[1] - 1
        phrases = [
            replace(p, left=p.top, right=p.bottom, top=last - p.right, bottom=last - p.left)
            for p in self.phrases
        ]
        return Scene(np.ascontiguousarray(np.rot90(self.pixels)), phrases, turned=True)

    @cached_property
    def letter(self) -> float:
        """The usual height of the text, which is the unit of most distances."""
        return float(np.median([phrase.size for phrase in self.phrases]))

    @cached_property
    def flat_colours(self) -> list[Colour]:
        """The colours that fill areas, commonest first."""
        spread = cv2.morphologyEx(self.pixels, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
        samples = self.pixels[spread.max(axis=2) <= 12]
        colours: list[Colour] = []
        while len(samples) >= 20 and len(colours) < 24:
            colours.append(commonest(samples))
            samples = samples[~near(samples[None], colours[-1])[0]]
        return colours

    @cached_property
    def backgrounds(self) -> list[Colour]:
        """The page's colour, then that of the panel behind the marks if there is one."""
        edges = (self.pixels[:4], self.pixels[-4:], self.pixels[:, :4], self.pixels[:, -4:])
        page = commonest(np.concatenate([edge.reshape(-1, 3) for edge in edges]))
        return [page, *(colour for colour in self.flat_colours[:3] if _is_panel(near(self.pixels, colour)))]

    def is_background(self, colour: Colour) -> bool:
        return any(distance(colour, background) <= 28 for background in self.backgrounds)


def distance(a: Colour, b: Colour) -> int:
    return max(abs(one - other) for one, other in zip(a, b, strict=True))


def near(pixels: np.ndarray, colour: Colour, tolerance: int = 16) -> np.ndarray:
    centre = np.array(colour, float)
    return cv2.inRange(pixels, centre - tolerance, centre + tolerance) > 0


def commonest(samples: np.ndarray) -> Colour:
    """Of N × RGB samples, the most frequent colour, allowing for a little noise."""
    bins = (samples >> 3).astype(np.int32) @ np.array([1024, 32, 1], np.int32)
    return tuple(int(part) for part in np.median(samples[bins == np.bincount(bins).argmax()], axis=0))


def runs(indices: np.ndarray, gap: float = 1) -> list[np.ndarray]:
    """Split rising indices wherever they jump by more than `gap`."""
    return np.split(indices, np.flatnonzero(np.diff(indices) > gap) + 1) if len(indices) else []


def _is_panel(mask: np.ndarray) -> bool:
    """A panel is large and reaches along three of its sides, which bars with gaps between them do not."""
    mask = cv2.morphologyEx(mask.astype(np.uint8), cv2.MORPH_OPEN, np.ones((4, 4), np.uint8))  # not a frame
    rows, columns = np.flatnonzero(mask.mean(axis=1) > 0.25), np.flatnonzero(mask.mean(axis=0) > 0.25)
    if len(rows) * len(columns) < 0.25 * mask.size:
        return False
    box = mask[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    sides = (box[:8].any(axis=0), box[-8:].any(axis=0), box[:, :8].any(axis=1), box[:, -8:].any(axis=1))
    return bool(sum(side.mean() > 0.9 for side in sides) >= 3)
