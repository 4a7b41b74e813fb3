"""One step of a flow."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

SETTLE_SECONDS = 10.0  # how long after a write a server may still commit it
LABELLED = ("click", "type", "select", "check", "uncheck", "upload", "download", "read", "hover", "drag")
DOUBTS = ("no_rows", "no_next", "new_rows")  # the steps that end an `each` which may have left rows out


@dataclass(frozen=True)
class AlreadyDone:
    goto: str
    done: tuple[str, ...]  # conditions
    absent: str = ""  # a condition
    settle: float = SETTLE_SECONDS


@dataclass(frozen=True)
class Seen:
    """What a target was like when its step was written."""

    role: str = ""
    context: str = ""
    field: str = ""


@dataclass(frozen=True)
class FlowStep:
    """A flow is a flat list. `setup`, `if_visible`, `rows` and `items` govern the `size` steps after them.

    A condition is a step too: `expect` is always checked, and `effect` only after a healed step.
    """

    kind: str
    subject: str = ""  # the label of its target; else its URL, key, task, condition or list
    value: str = ""  # the text, option, file or place to drop; for `read` and `each`, the name it defines
    within: str = ""
    line: int = 0
    already_done: AlreadyDone | None = None
    idempotency_key: str = ""  # "true" for one made from the job's id
    more: Mapping[str, str] = field(default_factory=dict)  # its rarer keys, such as `nth`
    size: int = 0
    seen: Seen = Seen()
    sends: tuple[str, ...] | None = None
    # Where the file has each label, by "subject", "value" or "next", so that a diff can replace it.
    places: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    # Once it is unrolled: its index in the flow, and the rows and items of the `each` steps around it.
    index: int = 0
    scope: Mapping[str, Any] = field(default_factory=dict)

    @property
    def has_label(self) -> bool:
        return self.kind in LABELLED

    @property
    def addresses(self) -> list[str]:
        """Its texts that leave the browser in an address or a header."""
        own = [self.subject] if self.kind in ("goto", "new_tab") else []
        return [*own, self.idempotency_key, *([self.already_done.goto] if self.already_done else [])]

    @property
    def texts(self) -> list[str]:
        """All that may hold a `{name}`."""
        asked = [*self.already_done.done, self.already_done.absent] if self.already_done else []
        rare = [*self.more.values(), *(self.sends or ())]
        return [self.subject, self.value, self.within, *self.addresses, *asked, *rare]

    @property
    def identity(self) -> tuple[object, ...]:
        """What must stay the same once a job has taken it."""
        # A stopped `each` is resumed with another `next` label, or with `missing`.
        more = sorted((key, text * (key != "next")) for key, text in self.more.items() if key != "missing")
        rare = (self.size, *more) if self.size or more else ()
        return self.kind, self.subject, self.value, self.within, *rare

    def __str__(self) -> str:
        if self.has_label:
            within = self.within.removeprefix("=")
            return f'{self.kind} "{self.subject}"' + (f' within "{within}"' if within else "")
        words = {"rows": "each row with", "items": "each of", "return": "return to"}
        words |= dict.fromkeys(DOUBTS, words["rows"])
        return f"{words.get(self.kind, self.kind)} {self.subject}".strip()
