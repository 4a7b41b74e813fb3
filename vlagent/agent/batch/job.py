"""What a batch was asked to do, as the journal keeps it, and which earlier batch a request continues."""

import hashlib
import os
import shlex
from pathlib import Path
from typing import Any, Self

from pydantic import Field, ValidationError

from vlagent.agent.job import Job
from vlagent.agent.options import Many
from vlagent.core import Record
from vlagent.errors import UsageError
from vlagent.guard.hosts import Origin
from vlagent.guard.journal import Journal, check_id

MOST_WORKERS = 32
LONGEST_ID = 120  # leaves room for a row's part


class Settings(Record):
    """The fields mirror the options of `vlagent replay --with`."""

    rows: Path | None = None  # None when a program gave the rows themselves
    key: Many[str] = ()
    workers: int = Field(default=1, ge=1, le=MOST_WORKERS)
    rate: float | None = Field(default=None, gt=0, allow_inf_nan=False)  # rows a minute
    results: Path | None = None

    def updated(self, **changes: Any) -> Self:
        """A checked copy; a change of None is no change."""
        given = {name: value for name, value in changes.items() if value not in (None, (), [])}
        try:
            settings = self.model_validate(self.model_dump() | given)
        except ValidationError as error:
            raise UsageError(f"{error.errors()[0]['loc'][0]}: {error.errors()[0]['msg']}") from None
        settings.rows, settings.results = (p and p.absolute() for p in (settings.rows, settings.results))
        return settings

    def results_file(self, dry_run: bool) -> Path | None:
        """By default beside the rows, where a dry run leaves the real results alone."""
        path = self.results
        if not path and self.rows and not dry_run:
            path = self.rows.with_suffix(".results.csv")
        if not path:
            return None
        if path.suffix.lower() not in (".csv", ".xlsx"):
            raise UsageError(f"--results {path}: give a .csv or .xlsx file")
        if self.rows and path.resolve() == self.rows.resolve():
            raise UsageError(f"--results {path} would overwrite the rows")
        if not (path.parent.is_dir() and os.access(path.parent, os.W_OK)) or path.is_dir():
            raise UsageError(f"cannot write {path}; name another file with --results")
        return path


class BatchJob(Record):
    task: str
    job: Job  # what the jobs of its rows have in common
    batch: Settings


def find_batch(journal: Journal, job: Job, given: str | None) -> str:
    """A batch's id. With none given it follows from the flow and the site, so that a rerun repeats no row."""
    if given is not None:
        if len(check_id(given)) > LONGEST_ID:
            raise UsageError(f"a batch's id has at most {LONGEST_ID} characters")
        if stored := journal.get(given):
            if not stored.is_batch:
                raise UsageError(f"the id {given} belongs to a job with no rows; choose another id")
            earlier = BatchJob.model_validate(stored.job).job
            if _site(earlier) != _site(job) or not _is_same_flow(earlier, job):
                raise UsageError(
                    f"the id {given} belongs to a batch of another flow or site; choose another id"
                )
        return given
    batches = [(stored.id, BatchJob.model_validate(stored.job).job) for stored in journal.batches()]
    alike = [(name, old) for name, old in batches if _site(old) == _site(job) and _is_same_flow(old, job)]
    if same := [name for name, old in alike if old.url == job.url and _has_most_steps(old, job)]:
        return same[0]
    if alike:
        raise UsageError(
            f"batch {alike[0][0]} ran this flow with other steps or another start page; to go on with it "
            f"give --id {shlex.quote(alike[0][0])}, and to do every row again give a new --id"
        )
    return hashlib.sha256(repr((str(job.flow), job.url)).encode()).hexdigest()[:12]


def _site(job: Job) -> Origin | None:
    return Origin.of(job.url or "")


def _has_most_steps(earlier: Job, now: Job) -> bool:
    """A file may be given a wholly new flow, whose work the old rows have not done."""
    old, new = set(earlier.flow_steps), set(now.flow_steps)
    return 2 * len(old & new) >= min(len(old), len(new))


def _is_same_flow(earlier: Job, now: Job) -> bool:
    """It may have been mended, or moved."""
    return earlier.flow == now.flow or earlier.flow_steps == now.flow_steps
