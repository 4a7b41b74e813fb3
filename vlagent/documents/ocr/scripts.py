"""Reads the scripts that RapidOCR lacks with Tesseract, where that and the language are installed."""

import csv
import io
import os
import re
import shutil
import subprocess
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from statistics import fmean
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageOps

from vlagent.documents.ocr.strips import Reading, Strip

SCRIPTS = {"kor": re.compile("[가-힣]"), "ara": re.compile("[ء-ي]{2}")}  # by Tesseract's name
MISSED = 0.6  # letter heights of ink; from here on a line counts as not wholly read
MIN_SHARE = 0.03  # of a page's ink: less is a logo, a stamp or a pen stroke, and not worth a second reader
MIN_SCORE, DOUBTFUL, SURE = 0.65, 0.75, 0.85
SECONDS = 120
BORDERS = (0, 10)
_WON = re.compile(r"(?<![\w-])[\\W](?= ?\d{1,3},\d{3})")  # neither reader knows the sign


class _Word(NamedTuple):
    text: str
    left: int
    score: float


@cache
def languages() -> tuple[str, ...]:
    """Those of `SCRIPTS` that can be read on this machine."""
    installed = _tesseract("--list-langs").split() if shutil.which("tesseract") else []
    return tuple(name for name in SCRIPTS if name in installed)


def with_other_scripts(readings: list[Reading]) -> list[Reading]:
    readings = list(readings)
    length = sum(reading.strip.ink.shape[1] / reading.strip.letters for reading in readings)
    for language in languages():
        if sum(r.missed for r in readings if r.missed >= MISSED) <= MIN_SHARE * length:
            break
        doubtful = [index for index, r in enumerate(readings) if r.missed > MISSED / 2]
        # Tesseract's reading changes with the framing, so it gets two.
        lines = iter(_read([(readings[i].strip, border) for i in doubtful for border in BORDERS], language))
        for index in doubtful:
            tries = [_better(readings[index], next(lines), SCRIPTS[language]) for _ in BORDERS]
            readings[index] = min(tries, key=lambda reading: (reading.missed, -reading.score))
    if any(SCRIPTS["kor"].search(reading.text) for reading in readings):
        return [replace(reading, text=_WON.sub("₩", reading.text)) for reading in readings]
    return readings


def _better(first: Reading, words: list[_Word], script: re.Pattern) -> Reading:
    if not any(script.search(word.text) and word.score > SURE for word in words):
        return first
    score = fmean(word.score for word in words)
    if score < MIN_SCORE:
        return first
    # RapidOCR is the better reader of digits and Latin letters.
    latin = re.findall("[!-~]+", first.text)
    text = _joined([word._replace(text=_likest(word.text, latin)) for word in words], first.strip)
    agreed = _has_numbers_of(text, first.text) and _has_numbers_of(first.text, text)
    return replace(first, text=text, score=score, missed=0.0 if agreed and score > DOUBTFUL else MISSED)


def _has_numbers_of(text: str, other: str) -> bool:
    digits = re.sub(r"\D", "", text)
    return all(number in digits for number in re.findall(r"\d{4,}", other.replace(",", "")))


def _likest(word: str, others: list[str]) -> str:
    alike = get_close_matches(word, [other for other in others if len(other) == len(word)], 1, 0.5)
    return alike[0] if alike and word.isascii() else word


def _joined(words: list[_Word], strip: Strip) -> str:
    """Tesseract parts Korean words at syllables, so the ink decides where a space is."""
    text, last = "", 0
    inked = np.flatnonzero(strip.ink.any(axis=0))
    for word in words:
        before, after = inked[inked < word.left - 1], inked[inked >= word.left - 1]
        gap = after[0] - before[-1] if len(before) and len(after) else strip.letters
        unit = text[-1:].isdigit() and SCRIPTS["kor"].fullmatch(word.text)
        text += " " * (word.left < last or bool(gap > 0.33 * strip.letters and not unit)) + word.text
        last = word.left
    return text.strip()


def _read(strips: list[tuple[Strip, int]], language: str) -> list[list[_Word]]:
    """The words of each strip, inside its border. All go in one TIFF, because a start is slow."""
    first, *others = (_framed(strip, border) for strip, border in strips)
    first.save(pages := io.BytesIO(), "TIFF", save_all=True, append_images=others)
    table = _tesseract("-", "-", "-l", f"{language}+eng", "--psm", "7", "tsv", given=pages.getvalue())
    lines: list[list[_Word]] = [[] for _ in strips]
    for word in csv.DictReader(io.StringIO(table), delimiter="\t", quoting=csv.QUOTE_NONE):
        if text := (word["text"] or "").strip(" \u200e\u200f"):  # and the marks of direction
            index = int(word["page_num"]) - 1
            lines[index].append(_Word(text, int(word["left"]) - strips[index][1], float(word["conf"]) / 100))
    return lines


def _framed(strip: Strip, border: int) -> Image.Image:
    grey = Image.fromarray(strip.image).convert("L")
    return ImageOps.expand(grey, border, int(np.median(np.array(grey))))


def _tesseract(*arguments: str, given: bytes = b"") -> str:
    """Nothing if it fails: the lines then stay marked as unread."""
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
    try:
        done = subprocess.run(
            ["tesseract", *arguments], input=given, capture_output=True, env=environment, timeout=SECONDS
        )
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return done.stdout.decode(errors="replace")
