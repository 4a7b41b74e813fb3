"""What the ranker knows of a candidate before any field is named: its shape, its place and its sums."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from statistics import median

import numpy as np

from vlagent.documents.evidence import around
from vlagent.documents.extraction.candidates import FORMS, LEGAL_FORM, Candidate, Labels
from vlagent.documents.extraction.currencies import CURRENCY
from vlagent.documents.extraction.glossary import CONCEPTS, concepts, names
from vlagent.documents.extraction.lines import Line

STREET = (
    r"(?i)\b(?:street|st|road|rd|avenue|ave?|lane|drive|way|boulevard|blvd|square|park|rue|chemin"
    r"|place|allée|calle|via|jalan|jln?|marg)\b"
    r"|(?:stra(?:ß|ss)e|str\.|weg|platz|gasse|allee|straat|laan|plein|gracht)|[로길] ?\d"
)
_PATTERNS = {
    "street": STREET,
    "building": r"(?i)\b(?:suite|floor|level|unit|lot|block|building|mall|cent(?:er|re)|plaza|box|apt"
    r"|postfach|postbus)\b|\d[층호]",
    "postcode": r"(?<![\d-])\d{5}(?![\d-])|\b\d{4} ?[A-Z]{2}\b|\b[A-Z]{1,2}\d\w? \d[A-Z]{2}\b"
    r"|\b\d{4,6},? [A-Z][a-zA-Z]",
    "phone": r"(?i)\b(?:tel|tél|phone|fax|mobile|telefo+n)|전화|\+\d\d|\b0\d{1,3}[ /-]+\d{3,4}[ -]?\d{3,4}"
    r"|\d{3}[-.]\d{4}",
    "long number": r"\d{6}",
    "email": "@",
    "web": r"(?i)www\.|https?:|\.com\b",
    "colon": "[:：]",
    "in brackets": r"^\(.*\)$",
    "bracket": "[(]",
    "comma": ",",
    "last comma": ",$",
    "full stop": r"\.$",
    "first digit": r"^\d",
    "last digit": r"\d$",
    "cents": r"\d[.,]\d\d(?!\d)",
    "time": r"\d\d?:\d\d",
    "date": r"\d[-/.]\d\d?[-/.]\d",
    "account": r"^[A-Z]{2}\d\d ?[A-Z\d]{4}",
    "first zero": r"^0\d",
    "Hangul": "[가-힣]",
}
_SHAPES = [LEGAL_FORM, CURRENCY, *map(re.compile, _PATTERNS.values())]
_SUMMING = ("total", "balance", "subtotal", "paid", "change", "rounding", "tax")
MAX_AMOUNTS = 60  # the sums of a page with more say little, and cost much


def traits_of(
    found: Sequence[Candidate], labels: Sequence[Labels], rows: list[list[Line]], first: bool, last: bool
) -> np.ndarray:
    """A row for each candidate of one page, which may be the document's `first` or `last`."""
    lines = [line for row in rows for line in row]
    left, top, right, bottom = around(line.box for line in lines)
    width, height = max(right - left, 1), max(bottom - top, 1)
    usual = median(line.size for line in lines)
    repeats = Counter(c.key for c in found if c.form in ("number", "date", "line", "after colon"))
    dates = [c for c in found if c.kind == "date"]
    sums = _sums(found, labels)
    legal = [line.row for line in lines if LEGAL_FORM.search(line.text)]
    earliest = min((c.value for c in dates), default="")
    table = []
    for c, label in zip(found, labels, strict=True):
        line, end_line = c.line, c.spans[-1].line
        place = [
            first, last, width < 45 * usual,
            (line.box[0] - left) / width, (line.box[2] - left) / width, (line.box[1] - top) / height,
            abs(line.box[0] + line.box[2] - left - right) / width,
            _near(line.row / 3), _near(len(rows) - 1 - line.row),
            min(2.0, math.log(line.size / usual + 1e-3)),
            *_in_row(c, label, len(rows[line.row])), *_in_column(c), _near(repeats[c.key]),
            bool(legal) and line.row <= legal[0] <= end_line.row, bool(legal) and line.row > legal[0],
            *_edges(c),
            *(c.kind == "date" and fact for fact in (c in dates[:1], c.value == earliest, len(dates) == 1)),
            *(c.form == form for form in FORMS),
        ]  # fmt: skip
        texts = [line.text, c.text, end_line.text if len(c.spans) > 1 else "", label.above, label.below]
        over = np.maximum(concepts(label.above), concepts(label.heading) / 2)
        named = [concepts(label.before), over, concepts(line.text[c.start :] if c.kind == "text" else "")]
        table.append(
            np.concatenate([np.array(place, np.float32), sums.get(c, _NO_SUMS), *map(_shape, texts), *named])
        )
    return np.array(table, np.float32)


