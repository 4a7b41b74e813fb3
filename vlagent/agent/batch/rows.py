"""Reads the rows of `--with`. Every cell stays the text that it shows, so `007` means itself."""

import json
import math
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from vlagent.agent.batch.sheets import Line, csv_lines, plain_name, xlsx_lines
from vlagent.errors import UsageError
from vlagent.spreadsheets import plain, restored

Source = str | Path | Iterable[Mapping[str, Any]]
LARGEST_FILE = 100 << 20
MOST_ROWS = 100_000
_EXTRACT_COLUMNS = ({"file", "sha256"}, {"file", "review", "error"})
_TOTAL = re.compile(r"((grand |sub)?totals?|sum|summe|gesamt|totaal|합계|合計|合计)[\W\d]*", re.IGNORECASE)
_NOT_A_FLAG = ("", "no", "false", "0")


@dataclass(frozen=True, slots=True)
class Row:
    line: int  # in its file; else its number among the rows
    cells: dict[str, Any]  # text, or a list or mapping; the columns in use are named as the flow names them
    source: str = ""  # the hash of the document that `extract` read it from
    problem: str = ""  # why a person must look at it first


def read_rows(source: Source, needed: Collection[str], optional: Collection[str] = ()) -> list[Row]:
    """The rows that hold anything. A column that is `needed` must be there."""
    is_file, names = isinstance(source, str | Path), [*needed, *optional]
    where, is_csv = "rows=", False
    if isinstance(source, str | Path):
        path = Path(source)
        where, is_csv = str(path), path.suffix.lower() in (".csv", ".tsv", ".txt", "")
        lines = csv_lines(_text(path), where, names) if is_csv else _other_lines(path, names)
    else:
        lines = _objects(enumerate(source, 1), where)
    rows: list[Row] = []
    spelt = {plain_name(name): name for name in names}
    for line in lines:
        if len(rows) == MOST_ROWS:
            raise UsageError(f"{where} has more than {MOST_ROWS:,} rows; split it")
        if any(line.cells.values()):
            rows.append(_row(line, spelt, is_csv, f"{where}, {'line' if is_file else 'row'} {line.number}"))
    if not rows:
        raise UsageError(f"{where} has no rows")
    columns = dict.fromkeys(name for row in rows for name in row.cells)
    if missing := [name for name in needed if name not in columns]:
        raise UsageError(f"{where} has no column {missing[0]!r}; it has {', '.join(list(columns)[:30])}")
    if len(rows) > 1 and _is_total(rows[-1]):
        rows[-1] = replace(rows[-1], problem="it looks like the table's total; remove it, or move it up")
    return rows


def _is_total(row: Row) -> bool:
    return bool(_TOTAL.fullmatch(" ".join(map(str, row.cells.values())).strip()))


def _row(line: Line, spelt: Mapping[str, str], is_csv: bool, where: str) -> Row:
    cells: dict[str, Any] = {}
    for header, value in line.cells.items():
        if (name := spelt.get(plain_name(header), header)) in cells:
            raise UsageError(f"{where}: two columns are named {name!r}")
        cells[name] = value
    own = {plain_name(name): str(value) for name, value in cells.items()}
    if not any(own.keys() >= columns for columns in _EXTRACT_COLUMNS):
        return Row(line.number, cells, problem=line.problem)
    if is_csv:
        cells = {name: restored(value) for name, value in cells.items()}
    return Row(line.number, cells, own.get("sha256") or own["file"], line.problem or _flag(own))


def _flag(cells: Mapping[str, str]) -> str:
    if error := cells.get("error"):
        return f"extract could not read {cells['file']}: {error}; fill in the row and empty its error cell"
    if (fields := cells.get("review", "")).casefold() not in _NOT_A_FLAG:
        return f"extract flagged {fields} in {cells['file']}; check the row and clear its review flag"
    return ""


def _other_lines(path: Path, names: Collection[str]) -> Iterable[Line]:
    match path.suffix.lower():
        case ".xlsx" | ".xlsm":
            return xlsx_lines(_bytes(path), str(path), names)
        case ".jsonl" | ".ndjson":
            texts = enumerate(_text(path).split("\n"), 1)
            return _objects(((n, _json(text, path, n)) for n, text in texts if text.strip()), str(path))
        case ".json":
            return _objects(enumerate(_json_items(path), 1), str(path))
    raise UsageError(f"{path}: rows come from CSV, xlsx, JSONL or JSON; save it as one of those")


def _json_items(path: Path) -> list[Any]:
    text = _text(path)
    if isinstance(items := _json(text, path, 1), list):
        return items
    try:
        return [_extracted(document) for document in json.loads(text)["documents"]]
    except (KeyError, TypeError, AttributeError):
        raise UsageError(f"{path} is neither a list of objects nor the output of extract") from None


def _extracted(document: dict[str, Any]) -> dict[str, Any]:
    fields = document["fields"]
    review = ", ".join(name for name, field in fields.items() if field.get("review"))
    values = {name: field["value"] for name, field in fields.items()}
    about = {"review": review, "error": document.get("error"), "sha256": document.get("sha256")}
    return {"file": document["file"], **values, **about}


def _objects(numbered: Iterable[tuple[int, Any]], where: str) -> Iterator[Line]:
    for number, item in numbered:
        if not isinstance(item, Mapping):
            raise UsageError(f"{where}: row {number} is not an object of names and values")
        yield Line(number, {str(name): _as_text(value) for name, value in item.items()})


def _as_text(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {str(name): _as_text(each) for name, each in value.items()}
    if isinstance(value, float) and math.isnan(value):  # how pandas writes an empty cell
        return ""
    return list(map(_as_text, value)) if isinstance(value, list | tuple) else plain(value)


def _json(text: str, path: Path, line: int) -> Any:
    try:
        return json.loads(text, parse_float=str, parse_int=str)
    except json.JSONDecodeError as error:
        raise UsageError(f"{path}, line {line + error.lineno - 1}: not valid JSON: {error.msg}") from None
    except RecursionError:
        raise UsageError(f"{path}, line {line}: nested too deeply") from None


def _text(path: Path) -> str:
    try:
        if "\0" not in (text := _bytes(path).decode("utf-8-sig")):
            return text
    except UnicodeDecodeError:
        pass
    raise UsageError(f"{path} is not UTF-8 text; save it as UTF-8")


def _bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise UsageError(f"{path} is larger than {LARGEST_FILE >> 20} MB; split it")
        return path.read_bytes()
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None
