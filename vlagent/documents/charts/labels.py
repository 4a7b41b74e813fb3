"""Finds the labels of the categories."""

from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from vlagent.documents.charts.numbers import is_value
from vlagent.documents.charts.scene import PROSE, Mark, Scene
from vlagent.documents.charts.text import joined
from vlagent.documents.ocr import Phrase


@dataclass(frozen=True)
class Label:
    text: str
    x: float


def find_categories(scene: Scene, phrases: list[Phrase], floor: float, places: list[float]) -> list[Label]:
    """The labels below the row `floor`, from left to right. `places` are those of the bars, if any."""
    below = [
        p for p in phrases if min(p.top + 0.7 * scene.letter, p.y - 3) > floor and len(p.text) < 2 * PROSE
    ]
    if scene.turned:
        return _beside_bars(scene, below, places)
    rows = [[p for p in below if 0 <= p.top - first.top <= 0.9 * scene.letter] for first in below]
    enough = max(2, min(max(map(len, rows), default=0), len(places) or 99) / 2)
    row = min((r for r in rows if len(r) >= enough), key=lambda row: min(p.top for p in row), default=[])
    top = np.median([phrase.top for phrase in row]) if row else np.inf
    row = [phrase for phrase in below if abs(phrase.top - top) <= 0.9 * scene.letter]
    row = sorted((part for phrase in row for part in _split(phrase, places)), key=lambda phrase: phrase.x)
    if sum(abs(phrase.angle) > 15 for phrase in row) > len(row) / 2:
        return [Label(_in_full(p, below), x) for p, x in zip(row, _anchors(row, places), strict=True)]
    row = _with_words_joined(row, places, scene.letter)
    wrapped = [_with_wrapped_lines(phrase, below, scene.letter) for phrase in row]
    longer = [lines for lines in wrapped if len(lines) > 1]
    if len(longer) == 1 and abs(longer[0][0].x - (row[0].x + row[-1].x) / 2) < 2 * scene.letter:
        del longer[0][1:]  # the axis's title, under the middle label
    return [Label(" ".join(line.text for line in lines), lines[0].x) for lines in wrapped]


def over_bars(scene: Scene, phrases: list[Phrase], bars: list[Mark]) -> list[Label]:
    """Labels of horizontal bars that stand on a line of their own, each above its bar."""
    return [
        Label(phrase.text, bar.x)
        for bar in bars
        for phrase in phrases
        if not bar.stacked and abs(phrase.bottom - (bar.base or 0)) < 1.5 * scene.letter
        if 0 < bar.x - bar.width / 2 - phrase.x < 1.6 * scene.letter
    ]


def _with_words_joined(row: list[Phrase], places: list[float], letter: float) -> list[Phrase]:
    """OCR parts a label at a wide space. Its words stand closer than labels do, or under one bar."""
    gaps = [b.left - a.right for a, b in pairwise(row)]
    labels = row[:1]
    for phrase, gap in zip(row[1:], gaps, strict=True):
        owners = {min(places, key=lambda place: abs(place - p.x), default=p.x) for p in (labels[-1], phrase)}
        together = len(owners) == 1 if places else gap < 0.5 * np.percentile(gaps, 70)
        labels[-1:] = (
            [joined([labels[-1], phrase])] if together and gap < 1.4 * letter else [labels[-1], phrase]
        )
    return labels


def _beside_bars(scene: Scene, phrases: list[Phrase], places: list[float]) -> list[Label]:
    """Labels of horizontal bars. The scene is turned, so `x` runs down the picture."""
    pitch = float(np.median(np.diff(places))) if len(places) > 1 else np.inf
    reach = min(pitch / 2, 3.5 * scene.letter)
    level = [phrase for phrase in phrases if abs(phrase.angle) < 60]  # not the axis's title
    choices = [choice for place in places for choice in _texts_at(place, reach, level, scene.letter)]

    def alignment(text: Phrase) -> int:
        apart = [min(abs(text.top - c.top), abs(text.y - c.y), abs(text.bottom - c.bottom)) for c in choices]
        return sum(gap < scene.letter for gap in apart)

    def label_at(place: float) -> Phrase | None:
        """Totals may stand between the labels and the bars, but the labels are in line with each other."""
        texts = _texts_at(place, reach, level, scene.letter)
        return max(
            texts, key=lambda t: (alignment(t) > len(places) / 2, not is_value(t.text), -t.top), default=None
        )

    labels = [
        Label(text.text, place) for place in _with_gaps_filled(places, pitch) if (text := label_at(place))
    ]
    for side in (-1, 1) if labels and len(places) > 1 else ():  # bars that are too short to see
        x = places[0 if side < 0 else -1]
        while (text := label_at(x + side * pitch)) and abs(text.x - x - side * pitch) < 0.5 * scene.letter:
            if alignment(text) <= len(places) / 2:
                break
            labels.append(Label(text.text, x := text.x))
    return sorted(labels, key=lambda label: label.x)


def _texts_at(place: float, reach: float, phrases: list[Phrase], letter: float) -> list[Phrase]:
    """The blocks of text in line with a bar."""
    blocks: list[list[Phrase]] = []
    for phrase in sorted((p for p in phrases if abs(p.x - place) < reach), key=lambda p: p.top):
        if blocks and phrase.top - max(p.bottom for p in blocks[-1]) < 1.4 * letter:
            blocks[-1].append(phrase)
        else:
            blocks.append([phrase])
    return [joined(sorted(b, key=lambda p: (round((p.x - b[0].x) / (1.2 * letter)), -p.y))) for b in blocks]


def _with_gaps_filled(places: list[float], pitch: float) -> list[float]:
    counts = [max(1, round((following - place) / pitch)) for place, following in pairwise(places)]
    spans = zip(pairwise(places), counts, strict=True)
    return [float(x) for (a, b), count in spans for x in np.linspace(a, b, count, endpoint=False)] + places[
        -1:
    ]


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


def _anchors(row: list[Phrase], places: list[float]) -> list[float]:
    """Slanted labels hang from their middles or their upper ends: whichever fits the bars, or is even."""
    if len(row) == len(places):
        return places
    rising = np.median([phrase.angle for phrase in row]) > 0
    ends = [p.right - p.size / 2 if rising else p.left + p.size / 2 for p in row]

    def misfit(xs: list[float]) -> float:
        if places:
            return float(np.abs(np.subtract.outer(xs, places)).min(axis=1).mean())
        return float(np.abs(np.diff(xs) - np.median(np.diff(xs))).mean())

    return min([p.x for p in row], ends, key=misfit)


def _with_wrapped_lines(first: Phrase, phrases: list[Phrase], letter: float) -> list[Phrase]:
    lines = [first]
    for phrase in sorted(phrases, key=lambda phrase: phrase.top):
        if 0.9 * letter < phrase.top - lines[-1].top < 1.9 * letter and abs(phrase.x - first.x) < letter:
            lines.append(phrase)
    return lines
