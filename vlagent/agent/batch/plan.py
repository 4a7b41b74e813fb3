"""What is left to do for each row, going by the journal. A row that may have been written never runs anew."""

import hashlib
import json
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from vlagent.agent.batch import identity
from vlagent.agent.batch.identity import Cells
from vlagent.agent.batch.rejection import note_rejection, was_rejected
from vlagent.agent.batch.result import RowResult
from vlagent.agent.batch.rows import Row
from vlagent.agent.job import Answer, Job
from vlagent.agent.run import Run
from vlagent.agent.script import says_done
from vlagent.core import Status
from vlagent.errors import UsageError
from vlagent.guard.journal import Journal, StoredRow, StoredRun

NOT_STARTED = "not started"
LONGEST_KEY = 60  # in a job's id
_CORRECT = "Correct the row in the file, and run this again."


@dataclass(slots=True)
class Item:
    """One row on its way through a batch."""

    row: Row
    values: Cells  # for the flow
    cells: Cells  # those and the row's id, with secrets masked
    fault: str = ""  # why the flow cannot take these values
    id: str = ""
    record: StoredRow | None = None
    todo: Literal["start", "go on", "nothing"] = "start"
    result: RowResult | None = None
    answer: Answer | None = None
    is_changed: bool = False  # since it was written
    is_mended: bool = False  # the flow has changed since its job began
    is_held: bool = False
    last: RowResult | None = None  # how an earlier attempt failed

    @property
    def outcome(self) -> RowResult:
        """Also before it has had its turn."""
        return (
            self.result
            or self.last
            or RowResult(id=self.id, line=self.row.line, status="limit", reason=NOT_STARTED)
        )

    def end(self, status: Status, reason: str = "", next: str = "") -> None:
        self.todo = "nothing"
        self.result = RowResult(id=self.id, line=self.row.line, status=status, reason=reason, next=next)


def plan(
    items: Sequence[Item], journal: Journal, batch: str, key: Sequence[str], job: Job, dry_run: bool
) -> list[str]:
    """Decide on each item. Gives what a person should know about the whole."""
    stored = journal.rows(batch)
    for at, record in identity.match([item.cells for item in items], stored, key).items():
        items[at].record = record if dry_run else _with_key(record, items[at].cells, key, journal)
    for item in items:
        item.id = item.record.id if item.record else first_id(batch, item.cells, key)
    for group in identity.repeats([item.cells for item in items], key):
        _hold_repeats([items[at] for at in group], key)
    for item in items:
        if item.record and not item.result:
            _follow_record(item, item.record, journal, job)
        if item.result:
            continue
        if item.row.problem:
            item.end("needs_review", item.row.problem, _CORRECT)
        elif empty := [name for name in key if not item.cells.get(name)]:
            item.end("needs_review", f"its {empty[0]} is empty", _CORRECT)
        elif item.fault:
            item.end("failed", item.fault, _CORRECT)
        elif dry_run and item.record and item.todo == "go on" and Run(journal, item.id).last_work:
            item.end("needs_review", "it has been partly sent, so a dry run cannot show the rest")
    if older := sum(item.is_mended and bool(item.result and item.result.earlier) for item in items):
        return [f"{older} rows were tried with an earlier version of the flow; a new --id does them again"]
    return []


def take_answer(item: Item, answer: Answer | None, journal: Journal) -> None:
    """Act on a person's word about one row."""
    assert item.record
    stored = journal.get(item.id)
    if not answer or not stored:
        return
    is_rejected = stored.status != "verified" and was_rejected(Run(journal, item.id))
    if answer == "was_sent" and (item.is_changed or is_rejected and stored.is_over):
        journal.keep_row(item.record.model_copy(update={"cells": item.cells, "settled": True}))
        _settle(item)
    elif answer == "was_not_sent" and (item.is_changed or is_rejected):
        if problem := item.row.problem or item.fault:
            raise UsageError(f"line {item.row.line}: {problem}")
        item.todo, item.result = "start", None
    elif item.is_changed or not identity.is_same(item.record, item.cells):
        raise UsageError(f"row {item.id} has changed in its file since then; resume it with no answer")
    elif not (stored.is_over or item.record.settled):
        item.todo, item.answer, item.last, item.result = "go on", answer, item.outcome, None


