"""What the loop can ask of a policy that knows ahead what it will do, as a flow does."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol, runtime_checkable

from vlagent.core import Call, Observation, Policy, Step

ASK_SITE = "ask_site"  # the tool that looks up whether a write has been done, and its results:
DONE, NOT_DONE, CANNOT_TELL, SIGNED_OUT = "done", "not done", "cannot tell", "signed out"
LOOK_FOR, YES, NO = "look_for", "yes", "no"  # the tool behind `if_visible` and `setup`, and its results
LIST_ROWS, RETURN_TO, HEAL = "list_rows", "return_to", "heal"


@dataclass
class Review:
    """What a script adds to its run's result."""

    evidence: list[str] = field(default_factory=list)
    to_check: list[str] = field(default_factory=list)
    diff: str = ""


@runtime_checkable
class Script(Protocol):
    def steps_left(self, steps: Sequence[Step]) -> list[str]: ...

    def may_end(self, steps: Sequence[Step]) -> bool:
        """Whether ending now would skip nothing that the user spelled out."""

    def can_go_on(self, page: Observation, steps: Sequence[Step]) -> bool:
        """Whether its next step has what it needs on this page."""

    def lookup(self, stage: int, steps: Sequence[Step]) -> Call | None:
        """The call that asks the site whether a stage's write has been done, and waits for a late one."""

    def setup(self) -> Policy | None:
        """The policy that signs in, from the start URL."""

    def is_signed_out(self, page: Observation, steps: Sequence[Step]) -> bool | None:
        """Whether this is the page that `setup` signs in on. None with no `setup`, or before its end."""

    def review(self, steps: Sequence[Step], succeeded: bool) -> Review: ...


def says_done(step: Step) -> bool:
    """Whether the site or a person has said that the step's work is done."""
    asked = step.decision.call.tool == ASK_SITE and step.result == DONE
    return asked or any(write.confirmed for write in step.writes)
