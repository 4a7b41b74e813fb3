"""Puts phrases in the order in which a person reads them: tables by rows, prose column by column."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from vlagent.documents.ocr import Phrase

Row = list[Phrase]
MIN_PROSE_LINES = 4  # on each side of a gutter


def rows(phrases: Iterable[Phrase]) -> list[Row]:
    """Phrases that stand side by side, from the top down and from left to right."""
    found: list[Row] = []
    for phrase in sorted(phrases, key=lambda p: p.y):
        if found and _level(found[-1], phrase):
            found[-1].append(phrase)
        else:
            found.append([phrase])
    return [sorted(row, key=lambda p: p.left) for row in found]


def lines(phrases: Iterable[Phrase]) -> list[Row]:
    """The rows in reading order. Text at an angle, such as a watermark, comes last."""
    phrases = list(phrases)
    slanted = [[phrase] for phrase in phrases if abs(phrase.angle) > 20]
    return _by_column([phrase for phrase in phrases if abs(phrase.angle) <= 20]) + slanted


def _level(row: Row, phrase: Phrase) -> bool:
    """Measured from the row's nearest phrase, so that a row of a photo may sag."""
    nearest = min(row[-30:], key=lambda p: abs(p.x - phrase.x))
    beside = min(nearest.right, phrase.right) - max(nearest.left, phrase.left) < phrase.size
    size = min(nearest.size, phrase.size)
    if not beside:
        return abs(nearest.y - phrase.y) < 0.4 * size
    return abs(nearest.y - phrase.y) < 0.7 * size and abs(row[0].y - phrase.y) < size


def _by_column(phrases: list[Phrase]) -> list[Row]:
    found = rows(phrases)
    _, gutter, start, end = max(_gutters(found), default=(0, 0.0, 0, 0))
    if start == end:
        return found
    above, beside, below = (
        [p for row in part for p in row] for part in (found[:start], found[start:end], found[end:])
    )
    left, right = [p for p in beside if p.left < gutter], [p for p in beside if p.left >= gutter]
    return [row for part in (above, left, right, below) for row in _by_column(part)]


def _gutters(found: list[Row]) -> Iterator[tuple[int, float, int, int]]:
    """Each blank stripe with prose on both sides: how much prose, its x, and its first and last row."""
    prose = (p for row in found for p in row if _is_prose(p))
    for x in {round(p.left / max(p.size, 1)): p.left - 0.5 * p.size for p in prose}.values():
        end = 0
        for crossed, run in groupby(any(p.left < x < p.right for p in row) for row in found):
            start, end = end, end + len(list(run))
            if not crossed and (count := min(_prose_beside(found[start:end], x, side) for side in (-1, 1))):
                yield count, x, start, end


def _prose_beside(stretch: Iterable[Row], x: float, side: int) -> int:
    """The lines of prose that border on x from the left (-1) or right (1). Zero if they are few."""
    sides = ([p for p in row if (p.left >= x) == (side > 0)] for row in stretch)
    nearest = [row[0 if side > 0 else -1] for row in sides if row]
    prose = sum(
        _is_prose(p) and abs((p.left if side > 0 else p.right) - x) < 0.6 * (p.right - p.left)
        for p in nearest
    )
    return prose if prose >= max(MIN_PROSE_LINES, 0.3 * len(nearest)) else 0


def _is_prose(phrase: Phrase) -> bool:
    return phrase.right - phrase.left > 11 * phrase.size and phrase.text.count(" ") >= 3
