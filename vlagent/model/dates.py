"""Finds dates in text, so that they can be compared with a calendar and written in another format."""

import re
from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache
from statistics import median_low
from typing import NamedTuple

from dateutil import parser

from vlagent.core import Observation

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DATE = re.compile(
    rf"\b(?:\d{{4}}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2\d{{4}}"
    rf"|{_DAY} (?:of )?{_MONTH},? \d{{4}}|{_MONTH} {_DAY},? \d{{4}})\b",
    re.IGNORECASE,
)
_CAPTION = re.compile(rf"^.{{0,16}}?\b({_MONTH} \d{{4}}).{{0,16}}$", re.IGNORECASE | re.MULTILINE)
_FEWEST_DAYS = 20  # fewer dated controls are a list, not a calendar


class Written(NamedTuple):
    start: int
    end: int
    day: date
    certain: bool  # false for 03/04/2024, which is read month first


@lru_cache(maxsize=5000)
def dates_in(text: str) -> tuple[Written, ...]:
    found = []
    for match in _DATE.finditer(text):
        with suppress(ValueError, OverflowError):
            day = parser.parse(match[0], dayfirst=match[2] == ".").date()
            certain = match[2] in (None, ".") or day == parser.parse(match[0], dayfirst=True).date()
            found.append(Written(*match.span(), day, certain))
    return tuple(found)


def month_shown(page: Observation) -> date | None:
    """A day in the month that the page's calendar is open at."""
    days = [each.day for e in page.elements if "offscreen" not in e.state for each in dates_in(e.name)]
    if len(days) >= _FEWEST_DAYS:
        return median_low(days)
    for caption in _CAPTION.finditer(page.text):
        if not dates_in(caption[0]):
            with suppress(ValueError, OverflowError):
                return parser.parse(caption[1], default=datetime(2000, 1, 1)).date()
    return None
