"""Finds the files of a source, and the reader for each."""

from collections.abc import Iterator
from glob import glob
from pathlib import Path

from vlagent.errors import UsageError
from vlagent.training.data.columns import Columns
from vlagent.training.data.csv_rows import csv_rows
from vlagent.training.data.json_rows import json_rows
from vlagent.training.data.source import Source
from vlagent.training.data.table import Table


def tables(source: Source, columns: Columns) -> Iterator[Table]:
    paths = sorted(map(Path, glob(source.path)))  # noqa: PTH207
    if not paths:
        raise UsageError(f"no data at {source.path}")
    for path in paths:
        if path.is_dir():
            found = [file for file in path.iterdir() if file.suffix in (".jsonl", ".json", ".csv", ".tsv")]
            if len(found) != 1:
                raise UsageError(f"{path} must hold one table")
            path = found[0]
        yield Table(
            str(path), path.parent, json_rows(path) if "json" in path.suffix else csv_rows(path, columns)
        )
