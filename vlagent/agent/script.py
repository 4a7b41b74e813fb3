"""What the loop can ask of a policy that knows ahead what it will do, as a flow does."""

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from vlagent.core import Call, Observation, Step

ASK_SITE = "ask_site"  # the tool that looks up whether a write has been done, and its results:
DONE, NOT_DONE, CANNOT_TELL, SIGNED_OUT = "done", "not done", "cannot tell", "signed out"


@runtime_checkable
class Script(Protocol):
    def steps_left(self, steps: Sequence[Step]) -> list[str]: ...

    def may_end(self, steps: Sequence[Step]) -> bool:
        """Whether ending now would skip nothing that the user spelled out."""

    def can_go_on(self, page: Observation, steps: Sequence[Step]) -> bool:
        """Whether its next step has what it needs on this page."""

    def lookup(self, stage: int, steps: Sequence[Step]) -> Call | None:
        """The call that asks the site whether a stage's write has been done, and waits for a late one."""


def says_done(step: Step) -> bool:
    """Whether the site or a person has said that the step's work is done."""
    asked = step.decision.call.tool == ASK_SITE and step.result == DONE
    return asked or any(write.confirmed for write in step.writes)
