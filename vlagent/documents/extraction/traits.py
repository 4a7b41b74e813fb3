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

_SHAPES = [
    LEGAL_FORM,
    CURRENCY,
    *map(re.compile, [
        r"(?i)\b(?:street|st|road|rd|avenue|ave?|lane|drive|way|boulevard|blvd|square|park|rue|chemin|place|allée"
        r"|calle|via|jalan|jln?|marg)\b|(?:stra(?:ß|ss)e|str\.|weg|platz|gasse|allee|straat|laan|plein|gracht)|[로길] ?\d",
        r"(?i)\b(?:suite|floor|level|unit|lot|block|building|mall|cent(?:er|re)|plaza|box|apt|postfach|postbus)\b|\d[층호]",
        r"(?<![\d-])\d{5}(?![\d-])|\b\d{4} ?[A-Z]{2}\b|\b[A-Z]{1,2}\d\w? \d[A-Z]{2}\b|\b\d{4,6},? [A-Z][a-zA-Z]",
        r"(?i)\b(?:tel|tél|phone|fax|mobile|telefo+n)|전화|\+\d\d|\b0\d{1,3}[ /-]+\d{3,4}[ -]?\d{3,4}|\d{3}[-.]\d{4}",
        r"\d{6}", r"@", r"(?i)www\.|https?:|\.com\b", r"[:：]", r"^\(.*\)$", r"[(]", r",", r",$", r"\.$", r"^\d", r"\d$",
        r"\d[.,]\d\d(?!\d)", r"\d\d?:\d\d", r"\d[-/.]\d\d?[-/.]\d", r"^[A-Z]{2}\d\d ?[A-Z\d]{4}", r"^0\d", r"[가-힣]",
    ]),
]  # fmt: skip
_SUMMING = ("total", "balance", "subtotal", "paid", "change", "rounding", "tax")
_MAX_AMOUNTS = 60  # the sums of a page with more say little, and cost much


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
    table = []
    for c, label in zip(found, labels, strict=True):
        line, (end_line, _, end), upper, label_line = c.line, c.spans[-1], c.upper_line, c.label_line
        above, below = line.above, end_line.below
        place = [
            first, last, width < 45 * usual,
            (line.box[0] - left) / width, (line.box[2] - left) / width, (line.box[1] - top) / height,
            abs(line.box[0] + line.box[2] - left - right) / width, _near(line.row / 3), _near(len(rows) - 1 - line.row),
            min(2.0, math.log(line.size / usual + 1e-3)), c.start == 0, end >= len(end_line.text) - 1,
            _near(len(line.text[: c.start].split())), _near(len(end_line.text[end:].split())),
            line.left is None, line.right is None, _near(len(rows[line.row]) - 1), len(c.spans) / 3,
            label_line is line, label_line is not None and label_line is line.left,
            _near((line.box[0] - label_line.box[2]) / line.size / 8) if label_line else 0,
            label.before.endswith(":"), label.above.endswith(":"), label.heading.endswith(":"),
            bool(line.right and line.right.text.startswith(":")) or end_line.text[end : end + 2].strip() == ":",
            _near(upper.gap_to(line)) if upper else 0, _near(upper.misalignment(line)) if upper else 0,
            upper is above, bool(upper and upper.right), bool(upper and upper.left),
            _near(above.gap_to(line)) if above else 0, min(2.0, above.size / line.size) if above else 0,
            _near(end_line.gap_to(below)) if below else 0, _near(below.misalignment(end_line)) if below else 0,
            min(2.0, end_line.size / line.size), _near(repeats[c.key]),
            bool(legal) and line.row <= legal[0] <= end_line.row, bool(legal) and line.row > legal[0],
            line.text[c.start - 1 : c.start].isalnum(), end_line.text[end : end + 1].isalnum(),
            line.text[c.start - 1 : c.start] in ("-", "/", ":", "."), end_line.text[end : end + 1] in ("-", "/", ":"),
            end_line.text[end : end + 2].strip().startswith("%"),
            bool(CURRENCY.search(line.text[max(0, c.start - 4) : c.end + 4])),
            c.kind == "date" and c is dates[0], c.kind == "date" and c.value == min(d.value for d in dates),
            c.kind == "date" and len(dates) == 1, *(c.form == form for form in FORMS),
        ]  # fmt: skip
        near = [c.text, end_line.text if len(c.spans) > 1 else "", label.above, label.below]
        table.append(
            np.concatenate([
                np.array(place, np.float32), sums.get(c, _NO_SUMS), _shape(line.text), *map(_shape, near),
                concepts(label.before), np.maximum(concepts(label.above), concepts(label.heading) / 2),
                concepts(line.text[c.start :] if c.kind == "text" else ""),
            ])
        )  # fmt: skip
    return np.array(table, np.float32)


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
    money = [(c, label) for c, label in zip(found, labels, strict=True) if _is_money(c)][-_MAX_AMOUNTS:]
    if not money:
        return {}
    values = np.array([abs(c.value) for c, _ in money], float)
    roles = np.array([concepts(label.before)[[CONCEPTS[name] for name in _SUMMING]] for _, label in money])
    at = np.array([c.line.row for c, _ in money])
    both = np.where(np.triu(np.outer(values, values), 1) > 0, values[:, None] + values, -1.0)
    paid, change = (values[roles[:, _SUMMING.index(name)] > 0.5] for name in ("paid", "change"))
    sums = {}
    for index, (c, label) in enumerate(money):
        value, earlier, later = values[index], at < at[index], at > at[index]
        column = values[[earlier[i] and abs(o.line.box[2] - c.line.box[2]) < 3 * c.line.size for i, (o, _) in enumerate(money)]]  # fmt: skip
        rounded = np.abs(values - value)
        relations = [
            1, value / max(values.max(), 1e-9), _near(len(set(values[values > value]))), value == 0, c.value < 0,
            _among(value, both[:index, :index]), value > 0 and _among(value, paid[:, None] - np.append(change, 0)),
            _among(value, np.cumsum(column)[1:]), ((rounded > 0) & (rounded < 0.06) & earlier).any(),
            ((rounded > 0) & (rounded < 0.06) & later).any() and names(label.before, "rounding") < 0.5,
        ]  # fmt: skip
        order = [roles[rows].max(axis=0, initial=0) for rows in (earlier, later)]
        sums[c] = np.concatenate([np.array(relations, np.float32), *order])
    return sums


def _is_money(c: Candidate) -> bool:
    if c.kind != "number" or c.line.text[c.end : c.end + 2].strip().startswith("%"):
        return False
    return bool(
        re.search(r"\d?[-.,] ?[-\d]{1,3}\W?$", c.text)
        or CURRENCY.search(c.line.text[max(0, c.start - 4) : c.end + 4])
    )


def _among(value: float, others: np.ndarray) -> bool:
    return bool((np.abs(others - value) < 0.005).any())
