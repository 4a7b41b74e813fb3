"""Splits a question into words, and finds those that name a row, a series, a colour or a number."""

import calendar
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import Literal

from vlagent.documents.charts.numbers import readings, year_in
from vlagent.documents.charts.plot import ONLY_SERIES, Plot
from vlagent.documents.charts.queries import colours

TokenKind = Literal["word", "row", "series", "colour", "number", "year"]
MAX_WORDS = 60
_WORD = re.compile(r"(?<!\w)-?\d+(?:,\d{3})*(?:\.\d+)?(?![^\W\d])|(?:[^\W\d]\.){2,}|\w+")
_SLIGHT = {"a", "an", "and", "at", "by", "for", "in", "is", "of", "on", "or", "s", "the", "to", "what", "was"}
_SHORT = {name.lower(): name[:3].lower() for name in calendar.month_name[1:]}
_ORDINALS = ("first", "second", "third", "fourth")


@dataclass(frozen=True)
class Token:
    words: tuple[str, ...]
    kind: TokenKind = "word"
    names: frozenset[str] = frozenset()  # the rows' labels or the series that it may mean
    partial: bool = False  # only some words of the name were said

    @property
    def number(self) -> float | None:
        return next((found[0] for word in self.words if (found := readings(word))), None)


def words_of(text: str) -> list[str]:
    """In lower case, without accents, and with months and quarters in their short forms."""
    text = "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
    for count, ordinal in enumerate(_ORDINALS, start=1):
        text = re.sub(
            rf"\b(?:{ordinal}|{count}(?:st|nd|rd|th)) (q|h)(?:uarter|alf)\b", rf"\g<1>{count}", text
        )
    text = re.sub(r"['’]([0-9]{2})\b", lambda year: f" {_full_year(year[1])}", text)
    text = re.sub(r"\b(?:19|20)?([0-9]{2})/(?:19|20)?([0-9]{2})\b(?!/)", _season, text)
    return [_SHORT.get(word, word.rstrip(".")) for word in _WORD.findall(text)]


def _season(match: re.Match) -> str:
    """`2019/2020`, `2019/20` and `19/20` are one season, which begins in 2019."""
    is_season = (int(match[1]) + 1) % 100 == int(match[2])
    return f"{_full_year(match[1])} {match[2]}" if is_season else match[0]


def _full_year(digits: str) -> str:
    return f"{19 if digits > '50' else 20}{digits}"


def tokens_of(question: str, plot: Plot) -> list[Token]:
    tokens = [Token((word,)) for word in words_of(question)[:MAX_WORDS]]
    names: dict[tuple[TokenKind, str], list[str]] = {("row", label): words_of(label) for label in plot.labels}
    names |= {("series", name): words_of(name) for name in plot.series if name != ONLY_SERIES}
    for (kind, name), words in sorted(names.items(), key=lambda item: -len("".join(item[1]))):
        tokens = _with_whole_name(tokens, kind, name, words, list(names.values()))
    tokens = _with_colours(tokens)
    for kind in ("row", "series"):
        tokens = _with_partial_names(tokens, kind, {n: words for (k, n), words in names.items() if k == kind})
    return [
        replace(token, kind="year" if year_in(token.words[0]) else "number")
        if token.kind == "word" and token.number is not None
        else token
        for token in tokens
    ]


def _with_whole_name(
    tokens: list[Token], kind: TokenKind, name: str, words: list[str], every: list[list[str]]
) -> list[Token]:
    wanted = _squashed(words)
    if not wanted:
        return tokens
    taken = {_squashed(other) for other in every} - {wanted}
    for slack in (False, True):
        for length in sorted(range(1, len(words) + 3), key=lambda length: abs(length - len(words))):
            for start in range(len(tokens) - length + 1):
                span = tokens[start : start + length]
                said = [word for token in span for word in token.words]
                if length == 1 and span[0].kind == kind and _squashed(said) == wanted:  # `2020` and `2020*`
                    tokens[start] = replace(span[0], names=span[0].names | {name})
                is_free = all(token.kind == "word" for token in span) and _squashed(said) not in taken
                if is_free and (_squashed(said) == wanted or slack and _is_variant(said, words)):
                    token = Token(tuple(said), kind, frozenset([name]))
                    tokens = [*tokens[:start], token, *tokens[start + length :]]
                    return _with_whole_name(tokens, kind, name, words, every)
    return tokens


def _squashed(words: list[str]) -> str:
    return "".join(word for word in words if word not in _SLIGHT or len(words) == 1).replace(".", "")


def _is_variant(said: list[str], words: list[str]) -> bool:
    """Misspelt, by the asker or by OCR, or one is the other's initials."""
    one, other = _squashed(said), _squashed(words)
    if said[0] in _SLIGHT or said[-1] in _SLIGHT or re.sub(r"\D", "", one) != re.sub(r"\D", "", other):
        return False
    for long, short in ((said, other), (words, one)):
        initials = "".join(word[0] for word in long if word not in _SLIGHT)
        if len(initials) > 1 and short in (initials, initials + "a") and short.startswith(("u", "eu")):
            return True
    close = len(other) >= 5 and abs(len(one) - len(other)) <= 0.25 * len(other)
    return close and SequenceMatcher(None, one, other).ratio() >= 0.86


def _with_colours(tokens: list[Token]) -> list[Token]:
    joined: list[Token] = []
    for token in tokens:
        if token.kind != "word" or token.words[0] not in colours.WORDS:
            joined.append(token)
        elif joined and joined[-1].kind == "colour":
            joined[-1] = replace(joined[-1], words=joined[-1].words + token.words)
        else:
            joined.append(replace(token, kind="colour"))
    return joined


def _with_partial_names(tokens: list[Token], kind: TokenKind, names: dict[str, list[str]]) -> list[Token]:
    """Words that only some names hold point to those names; the rarer the word, the more it counts."""
    stems = {name: {_stem(word) for word in words if word not in _SLIGHT} for name, words in names.items()}
    holders = Counter(stem for own in stems.values() for stem in own)
    named = {name for token in tokens if token.kind == kind for name in token.names}
    while True:
        free = {
            _stem(t.words[0]): place for place, t in reversed(list(enumerate(tokens))) if t.kind == "word"
        }
        scores = {
            name: sum(1 / holders[stem] for stem in said) + 0.5 * _coverage(said, own)
            for name, own in stems.items()
            if name not in named and _is_telling(said := own & free.keys(), holders, len(names))
        }
        if not scores:
            return tokens
        best = max(scores, key=scores.__getitem__)
        said = stems[best] & free.keys()
        tied = frozenset(name for name in scores if scores[name] == scores[best] and said <= stems[name])
        named |= {name for name in scores if said <= stems[name]}
        places = sorted(free[stem] for stem in said)
        words = tuple(tokens[place].words[0] for place in places)
        token = Token(words, kind, tied, partial=_coverage(said, stems[best]) < 0.7)
        tokens = [token if i == places[0] else t for i, t in enumerate(tokens) if i not in places[1:]]


def _stem(word: str) -> str:
    return re.sub(r"(?:ing|e[ds]?|s)$", "", word)[:9] if word.isalpha() and len(word) > 3 else word


def _coverage(said: set[str], own: set[str]) -> float:
    return len(said) / len(own)


def _is_telling(said: set[str], holders: Counter[str], count: int) -> bool:
    return any(holders[stem] < count for stem in said) and (len(said) > 1 or len(max(said)) > 1)
