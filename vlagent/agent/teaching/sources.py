"""Which of the journal's runs an id or a flow file stands for, and which of them can teach."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from vlagent.agent.recording.recorder import is_recording
from vlagent.errors import UsageError
from vlagent.guard.journal import Journal, StoredRun

_WROTE = "wrote the flow "


class Source(NamedTuple):
    run: StoredRun
    task: str  # as given with ID=TASK

    @property
    def is_recorded(self) -> bool:
        """A session's act has no job either, and its task may begin as a recording's does."""
        return is_recording(self.run) and bool(_flows_of(self.run))

    @property
    def is_trusted(self) -> bool:
        """Whether all its steps teach. Of a run that only finished, those of a fallback model do."""
        return self.run.status == "verified" or self.is_recorded


def find_sources(journal: Journal, names: Sequence[str]) -> list[Source]:
    """Each run once, the oldest first."""
    found: dict[str, Source] = {}
    for given in names:
        is_whole = journal.get(given) or _is_flow(given) or "=" not in given
        name, _, task = (given, "", "") if is_whole else given.partition("=")
        runs = _runs_of(journal, name)
        usable = [source for run in runs if _teaches(journal, source := Source(run, task.strip()))]
        if not usable:
            cause = f"ended as {runs[0].status}" if len(runs) == 1 else f"has {len(runs)} runs in the journal"
            raise UsageError(
                f"{name} {cause}; teaching needs a recording, a run that --until verified, "
                "or a finished one with steps of a --fallback-model"
            )
        found |= {source.run.id: source for source in usable if task or source.run.id not in found}
    return sorted(found.values(), key=lambda source: source.run.started)


def _is_flow(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


def _runs_of(journal: Journal, name: str) -> list[StoredRun]:
    if _is_flow(name) and not journal.get(name):
        path = Path(name).expanduser().resolve()
        return [run for run in journal.runs() if path in _flows_of(run)]
    run = journal.find(name)
    rows = (journal.get(row.id) for row in journal.rows(run.id))
    return [row for row in rows if row] if run.is_batch else [run]


def _flows_of(run: StoredRun) -> list[Path]:
    """The flow that it followed, or wrote."""
    written = [
        line.removeprefix(_WROTE) for line in run.outcome.get("evidence", ()) if line.startswith(_WROTE)
    ]
    return [Path(path).resolve() for path in (run.job.get("flow"), *written) if path]


def _teaches(journal: Journal, source: Source) -> bool:
    run = source.run
    if not (run.is_over and run.step_count):
        return False
    return source.is_trusted or any(step.decision.escalation for step in journal.steps(run.id))
