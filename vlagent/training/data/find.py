"""Finds the files of a source, and the reader for each."""

import glob
import os
from collections.abc import Iterator
from pathlib import Path

import bracex

from vlagent.errors import UsageError
from vlagent.training.data import arrow_rows
from vlagent.training.data.columns import Columns
from vlagent.training.data.csv_rows import csv_rows
from vlagent.training.data.json_rows import json_rows
from vlagent.training.data.paired_rows import shard_rows, sidecar, sidecar_rows
from vlagent.training.data.source import Source
from vlagent.training.data.table import Row, Table

JSON, CSV = (".jsonl", ".ndjson", ".json"), (".csv", ".tsv")
MAX_SHARDS = 100_000


def tables(source: Source, columns: Columns) -> Iterator[Table]:
    if source.path.startswith("hf:"):
        yield arrow_rows.data_set(source.path.removeprefix("hf:"), source, columns)
        return
    paths = _expand(source.path)
    if all(path.suffix.lower() in columns.medium.suffixes for path in paths):
        yield Table(source.path, Path(), sidecar_rows(paths, columns.medium))
        return
    for path in paths:
        yield from _folder(path, source, columns) if path.is_dir() else [_file(path, source, columns)]


def _expand(pattern: str) -> list[Path]:
    if "://" in pattern:
        raise UsageError(f"{pattern} is a URL; download it, and give its path")
    pattern = os.path.expanduser(pattern)  # noqa: PTH111 (it keeps the pattern as it is)
    if os.path.exists(pattern):  # noqa: PTH110
        return [Path(pattern)]
    try:
        parts = bracex.expand(pattern, keep_escapes=True, limit=MAX_SHARDS)
    except bracex.ExpansionLimitException:
        raise UsageError(f"{pattern} names more than {MAX_SHARDS:,} files") from None
    paths = []
    for part in parts or [pattern]:
        if not (found := sorted(glob.glob(part, recursive=True))):  # noqa: PTH207
            raise UsageError(f"no data at {part}")
        paths += found
    return list(map(Path, paths))


def _file(path: Path, source: Source, columns: Columns) -> Table:
    suffix = path.suffix.lower()
    if suffix in JSON:
        rows = json_rows(path)
    elif suffix in (*CSV, ".txt"):
        rows = csv_rows(path, columns)
    elif suffix == ".tar":
        rows = shard_rows(path, columns.medium)
    elif suffix == ".parquet":
        rows = arrow_rows.parquet_rows(path, columns)
    elif suffix in (".gz", ".tgz", ".bz2", ".xz", ".zst", ".zip"):
        raise UsageError(f"{path} is compressed; unpack it first")
    else:
        raise UsageError(f"{path} is not in a known format: JSONL, JSON, CSV, TSV, tar or parquet")
    return Table(str(path), path.parent, _of_split(rows, source.split) if source.split else rows)


def _of_split(rows: Iterator[Row], split: str) -> Iterator[Row]:
    for row in rows:
        if row.problem or any(name.lower() == "split" and cell == split for name, cell in row.cells.items()):
            yield row


def _folder(folder: Path, source: Source, columns: Columns) -> Iterator[Table]:
    """A table with a usual name, else shards, else pictures with their own captions, else any one table."""
    if arrow_rows.is_saved(folder):
        yield arrow_rows.data_set(str(folder), source, columns)
        return
    files = _files(folder)
    pictures = [file for file in files if file.suffix.lower() in columns.medium.suffixes]
    top = [file for file in files if file.parent == folder]
    listed = [file for file in top if file.suffix.lower() in (*JSON, *CSV, ".parquet")]
    usual = [file for file in listed if file.stem.lower() in ("metadata", "index")]
    usual = usual or [file for file in top if file.name.lower() == "captions.txt"]
    shards = [file for file in top if file.suffix.lower() == ".tar"]
    if not pictures and not shards and any(file.suffix == ".parquet" for file in files):
        yield arrow_rows.data_set(str(folder), source, columns)
    elif source.split and (folder / source.split).is_dir() and not listed:
        yield from _folder(folder / source.split, source.model_copy(update={"split": None}), columns)
    elif shards and not usual:
        yield from (_file(shard, source, columns) for shard in shards)
    elif not usual and sum(map(bool, map(sidecar, pictures[:100]))) > len(pictures[:100]) / 2:
        if source.split:
            raise UsageError(f"{folder} has no folder {source.split}")
        yield Table(str(folder), folder, sidecar_rows(pictures, columns.medium))
    elif len(choices := usual or listed) == 1:
        yield _file(choices[0], source, columns)
    else:
        choices = choices or [file for file in files if file.suffix.lower() in (*JSON, *CSV, ".tar")]
        if not choices:
            raise UsageError(
                f"{folder} has no table, shards or .txt captions beside its {columns.medium.noun}s"
            )
        names = ", ".join(str(file.relative_to(folder)) for file in choices[:5])
        raise UsageError(f"{folder} has no single table at its top; name the one to read: {names}")


def _files(folder: Path) -> list[Path]:
    """All below the folder, in a fixed order, without the hidden ones that tools leave behind."""
    files = []
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        base = Path(parent)
        files += [base / name for name in sorted(names) if not name.startswith(".")]
    return files
