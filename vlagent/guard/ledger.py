"""Every write of one job, across all its attempts: what may have been done, and what a person allowed."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Literal

from vlagent.core import Write
from vlagent.guard.request import READ_METHODS
from vlagent.guard.words import is_token


class Entry(Write):
    """A write as it is shown and stored, with secrets masked."""

    digest: str = ""
    likeness: str = ""
    step: int = 0  # the number of the last step begun when it came
    stage: int | None = None
    deliberate: bool = True  # its step worked a control, so it is not an earlier step's late effect
    signs_in: bool = False
    navigates: bool = False
    location: str = ""  # where the answer redirected
    answer: Literal["", "yes", "always", "no"] = ""  # a person's
    superseded: bool = False  # it did not get through, and a later attempt has taken its place

    @property
    def may_repeat(self) -> bool:
        """A dialog changes nothing itself; the request that follows it is a write of its own."""
        return self.signs_in or self.method == "DIALOG"

    @property
    def has_left(self) -> bool:
        return self.outcome in ("sent", "unknown")

    @property
    def is_work(self) -> bool:
        """It may have changed something that must not be changed twice."""
        return self.has_left and not self.may_repeat

    def is_like(self, other: "Entry") -> bool:
        return self.digest == other.digest or self.likeness == other.likeness != ""


def family(write: Write) -> str:
    """What "always" approves: this method and address, for any record's number."""
    return f"{write.method} " + re.sub(r"(?<=[/=])\d+(?=$|[/?&])", "*", write.target)


class Ledger:
    """`record` stores each state of an entry. If it raises, the state does not change."""

    def __init__(self, record: Callable[[Entry], None] | None = None, earlier: Iterable[Entry] = ()) -> None:
        self._record = record or (lambda entry: None)
        self._entries: dict[str, Entry] = {}
        self._alike: dict[str, list[Entry]] = {}  # by digest and by likeness, the oldest first
        self._families: set[str] = set()
        self.has_reads = False  # whether any is a GET
        for entry in earlier:
            self._index(entry)

    def __iter__(self) -> Iterator[Entry]:
        return iter(list(self._entries.values()))

    def update(self, entry: Entry, **changes: Any) -> None:
        self._record(entry.model_copy(update=changes))
        for name, value in changes.items():
            setattr(entry, name, value)
        self._index(entry)

    def recall(self, entry: Entry) -> None:
        """Judge writes by one of another run too. It is not listed or stored here."""
        self.has_reads |= entry.method in READ_METHODS
        for mark in filter(None, (entry.digest, entry.likeness)):
            self._alike.setdefault(mark, []).append(entry)

    def knows(self, digest: str) -> bool:
        return digest in self._alike

    def repeated_by(self, entry: Entry) -> Entry | None:
        """The earlier write that this one would do again. Two steps of a flow may each send the same."""
        for old in [] if entry.may_repeat else self._like(entry):
            same_stage = not entry.deliberate or None in (old.stage, entry.stage) or old.stage == entry.stage
            challenged = old.status == 401 and old.step == entry.step  # it comes again with credentials
            if old.has_left and same_stage and not challenged:
                return old
        return None

    def is_declined(self, entry: Entry) -> bool:
        return any(old.answer == "no" for old in self._like(entry))

    def is_approved_once(self, entry: Entry) -> bool:
        """Whether a person said yes to this very write, and it has not left since."""
        for old in reversed(self._alike.get(entry.digest, [])):
            if old.answer in ("yes", "always") and (entry.signs_in or not old.has_left):
                return True
            if old.is_work:
                return False
        return False

    def changes_since_approval(self, entry: Entry) -> list[str]:
        """The fields in which it differs from a write to its address that was approved and has not left."""
        approved = (
            old for old in reversed(self._entries.values()) if old.answer == "yes" and not old.has_left
        )
        old = next((old for old in approved if str(old) == str(entry)), entry)
        changed = dict(sorted(old.fields.items() ^ entry.fields.items()))
        return [name for name, value in changed.items() if not is_token(name, value)]

    def is_approved_always(self, entry: Entry) -> bool:
        return family(entry) in self._families

    def _like(self, entry: Entry) -> list[Entry]:
        return [*self._alike.get(entry.digest, []), *self._alike.get(entry.likeness, [])]

    def _index(self, entry: Entry) -> None:
        if entry.key not in self._entries:
            self._entries[entry.key] = entry
            self.recall(entry)
        if entry.answer == "always":
            self._families.add(family(entry))
