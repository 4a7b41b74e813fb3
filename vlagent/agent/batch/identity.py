"""Which row of a file is which row of the journal, whatever was sorted, added or saved again meanwhile."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Sequence
from typing import Any

from vlagent.guard.journal import StoredRow

SOURCE = "#source"  # among a row's cells: the hash of its document
Cells = dict[str, Any]
_NUMBER = re.compile(r"(-?)0*(\d+)(?:[.,](\d*?)0*)?")


def id_columns(cells: Cells, key: Sequence[str]) -> tuple[str, ...]:
    """Empty when only its content tells a row from others."""
    return tuple(key) or ((SOURCE,) if SOURCE in cells else ())


def is_same(stored: StoredRow, cells: Cells) -> bool:
    """Neither a new column in the flow nor a new copy of the document is a change."""
    return all(stored.cells[name] == cells[name] for name in (stored.cells.keys() & cells.keys()) - {SOURCE})


def repeats(rows: Sequence[Cells], key: Sequence[str]) -> list[list[int]]:
    """The rows that share an id, in groups."""
    groups = defaultdict(list)
    for at, cells in enumerate(rows):
        if columns := id_columns(cells, key):
            groups[_exactly(cells, columns)].append(at)
    return [group for group in groups.values() if len(group) > 1]


def match(rows: Sequence[Cells], stored: Sequence[StoredRow], key: Sequence[str]) -> dict[int, StoredRow]:
    """The record of each row that has one. Rows that are alike take their records in order.

    A spreadsheet may drop a row's zeros as it saves. Such a row still finds its record, if no other has it.
    """
    found: dict[int, StoredRow] = {}
    free = {record.id: record for record in stored}
    names = {name for cells in rows for name in cells}
    for mark, by_content in ((_wholly, True), (_exactly, True), (_exactly, False), (_loosely, False)):
        waiting = _by_columns(free.values(), key, names, by_content, mark)
        for at, cells in enumerate(rows):
            for columns, records in waiting.items():
                if at not in found and (alike := records.get(mark(cells, columns))):
                    found[at] = free.pop(alike.pop().id)
    return found


def _by_columns(
    stored: Collection[StoredRow],
    key: Sequence[str],
    names: set[str],
    by_content: bool,
    mark: Callable[[Cells, Sequence[str]], Hashable],
) -> dict[tuple[str, ...], dict[Hashable, list[StoredRow]]]:
    """A record from before `--key` was given may lack its columns, and is then known by its content."""
    waiting: dict[tuple[str, ...], dict[Hashable, list[StoredRow]]] = defaultdict(lambda: defaultdict(list))
    for record in reversed(list(stored)):
        shared = {name: value for name, value in record.cells.items() if name in names}
        columns = id_columns(shared, key if shared.keys() >= set(key) else ())
        if by_content or not columns:
            columns = tuple(sorted(shared))
        if columns:
            waiting[columns][mark(record.cells, columns)].append(record)
    return waiting


def _wholly(cells: Cells, columns: Sequence[str]) -> str:
    """A row with an optional column must not take the record of one that lacks it."""
    return json.dumps(cells, sort_keys=True)


def _exactly(cells: Cells, columns: Sequence[str]) -> str:
    return json.dumps([cells.get(name) for name in columns], sort_keys=True)


def _loosely(cells: Cells, columns: Sequence[str]) -> tuple[str, ...]:
    texts = (" ".join(str(cells.get(name, "")).casefold().split()) for name in columns)
    return tuple(n.expand(r"\1\2.\3") if (n := _NUMBER.fullmatch(text)) else text for text in texts)
