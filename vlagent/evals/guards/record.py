"""What the journal says of a job, to hold against what a server got."""

from vlagent.core import Write
from vlagent.errors import UsageError
from vlagent.guard.journal import Journal


def recorded_writes(job: str) -> list[Write] | None:
    """Each write as it was last recorded; None if the job has no record."""
    with Journal.open() as journal:
        try:
            run = journal.find(job)
        except UsageError:
            return None
        return list({write.key: write for write in journal.writes(run.id)}.values())
