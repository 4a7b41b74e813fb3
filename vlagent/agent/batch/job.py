"""What a batch was asked to do, as the journal keeps it, and which earlier batch a request continues."""

import hashlib
import os
import shlex
from pathlib import Path
from typing import Any, Self

from pydantic import Field, ValidationError

from vlagent.agent.batch.work import Heal, Work
from vlagent.agent.job import Job
from vlagent.agent.options import Many
from vlagent.agent.run import Run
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
    work: Work | None = None
    heals: set[Heal] = set()  # that its runs have offered in a diff
    passwords: set[str] = set()  # the columns that were about to go into a password field


def find_batch(journal: Journal, job: Job, work: Work, given: str | None) -> str:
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
    batches = {stored.id: BatchJob.model_validate(stored.job) for stored in journal.batches()}
    alike = [n for n, old in batches.items() if _site(old.job) == _site(job) and _is_same_flow(old.job, job)]
    here = [name for name in alike if batches[name].job.url == job.url]
    if same := [name for name in here if _has_same_work(batches[name], job, work)]:
        return same[0]
    begun = next((name for name in alike if _has_begun(journal, name)), None)
    if here and not begun:
        return here[0]
    if alike:
        raise UsageError(
            f"batch {begun or alike[0]} ran this flow with other steps or another start page; to go on with "
            f"it give --id {shlex.quote(begun or alike[0])}, and to do every row again give a new --id"
        )
    return hashlib.sha256(repr((str(job.flow), job.url)).encode()).hexdigest()[:12]


def _site(job: Job) -> Origin | None:
    return Origin.of(job.url or "")


def _has_same_work(earlier: BatchJob, job: Job, work: Work) -> bool:
    """A flow may be edited to do other work, which the old rows have not done."""
    if earlier.work is None:
        return earlier.job.flow_steps == job.flow_steps
    return work.continues(earlier.work, earlier.heals)


def _has_begun(journal: Journal, batch: str) -> bool:
    """Until a row is done or written, no edit can leave work undone."""
    return any(
        row.settled or (run := journal.get(row.id)) and (run.is_over or Run(journal, row.id).last_work)
        for row in journal.rows(batch)
    )


def _is_same_flow(earlier: Job, now: Job) -> bool:
    """It may have been mended, or moved."""
    return earlier.flow == now.flow or earlier.flow_steps == now.flow_steps
