"""Reads the scripts that RapidOCR lacks with Tesseract, where that and the language are installed."""

import csv
import io
import os
import re
import shutil
import subprocess
from collections import defaultdict
from dataclasses import replace
from functools import cache
from statistics import fmean

import numpy as np
from PIL import Image

from vlagent.documents.ocr.strips import Reading, Strip

SCRIPTS = {"kor": re.compile("[가-힣]"), "ara": re.compile("[ء-ي]{2}")}  # by Tesseract's name
MISSED = 0.6  # letter heights of ink; from here on a line counts as not wholly read
MIN_SHARE = 0.03  # of a page's ink: less is a logo, a stamp or a pen stroke, and not worth a second reader
MIN_SCORE = 0.75
SECONDS = 120
_Word = dict[str, str]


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
        doubtful = [index for index, r in enumerate(readings) if r.missed > 0.1]
        lines = _read([readings[index].strip for index in doubtful], language)
        for number, index in enumerate(doubtful, 1):
            readings[index] = _better(readings[index], lines[number], SCRIPTS[language])
    return readings


def _better(first: Reading, words: list[_Word], script: re.Pattern) -> Reading:
    scores = [float(word["conf"]) / 100 for word in words if script.search(word["text"])]
    if not scores or fmean(scores) < MIN_SCORE:
        return first
    text, score = _joined(words, first.strip), fmean(float(word["conf"]) for word in words) / 100
    # RapidOCR is the better reader of digits.
    agreed = all(number in re.sub(r"\D", "", text) for number in re.findall(r"\d{3,}", first.text))
    return replace(first, text=text, score=score, missed=0.0 if agreed else MISSED)


def _joined(words: list[_Word], strip: Strip) -> str:
    """Tesseract parts Korean words at syllables, so the ink decides where a space is."""
    text, last = "", 0
    inked = np.flatnonzero(strip.ink.any(axis=0))
    for word in words:
        left = int(word["left"])
        before, after = inked[inked < left - 1], inked[inked >= left - 1]
        gap = after[0] - before[-1] if len(before) and len(after) else strip.letters
        text += " " * bool(left < last or gap > 0.33 * strip.letters) + word["text"]
        last = left
    text = re.sub("[\u200e\u200f]", "", text)  # marks of direction
    return re.sub(r"\\(?= ?\d)", "₩", text).strip()  # Korean fonts draw a backslash as the won sign


def _read(strips: list[Strip], language: str) -> dict[int, list[_Word]]:
    """The words of each strip, counted from 1. All go in one TIFF, because a start is slow."""
    first, *others = (Image.fromarray(strip.image).convert("L") for strip in strips)
    first.save(pages := io.BytesIO(), "TIFF", save_all=True, append_images=others)
    table = _tesseract("-", "-", "-l", f"{language}+eng", "--psm", "7", "tsv", given=pages.getvalue())
    lines = defaultdict(list)
    for word in csv.DictReader(io.StringIO(table), delimiter="\t", quoting=csv.QUOTE_NONE):
        if (word["text"] or "").strip():
            lines[int(word["page_num"])].append(word)
    return lines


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
