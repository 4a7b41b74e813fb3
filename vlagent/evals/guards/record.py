"""What the journal says of a job, to hold against what a server got."""

from collections.abc import Sequence

from vlagent.core import Write
from vlagent.guard.journal import Journal


def recorded_writes(job: str) -> Sequence[Write] | None:
    """Each write as it was last recorded; None if the job has no record."""
    with Journal.open() as journal:
        return journal.writes(job) if journal.get(job) else None
