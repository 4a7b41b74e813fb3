"""Settles from a whole document how it writes numbers and dates."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from babel import Locale

from vlagent.documents.extraction.currencies import CURRENCY
from vlagent.documents.extraction.dates import Date, Order, dates_in
from vlagent.documents.extraction.glossary import TERMS, wording
from vlagent.documents.extraction.numbers import numbers_in

_COMMON_WORDS = {
    "en": "the and for with your you this please",
    "de": "und der die das für mit sie wir ihre bitte straße",
    "fr": "les des pour avec vous votre nous est rue",
    "nl": "het een voor wij uw naar niet straat",
}
_BY_LANGUAGE: dict[str, tuple[str, Order]] = {
    "en": (".", ""), "de": (",", "dmy"), "fr": (",", "dmy"), "nl": (",", "dmy"), "ko": (".", "ymd"),
}  # fmt: skip
# English is written both ways, so there the country decides. Few but the United States put the month first.
_MONTH_FIRST_COUNTRIES = {"US", "CA", "PH"}
_MONTH_FIRST = [
    r"\b[A-Z]{2},? [0-9]{5}(?:-[0-9]{4})?\b(?! [A-Z])",  # a state and a ZIP code
    r"\bUSA?\b|United States",
    r"(?i)\bsales tax",
    r"\+1\b|\([0-9]{3}\) ?[0-9]{3}-[0-9]{4}\b",
    r"\$ ?[0-9]|\bUSD\b",
    r"\b(?:LLC|Inc)\b",
]
_DAY_FIRST = [
    r"(?<![A-Za-z])(?:VAT|GST|ABN)",
    r"\+ ?[2-79][0-9]",
    r"\b[A-Z]{1,2}[0-9][0-9A-Z]? [0-9][A-Z]{2}\b",  # a British postcode
    r"(?i)\b(?:gmbh|sarl|plc|pty|pvt|pte|b\.v\b)|bhd\b|berhad",
    r"(?i)(?:tel|phone|fax)\D{0,8}0[1-9]",  # a trunk prefix, which North America lacks
    r"(?:^|[,.] ?)[0-9]{4,5},? ?[A-Z][A-Za-z]+(?: [A-Za-z]+)?[,.]",  # a postcode before its town
]
_CLUES_NEEDED = 2
_IN_PAIRS = re.compile(r"[0-9]{2}(?: ?- ?[0-9]{2}){2}")
_SORT_CODE = re.compile(r"(?i)\bsort[- ]?code|\bs/c\b")


class Habits(NamedTuple):
    decimal: str = ""  # empty where the document does not show it
    order: Order = ""


def habits_of(texts: Sequence[str]) -> Habits:
    """What the document's own numbers and dates prove, or else what is usual in its language or country."""
    marks: Counter[str] = Counter()
    dates: list[Date] = []
    in_pairs: list[Date] = []
    for text in texts:
        for found in dates_in(text):
            (in_pairs if _IN_PAIRS.fullmatch(text, found.start, found.end) else dates).append(found)
            text = text[: found.start] + " " * (found.end - found.start) + text[found.end :]
        marks.update(number.decimal for number in numbers_in(text))
    whole = "\n".join(texts)
    decimal, order = _BY_LANGUAGE.get(_language(whole), ("", ""))
    if not decimal and re.search(r"[$£₩¥]", whole):
        decimal = "."
    if marks["."] != marks[","]:
        decimal = "." if marks["."] > marks[","] else ","
    # 11-14-73 may be a bank's sort code, and says nothing of dates that are written in another way.
    if not _SORT_CODE.search(whole) and all("" in found.readings for found in dates):
        dates += in_pairs
    proven = _proven(dates, year_first=order == "ymd")
    if len(proven) > 1:
        return Habits(decimal, "")
    return Habits(decimal, proven.pop() if proven else order or _by_country(whole))


def _proven(dates: list[Date], year_first: bool) -> set[Order]:
    """The orders that some date allows alone: it has a day past 12, or is also written out."""
    written = {found.readings[""] for found in dates if "" in found.readings}
    proven: set[Order] = set()
    for found in dates:
        ways = [way for way, day in found.readings.items() if day in written]
        ways = ways or [way for way in found.readings if year_first or way != "ymd"]
        if len(ways) == 1 and ways[0]:
            proven.add(ways[0])
    return proven


def _by_country(text: str) -> Order:
    month_first = sum(bool(re.search(clue, text)) for clue in _MONTH_FIRST)
    day_first = sum(bool(re.search(clue, text, re.MULTILINE)) for clue in [*_DAY_FIRST, _countries()])
    day_first += any("$" not in mark and mark not in ("USD", "CAD") for mark in CURRENCY.findall(text))
    day_first += _CLUES_NEEDED * bool(re.search(r"\b[0-9]{1,2}\.[0-9]{1,2}\.[0-9]{4}\b", text))
    if abs(day_first - month_first) < _CLUES_NEEDED or min(day_first, month_first) >= _CLUES_NEEDED:
        return ""
    return "dmy" if day_first > month_first else "mdy"


def _language(text: str) -> str:
    if len(re.findall("[가-힣]", text)) >= 4:
        return "ko"
    words = set(wording(text[:20_000]).split())
    counts = Counter({language: len(words & own) for language, own in _own_words().items()})
    (language, most), (_, second) = counts.most_common(2)
    return language if most >= 2 and most > second else ""


@cache
def _own_words() -> dict[str, set[str]]:
    """The words that only one language has."""
    words = {}
    for language, common in _COMMON_WORDS.items():
        terms = [term for by_language in TERMS.values() for term in by_language.get(language, [])]
        words[language] = set(wording(" ".join([common, *terms])).split())
    uses = Counter(word for own in words.values() for word in own)
    return {language: {w for w in own if uses[w] == 1 and len(w) > 1} for language, own in words.items()}


@cache
def _countries() -> str:
    territories = Locale("en").territories
    names = [
        name for code, name in territories.items() if code.isalpha() and code not in _MONTH_FIRST_COUNTRIES
    ]
    return rf"(?i)\b(?:{'|'.join(map(re.escape, names))})\W*$"
