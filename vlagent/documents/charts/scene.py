"""A picture and its text, turned so that values run upwards. The rest then handles one orientation."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from vlagent.documents.evidence import Box
from vlagent.documents.ocr import Phrase

Colour = tuple[int, ...]
PROSE = 60  # a phrase of more characters is a sentence, not a label


class Block(NamedTuple):
    """A rectangle of one colour."""

    colour: Colour
    left: float
    top: float
    right: float
    bottom: float

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def width(self) -> float:
        return self.right - self.left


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
    blocks: list[Block] | None = None  # a drawing's exact rectangles, which spare the search for them
    turned: bool = False
    origin: tuple[int, int] = (0, 0)  # of the upright scene, in the whole picture

    def turn(self) -> "Scene":
        """A quarter turn anticlockwise, which stands horizontal bars up."""
        last = self.pixels.shape[1] - 1

        def edges(box: Phrase | Block) -> dict:
            return {"left": box.top, "right": box.bottom, "top": last - box.right, "bottom": last - box.left}

        phrases = [replace(phrase, **edges(phrase)) for phrase in self.phrases]
        blocks = self.blocks and [block._replace(**edges(block)) for block in self.blocks]
        return Scene(np.ascontiguousarray(np.rot90(self.pixels)), phrases, blocks, True, self.origin)

    def crop(self, left: int, top: int, right: int, bottom: int) -> "Scene":
        def edges(box: Phrase | Block) -> dict:
            return {
                "left": box.left - left,
                "right": box.right - left,
                "top": box.top - top,
                "bottom": box.bottom - top,
            }

        def holds(box: Phrase | Block) -> bool:
            return left <= box.x < right and top <= (box.top + box.bottom) / 2 < bottom

        whole = [p for p in self.phrases if left - p.size < p.left and p.right < right + p.size]
        phrases = [replace(phrase, **edges(phrase)) for phrase in whole if holds(phrase)]
        blocks = self.blocks and [block._replace(**edges(block)) for block in self.blocks if holds(block)]
        origin = self.origin[0] + left, self.origin[1] + top
        return Scene(
            np.ascontiguousarray(self.pixels[top:bottom, left:right]), phrases, blocks, False, origin
        )

    def upright(self, box: Box) -> Box:
        left, top, right, bottom = box
        last = len(self.pixels) - 1
        return (last - bottom, left, last - top, right) if self.turned else box

    def in_picture(self, box: Box) -> Box:
        (left, top, right, bottom), (x, y) = self.upright(box), self.origin
        return float(left + x), float(top + y), float(right + x), float(bottom + y)

    def box_of(self, mark: Mark) -> Box:
        reach = max(mark.width, self.letter) / 2
        ends = (mark.end - reach, mark.end + reach) if mark.base is None else (mark.end, mark.base)
        return mark.x - reach, min(ends), mark.x + reach, max(ends)

    @cached_property
    def letter(self) -> float:
        """The usual height of the labels, which is the unit of most distances."""
        sizes = [phrase.size for phrase in self.phrases if len(phrase.text) < PROSE]
        return float(np.median(sizes or [10]))

    @cached_property
    def written(self) -> np.ndarray:
        """The pixels in and around the phrases."""
        mask = np.zeros(self.pixels.shape[:2], bool)
        for phrase in self.phrases:
            mask[phrase.area(margin=1)] = True
        return mask

    @cached_property
    def flat_colours(self) -> list[Colour]:
        """The colours that fill areas, commonest first."""
        spread = cv2.morphologyEx(self.pixels, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
        samples = self.pixels[::2, ::2][near(spread[::2, ::2], (0, 0, 0), 12)]
        bins = _bins(samples)
        counts = np.bincount(bins, minlength=1)
        sums = np.stack([np.bincount(bins, part, minlength=1) for part in samples.T], axis=1)
        colours: list[Colour] = []
        for index in np.argsort(-counts)[: min(200, (counts >= 6).sum())]:
            colour = tuple(round(part / counts[index]) for part in sums[index])
            if all(distance(colour, other) > 14 for other in colours):
                colours.append(colour)
        return colours[:24]

    @cached_property
    def backgrounds(self) -> list[Colour]:
        """The page's colour, then that of the panel behind the marks if there is one."""
        edges = (self.pixels[:4], self.pixels[-4:], self.pixels[:, :4], self.pixels[:, -4:])
        page = commonest(np.concatenate([edge.reshape(-1, 3) for edge in edges]))
        others = [colour for colour in self.flat_colours[:3] if distance(colour, page) > 14]
        return [page, *(colour for colour in others if _is_panel(near(self.pixels, colour, 10)))]

    @cached_property
    def fills(self) -> list[Colour]:
        """The flat colours that may be marks. Faint greys are stripes and shadows."""
        return [
            colour
            for colour in self.flat_colours
            if all(
                distance(colour, ground) > (14 if np.ptp(np.subtract(colour, ground)) > 20 else 28)
                for ground in self.backgrounds
            )
        ]

    @cached_property
    def ink(self) -> np.ndarray:
        """Whatever stands out from the backgrounds."""
        return ~np.any([near(self.pixels, ground, 30) for ground in self.backgrounds], axis=0)


