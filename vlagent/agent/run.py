"""One run's steps and writes, in memory and in the journal. A resumed run goes on with the same lists."""

from collections.abc import Iterator
from contextlib import contextmanager

from vlagent.core import Step
from vlagent.errors import Stop
from vlagent.guard.journal import Journal
from vlagent.guard.ledger import Entry, Ledger

CUT_SHORT = "cut short"
WAY_BACK = "get back to where the run was"  # the plan of the steps that resuming adds


class Run:
    def __init__(self, journal: Journal, run_id: str) -> None:
        self.id = run_id
        self.steps = journal.steps(run_id)
        self.ledger = Ledger(self._record, journal.writes(run_id))
        self.earlier = len(self.steps)  # how many steps earlier attempts took
        self.broken: Stop | None = None  # the journal failed, so nothing more may be done
        self.begun = False  # until then, steps are not stored
        self._journal = journal
        self._unstored: int | None = None
        for step in self.steps:
            step.writes = []
        for entry in self.ledger:
            if 0 < entry.step <= len(self.steps):
                self.steps[entry.step - 1].writes.append(entry)

    @property
    def history(self) -> list[Step]:
        """What a policy is shown."""
        return [step for step in self.steps if step.counts]

    def numbered(self, after: int = 0) -> list[tuple[int, Step]]:
        """The history, with each step's number in the run."""
        return [(n, step) for n, step in enumerate(self.steps, 1) if step.counts and n > after]

    @property
    def last_work(self) -> Entry | None:
        return next((entry for entry in reversed(list(self.ledger)) if entry.is_work), None)

    @property
    def was_judged(self) -> bool:
        """Whether a condition has been waited for, and found false, since the last write."""
        since = self.steps[self.last_work.step :] if self.last_work else []
        checks = (step for step in since if step.decision.call.tool in ("finish", "expect"))
        return any(step.error not in ("", CUT_SHORT) for step in checks)

    def wrote_in(self, number: int) -> bool:
        return any(entry.is_work and entry.step == number for entry in self.ledger)

    @contextmanager
    def taking(self, step: Step) -> Iterator[int]:
        """Gives the step's number. It is stored when it ends, and before any write that it causes."""
        self.steps.append(step)
        number = self._unstored = len(self.steps)
        try:
            yield number
        finally:
            self._unstored = None
            self.store(number)
        if self.broken:
            raise self.broken

    def store(self, number: int, step: Step | None = None) -> None:
        if self.begun:
            self._journal.add_step(self.id, number, step or self.steps[number - 1])

    def _record(self, entry: Entry) -> None:
        try:
            if self.broken:
                raise self.broken
            if number := self._unstored:
                self.store(number, self.steps[-1].model_copy(update={"error": CUT_SHORT}))
                self._unstored = None
            self._journal.add_write(self.id, entry)
        except Stop as stop:
            self.broken = stop
            raise
