"""Numbers as charts print them: `-1,200`, `$4.5M`, `12 %`, `1.234,5 €`."""

import calendar
import math
import re
from collections.abc import Callable
from decimal import Decimal
from functools import lru_cache

_SCALES = {"": 0, "k": 3, "m": 6, "mn": 6, "b": 9, "bn": 9, "t": 12}
_WORDS = {"thousand": "k", "million": "M", "billion": "B", "trillion": "T"}
_NUMBER = re.compile(  # a small $ is often read as S
    r"(?P<sign>[-+(]?)\s?(?:[A-Z]{0,2}[$€£¥₩₹]|[Ss](?=[0-9]{2}))?\s?(?P<inner_sign>-?)"
    r"(?P<digits>[.]?[0-9](?:[0-9., ']*[0-9])?)\s?(?P<scale>(?i:k|mn?|bn?)|T)?\s?(?:[%$€£¥₩₹x]|°[CF]?)?\)?\**"
)
_GROUPED = re.compile(
    r"[1-9][0-9]{0,2}(?P<mark>[., '])[0-9]{3}(?:(?P=mark)[0-9]{3})*(?!(?P=mark))([.,][0-9]+)?"
)
_UNGROUPED = re.compile(r"[0-9]*[.,]?[0-9]+")
_NAMES = "|".join(
    [*calendar.month_name[1:], *calendar.month_abbr[1:], *calendar.day_name, *calendar.day_abbr]
)
_PERIOD = re.compile(rf"\b(?:{_NAMES}|[QH][1-4]|FY ?[0-9]{{2}})\b|['’][0-9]{{2}}\b|^[0-9]{{2}}/[0-9]{{2}}")
_PLAIN = str.maketrans("−–—‐\u00a0\u202f\u2009’", "----   '")


def readings(text: str) -> list[float]:
    """What a text may mean as a number, likeliest first: `1.250` is 1.25, or else 1250."""
    match = _NUMBER.fullmatch(re.sub(r"(?<=[.,]) ", "", text.translate(_PLAIN).strip()))
    if not match:
        return []
    digits = match["digits"]
    meanings = [digits] if _UNGROUPED.fullmatch(digits) else []
    if grouped := _GROUPED.fullmatch(digits):
        meanings.insert(len(meanings) if grouped["mark"] == "." else 0, digits.replace(grouped["mark"], ""))
    sign = -1 if match["sign"] in ("-", "(") or match["inner_sign"] else 1
    power = _SCALES[(match["scale"] or "").lower()]
    return [float(sign * Decimal(meaning.replace(",", ".")).scaleb(power)) for meaning in meanings]


def tick_values(ticks: list[str], read: Callable[[str], list[float]]) -> list[list[float]]:
    """What the ticks of one axis may mean together, likeliest first.

    An axis prints no decimal that none of its ticks needs, so `1.000, 1.500` are thousands, unless a tick
    such as `0.500` can only be a fraction.
    """
    meanings = [read(tick) or [math.nan] for tick in ticks]
    dotted = [tick for tick in ticks if re.search(r"\. ?[0-9]{3}", tick)]
    if len(dotted) >= len(ticks) / 3 and all(re.search(r"[1-9][0-9]*\. ?[0-9]{2}0", tick) for tick in dotted):
        return [[max(each, key=abs) for each in meanings]]
    return [[each[choice] for each in meanings] for choice in (0, -1)]


@lru_cache(maxsize=4096)
def amounts(text: str) -> list[float]:
    """As `readings`, but a unit or a remark may follow: `12 kg`, `3 million t`, `43% (2012)`."""
    return readings(_parted(text)[0])


def unit_of(text: str) -> str:
    number, word = _parted(text)
    return word or "".join(re.findall(r"[%$€£¥₩₹]|°[CF]?", number))


def is_value(text: str) -> bool:
    """A year is more often a name."""
    return bool(readings(text)) and not (len(text.rstrip("*")) == 4 and year_in(text))


def _parted(text: str) -> tuple[str, str]:
    text = re.sub(r"(?<=\S) ?\([^()]*\)$", "", text)
    text = re.sub(rf" ?({'|'.join(_WORDS)})s?\b", lambda word: _WORDS[word[1].lower()], text, flags=re.I)
    match = re.fullmatch(r"(.*[0-9](?:[kMBT](?= ))?) ?([^\W\d][^\d\s]{0,11})", text)
    return (match[1], match[2]) if match and not readings(text) else (text, "")


def last_place(number: float) -> float:
    """The worth of a number's last digit that is not zero: 0.1 for 4.5, and 100 for 1200."""
    return 10.0 ** int(Decimal(str(number)).normalize().as_tuple().exponent)


def year_in(text: str) -> int | None:
    match = re.search(r"(?<![0-9.,])(?:1[89]|20)[0-9]{2}(?![0-9]|[.,][0-9])", text)
    return int(match[0]) if match else None


def is_time(labels: list[str]) -> bool:
    """Whether most labels are years, quarters, months or days."""
    return sum(bool(year_in(label) or _PERIOD.search(label)) for label in labels) > len(labels) / 2
