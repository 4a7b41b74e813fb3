"""Reads a whole page from its pixels, however it lies."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from vlagent.documents.content import Content
from vlagent.documents.evidence import Box, covered
from vlagent.documents.ocr import engine
from vlagent.documents.ocr.labels import best_reading, orientations, read_strays
from vlagent.documents.ocr.phrase import Phrase
from vlagent.documents.ocr.reading import MIN_SCORE, read_strips
from vlagent.documents.ocr.scripts import MISSED, with_other_scripts
from vlagent.documents.ocr.strips import HEIGHT, Place, cut, place_of
from vlagent.documents.turning import Turn, bounds, turned

DETECTED_PIXELS = 700_000  # the detector's time and memory grow with the area
MAX_DETECTED_PIXELS = 4_000_000
SMALL_LINE = 14  # pixels; lower lines are lost, or run together
GAP = 1.3  # in letter heights: wider than a typewriter's space
MIN_SKEW = 0.4  # degrees, as measured on many lines
MANY_PHRASES = 8  # with fewer it may be a photo, where twigs pass for digits


def read_scan(pixels: np.ndarray, known: Sequence[Box] = ()) -> Content:
    """An RGB page. Text that is `known` already is left out, and shows that the page is upright."""
    bgr = np.ascontiguousarray(pixels[..., ::-1])
    boxes = [box for box in _detect(bgr) if sum(covered(bounds(box), by) for by in known) < 0.25]
    bgr, boxes = _shrunk(bgr, boxes)
    zoom = pixels.shape[1] / bgr.shape[1]
    turn = Turn(0.0 if known else _turn(bgr, boxes), (bgr.shape[1], bgr.shape[0]))
    bgr, boxes = turned(bgr, turn), [turn.points(box) for box in boxes]
    found = engine.in_parallel(lambda box: best_reading(bgr, _places(box), GAP), boxes)
    readings = with_other_scripts([reading for parts in found for reading in parts])
    phrases = [reading.phrase for reading in readings if reading.text and reading.score >= MIN_SCORE]
    unread = [reading.phrase for reading in readings if reading.missed >= MISSED]
    if not any(map(_is_surely_text, phrases)):
        return Content([], [turn.back(phrase.box) for phrase in unread]).scaled(zoom)
    if not known and len(phrases) >= MANY_PHRASES:
        phrases += [p for p in read_strays(bgr, phrases + unread) if p.text.isdigit()]
    return Content(phrases, [phrase.box for phrase in unread], turn.degrees).scaled(zoom)


def read_line(pixels: np.ndarray, box: Box) -> str:
    """The first words of a level line, or nothing unless they are read beyond doubt."""
    left, top, right, bottom = box
    height = 1.4 * (bottom - top)
    length = min(right - left, 10 * height)
    place = Place(np.array([left + length / 2, (top + bottom) / 2]), length + height / 3, height, 0.0)
    readings = read_strips(cut(pixels, place, GAP))
    sure = all(reading.score > 0.9 and reading.missed < MISSED for reading in readings)
    return " ".join(reading.text for reading in readings) if sure else ""


def _is_surely_text(phrase: Phrase) -> bool:
    """In a photo, some shape always passes for one letter."""
    letters = sum(map(str.isalnum, phrase.text))
    return letters > 2 or (letters > 0 and phrase.score > 0.95)


def _detect(bgr: np.ndarray) -> list[np.ndarray]:
    """A second, closer look is taken where the print is small."""
    height, width = bgr.shape[:2]
    most = min(
        2.0, math.sqrt(MAX_DETECTED_PIXELS / (height * width)), engine.MAX_DETECTED_SIDE / max(height, width)
    )
    scale = min(most, math.sqrt(DETECTED_PIXELS / (height * width)))
    boxes = engine.detect(bgr, scale)
    if boxes and (line := _line_height(boxes) * scale) < SMALL_LINE and most > 1.2 * scale:
        return engine.detect(bgr, min(most, scale * 1.4 * SMALL_LINE / line))
    return boxes


def _line_height(boxes: list[np.ndarray]) -> float:
    return float(np.median([place_of(box).height for box in boxes]))


def _shrunk(bgr: np.ndarray, boxes: list[np.ndarray]) -> tuple[np.ndarray, list[np.ndarray]]:
    """Strips cut from much larger print would be jagged."""
    scale = 1.2 * HEIGHT / _line_height(boxes) if boxes else 1.0
    if scale > 0.8:
        return bgr, boxes
    return cv2.resize(bgr, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), [b * scale for b in boxes]


def _turn(bgr: np.ndarray, boxes: list[np.ndarray]) -> float:
    """The angle that makes the lines level. Zero unless they agree on one: a chart's labels do not."""
    lines = sorted((p for p in map(place_of, boxes) if p.length > 2 * p.height), key=lambda p: -p.length)
    if not lines:
        return 0.0
    angles, lengths = np.array([(line.angle, line.length) for line in lines]).T
    offsets = (angles[None] - angles[:, None] + 90) % 180 - 90
    commonest = ((np.abs(offsets) < 8) @ lengths).argmax()
    agreeing = np.flatnonzero(np.abs(offsets[commonest]) < 8)
    if len(agreeing) < 0.75 * len(lines):
        return 0.0
    longest = agreeing[: max(3, len(agreeing) // 3)]
    angle = float(angles[commonest] + np.median(offsets[commonest, longest]))
    samples = [lines[i]._replace(angle=angles[commonest] + offsets[commonest, i]) for i in agreeing[:5]]
    angle += 180 * _upside_down(bgr, samples)
    quarters = 90 * round(angle / 90)
    least = MIN_SKEW if len(agreeing) >= 5 else 5 * MIN_SKEW
    return (180 - (quarters if abs(angle - quarters) < least else angle)) % 360 - 180


def _upside_down(bgr: np.ndarray, lines: list[Place]) -> bool:
    def legibility(turn: float, sample: list[Place], other_scripts: bool = False) -> float:
        places = [
            Place(centre, min(length, 8 * high), high, at + turn) for centre, length, high, at in sample
        ]
        readings = read_strips([strip for place in places for strip in cut(bgr, place, GAP)])
        readings = with_other_scripts(readings) if other_scripts else readings
        letters = sum(reading.strip.ink.shape[1] for reading in readings) or 1
        return sum(r.score**4 * r.strip.ink.shape[1] for r in readings if r.missed < MISSED) / letters

    if legibility(0, lines[:3]) > 0.95:
        return False
    upright, inverted = legibility(0, lines), legibility(180, lines)
    if max(upright, inverted) < 0.5:
        upright, inverted = legibility(0, lines, True), legibility(180, lines, True)
    return inverted > upright + (0.1 if abs(lines[0].angle) < 45 else 0)


def _places(box: np.ndarray) -> list[Place]:
    """A long line is cut along its own slope, which a fold or the camera's angle changes."""
    line = place_of(box)
    return [line] if abs(line.angle) < 10 and line.length > 3 * line.height else orientations(box)
