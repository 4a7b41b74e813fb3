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
_KOREAN_UNITS = {"억": 10**8, "만": 10**4, "천": 1000, "백": 100}
_KOREAN = r"(?:[0-9][0-9,]{0,12}[천백]?[억만천백] ?){1,5}(?:[0-9][0-9,]{0,5})?(?= ?원)"
_NUMBER = re.compile(rf"(?P<korean>{_KOREAN})|(?:{_DIGITS})(?:[.,][-–]{{1,2}}(?![0-9]))?")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?:([.,'’ ])(?:[0-9]{2}\1)*[0-9]{3}(?:\1[0-9]{3})*)")
_MINUS = re.compile(
    rf"(?:^|(?<=[\s:(])|(?:{CURRENCY.pattern}) ?)[-−–](?: ?(?:{CURRENCY.pattern}) ?)?$|^[-−–] $"
)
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
            yield Number(start, start + len(match[0].rstrip()), _korean(match[0]))
        elif decimal == "." and re.match(r"[0-9]+ [0-9]", match[0]):  # a count, then a price
            for part in re.finditer(r"\S+", match[0]):
                yield Number(start + part.start(), start + part.end(), float(part[0].replace(",", ".")))
        elif read := _read(match[0], decimal):
            yield _signed(text, Number(start, end, *read))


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
    before, after = text[max(0, start - 8) : start], text[end : end + 8]
    if minus := _MINUS.search(text, max(0, start - 8), start):
        start -= len(re.split("[-−–]", minus[0])[-1]) + 1
    elif number.decimal and re.match(r"-(?:\s|$)", after):
        end += 1
    elif number.decimal and CURRENCY.sub("", before).strip() == "(" and after.startswith(")"):
        start, end = text.rindex("(", 0, start), end + 1  # as accountants write it
    else:
        return number
    return number._replace(start=start, end=end, value=-number.value + 0)


def _korean(text: str) -> float:
    total = section = Decimal(0)
    for digits, unit in re.findall(r"([0-9]*)([억만천백]?)", re.sub("[, ]", "", text)):
        count, worth = Decimal(digits or 0), _KOREAN_UNITS.get(unit, 1)
        if worth >= 10**4:
            total, section = total + (section + count) * worth, Decimal(0)
        else:
            section += count * worth
    return float(total + section)