def first_id(batch: str, cells: Cells, key: Sequence[str]) -> str:
    columns = identity.id_columns(cells, key)
    name = ",".join(str(cells.get(column, "")) for column in columns)
    if not (key and name.strip() and name.isprintable() and len(name) <= LONGEST_KEY):
        named = [cells.get(column) for column in columns] or cells
        name = hashlib.sha256(json.dumps(named, sort_keys=True).encode()).hexdigest()[:8]
    return f"{batch}:{name}"


def free_id(wanted: str, journal: Journal) -> str:
    run_id, number = wanted, 1
    while journal.row(run_id) or journal.get(run_id):
        run_id = f"{wanted}~{(number := number + 1)}"
    return run_id


def _with_key(record: StoredRow, cells: Cells, key: Sequence[str], journal: Journal) -> StoredRow:
    """A record from before `--key` learns its key, or a later edit would make its row a new one."""
    if lacking := {name: cells[name] for name in key if name not in record.cells and cells[name]}:
        record = record.model_copy(update={"cells": record.cells | lacking})
        journal.keep_row(record)
    return record


def _hold_repeats(group: list[Item], key: Sequence[str]) -> None:
    """One may go ahead only if there is no doubt which: it is on record, or all are alike."""
    known = (item for item in group if item.record and identity.is_same(item.record, item.cells))
    first = next(known, None) or (group[0] if all(item.cells == group[0].cells for item in group) else None)
    if first and not first.record:
        first.record = next((item.record for item in group if item.record), None)
        first.id = first.record.id if first.record else first.id
    for item in group:
        if item is not first:
            other = first or next(other for other in group if other is not item)
            item.id = f"{item.id} (line {item.row.line})"
            reason = f"line {other.row.line} has the same {' and '.join(key) or 'document'}"
            item.end("needs_review", reason, "Remove or correct one of them, and run this again.")


def _follow_record(item: Item, record: StoredRow, journal: Journal, job: Job) -> None:
    if not (stored := journal.get(record.id)):
        return
    is_same, name = identity.is_same(record, item.cells), shlex.quote(record.id)
    if is_same and record.settled:
        _settle(item)
        return
    has_moved = stored.job.get("url") != job.url and "{" not in (job.url or "")
    item.is_mended = has_moved or stored.job.get("flow_steps") != job.flow_steps
    run = Run(journal, record.id)
    rejected = was_rejected(run) and stored.status != "verified" and not record.settled
    if not is_same:
        if (record.settled or _may_be_written(stored, run)) and not rejected:
            item.is_changed = True
            advice = (
                f"Put the row back as it was. Or change it on the site, then run: vlagent resume {name} "
                "--was-sent. To send it as a new row, give --was-not-sent"
            )
            item.end(
                "needs_review", f"it has changed since it was sent: {_changes(record, item.cells)}", advice
            )
    elif stored.outcome and (stored.is_over or rejected or any(entry.answer == "no" for entry in run.ledger)):
        item.todo, item.result = "nothing", RowResult(**stored.outcome, line=item.row.line, earlier=True)
        note_rejection(item.result, run)
    else:
        item.last = RowResult(**stored.outcome, line=item.row.line, earlier=True) if stored.outcome else None
        item.is_held = any(entry.outcome == "held" and not entry.superseded for entry in run.ledger)
        # A job that only signed in has nothing worth going back to.
        only_signed_in = all(entry.signs_in and entry.outcome == "sent" for entry in run.ledger)
        if run.last_work or not (only_signed_in or item.is_mended):
            item.todo = "go on"


def _settle(item: Item) -> None:
    said = ["a person has said that the site has this row"]
    item.todo = "nothing"
    item.result = RowResult(id=item.id, line=item.row.line, status="finished", evidence=said, earlier=True)


def _may_be_written(stored: StoredRun, run: Run) -> bool:
    return bool(run.last_work) or any(map(says_done, run.steps)) or stored.is_over and not run.steps


def _changes(record: StoredRow, cells: Cells) -> str:
    names = [n for n, value in record.cells.items() if cells.get(n, value) != value and n != identity.SOURCE]
    return "; ".join(f"{name} was {record.cells[name]!r}, and is {cells[name]!r}" for name in names)
