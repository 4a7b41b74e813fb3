"""Reads JSONL data, and caches what frozen models make of it."""

import hashlib
import pickle
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from vlagent.errors import UsageError
from vlagent.model.config import first_problem

Row = TypeVar("Row", bound=BaseModel)
Value = TypeVar("Value")


def read_rows(path: Path, kind: type[Row]) -> Iterator[Row]:
    with path.open(encoding="utf-8-sig", errors="replace") as lines:
        for number, line in enumerate(lines, 1):
            try:
                if line.strip():
                    yield kind.model_validate_json(line)
            except ValidationError as error:
                raise UsageError(f"{path}, line {number}: {first_problem(error)}") from None


def cached(folder: Path, source: Path, depends_on: bytes, compute: Callable[[], Value]) -> Value:
    """`compute()`, kept in the run's own folder until the source file or `depends_on` changes."""
    with source.open("rb") as file:
        digest = hashlib.file_digest(file, lambda: hashlib.sha256(depends_on)).hexdigest()
    path = folder / "cache" / f"{source.stem}-{digest[:16]}.pickle"
    if path.exists():
        return pickle.loads(path.read_bytes())
    value = compute()
    write_whole(path, lambda partial: partial.write_bytes(pickle.dumps(value)))
    return value


def write_whole(path: Path, write: Callable[[Path], object]) -> None:
    """Write a file so that a kill leaves the old one or the new one, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.partial")
    write(partial)
    partial.replace(path)
