"""What a batch hands back, and its results file."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, overload

from pydantic import Field

from vlagent.agent.batch.rows import Row
from vlagent.agent.rehearsal import DRY_RUN
from vlagent.agent.result import Result
from vlagent.agent.run import Run
from vlagent.core import Status
from vlagent.guard.journal import Journal
from vlagent.spreadsheets import write_csv, write_xlsx

_GRAVEST_FIRST: tuple[Status, ...] = (
    "needs_review", "needs_approval", "denied", "failed", "unsure", "no_progress", "limit", "finished",
)  # fmt: skip
_COLUMNS = ("line", "status", "reason", "answer", "to_check", "unfinished", "next", "id")


class RowResult(Result):
    line: int = 0  # in the file of rows
    earlier: bool = False  # an earlier run of the batch gave this result


class _Rows(Sequence[RowResult]):
    """A row's steps are read from the journal when it is asked for, so that a batch holds no pages."""

    def __init__(self, brief: list[RowResult]) -> None:
        self._brief = brief

    def __len__(self) -> int:
        return len(self._brief)

    @overload
    def __getitem__(self, at: int) -> RowResult: ...
    @overload
    def __getitem__(self, at: slice) -> Sequence[RowResult]: ...
    def __getitem__(self, at: int | slice) -> RowResult | Sequence[RowResult]:
        if isinstance(at, slice):
            return _Rows(self._brief[at])
        row = self._brief[at]
        with Journal.open() as journal:
            return row.model_copy(update={"steps": [] if row.earlier else Run(journal, row.id).steps})


class BatchResult(Result):
    brief: list[RowResult] = Field(default=[], repr=False, exclude=True)  # `rows`, without their steps
    counts: dict[str, int] = {}  # of rows, by status
    results: Path | None = None

    @property
    def rows(self) -> Sequence[RowResult]:
        """In the order of the file."""
        return _Rows(self.brief)

    def summary(self) -> dict[str, Any]:
        return super().as_json()

    def for_journal(self) -> dict[str, Any]:
        rows = [row.model_dump(include={"id", "line", "status", "reason"}) for row in self.brief]
        left = [f"line {row.line}, {row.id}: {row.reason}" for row in self.brief if row.exit_code]
        return self.model_dump(mode="json", exclude={"steps"}) | {"rows": rows, "unfinished": left}

    def as_json(self) -> dict[str, Any]:
        return self.summary() | {"rows": [row.as_json() for row in self.rows]}


def summed_up(batch: str, rows: list[RowResult], dry_run: bool) -> BatchResult:
    counts = Counter(row.status for row in rows)
    left = [row for row in rows if row.exit_code]
    done, earlier = len(rows) - len(left), sum(row.earlier and not row.exit_code for row in rows)
    reason = f"{len(left)} of {len(rows)} rows {'is' if len(left) == 1 else 'are'} not done" * bool(left)
    if dry_run:
        shown = sum(row.reason.startswith(DRY_RUN) for row in left)
        reason = f"{DRY_RUN}: {shown} of {len(rows)} rows would be sent, and {len(left) - shown} cannot be"
    return BatchResult(
        id=batch,
        status=next((status for status in _GRAVEST_FIRST if counts[status]), "verified"),
        reason=reason,
        evidence=[f"{done} of {len(rows)} rows done" + f", {earlier} of them earlier" * bool(earlier)],
        refused_hosts=sorted({host for row in rows for host in row.refused_hosts}),
        diff=next((row.diff for row in rows if row.diff and not row.earlier), ""),
        brief=rows,
        counts={str(status): count for status, count in counts.items()},
    )


def write_results(path: Path, rows: Sequence[Row], results: Sequence[RowResult]) -> None:
    """Each row's result, then its own cells."""
    names = list(dict.fromkeys(name for row in rows for name in row.cells))
    table: list[Sequence[Any]] = [
        [*_COLUMNS, *(f"row_{n}" if n.casefold() in _COLUMNS else n for n in names)]
    ]
    for row, result in zip(rows, results, strict=True):
        told = [getattr(result, column) for column in _COLUMNS]
        told = ["; ".join(each) if isinstance(each, list) else each for each in told]
        table.append([*told, *(str(row.cells.get(name, "")) for name in names)])
    if path.suffix.lower() == ".xlsx":
        write_xlsx(path, {"Results": table})
    else:
        write_csv(path, table)
