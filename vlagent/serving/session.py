"""The session of a server, in which ending a run and beginning another gains a client nothing."""

import copy
from functools import cached_property

from vlagent.agent.session import Session
from vlagent.core import Call, Decision
from vlagent.guard.ledger import Entry


class ServedSession(Session):
    """Its runs share the limits on calls and cost, and what was sent, approved and refused."""

    @cached_property
    def _earlier(self) -> list[tuple[str, Entry]]:
        """The writes of the runs before this one, each with its run's id."""
        return []

    def check_cost(self) -> None:
        """Raise Stop once the money is spent, before a model is asked and charges more."""
        copy.deepcopy(self._limits).spend(Decision(call=Call(tool="")))

    def hear_answers(self) -> bool:
        """Take in what `vlagent approve` has put in the journal. False once a person has said no."""
        writes = [*self._earlier, *((self.run.id, entry) for entry in self.run.ledger)]
        held = [(run_id, entry) for run_id, entry in writes if entry.outcome == "held"]
        stored = {e.key: e.answer for run_id in dict(held) for e in self.journal.writes(run_id)}
        for _, entry in held:
            entry.answer = stored.get(entry.key, entry.answer)
        return all(entry.answer != "no" for _, entry in writes)

    def _set_run(self, run_id: str) -> None:
        if hasattr(self, "run"):
            self._earlier.extend((self.run.id, entry) for entry in self.run.ledger)
        spent = copy.deepcopy(self._limits)
        super()._set_run(run_id)
        self._limits = spent
        for _, entry in self._earlier:
            self.run.ledger.recall(entry)