def _in_row(c: Candidate, label: Labels, lines_in_row: int) -> list[float]:
    line, label_line, rest = c.line, c.label_line, c.spans[-1].line.text[c.spans[-1].end :]
    return [
        c.start == 0,
        len(rest) <= 1,
        _near(len(line.text[: c.start].split())),
        _near(len(rest.split())),
        line.left is None,
        line.right is None,
        _near(lines_in_row - 1),
        len(c.spans) / 3,
        label_line is line,
        label_line is not None and label_line is line.left,
        _near((line.box[0] - label_line.box[2]) / line.size / 8) if label_line else 0,
        *(text.endswith(":") for text in (label.before, label.above, label.heading)),
        bool(line.right and line.right.text.startswith(":")) or rest[:2].strip() == ":",
    ]


def _in_column(c: Candidate) -> list[float]:
    line, end_line, upper = c.line, c.spans[-1].line, c.upper_line
    above, below = line.above, end_line.below
    return [
        *((_near(upper.gap_to(line)), _near(upper.misalignment(line))) if upper else (0, 0)),
        upper is above,
        bool(upper and upper.right),
        bool(upper and upper.left),
        *((_near(above.gap_to(line)), min(2.0, above.size / line.size)) if above else (0, 0)),
        *((_near(end_line.gap_to(below)), _near(below.misalignment(end_line))) if below else (0, 0)),
        min(2.0, end_line.size / line.size),
    ]


def _edges(c: Candidate) -> list[float]:
    """Whether it is cut out of something longer, or has a unit."""
    before, rest = c.line.text[c.start - 1 : c.start], c.spans[-1].line.text[c.spans[-1].end :]
    return [
        before.isalnum(),
        rest[:1].isalnum(),
        before in ("-", "/", ":", "."),
        rest[:1] in ("-", "/", ":"),
        rest[:2].strip().startswith("%"),
        _has_currency(c),
    ]


def _has_currency(c: Candidate) -> bool:
    return bool(CURRENCY.search(c.line.text[max(0, c.start - 4) : c.end + 4]))


def _near(distance: float) -> float:
    return 1 / (1 + max(0.0, distance))


@lru_cache(maxsize=20_000)
def _shape(text: str) -> np.ndarray:
    length, words = max(1, len(text)), text.split()
    shares = [sum(map(test, text)) / length for test in (str.isdigit, str.isalpha, str.isupper)]
    capitals = sum(word[0].isupper() for word in words) / max(1, len(words))
    sizes = [math.log(length) / 4, _near(len(words) / 2), capitals, concepts(text).max()]
    return np.array([*shares, *sizes, *(bool(shape.search(text)) for shape in _SHAPES)], np.float32)


_NO_SUMS = np.zeros(10 + 2 * len(_SUMMING), np.float32)


def _sums(found: Sequence[Candidate], labels: Sequence[Labels]) -> dict[Candidate, np.ndarray]:
    """How each amount of money relates to the others, and which labelled amounts come before and after it."""
    money = [(c, label) for c, label in zip(found, labels, strict=True) if is_money(c)][-MAX_AMOUNTS:]
    if not money:
        return {}
    values = np.array([abs(c.value) for c, _ in money], float)
    roles = np.array([concepts(label.before)[[CONCEPTS[name] for name in _SUMMING]] for _, label in money])
    at = np.array([c.line.row for c, _ in money])
    rights = np.array([c.line.box[2] for c, _ in money])
    both = np.where(np.triu(np.outer(values, values), 1) > 0, values[:, None] + values, -1.0)
    paid, change = (values[roles[:, _SUMMING.index(name)] > 0.5] for name in ("paid", "change"))
    sums = {}
    for index, (c, label) in enumerate(money):
        value, earlier, later = values[index], at < at[index], at > at[index]
        column = values[earlier & (np.abs(rights - rights[index]) < 3 * c.line.size)]
        nearly = (values != value) & (np.abs(values - value) < 0.06)  # the same before or after rounding
        relations = [
            1,
            value / max(values.max(), 1e-9),
            _near(len(set(values[values > value]))),
            value == 0,
            c.value < 0,
            _among(value, both[:index, :index]),
            value > 0 and _among(value, paid[:, None] - np.append(change, 0)),
            _among(value, np.cumsum(column)[1:]),
            (nearly & earlier).any(),
            (nearly & later).any() and names(label.before, "rounding") < 0.5,
        ]
        order = [roles[rows].max(axis=0, initial=0) for rows in (earlier, later)]
        sums[c] = np.concatenate([np.array(relations, np.float32), *order])
    return sums


def is_money(c: Candidate) -> bool:
    if c.kind != "number" or c.line.text[c.end : c.end + 2].strip().startswith("%"):
        return False
    return bool(re.search(r"[-.,] ?[-\d]{1,3}\W?$", c.text)) or _has_currency(c)


def _among(value: float, others: np.ndarray) -> bool:
    return bool((np.abs(others - value) < 0.005).any())
