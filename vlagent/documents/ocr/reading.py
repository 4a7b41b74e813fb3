"""Reads strips, and measures what the recogniser passed over: it drops unknown scripts without a sign."""

from statistics import fmean

import numpy as np

from vlagent.documents.ocr.engine import Character, recognise
from vlagent.documents.ocr.strips import Reading, Strip

MIN_SCORE = 0.6
SURE = 0.7  # for one character


def read_strips(strips: list[Strip]) -> list[Reading]:
    return [_read(strip) for strip in strips]


def _read(strip: Strip) -> Reading:
    characters = recognise(strip.image)
    text = " ".join("".join(character.text for character in characters).split())
    marks = [character for character in characters if not character.text.isspace()]
    score = fmean(character.score for character in marks) if marks else 0.0
    return Reading(strip, text, score, _missed(strip, marks))


def _missed(strip: Strip, characters: list[Character]) -> float:
    """Dots, dashes and rules are not letter-high, and so do not count."""
    ink = strip.ink
    extent = len(ink) - ink[::-1].argmax(axis=0) - ink.argmax(axis=0)
    tall = ink.any(axis=0) & (extent > 0.35 * strip.letters)
    columns = np.arange(len(tall))
    for character in characters:
        if character.score >= SURE:
            tall &= np.abs(columns - character.x) > 0.55 * strip.letters
    return float(tall.sum() / strip.letters)
