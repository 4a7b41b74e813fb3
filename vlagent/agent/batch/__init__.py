"""`replay --with`: one job for each row of a table."""

from vlagent.agent.batch.entry import replay_rows, resume_rows
from vlagent.agent.batch.result import BatchResult, RowResult

__all__ = ["BatchResult", "RowResult", "replay_rows", "resume_rows"]
