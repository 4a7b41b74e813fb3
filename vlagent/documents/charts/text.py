"""Mends what OCR makes of a chart's labels."""

import re
from dataclasses import replace
from itertools import product

import cv2
import numpy as np

from vlagent.documents.charts.numbers import readings
from vlagent.documents.charts.scene import Scene
from vlagent.documents.evidence import around
from vlagent.documents.ocr import Phrase
from vlagent.documents.ocr.labels import best_reading
from vlagent.documents.ocr.strips import Place

# A legend's sample or a leader before a label, or a tick mark after it, is read as a character.
_MARKS = re.compile(r"^[■□●•◆▪▲→·\s]+|^[-1]?[0Oo○][-–—] (?=[^\W\d])|^[-–—]+\s*(?=[^\W\d])|[-–—•·\s]+$")


def mended(scene: Scene) -> Scene:
    phrases = [replace(p, text=_MARKS.sub("", p.text)) for p in _with_slanted_reread(scene)]
    phrases = [p for p in phrases if len(p.text) > 1 or p.text and p.size < 3 * scene.letter]  # not a shape
    return replace(scene, phrases=_with_thousands(_with_cut_numbers_reread(phrases, scene)))


def joined(phrases: list[Phrase]) -> Phrase:
    left, top, right, bottom = around(phrase.box for phrase in phrases)
    text = " ".join(phrase.text for phrase in phrases)
    return replace(phrases[0], text=text, left=left, top=top, right=right, bottom=bottom)


def is_slanted(phrase: Phrase) -> bool:
    return 15 < abs(phrase.angle) < 75


def _with_cut_numbers_reread(phrases: list[Phrase], scene: Scene) -> list[Phrase]:
    """The detector may cut `1.000` through a digit, which leaves `1.00` and `00`."""
    heads = [p for p in phrases if re.search(r"[0-9][.,][0-9]{0,2}$", p.text) and not p.angle]
    tails = [p for p in phrases if re.fullmatch(r"[0-9]{1,3}", p.text)]
    for head, tail in product(heads, tails):
        if abs(head.y - tail.y) < 0.4 * tail.size and abs(tail.left - head.right) < 0.15 * tail.size:
            whole = joined([head, tail])
            place = Place(
                np.array([whole.x, whole.y]), whole.right - whole.left + head.size, 1.7 * head.size, 0
            )
            read = best_reading(np.ascontiguousarray(scene.pixels[..., ::-1]), [place], gap=2)
            if len(read) == 1 and read[0].score > 0.9 and readings(read[0].text):
                phrases = [*(p for p in phrases if p not in (head, tail)), replace(whole, text=read[0].text)]
    return phrases


def _with_thousands(phrases: list[Phrase]) -> list[Phrase]:
    """The space in `1 250` is as wide as a gap between labels, because a 1 is narrow."""
    kept: list[Phrase] = []
    for phrase in sorted(phrases, key=lambda p: p.left):
        follows = re.match(r"[0-9]{3}(?![0-9])", phrase.text)
        head = next((p for p in kept if _is_head(p, phrase)), None) if follows else None
        if head:
            kept.remove(head)
        kept.append(joined([head, phrase]) if head else phrase)
    return kept


def _is_head(head: Phrase, tail: Phrase) -> bool:
    reach = 0.8 + 0.4 * (head.text[-1] == "1") + 0.3 * (tail.text[0] == "1")
    beside = abs(head.y - tail.y) < 0.4 * tail.size and -2 < tail.left - head.right < reach * tail.size
    return beside and bool(re.fullmatch(r"[-−$€£]?[1-9][0-9]?( [0-9]{3})*|[0-9]{3}( [0-9]{3})+", head.text))


def _with_slanted_reread(scene: Scene) -> list[Phrase]:
    """The detector breaks up short slanted labels. Turned level, their row falls into clean lines."""
    slanted = [p for p in scene.phrases if is_slanted(p) and p.score < 1]
    if len(slanted) < 3:
        return scene.phrases
    top, angle = np.median([p.top for p in slanted]), float(np.median([p.angle for p in slanted]))
    slanted = [p for p in slanted if abs(p.top - top) < scene.letter]
    pieces = [
        p for p in scene.phrases if top < p.y < top + 2.5 * scene.letter and len(p.text) < 5 and not p.angle
    ]
    if len(slanted) < 3 or len(pieces) < 2:
        return scene.phrases
    left, _, right, bottom = around(p.box for p in slanted + pieces)
    mask = np.zeros(scene.ink.shape, np.uint8)
    band = np.s_[int(top) : int(bottom) + 2, max(0, int(left) - 2) : int(right) + 3]
    mask[band] = scene.ink[band]
    bgr = np.ascontiguousarray(scene.pixels[..., ::-1])
    places = _lines(mask, 45 * np.sign(angle) if abs(abs(angle) - 45) < 9 else angle, scene.letter)
    read = [
        r.phrase for place in places for r in best_reading(bgr, [place], gap=2) if r.text and r.score > 0.6
    ]
    return [p for p in scene.phrases if not (top < p.y < bottom and left < p.x < right)] + read


def _lines(mask: np.ndarray, angle: float, letter: float) -> list[Place]:
    along = np.array([np.cos(np.radians(angle)), -np.sin(np.radians(angle))])
    across, reach = np.array([-along[1], along[0]]), round(0.7 * letter)
    ends = [tuple(np.round(reach + side * reach * along).astype(int).tolist()) for side in (-1, 1)]
    stroke = cv2.line(np.zeros((2 * reach + 1,) * 2, np.uint8), ends[0], ends[1], 1)
    count, parts = cv2.connectedComponents(cv2.dilate(mask, stroke))
    points = np.argwhere(mask)[:, ::-1]
    owners, places = parts[mask > 0], []
    for index in range(1, count):
        own = points[owners == index] @ np.stack([along, across], axis=1)
        (length, height), middle = np.ptp(own, axis=0), (own.min(axis=0) + own.max(axis=0)) / 2
        if 0.5 * letter < height < 2 * letter:
            places.append(Place(middle[0] * along + middle[1] * across, length + letter, 1.7 * height, angle))
    return places
