"""Finds and reads the text in a picture, with the models that RapidOCR bundles."""

import math
import threading
from dataclasses import dataclass
from functools import cache
from typing import Any

import cv2
import numpy as np

from vlagent.documents.evidence import Box

DETECT_SIDE = 960  # the detector's time and memory grow with the area
MIN_SCORE = 0.6
MAX_STRAYS = 40
_Place = tuple[np.ndarray, float, float, float]  # centre, length, height and angle
_lock = threading.Lock()  # RapidOCR keeps a call's settings on the engine


@dataclass(frozen=True)
class Phrase:
    """Words that stand together on one line. The box is tight around their ink."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    size: float  # the height of the letters
    angle: float = 0.0  # degrees; positive when the text rises to the right
    score: float = 1.0  # how sure the reading is; 1 for a PDF's own text

    @property
    def box(self) -> Box:
        return self.left, self.top, self.right, self.bottom

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    def area(self, margin: int) -> tuple[slice, slice]:
        """The rows and columns of the picture that it covers."""
        rows = slice(max(0, round(self.top) - margin), round(self.bottom) + margin + 1)
        return rows, slice(max(0, round(self.left) - margin), round(self.right) + margin + 1)


@dataclass(frozen=True)
class _Cut:
    """A phrase that is found but not yet read."""

    image: np.ndarray
    corners: np.ndarray
    size: float
    angle: float


def read_text(pixels: np.ndarray) -> list[Phrase]:
    """Every phrase in an RGB picture, level or rotated."""
    bgr = np.ascontiguousarray(pixels[..., ::-1])
    with _lock:
        # Text in a tall box may run up or down, or be one upright digit: each is tried.
        choices = [[_cut(bgr, turn) for turn in _orientations(box)] for box in _detect(bgr)]
        readings = [max(map(_read, turns), key=_certainty) for turns in choices]
        phrases = [phrase for reading in readings for phrase, score in reading if score >= MIN_SCORE]
        strays = [reading for place in _strays(bgr, phrases) for reading in _read(_cut(bgr, place))]
    return phrases + [
        phrase for phrase, score in strays if score >= 0.9 and any(map(str.isalnum, phrase.text))
    ]


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR  # slow to import

    return RapidOCR(
        params={
            "Global.log_level": "critical",
            "Global.use_preprocess_img": False,
            "Global.use_vertical_padding": False,
            "Det.limit_type": "max",
            "Det.limit_side_len": DETECT_SIDE,
            "Det.box_thresh": 0.4,
            "Rec.rec_img_shape": [3, 48, 64],  # the default pads every short label to 320 px
            "Rec.rec_batch_num": 1,
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,  # more threads spin, and slow the model
        }
    )


def _detect(bgr: np.ndarray) -> list[np.ndarray]:
    """Four corners a box."""
    scale = min(2.0, DETECT_SIDE / max(bgr.shape[:2]))
    if min(bgr.shape[:2]) * scale < 32:
        return []
    how = cv2.INTER_CUBIC if scale > 1 else cv2.INTER_AREA
    scaled = cv2.resize(bgr, None, fx=scale, fy=scale, interpolation=how)
    boxes = _engine()(scaled, use_det=True, use_cls=False, use_rec=False).boxes
    return [] if boxes is None else [box.astype(float) / scale for box in boxes]


def _strays(bgr: np.ndarray, phrases: list[Phrase]) -> list[_Place]:
    """Letter-sized ink outside every phrase: the detector overlooks lone letters and digits."""
    if not phrases:
        return []
    letter = round(np.median([phrase.size for phrase in phrases]))
    grey = cv2.cvtColor(bgr, cv2.COLOR_BGR2GRAY)
    ink = (cv2.absdiff(grey, cv2.medianBlur(grey, min(2 * letter + 1, 99))) > 70).astype(np.uint8)
    _, parts, stats, _ = cv2.connectedComponentsWithStats(ink)
    _, _, widths, heights, areas = stats.T
    solid = (areas > 0.7 * widths * heights) & (widths > 0.5 * heights)  # a marker or a legend's sample
    letters = ((heights > 0.45 * letter) & (heights < 1.6 * letter) & (widths < 4 * letter) & ~solid)[parts]
    for p in phrases:
        letters[p.area(margin=3)] = False
    words = cv2.morphologyEx(letters.astype(np.uint8), cv2.MORPH_CLOSE, np.ones((1, letter | 1), np.uint8))
    return [
        (np.array([left + (width - 1) / 2, top + (height - 1) / 2]), width + 0.7 * height, 1.7 * height, 0.0)
        for left, top, width, height, _ in cv2.connectedComponentsWithStats(words)[2][1:]
        if height > 0.55 * letter and width > 0.25 * height
    ][:MAX_STRAYS]


def _orientations(box: np.ndarray) -> list[_Place]:
    """The ways in which text may lie in a box."""
    centre = box.mean(axis=0)
    short, long = sorted([box[1] - box[0], box[2] - box[1]], key=np.linalg.norm)
    length, thickness = float(np.linalg.norm(long)), float(np.linalg.norm(short))
    angle = (math.degrees(math.atan2(-long[1], long[0])) + 90) % 180 - 90
    width, height = np.ptp(box, axis=0)
    level = (centre, width, height, 0.0)
    if abs(angle) < 10:
        return [level]
    if abs(angle) < 80:
        turns = [(centre, length, thickness, angle)]
    else:
        turns = [(centre, height, width, 90.0), (centre, height, width, -90.0)]
    return [level, *turns] if length < 2.2 * thickness else turns


def _cut(bgr: np.ndarray, place: _Place) -> list[_Cut]:
    """Straighten a box, and split it at wide gaps: the detector joins labels that stand close."""
    centre, length, height, angle = place
    zoom = 48 / max(height, 4)
    size = (max(1, round(length * zoom)), 48)
    matrix = cv2.getRotationMatrix2D((float(centre[0]), float(centre[1])), -angle, zoom)
    matrix[:, 2] += np.array(size) / 2 - centre
    strip = cv2.warpAffine(bgr, matrix, size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    ink = _ink(strip)
    if not ink.any():
        return []
    rows, columns = np.flatnonzero(ink.any(axis=1)), np.flatnonzero(ink.any(axis=0))
    letters = rows[-1] - rows[0] + 1
    back = cv2.invertAffineTransform(matrix)
    cuts = []
    for part in np.split(columns, np.flatnonzero(np.diff(columns) > 0.75 * letters) + 1):
        left, right = part[0], part[-1]
        top, bottom = np.flatnonzero(ink[:, left : right + 1].any(axis=1))[[0, -1]]
        corners = np.array([[left, top, 1], [right, top, 1], [right, bottom, 1], [left, bottom, 1]]) @ back.T
        image = strip[:, max(0, left - letters // 3) : right + letters // 3 + 1]
        cuts.append(_Cut(image, corners, (bottom - top + 1) / zoom, angle))
    return cuts


def _ink(strip: np.ndarray) -> np.ndarray:
    """Where the letters are, without the gridlines and bars that reach into the box."""
    contrast = np.abs(strip - np.median(strip, axis=(0, 1))).max(axis=2)
    ink = contrast > max(25, 0.4 * np.percentile(contrast, 98))
    ink[ink.mean(axis=1) > 0.92] = False
    _, parts, stats, _ = cv2.connectedComponentsWithStats(ink.astype(np.uint8))
    top, bottom = stats[:, cv2.CC_STAT_TOP], stats[:, cv2.CC_STAT_TOP] + stats[:, cv2.CC_STAT_HEIGHT]
    foreign = ((top == 0) & (bottom < 20)) | ((bottom == len(strip)) & (top > 28))
    return ink & ~foreign[parts]


def _read(cuts: list[_Cut]) -> list[tuple[Phrase, float]]:
    if not cuts:
        return []
    result = _engine().recognize_txt([cut.image for cut in cuts])
    return [
        (Phrase(text.strip(), *_bounds(cut.corners), float(cut.size), cut.angle, float(score)), score)
        for cut, text, score in zip(cuts, result.txts, result.scores, strict=True)
        if text.strip()
    ]


def _bounds(corners: np.ndarray) -> tuple[float, float, float, float]:
    left, top, right, bottom = map(float, (*corners.min(axis=0), *corners.max(axis=0)))
    return left, top, right, bottom


def _certainty(reading: list[tuple[Phrase, float]]) -> float:
    """The worst score, with a bonus for more letters and for the usual directions."""
    if not reading:
        return 0.0
    angle = reading[0][0].angle
    letters = min(4, max(len(phrase.text) for phrase, _ in reading))
    return min(score for _, score in reading) + 0.03 * letters + (0.05 if angle == 0 else 0.02 * (angle > 0))
