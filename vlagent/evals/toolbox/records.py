"""Makes a source with known facts, and a writer's copy of four of them, two of which are wrong."""

from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from functools import cache
from html import escape
from pathlib import Path
from random import Random
from typing import Any

import yaml

from vlagent.evals.invoices.papers import Text, _pdf

FORMATS = ("pdf", "html", "txt")
LAYOUTS = ("labels", "rows", "columns", "prose")
_FIRST = ("Anna", "Bilal", "Chloe", "Dmitri", "Elif", "Farah", "Gustav", "Hana", "Ivan", "Joyce")
_LAST = ("Meyer", "Okoro", "Lindqvist", "Tanaka", "Rossi", "Novak", "Hughes", "Costa", "Haddad", "Byrne")
_CITIES = ("Leeds", "Gdansk", "Porto", "Busan", "Lyon", "Tampa", "Bergen", "Durban", "Osaka", "Cork")
_DATES = ("%d %B %Y", "%b %d, %Y", "%Y-%m-%d", "%d.%m.%Y")
_COLUMNS = 4


@dataclass(frozen=True)
class Claim:
    name: str
    value: str
    fault: str  # empty for a right one


@dataclass(frozen=True)
class Record:
    format: str
    layout: str
    rows: list[list[str]]
    claims: list[Claim]

    def content(self) -> bytes:
        if self.format == "pdf":
            texts: list[Text] = [
                (40 + 135 * column, 60 + 18 * row, cell, 9, "left")
                for row, cells in enumerate(self.rows)
                for column, cell in enumerate(cells)
            ]
            return _pdf(texts)
        if self.format == "txt":
            return "\n".join("".join(cell.ljust(28) for cell in row).rstrip() for row in self.rows).encode()
        lines = ("<tr>" + "".join(f"<td>{escape(cell)}" for cell in row) for row in self.rows)
        return f"<!doctype html><meta charset=utf-8><table>{''.join(lines)}</table>".encode()


def make_record(seed: int) -> Record:
    chance = Random(seed)
    title, facts = chance.choice(list(_kinds().items()))
    layout, values = LAYOUTS[seed // len(FORMATS) % len(LAYOUTS)], list[Any]()
    for kind, *_ in facts:
        values.append(_another(kind, values, chance))
    style = chance.choice(_DATES), chance.choice(["${:,}", "{:,} EUR", "{}"])
    printed = [_printed(value, *style) for value in values]
    claims = []
    for number, at in enumerate(chance.sample(range(len(facts)), 4)):
        kind, label, other_name, _ = facts[at]
        peers = [value for fact, value in zip(facts, values, strict=True) if fact[0] == kind]
        fault, value = _spoilt(kind, values[at], peers, chance) if number % 2 else ("", values[at])
        written = _printed(value, *chance.choice([style, ("%Y-%m-%d", "{}")]))
        claims.append(Claim(chance.choice([label, other_name]), written, fault))
    rows = [[title], [], *_rows(layout, facts, printed), [], ["Please keep this for your records."]]
    return Record(FORMATS[seed % len(FORMATS)], layout, rows, claims)


@cache
def _kinds() -> dict[str, list[list[str]]]:
    return yaml.safe_load(Path(__file__).with_name("records.yaml").read_bytes())


def _rows(layout: str, facts: list[list[str]], printed: list[str]) -> list[list[str]]:
    pairs = [(fact[1], value) for fact, value in zip(facts, printed, strict=True)]
    if layout == "labels":
        return [[f"{label}: {value}"] for label, value in pairs]
    if layout == "rows":
        return [list(pair) for pair in pairs]
    if layout == "columns":
        groups = (pairs[start : start + _COLUMNS] for start in range(0, len(pairs), _COLUMNS))
        return [list(row) for group in groups for row in (*zip(*group, strict=True), ())]
    sentences = [fact[3].format(value) for fact, value in zip(facts, printed, strict=True)]
    return [[" ".join(sentences[start : start + 2])] for start in range(0, len(sentences), 2)]


def _another(kind: str, taken: list[Any], chance: Random) -> Any:
    while True:
        value = {
            "code": f"{chance.choice(['AX', 'KD', 'R', 'TQ'])}-{chance.randrange(10_000, 99_999)}",
            "date": date(2025, 1, 1) + timedelta(chance.randrange(900)),
            "money": Decimal(chance.randrange(2_000, 900_000)).scaleb(-2),
            "count": chance.randrange(12, 990),
            "person": f"{chance.choice(_FIRST)} {chance.choice(_LAST)}",
            "company": f"{chance.choice(_LAST)} {chance.choice(['Tools Ltd', 'Foods Inc', 'Print GmbH'])}",
            "city": chance.choice(_CITIES),
        }[kind]
        if value not in taken:
            return value


def _spoilt(kind: str, value: Any, peers: list[Any], chance: Random) -> tuple[str, Any]:
    """A third each: another fact's value, a made-up one, and a slip of one character or day."""
    fault = chance.choice(["another fact's", "made up", "a slip"])
    if fault == "another fact's":
        return fault, chance.choice([peer for peer in peers if peer != value])
    if fault == "made up":
        return fault, _another(kind, peers, chance)
    if kind == "date":
        return fault, value + timedelta(chance.choice([-1, 1, 10, 365]))
    text = str(value)
    alphabet = "123456789" if any(map(str.isdigit, text)) else "aeiou"
    at = chance.choice([at for at, letter in enumerate(text) if letter in alphabet])
    return fault, type(value)(text[:at] + chance.choice(alphabet.replace(text[at], "")) + text[at + 1 :])


def _printed(value: Any, dates: str, money: str) -> str:
    if isinstance(value, date):
        return value.strftime(dates)
    return money.format(value) if isinstance(value, Decimal) else str(value)
