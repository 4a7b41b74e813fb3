"""How a session's calls fail. Each is an AssertionError, so that a test runner reports a failed test."""

from vlagent.agent.result import Result


class CheckFailed(AssertionError):
    """The page does not show what was checked, read or looked for."""


class ActFailed(AssertionError):
    def __init__(self, task: str, result: Result, advice: str = "") -> None:
        lines = [f"{task!r} ended as {result.status}: {result.reason}", advice or result.next]
        super().__init__("\n".join(filter(None, [*lines, f"See `vlagent show {result.id}`."])))
        self.result = result
