"""Reads JSONL, and JSON lists such as LLaVA's."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from vlagent.errors import UsageError
from vlagent.model.config import first_problem
from vlagent.training.data.bad import BadRows
from vlagent.training.data.table import Row, text_file

Model = TypeVar("Model", bound=BaseModel)

BETWEEN_ROWS = re.compile(r"[\s,]*")


def read_rows(path: Path, model: type[Model], bad: BadRows) -> Iterator[Model]:
    """The lines of a JSONL file that are a valid `model`. The others go to `bad`."""
    for where, line in _lines(path):
        bad.rows += 1
        try:
            yield model.model_validate_json(line)
        except ValidationError as error:
            bad.add(where, first_problem(error))


def json_rows(path: Path) -> Iterator[Row]:
    """Both layouts go by both suffixes, so the first line decides."""
    first = next((line.strip() for _, line in _lines(path)), "")
    if first == "{":
        raise UsageError(f"{path} must be a JSON list of rows, or have one whole row on each line")
    if first.startswith("["):
        return _listed(path)
    return (parsed(where, line) for where, line in _lines(path))


def parsed(where: str, text: str) -> Row:
    try:
        return _row(where, json.loads(text))
    except (ValueError, RecursionError) as error:
        return Row(where, {}, f"broken JSON ({getattr(error, 'msg', error)})")


def _row(where: str, value: Any) -> Row:
    return Row(where, value) if isinstance(value, dict) else Row(where, {}, "the row is not a JSON object")


def _lines(path: Path) -> Iterator[tuple[str, str]]:
    with text_file(path) as file:
        for number, line in enumerate(file, 1):
            if not line.isspace():
                yield f"{path}, line {number}", line


def _listed(path: Path) -> Iterator[Row]:
    """Decodes one row at a time, to know its line."""
    with text_file(path) as file:
        text = file.read()
    decoder, line, number = json.JSONDecoder(), 1, 0
    counted, end = 0, text.index("[") + 1
    while not text.startswith("]", start := BETWEEN_ROWS.match(text, end).end()):  # type: ignore[union-attr]
        line, counted, number = line + text.count("\n", counted, start), start, number + 1
        try:
            value, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:  # no row after this one can be found
            line, cause = getattr(error, "lineno", line), getattr(error, "msg", error)
            raise UsageError(f"{path}, line {line}: broken JSON ({cause})") from None
        yield _row(f"{path}, line {line} (row {number})", value)
    if text[start + 1 :].strip():
        raise UsageError(f"{path} goes on after its list ends; each row must be a JSON object")
