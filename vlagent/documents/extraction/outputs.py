"""Writes a batch's results as JSON, CSV or xlsx."""

import json
import os
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path

from vlagent.documents.extraction.fields import Field
from vlagent.documents.extraction.results import ExtractResult, Value
from vlagent.errors import UsageError
from vlagent.spreadsheets import Cell, write_csv, write_file, write_xlsx

FILE, REVIEW, ERROR, SHA256 = OWN_COLUMNS = ("file", "review", "error", "sha256")


def check_outputs(
    out: Path | None, report: Path | None, fields: Sequence[Field], inputs: Sequence[str | Path | bytes]
) -> None:
    """Refuse before the work, not after it."""
    if out and out.suffix.lower() not in (".json", ".csv", ".xlsx"):
        raise UsageError(f"--out must end in .json, .csv or .xlsx, and {out} does not")
    if report and report.suffix.lower() not in (".html", ".htm"):
        raise UsageError(f"--report must end in .html, and {report} does not")
    taken = [field.name for field in fields if field.name.lower() in OWN_COLUMNS]
    if out and out.suffix.lower() != ".json" and taken:
        raise UsageError(f"{out} has a column named {taken[0]} of its own: rename that field")
    for path in filter(None, (out, report)):
        if any(path.resolve() == Path(given).resolve() for given in inputs if not isinstance(given, bytes)):
            raise UsageError(f"writing {path} would overwrite an input")
        folder = next(parent for parent in path.absolute().parents if parent.exists())
        if path.is_dir():
            raise UsageError(f"cannot write {path}: it is a folder")
        if not folder.is_dir() or not os.access(folder, os.W_OK):
            raise UsageError(f"cannot write {path}: {folder} is not a writable folder")


def write_results(path: Path, result: ExtractResult, fields: Sequence[Field]) -> None:
    match path.suffix.lower():
        case ".json":
            write_file(
                path, json.dumps(result.model_dump(), indent=2, ensure_ascii=False).encode(errors="replace")
            )
        case ".csv":
            write_csv(path, _documents(result, fields))
        case _:
            tables = {f"{field.name} rows": _rows(result, field) for field in fields if field.columns}
            write_xlsx(path, {"documents": _documents(result, fields), **tables})


def _documents(result: ExtractResult, fields: Sequence[Field]) -> Iterator[list[Cell]]:
    yield [FILE, *(field.name for field in fields), REVIEW, ERROR, SHA256]
    for document in result.documents:
        cells = [_cell(field, document.fields.get(field.name, Value())) for field in fields]
        yield [document.file, *cells, ", ".join(document.to_review) or None, document.error, document.sha256]


def _rows(result: ExtractResult, table: Field) -> Iterator[list[Cell]]:
    yield [FILE, *(column.name for column in table.columns), REVIEW]
    for document in result.documents:
        for row in document.fields.get(table.name, Value()).cells or ():
            doubtful = ", ".join(name for name, cell in row.items() if cell.review)
            yield [
                document.file,
                *(_cell(column, row[column.name]) for column in table.columns),
                doubtful or None,
            ]


def _cell(field: Field, found: Value) -> Cell:
    if found.value is not None and field.kind == "date":
        return date.fromisoformat(found.value)
    return json.dumps(found.value, ensure_ascii=False) if isinstance(found.value, list) else found.value
