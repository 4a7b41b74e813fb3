"""Finds dates as English, German, French, Dutch and Korean documents print them."""

import re
from collections.abc import Iterator
from datetime import date
from functools import cache
from typing import Literal, NamedTuple

from babel.dates import get_month_names

from vlagent.documents.extraction.glossary import squeezed

Order = Literal["dmy", "mdy", "ymd", ""]

_END = r"(?:(?![0-9]|[:.,][0-9])|(?=[0-9]{1,2}:[0-9]{2}))"  # OCR may run a time into the date
_CENTURY = r"(?:19|20)[0-9]{2}"
_YEAR = rf"(?P<y>{_CENTURY}|[0-9]{{2}}){_END}"
_DAY = r"(?P<d>[0-9]{1,2})(?:st|nd|rd|th|er|ste|de|e)?"
_MONTH = r"(?P<name>[^\W\d_]{3,10})"
_PATTERNS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?<![0-9])(?P<y>{_CENTURY}|[0-9]{{2}}) ?년 ?(?P<m>[0-9]{{1,2}}) ?월 ?(?P<d>[0-9]{{1,2}}) ?일?",
        rf"(?<![0-9])(?P<y>{_CENTURY}) ?([-/.]) ?(?P<m>[0-9]{{1,2}}) ?\2 ?(?P<d>[0-9]{{1,2}}){_END}",
        rf"(?<![0-9])(?<![0-9][-/.])(?P<a>[0-9]{{1,2}}) ?([-/.]) ?(?P<b>[0-9]{{1,2}})"
        rf" ?\2 ?{_YEAR}(?!\2[0-9])",
        rf"(?<![0-9]){_DAY}(?: day)?(?: of |[-/. ]{{0,2}}){_MONTH}[-/.,' ]{{0,3}}{_YEAR}",
        rf"(?<![^\W\d]){_MONTH}[-/. ]{{0,2}}{_DAY}(?:[-/, ]{{1,3}}){_YEAR}",
        rf"(?<![0-9])(?P<y>{_CENTURY})[-/ ]{_MONTH}[-/ ](?P<d>[0-9]{{1,2}}){_END}",
        r"(?<![\w/-])(?P<y>20[0-9]{2})(?P<m>[01][0-9])(?P<d>[0-3][0-9])(?![\w/-])",
    )
]
_ZERO_FOR_O = re.compile(r"(?i)(?<![^\W_])0(?=[ck]t)|(?<=n)0(?=v)")  # as OCR reads Oct and Nov


class Date(NamedTuple):
    start: int
    end: int
    readings: dict[Order, date]  # by the order of its numbers; under "" where that is plain

    def read(self, order: Order) -> tuple[date, str]:
        """The day in a document that writes dates in `order`, and any doubt about it."""
        if order in self.readings:
            return self.readings[order], ""
        # A short year comes first only where the document says so.
        likely = [day for way, day in self.readings.items() if way != "ymd"] or list(self.readings.values())
        first, last = likely[0], likely[-1]
        return first, "" if first == last else f"the date could be {first} or {last}"


def dates_in(text: str) -> list[Date]:
    found: list[Date] = []
    text = _ZERO_FOR_O.sub("o", text)
    for pattern in _PATTERNS:
        at = 0
        while match := pattern.search(text, at):
            readings = dict(_readings(match.groupdict()))
            if readings and not any(d.start < match.end() and match.start() < d.end for d in found):
                found.append(Date(*match.span(), readings))
            at = match.end() if readings else match.start() + 1
    return sorted(found)


def _readings(parts: dict[str, str]) -> Iterator[tuple[Order, date]]:
    ways: dict[Order, tuple[str, str, str]]
    if "a" in parts:
        a, b, y = parts["a"], parts["b"], parts["y"]
        ways = {"dmy": (y, b, a), "mdy": (y, a, b)}
        if len(a) == len(y) == 2:
            ways["ymd"] = a, b, y
    else:
        ways = {"": (parts["y"], parts.get("m") or _months().get(squeezed(parts["name"]), "0"), parts["d"])}
    for order, (year, month, day) in ways.items():
        century = 0 if len(year) == 4 else 2000 if int(year) < 69 else 1900
        try:
            yield order, date(century + int(year), int(month), int(day))
        except ValueError:
            continue


@cache
def _months() -> dict[str, str]:
    months = {"mrz": "3", "maerz": "3", "fev": "2", "jul": "7"}
    for language in ("en", "de", "de_AT", "fr", "nl"):
        for width in ("wide", "abbreviated"):
            for number, name in get_month_names(width, locale=language).items():
                months[squeezed(name)] = str(number)
    return months
