"""Numbers as charts print them: `-1,200`, `$4.5M`, `12 %`, `1.234,5 €`."""

import re
from decimal import Decimal

_SCALES = {"": 0, "k": 3, "m": 6, "mn": 6, "b": 9, "bn": 9, "t": 12}
_NUMBER = re.compile(  # a small $ is often read as S
    r"(?P<sign>[-+(]?)\s?(?:[A-Z]{0,2}[$€£¥₩₹]|[Ss](?=[0-9]{2}))?\s?(?P<inner_sign>-?)"
    r"(?P<digits>[.]?[0-9](?:[0-9., ']*[0-9])?)\s?(?P<scale>(?i:k|mn?|bn?|t))?\s?(?:[%$€£¥₩₹x]|°[CF]?)?\)?\**"
)
_GROUPED = re.compile(
    r"[1-9][0-9]{0,2}(?P<mark>[., '])[0-9]{3}(?:(?P=mark)[0-9]{3})*(?!(?P=mark))([.,][0-9]+)?"
)
_UNGROUPED = re.compile(r"[0-9]*[.,]?[0-9]+")
_DASHES = str.maketrans("−–—‐", "----")


def readings(text: str) -> list[float]:
    """What a text may mean as a number, likeliest first: `1.250` is 1.25, or else 1250."""
    match = _NUMBER.fullmatch(re.sub(r"(?<=[.,]) ", "", text.translate(_DASHES).strip()))
    if not match:
        return []
    digits = match["digits"]
    meanings = [digits] if _UNGROUPED.fullmatch(digits) else []
    if grouped := _GROUPED.fullmatch(digits):
        meanings.insert(len(meanings) if grouped["mark"] == "." else 0, digits.replace(grouped["mark"], ""))
    sign = -1 if match["sign"] in ("-", "(") or match["inner_sign"] else 1
    power = _SCALES[(match["scale"] or "").lower()]
    return [float(sign * Decimal(meaning.replace(",", ".")).scaleb(power)) for meaning in meanings]


def last_place(number: float) -> float:
    """The worth of a number's last digit that is not zero: 0.1 for 4.5, and 100 for 1200."""
    return 10.0 ** int(Decimal(str(number)).normalize().as_tuple().exponent)


def is_plain_number(text: str) -> bool:
    return re.fullmatch(r"[-+]?[0-9]+([.][0-9]+)?", text) is not None
