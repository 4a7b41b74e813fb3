"""Reads the labels of a chart or drawing, each at its own angle."""

import cv2
import numpy as np

from vlagent.documents.ocr import engine
from vlagent.documents.ocr.phrase import Phrase
from vlagent.documents.ocr.reading import MIN_SCORE, read_strips
from vlagent.documents.ocr.scripts import with_other_scripts
from vlagent.documents.ocr.strips import Place, Reading, cut, place_of

DETECT_SIDE = 960  # the detector's time and memory grow with the area
MAX_STRAYS = 40
GAP = 0.75  # in letter heights; the detector joins labels that stand close


def read_text(pixels: np.ndarray) -> list[Phrase]:
    """Every phrase in an RGB picture, level or rotated."""
    bgr = np.ascontiguousarray(pixels[..., ::-1])
    boxes = engine.detect(bgr, min(2.0, DETECT_SIDE / max(bgr.shape[:2])))
    found = engine.in_parallel(lambda box: best_reading(bgr, orientations(box), GAP), boxes)
    readings = with_other_scripts([reading for parts in found for reading in parts])
    phrases = [reading.phrase for reading in readings if reading.text and reading.score >= MIN_SCORE]
    return phrases + read_strays(bgr, phrases)


def best_reading(bgr: np.ndarray, places: list[Place], gap: float) -> list[Reading]:
    return max((read_strips(cut(bgr, place, gap)) for place in places), key=_certainty)


def read_strays(bgr: np.ndarray, phrases: list[Phrase]) -> list[Phrase]:
    """The detector overlooks lone letters and digits."""
    readings = read_strips([strip for place in _strays(bgr, phrases) for strip in cut(bgr, place, GAP)])
    return [r.phrase for r in readings if r.score >= 0.9 and any(map(str.isalnum, r.text))]


def orientations(box: np.ndarray) -> list[Place]:
    """Text in a tall box may run up or down, or be one upright digit."""
    centre, length, thickness, angle = along = place_of(box)
    width, height = np.ptp(box, axis=0)
    level = Place(centre, width, height, 0.0)
    if abs(angle) < 10:
        return [level]
    turns = [along] if abs(angle) < 80 else [Place(centre, height, width, turn) for turn in (90.0, -90.0)]
    return [level, *turns] if length < 2.2 * thickness else turns


def _strays(bgr: np.ndarray, phrases: list[Phrase]) -> list[Place]:
    """Letter-sized ink outside every phrase."""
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
        Place(
            np.array([left + (width - 1) / 2, top + (height - 1) / 2]),
            width + 0.7 * height,
            1.7 * height,
            0.0,
        )
        for left, top, width, height, _ in cv2.connectedComponentsWithStats(words)[2][1:]
        if height > 0.55 * letter and width > 0.25 * height
    ][:MAX_STRAYS]


def _certainty(readings: list[Reading]) -> float:
    """The worst score, with a bonus for more letters and for the usual directions."""
    read = [reading for reading in readings if reading.text]
    if not read:
        return 0.0
    angle = read[0].strip.angle
    letters = min(4, max(len(reading.text) for reading in read))
    return min(r.score for r in read) + 0.03 * letters + (0.05 if angle == 0 else 0.02 * (angle > 0))
