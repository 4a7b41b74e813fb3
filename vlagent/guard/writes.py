"""Decides on each write: approved, not a repeat, and on record before it leaves."""

import asyncio
import hashlib
from collections.abc import Sequence
from urllib.parse import urljoin, urlsplit

from vlagent.core import Write
from vlagent.guard import identity
from vlagent.guard.actions import Actions
from vlagent.guard.fields import mask_fields
from vlagent.guard.ledger import Entry, Ledger
from vlagent.guard.patterns import WritePattern
from vlagent.guard.person import Person
from vlagent.guard.request import READ_METHODS
from vlagent.guard.secrets import Secrets
from vlagent.guard.words import goes_with_a_code, is_sign_in, is_token, sounds_like_a_write

REPEAT = "an equal write has already been sent in this job"
APPROVED, UNAPPROVED = "this is a dry run", "this is a dry run, and no pattern approves it"
UNFORESEEN = "a healed step may send only what its flow foresees, and a team's researcher nothing"
_MOST_LISTED = 50
_MOST_BESIDE_CODE = 2  # fields, such as where to go next


def is_rehearsed(write: Write) -> bool:
    """Whether a dry run showed it in place of sending it."""
    return write.outcome == "held" and write.reason in (APPROVED, UNAPPROVED)


class Writes:
    def __init__(
        self,
        approved: Sequence[WritePattern],
        secrets: Secrets,
        actions: Actions,
        person: Person,
        read_only: bool,
        dry_run: bool = False,
    ) -> None:
        self._approved, self._secrets, self._actions = approved, secrets, actions
        self._person, self._read_only, self._dry_run = person, read_only, dry_run
        self.ledger = Ledger()
        self.background: dict[str, Entry] = {}  # refused, and caused by no action; by digest
        self.closed = False  # the run has ended
        self._fresh: list[Write] = []
        self._pending: dict[str, Entry] = {}  # waiting for a person or a server
        self._changed = asyncio.Event()

    def take(self) -> list[Write]:
        """The writes since the last take that an action caused or a pattern let through."""
        fresh, self._fresh = self._fresh, []
        return fresh

    @property
    def is_idle(self) -> bool:
        return not self._pending

    async def idle(self) -> None:
        while self._pending:
            self._changed.clear()
            await self._changed.wait()

    def knows(self, read: Write) -> bool:
        """A GET that was once a write stays one, however it comes again."""
        return self.ledger.has_reads and self.ledger.knows(identity.digest(read, self._secrets.mask))

    async def admit(self, write: Write, beacon: bool = False, navigates: bool = False) -> bool:
        """If it may go ahead, and is not a dialog, `settle` or `withdraw` must follow."""
        entry = self._entry(write, navigates)
        if self.closed or self._is_background(entry, beacon) and not self._may_leave(write, entry):
            self._list_background(entry)
            return False
        self._fresh.append(entry)
        self._pending[entry.key] = entry
        action = self._actions.last
        try:
            if not self._decide_alone(write, entry):
                async with self._person.turn:
                    if not self._decide_alone(write, entry):  # an earlier answer may settle it
                        await self._ask(entry)
        finally:
            if entry.outcome != "unknown":
                self._release(entry.key)
        # After one GET by a script, the next may be another deletion; after anything else, the page reads.
        if write.method != "DIALOG" and not beacon and (navigates or write.method not in READ_METHODS):
            action.wrote |= entry.has_left
        return entry.has_left

    def refuse(self, write: Write, reason: str, beacon: bool, navigates: bool = False) -> None:
        entry = self._entry(write)
        # A page that has just opened reports to its statistics host; that is not the action's work.
        if (
            self.closed
            or self._is_background(entry, beacon)
            or self._actions.last.navigated
            and not navigates
        ):
            self._list_background(entry)
        else:
            self._fresh.append(entry)
            self.ledger.update(entry, outcome="refused", reason=self._secrets.mask(reason))

    def settle(self, write: Write, status: int | None, location: str) -> None:
        if entry := self._release(write.key):
            # After a time-out or a server error, the work may or may not have been done.
            answered = status is not None and status != 408 and status < 500
            location = location and self._secrets.mask(urljoin(write.target, location))
            self.ledger.update(
                entry, outcome="sent" if answered else "unknown", status=status, location=location
            )

    def withdraw(self, write: Write, reason: str) -> None:
        if entry := self._release(write.key):
            self.ledger.update(entry, outcome="unsent", reason=self._secrets.mask(reason))

    def idempotency_key(self, write: Write) -> str:
        """The action's key; each further write of that flow step gets one of its own."""
        action, entry = self._actions.last, self._pending.get(write.key)
        if not (action.idempotency_key and entry) or entry.signs_in:
            return ""
        before = [old for old in self.ledger if old.stage == entry.stage and old.is_work and old is not entry]
        if not before:
            return action.idempotency_key
        return hashlib.sha256(f"{action.idempotency_key} {len(before)}".encode()).hexdigest()[:32]

    def _decide_alone(self, write: Write, entry: Entry) -> bool:
        """Record the outcome, unless it takes a person."""
        if self.closed:
            return True
        if self._read_only:
            self.ledger.update(entry, outcome="refused", reason="the run was granted only read")
        elif self._is_unforeseen(write):
            self.ledger.update(entry, outcome="refused", reason=UNFORESEEN)
        elif self._only_shows(entry):
            self.ledger.update(entry, reason=APPROVED if self._has_pattern(write) else UNAPPROVED)
        elif self.ledger.is_declined(entry):
            self.ledger.update(entry, outcome="refused", reason="a person has said no to it")
        elif self._may_leave(write, entry):
            self._let_go(entry)
        else:
            return False
        return True

    def _is_unforeseen(self, write: Write) -> bool:
        only = self._actions.last.only_sends
        if only is None or write.method == "DIALOG":  # the request that follows it is judged
            return False
        return not any(pattern.covers(write, self._secrets.mask) for pattern in only)

    def _may_leave(self, write: Write, entry: Entry) -> bool:
        if self._read_only or self._only_shows(entry) or self.ledger.is_declined(entry):
            return False
        if self.ledger.is_approved_once(entry):
            return True
        is_approved = self._has_pattern(write) or self.ledger.is_approved_always(entry)
        return is_approved and not self.ledger.repeated_by(entry)

    def _has_pattern(self, write: Write) -> bool:
        return any(pattern.covers(write, self._secrets.mask) for pattern in self._approved)

    def _only_shows(self, entry: Entry) -> bool:
        return self._dry_run and not entry.signs_in

    async def _ask(self, entry: Entry) -> None:
        entry.repeat = bool(self.ledger.repeated_by(entry))
        changed = ", ".join(self.ledger.changes_since_approval(entry))
        reason = REPEAT if entry.repeat else changed and f"it differs from what was approved in {changed}"
        self.ledger.update(entry, reason=reason)  # as held, in case the run ends meanwhile
        answer = await self._person.answer(entry.model_copy())
        if answer == "no":
            self.ledger.update(entry, outcome="refused", answer=answer)
        elif answer and not self.closed:
            self._let_go(entry, answer)

    def _let_go(self, entry: Entry, answer: str = "") -> None:
        # Nothing answers a dialog: accepting it is all there is.
        outcome = "sent" if entry.method == "DIALOG" else "unknown"
        self.ledger.update(entry, outcome=outcome, answer=answer, reason="")

    def _entry(self, write: Write, navigates: bool = False) -> Entry:
        action, mask = self._actions.last, self._secrets.mask
        control = f"{action.label} {action.place}"
        likeness = identity.likeness(write, mask, control, self._actions.typed)
        return Entry(
            key=write.key,
            method=write.method,
            target=mask(write.target),
            fields=mask_fields(write.fields, self._secrets),
            # "Are you sure?" says nothing of what it is about; the control that raised it does.
            digest=likeness if write.method == "DIALOG" else identity.digest(write, mask),
            likeness=likeness if action.label else "",
            step=action.step,
            stage=action.stage,
            signs_in=write.method == "POST"
            and (
                is_sign_in(action.label, urlsplit(write.target).path, write.fields)
                or self._is_second_factor(write)
            ),
            navigates=navigates,
            deliberate=action.deliberate,
        )

    def _is_second_factor(self, write: Write) -> bool:
        """Only straight after a password, since a code may also confirm a payment."""
        own = {name: value for name, value in write.fields.items() if not is_token(name, value)}
        beside = [name for name, value in own.items() if not self._secrets.is_code(value)]
        if len(beside) == len(own) or len(beside) > _MOST_BESIDE_CODE:
            return False
        if not all(map(goes_with_a_code, beside)):
            return False
        last = next((entry for entry in reversed(list(self.ledger)) if entry.has_left), None)
        return bool(last and last.signs_in and not sounds_like_a_write(self._actions.last.label))

    def _is_background(self, entry: Entry, beacon: bool) -> bool:
        action = self._actions.last
        if beacon or action.only_returns:
            return True
        if action.navigated and not entry.navigates and str(entry) in map(str, self.background.values()):
            return True  # the last page sent it by itself too
        if self._actions.under_way:
            return False
        return not self._actions.recent or entry.digest in self.background

    def _list_background(self, entry: Entry) -> None:
        if len(self.background) < _MOST_LISTED:
            entry.outcome = "refused"
            self.background.setdefault(entry.digest, entry)

    def _release(self, key: str) -> Entry | None:
        self._changed.set()
        return self._pending.pop(key, None)
