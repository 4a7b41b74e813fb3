"""Finds the table in a CSV file or a workbook: its separator, its header and the lines under it."""

import csv
import io
import re
import unicodedata
import warnings
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime, time
from itertools import islice
from typing import Any, NamedTuple

from vlagent.errors import UsageError
from vlagent.spreadsheets import plain

HEADER_WITHIN = 20  # lines that hold something; a title may stand above it
_SEPARATORS = ",;\t|"
_NO_SEPARATOR = "\x1f"  # in a file of one column, a comma belongs to the value
_FIXED = re.compile(r"(?:#,##)?(0+)(?:\.(0+))?(%?)")

Grid = Iterable[tuple[int, list[str]]]


class Line(NamedTuple):
    number: int
    cells: dict[str, Any]
    problem: str = ""


class _Header(NamedTuple):
    fit: tuple[int, int]  # how many of the wanted names it has, and how many cells
    number: int
    names: list[str]


class _Unusable(str):
    """A cell that holds no value. Its text says what it holds instead."""


def plain_name(name: str) -> str:
    """`Invoice No.`, `invoice_no` and `InvoiceNo` are one name."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", name).casefold()) or name


def csv_lines(text: str, where: str, names: Collection[str]) -> Iterator[Line]:
    headers = {each: _header(_leniently(text, each), names) for each in _SEPARATORS}
    separator = max(headers, key=lambda each: headers[each].fit)
    header = headers[separator]
    grid = _records(text, separator if len(header.names) > 1 else _NO_SEPARATOR, header.number, where)
    return _lines(grid, header, where, names)


def xlsx_lines(data: bytes, where: str, names: Collection[str]) -> Iterator[Line]:
    try:
        sheets = _sheets(data)
    except Exception:  # openpyxl raises whatever its zip and XML readers do
        raise UsageError(f"{where} is not an xlsx workbook, or is damaged or has a password") from None
    headers = {title: _header(grid, names) for title, grid in sheets.items()}
    best, *others = sorted(headers, key=lambda title: -headers[title].fit[0])
    if (
        others
        and headers[others[0]].fit[0] == headers[best].fit[0] > 0
        and "sha256" not in headers[best].names
    ):
        raise UsageError(f"{where}: the sheets {best!r} and {others[0]!r} both have the columns; keep one")
    return _lines(
        (line for line in sheets[best] if line[0] > headers[best].number), headers[best], where, names
    )


def _header(grid: Grid, names: Collection[str]) -> _Header:
    wanted = set(map(plain_name, names))
    found = [
        _Header((len(wanted & set(map(plain_name, cells))), sum(map(bool, cells))), number, cells)
        for number, cells in islice((line for line in grid if any(line[1])), HEADER_WITHIN)
    ]
    return max(found, key=lambda header: header.fit, default=_Header((0, 0), 0, []))


def _lines(grid: Grid, header: _Header, where: str, names: Collection[str]) -> Iterator[Line]:
    wanted, plain_names = set(map(plain_name, names)), list(map(plain_name, header.names))
    used = {at: header.names[at] for at, name in enumerate(plain_names) if name in wanted}
    for at, name in used.items():
        if plain_names.count(plain_names[at]) > 1:
            raise UsageError(f"{where}, line {header.number}: two columns are named {name!r}")
    for number, cells in grid:
        if any(cells[len(header.names) :]):
            raise UsageError(f"{where}, line {number}: more cells than the header has; is a quote missing?")
        if cells == header.names:  # joined files repeat their header
            continue
        cells = cells + [""] * (len(header.names) - len(cells))
        problems = (
            f"its {name} holds {cells[at]}" for at, name in used.items() if type(cells[at]) is _Unusable
        )
        named = {name: str(cell) for name, cell in zip(header.names, cells, strict=False) if name}
        yield Line(number, named, next(problems, ""))


def _leniently(text: str, separator: str) -> Grid:
    """The record that would begin at each line, with its last line, so that a title's quote costs no more."""
    lines = list(islice(io.StringIO(text, newline=None), 10 * HEADER_WITHIN))
    for start in range(len(lines)):
        reader = csv.reader(lines[start:], delimiter=separator, skipinitialspace=True)
        with suppress(csv.Error):
            cells = [cell.strip() for cell in next(reader)]
            yield start + reader.line_num, cells


def _records(text: str, separator: str, after: int, where: str) -> Grid:
    lines = islice(io.StringIO(text, newline=None), after, None)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    number = after + 1
    try:
        for cells in reader:
            yield number, [cell.strip() for cell in cells]
            number = after + reader.line_num + 1
    except csv.Error as error:
        raise UsageError(f"{where}, line {number}: not valid CSV: {error}; check its quotes") from None


def _sheets(data: bytes) -> dict[str, list[tuple[int, list[str]]]]:
    from openpyxl import load_workbook

    sheets = {}
    with warnings.catch_warnings(action="ignore"):  # about styles and extensions that hold no values
        values, formulas = (
            load_workbook(io.BytesIO(data), read_only=True, data_only=x) for x in (True, False)
        )
        for sheet, written in zip(values.worksheets, formulas.worksheets, strict=True):
            if sheet.sheet_state == "visible":
                sheet.reset_dimensions()  # some programs state a wrong size
                written.reset_dimensions()
                rows = enumerate(zip(sheet.iter_rows(), written.iter_rows(), strict=True), 1)
                sheets[sheet.title] = [(n, cells) for n, pair in rows if any(cells := _texts(*pair))]
    return sheets or {"": []}


def _texts(cells: Sequence[Any], written: Sequence[Any]) -> list[str]:
    return [_shown(cell, source.data_type == "f") for cell, source in zip(cells, written, strict=True)]


def _shown(cell: Any, is_formula: bool) -> str:
    value = cell.value
    if cell.data_type == "e":
        return _Unusable(f"the error {value}")
    if value is None and is_formula and cell.data_type == "n":
        return _Unusable("a formula that was never calculated")
    if isinstance(value, datetime):
        return value.date().isoformat() if value.time() == time() else value.isoformat(" ")
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, bool) or not isinstance(value, int | float):
        return plain(value).strip()
    return _number(value, cell.number_format)


def _number(value: float, number_format: str) -> str:
    """With the zeros that its format adds, but never rounded by it."""
    fixed = _FIXED.fullmatch(number_format)
    digits, decimals, percent = fixed.groups("") if fixed else ("", "", "")
    value *= 100 if percent else 1
    text = plain(float(f"{abs(value):.15g}") if isinstance(value, float) else abs(value))
    whole, _, fraction = text.partition(".")
    fraction = fraction.ljust(len(decimals), "0")
    return "-" * (value < 0) + whole.zfill(len(digits)) + f".{fraction}" * bool(fraction) + percent
