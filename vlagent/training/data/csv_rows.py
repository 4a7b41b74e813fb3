"""Reads CSV and TSV as spreadsheets and scripts write them."""

import csv
from collections.abc import Iterator
from pathlib import Path

from vlagent.errors import UsageError
from vlagent.training.data.columns import Columns, plain
from vlagent.training.data.table import Row, text_file

DELIMITERS = ",\t;|"
HEADER_WITHIN = 20  # lines; a title may stand above it


def csv_rows(path: Path, columns: Columns) -> Iterator[Row]:
    with text_file(path) as file:
        lines = file.readlines()
    start, delimiter, header = _header(path, lines, columns)
    for number, cells in _records(lines, start, delimiter):
        where = f"{path}, line {number}"
        if cells is None:
            yield Row(where, {}, "a quote is not closed, or text follows it")
        elif any(cells[len(header) :]):
            yield Row(where, {}, f"more cells than the header has; quote text that holds {delimiter!r}")
        elif any(cells) and cells[: len(header)] != header:  # joined files repeat their header
            yield Row(where, dict(zip(header, cells + [""] * len(header), strict=False)))


def _header(path: Path, lines: list[str], columns: Columns) -> tuple[int, str, list[str]]:
    """The first line, and its delimiter, that names two columns of use."""
    for number, line in enumerate(lines[:HEADER_WITHIN], 1):
        for delimiter in DELIMITERS:
            header = next(_records([line], 0, delimiter))[1] or []
            while header and not header[-1]:
                header.pop()
            if len(found := columns.find(tuple(header))) >= 2:
                names = [plain(name) for name in header]
                for name in (name for used in found.values() for name in used):
                    if names.count(plain(name)) > 1:
                        raise UsageError(f"{path}, line {number}: two columns are named {name!r}")
                return number, delimiter, header
    first = next((line.strip() for line in lines if line.strip()), "")
    noun, key = columns.medium.noun, columns.medium.key
    raise UsageError(
        f"{path} has no header that names a {noun} and its text, such as {key},caption; it starts "
        f"with {first[:80]!r}. Add one, or name yours with columns: {{{key}: NAME, captions: NAME}}"
    )


def _records(lines: list[str], start: int, delimiter: str) -> Iterator[tuple[int, list[str] | None]]:
    """Each record with its first line's number. A stray quote costs only its own line."""
    while start < len(lines):
        rest = map(lines.__getitem__, range(start, len(lines)))
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            cells, length = [cell.strip() for cell in next(reader)], reader.line_num
        except csv.Error:
            cells, length = None, 1
        yield start + 1, cells
        start += length
