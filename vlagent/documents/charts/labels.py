"""Gives the text its parts: categories, the legend and the title."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from vlagent.documents.charts.numbers import readings
from vlagent.documents.charts.scene import Colour, Scene, near, runs
from vlagent.documents.ocr import Phrase


@dataclass(frozen=True)
class Label:
    text: str
    x: float


def find_categories(scene: Scene, phrases: list[Phrase], floor: float, places: list[float]) -> list[Label]:
    """The labels below the row `floor`, from left to right. `places` are those of the bars, if any."""
    below = [phrase for phrase in phrases if phrase.top > floor]
    if scene.turned:
        return _beside_bars(scene, below, places)
    rows = [[p for p in below if 0 <= p.top - first.top <= 0.9 * scene.letter] for first in below]
    enough = max(2, max(map(len, rows), default=0) / 2)
    row = min(
        (row for row in rows if len(row) >= enough), key=lambda row: min(p.top for p in row), default=[]
    )
    top = np.median([phrase.top for phrase in row]) if row else np.inf
    row = [phrase for phrase in below if abs(phrase.top - top) <= 0.9 * scene.letter]
    row = sorted((part for phrase in row for part in _split(phrase, places)), key=lambda phrase: phrase.x)
    if any(phrase.angle for phrase in row):
        return [Label(_in_full(phrase, below), x) for phrase, x in zip(row, _anchors(row), strict=True)]
    wrapped = [_with_wrapped_lines(phrase, below, scene.letter) for phrase in row]
    longer = [lines for lines in wrapped if len(lines) > 1]
    if len(longer) == 1 and abs(longer[0][0].x - (row[0].x + row[-1].x) / 2) < 2 * scene.letter:
        del longer[0][1:]  # the axis's title, under the middle label
    return [Label(" ".join(line.text for line in lines), lines[0].x) for lines in wrapped]


def _beside_bars(scene: Scene, phrases: list[Phrase], places: list[float]) -> list[Label]:
    """Labels of horizontal bars. The scene is turned, so `x` runs down the picture."""
    reach = min(np.diff(places).min(initial=np.inf) / 2, 2.5 * scene.letter)
    level = [phrase for phrase in phrases if abs(phrase.angle) < 60]  # not the axis's title
    labels = []
    for place in _with_gaps_filled(places):
        lines = [phrase for phrase in level if abs(phrase.x - place) < reach]
        if lines:
            lines.sort(key=lambda line: (round((line.x - place) / scene.letter), -line.y))
            labels.append(Label(" ".join(line.text for line in lines), place))
    return labels


def _with_gaps_filled(places: list[float]) -> list[float]:
    """Adds the places of bars that are too short to see, between the others and at both ends."""
    pitch = float(np.median(np.diff(places))) if len(places) > 1 else 0.0
    filled = [places[0] - pitch] if pitch else []
    for place, following in zip(places, [*places[1:], places[-1] + 2 * pitch], strict=True):
        count = max(1, round((following - place) / pitch)) if pitch else 1
        filled += np.linspace(place, following, count, endpoint=False).tolist()
    return filled


def _split(phrase: Phrase, places: list[float]) -> list[Phrase]:
    """Labels that nearly touch are read as one phrase: share its words among the bars above it."""
    covered = [place for place in places if phrase.left < place < phrase.right]
    if phrase.angle or len(covered) < 2:
        return [phrase]
    words: dict[float, list[str]] = {}
    start, letter = phrase.left, (phrase.right - phrase.left) / len(phrase.text)
    for word in phrase.text.split(" "):
        middle = start + letter * len(word) / 2
        words.setdefault(min(covered, key=lambda place: abs(place - middle)), []).append(word)
        start += letter * (len(word) + 1)
    return [replace(phrase, text=" ".join(part), left=x - 1, right=x + 1) for x, part in words.items()]


def _in_full(last: Phrase, phrases: list[Phrase]) -> str:
    """A label that runs upwards, with the words that the detector parted from it."""
    column = [p for p in phrases if p.angle == last.angle == 90 and abs(p.x - last.x) < last.size / 2]
    return " ".join(phrase.text for phrase in sorted(column or [last], key=lambda phrase: -phrase.y))


def _anchors(row: list[Phrase]) -> list[float]:
    """Slanted labels hang from their middles or from their upper ends: whichever is evenly spaced."""
    rising = np.median([phrase.angle for phrase in row]) > 0
    ends = [p.right - p.size / 2 if rising else p.left + p.size / 2 for p in row]
    return min([p.x for p in row], ends, key=lambda xs: np.abs(np.diff(xs) - np.median(np.diff(xs))).mean())


def _with_wrapped_lines(first: Phrase, phrases: list[Phrase], letter: float) -> list[Phrase]:
    lines = [first]
    for phrase in sorted(phrases, key=lambda phrase: phrase.top):
        if 0.9 * letter < phrase.top - lines[-1].top < 1.9 * letter and abs(phrase.x - first.x) < letter:
            lines.append(phrase)
    return lines


def find_legend(scene: Scene, colours: list[Colour]) -> dict[Colour, Phrase]:
    """For each colour, the phrase that follows a small sample of it. The scene must not be turned."""
    legend: dict[Colour, Phrase] = {}
    for colour in colours:
        ink = near(scene.pixels, colour, 40).astype(np.uint8)
        mask = cv2.morphologyEx(ink, cv2.MORPH_OPEN, np.ones((1, 5), np.uint8))  # not letters or the frame
        free = [phrase for phrase in scene.phrases if phrase not in legend.values()]
        gaps = {p: gap for p in free if (gap := _gap_to_sample(p, mask, scene.letter)) is not None}
        if gaps:
            legend[colour] = min(gaps, key=lambda phrase: (_is_value(phrase.text), gaps[phrase]))
    return legend


def _is_value(text: str) -> bool:
    return bool(readings(text)) and not (len(text) == 4 and text.startswith(("19", "20")))


def _gap_to_sample(phrase: Phrase, mask: np.ndarray, letter: float) -> float | None:
    if phrase.angle:
        return None
    row, reach = round(phrase.y), max(2, round(0.4 * letter))
    start = max(0, int(phrase.left - 8 * letter))
    window = mask[:, start : int(phrase.left + 1.5 * letter)]  # OCR may take the sample for a letter
    samples = runs(
        np.flatnonzero(window[max(0, row - reach) : row + reach + 1].any(axis=0)), gap=0.6 * letter
    )
    if not samples:
        return None
    before = [sample for sample in samples if 0 < phrase.left - start - sample[-1] < 2.2 * letter]
    sample = (before or samples)[-1]
    gap = phrase.left - start - sample[-1]
    around = window[max(0, row - round(2 * letter)) : row + round(2 * letter) + 1, sample[0] : sample[-1] + 1]
    small = 0.4 * letter <= sample[-1] - sample[0] <= 6 * letter and around.any(axis=1).mean() < 0.6
    return (gap if before else 3 * letter) if small and gap < 2.2 * letter else None


def find_title(phrases: list[Phrase], ceiling: float) -> str:
    """The largest level text above the row `ceiling`, with the lines that continue it."""
    above = [p for p in phrases if p.bottom < ceiling and p.angle == 0 and len(p.text) > 2]
    above = [phrase for phrase in above if not _is_value(phrase.text)]
    if not above:
        return ""
    size = max(phrase.size for phrase in above)
    lines = sorted((p for p in above if p.size > 0.8 * size), key=lambda phrase: phrase.top)
    first = lines[0]
    lines = [p for p in lines if p.top - first.top < 2 * size]
    lines.sort(key=lambda phrase: (phrase.top - first.top > 0.8 * size, phrase.left))
    return " ".join(line.text for line in lines)
