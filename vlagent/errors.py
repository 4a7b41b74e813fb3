"""The three ways in which work ends early."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from vlagent.core import Status


class UsageError(ValueError):
    """The user's input or machine is at fault. The message is one line that names the cause."""


class ToolError(Exception):
    """A call did not work. The message goes back to the policy, and the run goes on."""


class Stop(Exception):
    """Ends the run with a status and a reason."""

    def __init__(self, status: "Status", reason: str) -> None:
        super().__init__(reason)
        self.status = status
        self.reason = reason
