"""Splits text into the pieces that spans and word matches are made of."""

import re
from bisect import bisect_left
from functools import lru_cache
from typing import Any

_PIECE = re.compile(r"\{\w+\}|[^\W_]+|\S")
_WORD = re.compile(r"[^\W_]+")
_NUMBER = re.compile(r"(?:(?<!\w)-)?\d{1,15}(?:,\d{3})*(?:\.\d+)?")


class Text:
    """A text as words, `{SECRET}`s and single marks, each with its place."""

    def __init__(self, text: str, limit: int | None = None) -> None:
        self.text = text
        self.places = [match.span() for match in _PIECE.finditer(text)][:limit]
        self.pieces = [text[start:end] for start, end in self.places]
        self.stems = [stem(piece) for piece in self.pieces]
        self.words = frozenset(s for s in self.stems if s[0].isalnum())
        self._lower = [piece.lower() for piece in self.pieces]

    def __len__(self) -> int:
        return len(self.pieces)

    def spaced(self, index: int) -> bool:
        """Whether white space, or the start of the text, comes before a piece."""
        return index == 0 or self.places[index - 1][1] < self.places[index][0]

    def span(self, first: int, last: int) -> str:
        return self.text[self.places[first][0] : self.places[last][1]]

    def run(self, start: int, end: int) -> range:
        """The pieces that begin between two characters."""
        return range(bisect_left(self.places, (start,)), bisect_left(self.places, (end,)))

    def occurrences(self, phrase: "Text") -> list[range]:
        """Where a phrase stands in this text, in any letter case."""
        wanted, count = phrase._lower, len(phrase)
        if not count or not phrase.words <= self.words:
            return []
        starts = range(len(self) - count + 1)
        return [range(i, i + count) for i in starts if self._lower[i : i + count] == wanted]


def stem(word: str) -> str:
    """Enough to match a plural with its singular; the sentence encoder does the rest."""
    word = word.lower()
    return word[:-1] if len(word) > 3 and word.endswith("s") else word


@lru_cache(maxsize=20_000)
def split(text: str) -> Text:
    return Text(text)


@lru_cache(maxsize=20_000)
def words_in(text: str) -> tuple[str, ...]:
    """The stems alone, which is far quicker than `split`."""
    return tuple(map(stem, _WORD.findall(text)))


def number_in(text: str) -> float | None:
    return float(found[0].replace(",", "")) if (found := _NUMBER.search(text)) else None


def label(text: str) -> Text:
    """A label without the marks that forms put after it."""
    return split(text.rstrip(" :*") or text)


def share(words: frozenset[Any], among: frozenset[Any] | set[Any]) -> float:
    """The fraction of `words` that are among the others."""
    return len(words & among) / len(words) if words else 0.0
