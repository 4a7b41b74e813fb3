"""Forgets the pages of old runs. What they wrote, and runs that still wait for something, are kept."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta

from vlagent.guard.home import state_file
from vlagent.guard.journal import Journal, StoredRun
from vlagent.guard.ownership import Owned, own

_UNRESOLVED = ("running", "needs_approval", "needs_review", "limit")


def prune(journal: Journal, days: float) -> list[str]:
    """The ids of the runs whose steps were dropped."""
    before, pruned = datetime.now(UTC) - timedelta(days=days), []
    for run in journal.runs():
        if run.started > before or not run.step_count:
            continue
        with suppress(Owned), own(run.id):
            if _is_resolved(journal, journal.find(run.id)):
                journal.drop_steps(run.id)
                state_file("jobs", run.id, ".json").unlink(missing_ok=True)
                state_file("reports", run.id, ".html").unlink(missing_ok=True)
                pruned.append(run.id)
    journal.shrink()
    return pruned


def _is_resolved(journal: Journal, run: StoredRun) -> bool:
    """A run that stopped after a write needs its steps, to go on without repeating it."""
    return run.is_over or run.status not in _UNRESOLVED and not journal.writes(run.id)
