"""Reads Hugging Face data sets and parquet files, through the Arrow files that `datasets` keeps.

Those are not compressed, so a picture in one is an offset, as in a shard. Opening it needs no `datasets`.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count, pairwise
from pathlib import Path
from typing import Any

import numpy as np

from vlagent.errors import UsageError
from vlagent.training.data.columns import Columns
from vlagent.training.data.picture import Span
from vlagent.training.data.source import Source
from vlagent.training.data.table import Row, Table


def is_saved(folder: Path) -> bool:
    """Whether `save_to_disk` wrote it."""
    return (folder / "dataset_dict.json").is_file() or (
        (folder / "state.json").is_file() and (folder / "dataset_info.json").is_file()
    )


def data_set(name: str, source: Source, columns: Columns) -> Table:
    with _library(name) as datasets:
        if is_saved(Path(name)):
            data = datasets.load_from_disk(name, keep_in_memory=False)
        else:
            data = datasets.load_dataset(name, source.config, revision=source.revision, keep_in_memory=False)
    where = name
    if isinstance(data, dict):
        split = source.split or (next(iter(data)) if len(data) == 1 else "train")
        if split not in data:
            raise UsageError(f"{name} has no split {split!r}; set split to one of: {', '.join(data)}")
        where, data = f"{name} ({split})", data[split]
    elif source.split:
        raise UsageError(f"{name} has no splits")
    return Table(where, Path(name), _rows(where, data, columns))


def parquet_rows(path: Path, columns: Columns) -> Iterator[Row]:
    with _library(str(path)) as datasets:
        return _rows(str(path), datasets.Dataset.from_parquet(str(path)), columns)


@contextmanager
def _library(name: str) -> Iterator[Any]:
    try:
        import datasets
    except ImportError:
        raise UsageError(f"reading {name} needs the datasets extra: install 'vlagent[datasets]'") from None
    try:
        yield datasets
    except Exception as error:  # it raises many kinds: its own, the hub's and Arrow's
        cause = " ".join(str(error.__cause__ or error).split())[:300]
        raise UsageError(f"cannot load the data set {name}: {cause}") from None


def _rows(where: str, data: Any, columns: Columns) -> Iterator[Row]:
    import pyarrow as pa

    found = columns.find(tuple(data.column_names))
    used = {name for names in found.values() for name in names} | {"split"}
    numbers = count(1)
    for file in (str(Path(each["filename"]).absolute()) for each in data.cache_files):
        mapped = pa.memory_map(file).read_buffer()
        for batch in pa.ipc.open_stream(mapped):
            cells: dict[str, list[Any]] = {}
            for name in batch.column_names:
                if name not in used:
                    cells[name] = [None] * len(batch)  # a message may list it
                elif name in found.get("image", ()):
                    cells[name] = _pictures(batch[name], file, mapped)
                elif labels := getattr(data.features[name], "names", None):  # a ClassLabel
                    cells[name] = list(map(dict(enumerate(labels)).get, batch[name].to_pylist()))
                else:
                    cells[name] = batch[name].to_pylist()
            for values in zip(*cells.values(), strict=True):
                yield Row(f"{where}, row {next(numbers)}", dict(zip(cells, values, strict=True)))


def _pictures(column: Any, file: str, mapped: Any) -> list[Any]:
    """For each cell a `Span`, a file's name, None, or a list of these."""
    import pyarrow as pa

    if isinstance(column, pa.ListArray | pa.LargeListArray):
        inner = _pictures(column.values, file, mapped)
        return [inner[start:end] for start, end in pairwise(column.offsets.to_pylist())]
    if isinstance(column, pa.StructArray) and "bytes" in column.type.names:
        parts = dict(zip(column.type.names, column.flatten(), strict=True))
        names = parts["path"].to_pylist() if "path" in parts else [None] * len(column)
        return [
            span or name for span, name in zip(_pictures(parts["bytes"], file, mapped), names, strict=True)
        ]
    if column.type not in (pa.binary(), pa.large_binary()):
        return column.to_pylist()
    _, offsets, content = column.buffers()
    ends = np.frombuffer(offsets, np.int32 if column.type == pa.binary() else np.int64)
    ends = ends[column.offset :][: len(column) + 1].tolist()
    base = content.address - mapped.address if content else 0
    return [Span(file, base + start, end - start) if end > start else None for start, end in pairwise(ends)]
