"""Puts phrases in the order in which a person reads them."""

from collections.abc import Iterable

from vlagent.documents.ocr import Phrase


def rows(phrases: Iterable[Phrase]) -> list[list[Phrase]]:
    """Phrases that stand side by side, from the top down and from left to right."""
    found: list[list[Phrase]] = []
    for phrase in sorted(phrases, key=lambda p: p.y):
        if found and _level(found[-1][0], phrase):
            found[-1].append(phrase)
        else:
            found.append([phrase])
    return [sorted(row, key=lambda p: p.left) for row in found]


def lines(phrases: Iterable[Phrase]) -> list[list[Phrase]]:
    """The rows in reading order."""
    return rows(phrases)


def _level(a: Phrase, b: Phrase) -> bool:
    return abs(a.y - b.y) < 0.6 * min(a.size, b.size)
