"""Writes CSV and xlsx files in which text stays text: no cell can run as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from decimal import Decimal
from pathlib import Path

from vlagent.errors import UsageError
from vlagent.model.files import write_whole

Cell = str | float | bool | date | None
Rows = Iterable[Sequence[Cell]]

_FORMULA = re.compile(r"'*(?:[\t\r]|\s*[=+\-@])")
_NUMBER = re.compile(r"[-+]?[0-9]+([.][0-9]+)?")
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def inert(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula; an apostrophe keeps it text."""
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def restored(cell: str) -> str:
    """The text that `inert` was given."""
    return cell[1:] if inert(cell[1:]) == cell else cell


def plain(cell: Cell) -> str:
    """A number has no separators, exponent or trailing zeros; a date is ISO 8601."""
    if isinstance(cell, bool):
        return str(cell).lower()
    if isinstance(cell, int | float):
        return format(Decimal(str(cell + 0)).normalize(), "f")
    return "" if cell is None else str(cell)


def csv_text(rows: Rows) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([inert(plain(cell)) for cell in row] for row in rows)
    return text.getvalue()


def write_csv(path: Path, rows: Rows) -> None:
    write_file(path, csv_text(rows).encode(errors="replace"))


def write_xlsx(path: Path, sheets: Mapping[str, Rows]) -> None:
    """A sheet a name. The first row of each is its header."""
    from openpyxl import Workbook  # slow to import
    from openpyxl.styles import Font

    book = Workbook()
    book.remove(book.worksheets[0])
    for name, rows in sheets.items():
        sheet = book.create_sheet(re.sub(r"[\\/*?:\[\]']", " ", _NOT_XML.sub("", name))[:28])
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                cell = sheet.cell(number, column)
                if isinstance(value, str):
                    cell.value = _NOT_XML.sub("", value)
                    cell.data_type, cell.quotePrefix = "s", True  # the prefix keeps it text when edited
                else:
                    cell.value = value
                if number == 1:
                    cell.font = Font(bold=True)
                width = sheet.column_dimensions[cell.column_letter]
                width.width = max(width.width, min(50, len(plain(value)) + 2))
        sheet.freeze_panes = "A2"
    content = io.BytesIO()
    book.save(content)
    write_file(path, content.getvalue())


def write_file(path: Path, content: bytes | Iterable[bytes], mode: int = 0o666) -> None:
    """Whole or not at all. A link is followed, and a file that is there gains no readers."""

    def write(partial: Path) -> None:
        partial.unlink(missing_ok=True)
        partial.touch(mode & (path.stat().st_mode | 0o600) if path.exists() else mode)
        try:
            with partial.open("wb") as file:
                file.writelines([content] if isinstance(content, bytes) else content)
        except BaseException:
            partial.unlink()
            raise

    try:
        if path.exists() and not path.is_file():
            raise UsageError(f"cannot write {path}: it is {'a folder, ' * path.is_dir()}not a file")
        write_whole(path.resolve(), write)
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None