def distance(a: Colour, b: Colour) -> int:
    return max(abs(one - other) for one, other in zip(a, b, strict=True))


def near(pixels: np.ndarray, colour: Colour, tolerance: int = 16) -> np.ndarray:
    centre = np.array(colour, float)
    return cv2.inRange(pixels, centre - tolerance, centre + tolerance) > 0


def nearest(pixels: np.ndarray, colours: list[Colour], tolerance: int) -> np.ndarray:
    """For each pixel the index of the likest colour, or -1 if none is within the tolerance."""
    codes = pixels.astype(np.int32) @ np.array([1 << 16, 1 << 8, 1], np.int32)
    _, first, same = np.unique(codes, return_index=True, return_inverse=True)  # a chart has few colours
    distinct = pixels.reshape(-1, 3)[first].astype(np.int16)
    channels = zip(distinct.T, np.array(colours, np.int16).T, strict=True)
    apart = np.maximum.reduce([np.abs(own[:, None] - theirs) for own, theirs in channels])
    return np.where(apart.min(axis=1) <= tolerance, apart.argmin(axis=1), -1)[same].reshape(codes.shape)


def commonest(samples: np.ndarray) -> Colour:
    """Of N × RGB samples, the most frequent colour, allowing for a little noise."""
    bins = _bins(samples)
    return tuple(int(part) for part in np.median(samples[bins == np.bincount(bins).argmax()][:999], axis=0))


def runs(indices: np.ndarray, gap: float = 1) -> list[np.ndarray]:
    """Split rising indices wherever they jump by more than `gap`."""
    return np.split(indices, np.flatnonzero(np.diff(indices) > gap) + 1) if len(indices) else []


def opened(mask: np.ndarray, height: int, width: int) -> np.ndarray:
    """Without the parts that are lower or narrower than that."""
    return cv2.morphologyEx(mask.astype(np.uint8), cv2.MORPH_OPEN, np.ones((height, width), np.uint8)) > 0


def _bins(samples: np.ndarray) -> np.ndarray:
    red, green, blue = (samples >> 3).astype(np.int32).T
    return red << 10 | green << 5 | blue


def _is_panel(mask: np.ndarray) -> bool:
    """A panel is large and reaches along three of its sides, which bars with gaps between them do not."""
    mask = opened(mask, 3, 3)  # not a frame
    rows, columns = np.flatnonzero(mask.mean(axis=1) > 0.25), np.flatnonzero(mask.mean(axis=0) > 0.25)
    if len(rows) * len(columns) < 0.25 * mask.size:
        return False
    box = mask[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    sides = (box[:8].any(axis=0), box[-8:].any(axis=0), box[:, :8].any(axis=1), box[:, -8:].any(axis=1))
    return bool(sum(side.mean() > 0.9 for side in sides) >= 3)
