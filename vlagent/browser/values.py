"""Text as people write it, in the form that a typed input takes."""

import math
import re
from datetime import datetime

from dateutil import parser
from PIL import ImageColor

from vlagent.errors import ToolError

_FORMATS = {
    "date": ("%Y-%m-%d", "2024-03-25"),
    "month": ("%Y-%m", "2024-03"),
    "week": ("%G-W%V", "2024-W13"),
    "time": ("%H:%M", "14:30"),
    "datetime-local": ("%Y-%m-%dT%H:%M", "2024-03-25 14:30"),
}
PICKED_TYPES = (*_FORMATS, "color")  # a person picks these from a widget that differs by locale
_KOREAN_DATE = re.compile(r"(\d{4})\s*[년年]\s*(\d\d?)\s*[월月]\s*(\d\d?)\s*[일日]")


def picked_value(kind: str, text: str) -> str:
    """The `value` of an input of this type."""
    text = text.strip()
    if not text or (kind == "week" and re.fullmatch(r"\d{4}-W\d\d", text)):
        return text
    return _color(text) if kind == "color" else _moment(kind, text)


def number(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise ToolError(f"{text!r} is not a number; write it like 1234.5")
    return value


def _color(text: str) -> str:
    try:
        return "#{:02x}{:02x}{:02x}".format(*ImageColor.getrgb(text))
    except ValueError:
        raise ToolError(f"{text!r} is not a colour; write it like #ff8800 or orange") from None


def _moment(kind: str, text: str) -> str:
    layout, example = _FORMATS[kind]
    spelled = _KOREAN_DATE.sub(r"\1-\2-\3", text)
    year_first = bool(re.match(r"\d{4}", spelled))

    def read(default: datetime, day_first: bool = False) -> str:
        moment = parser.parse(spelled, default=default, dayfirst=day_first, ignoretz=True)
        seconds = f":{moment.second:02}" if moment.second and "%H" in layout else ""
        return moment.strftime(layout) + seconds

    one, other = datetime(2000, 1, 1, 0), datetime(2004, 3, 2, 1)
    try:
        # dateutil fills what is missing from its default, so two defaults show whether anything is.
        value, complete = read(one), read(one) == read(other)
        swapped = value if year_first else read(one, day_first=True)
    except (ValueError, ArithmeticError):
        complete = False
    if not complete:
        raise ToolError(f"{text!r} is not a whole {kind.removesuffix('-local')}; write it like {example}")
    if swapped != value:
        raise ToolError(f"{text!r} could be {value} or {swapped}; write it like {example}")
    return value
