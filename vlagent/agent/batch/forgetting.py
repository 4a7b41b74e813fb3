"""Takes columns that have turned out to be passwords out of what a batch has stored."""

from collections.abc import Collection, Mapping
from typing import Any

from vlagent.core import Observation
from vlagent.guard.journal import Journal, StoredRow


def forget(columns: Collection[str], journal: Journal, batch: str) -> None:
    for row in _with_replaced(journal, batch):
        journal.keep_row(row.model_copy(update={"cells": without(columns, row.cells)}))
        if run := journal.get(row.id):
            job = run.job | {"values": without(columns, run.job.get("values", {}))}
            last = Observation(screenshot=journal.last_screenshot(run.id))
            journal.end(run.id, run.status, run.outcome, last, job)
    journal.shrink()  # or the file would keep the old bytes


def without(columns: Collection[str], cells: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in cells.items() if name not in columns}


def _with_replaced(journal: Journal, batch: str) -> list[StoredRow]:
    tried = (journal.row(run.id) for run in journal.runs() if run.id.startswith(f"{batch}:"))
    return [*journal.rows(batch), *(row for row in tried if row and row.batch == batch and row.replaced_by)]
