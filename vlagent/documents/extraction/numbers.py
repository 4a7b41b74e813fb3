"""Finds numbers as documents print them: `1,234.50`, `1.234,50`, `1 234,50`, `12,-`, `(5.00)`, `3만 5천`."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from vlagent.documents.extraction.currencies import CURRENCY

_DIGITS = (
    r"[0-9]{1,3}(?:[ \u00a0\u202f\u2009][0-9]{3})+(?:[.,][0-9]{1,2})?(?![.,]?[0-9])"
    r"|[0-9]+(?:\. | \.| \. )[0-9]{2}(?![.,:/]?[0-9])"  # OCR puts spaces around a decimal point
    r"|[0-9]+(?:[.,'’][0-9]+)*|(?<![\w.])\.[0-9]{2}(?![0-9])"
)
_KOREAN_UNITS = {"조": 10**12, "억": 10**8, "만": 10**4, "천": 1000, "백": 100}
_KOREAN = r"(?:[0-9][0-9,]{0,12}(?:\.[0-9]{1,3})?[천백]?[조억만천백] ?){1,5}(?:[0-9][0-9,]{0,5})?(?= ?원)"
_NUMBER = re.compile(rf"(?P<korean>{_KOREAN})|(?:{_DIGITS})(?:[.,][-–]{{1,2}}(?![0-9]))?")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?:([.,'’ ])(?:[0-9]{2}\1)*[0-9]{3}(?:\1[0-9]{3})*)")
_MINUS = re.compile(
    rf"(?:^|(?<=[\s:(])|(?:{CURRENCY.pattern}) ?)[-−–](?: ?(?:{CURRENCY.pattern}) ?)?$|(?:^|(?<=: ))[-−–] $"
)
_BEFORE_AN_AMOUNT = re.compile(rf"(?:(?:{CURRENCY.pattern}) ?|[-−–(])$")
_OPENING = re.compile(rf"\((?:(?:{CURRENCY.pattern}) ?)?$")
_CLOSING = re.compile(rf"(?: ?(?:{CURRENCY.pattern}))?\)")
_TRIANGLE = re.compile(rf"([△▲▽▼]) ?(?:(?:{CURRENCY.pattern}) ?)?$")
LEDGER_SIDE = re.compile(rf"(?: ?(?:{CURRENCY.pattern}))? ?\(?(?P<side>[CD][Rr])\b(?!\.? ?[A-Z][a-z])\.?\)?")
_EXACT_DIGITS = 15  # of a float
_MAX_LENGTH = 24


class Number(NamedTuple):
    start: int
    end: int
    value: float
    doubt: str = ""
    decimal: str = ""  # the decimal mark that this number proves


def numbers_in(text: str, decimal: str = "") -> Iterator[Number]:
    """`decimal` is the document's decimal mark, if it is known."""
    for match in _NUMBER.finditer(text):
        start, end = match.span()
        if end - start > _MAX_LENGTH:
            continue
        if match["korean"]:
            yield _signed(text, Number(start, start + len(match[0].rstrip()), _korean(match[0])))
        elif decimal == "." and _could_be_two(match):
            for part in re.finditer(r"\S+", match[0]):
                doubt = f"{match[0]} could be one number"
                yield Number(start + part.start(), start + part.end(), float(part[0]), doubt)
        elif read := _read(match[0], decimal):
            number = _signed(text, Number(start, end, *read))
            is_exact = abs(number.value) < 10**_EXACT_DIGITS
            yield number if is_exact else number._replace(doubt="it has too many digits for a number")


def _could_be_two(match: re.Match[str]) -> bool:
    """A count, then a price."""
    is_amount = _BEFORE_AN_AMOUNT.search(match.string, max(0, match.start() - 8), match.start())
    return not is_amount and bool(re.fullmatch(r"[0-9]+(?: [0-9]+)+(?:\.[0-9]+)?", match[0]))


def _read(printed: str, decimal: str) -> tuple[float, str, str] | None:
    digits = re.sub(r"\s", " ", re.sub(r" ?\. ?", ".", printed))
    digits = re.sub(r"(?<=[.,])[-–]+$", "00", digits)
    if digits.isdigit():
        return float(digits), "", ""
    grouped = _GROUPED.fullmatch(digits)
    split = re.fullmatch(r"(.*)([.,])([0-9]+)", digits)
    fraction = None
    if (
        split
        and split[2] not in split[1]
        and (re.fullmatch("[0-9]*", split[1]) or _GROUPED.fullmatch(split[1]))
    ):
        fraction = float(f"{re.sub('[^0-9]', '', split[1])}.{split[3]}")
    if grouped:
        whole, mark = float(re.sub("[^0-9]", "", digits)), grouped[1]
        if fraction is None:
            return whole, "", {".": ",", ",": "."}.get(mark, "")
        doubt = "" if decimal else f"{printed} could be {whole:.0f} or {fraction}"
        return fraction if mark == (decimal or ".") else whole, doubt, ""
    return None if split is None or fraction is None else (fraction, "", split[2])


def _signed(text: str, number: Number) -> Number:
    start, end = number.start, number.end
    near, is_amount = max(0, start - 8), bool(re.search("[.,]", text[start:end]))
    opening, closing = _OPENING.search(text, near, start), _CLOSING.match(text, end)
    if minus := _MINUS.search(text, near, start):
        start -= len(re.split("[-−–]", minus[0])[-1]) + 1
    elif triangle := _TRIANGLE.search(text, near, start):  # a minus in Korea and Japan; elsewhere a trend
        if triangle[1] != "△":
            return number._replace(doubt=number.doubt or f"{triangle[1]} may make it negative")
        start, number = triangle.start(), number._replace(doubt=number.doubt or "△ was taken for a minus")
    elif side := LEDGER_SIDE.match(text, end):  # which side is negative depends on whose account it is
        return number._replace(doubt=number.doubt or f"{side['side']} may make it negative")
    elif re.match(r"-(?:\s|$)" if number.decimal else "-$", text[end : end + 2]) and is_amount:
        end += 1
    elif opening and closing and (is_amount or len(opening[0] + closing[0]) > 2):  # as accountants write it
        lead = CURRENCY.sub("", text[: opening.start()]).strip()
        if lead and not lead.endswith(":"):  # after words, it may be a remark
            return number._replace(doubt=number.doubt or "the brackets may make it negative")
        start, end = opening.start(), closing.end()
    else:
        return number
    return number._replace(start=start, end=end, value=-number.value + 0)


def _korean(text: str) -> float:
    total = section = Decimal(0)
    for digits, unit in re.findall(r"([0-9.]*)([조억만천백]?)", re.sub("[, ]", "", text)):
        count, worth = Decimal(digits or 0), _KOREAN_UNITS.get(unit, 1)
        if worth >= 10**4:
            total, section = total + (section + count) * worth, Decimal(0)
        else:
            section += count * worth
    return float(total + section)
