"""Whose turn it is, read from a run's steps, so that a resumed run finds its place again."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from vlagent.core import Step

COORDINATOR, RESEARCHER, WRITER, REVIEWER = "coordinator", "researcher", "writer", "reviewer"
HAND_OVER, REPORT = "hand_over", "report"  # the tools that begin and end a researcher's or a writer's turn
REVIEW, VERDICT = "hand_to_reviewer", "verdict"  # and a reviewer's

Values = list[tuple[str, str]]  # each with its name, which is empty for free text


@dataclass
class Turn:
    member: str
    work: str = ""
    values: Values = field(default_factory=list)  # those under review
    author: str = ""  # the member whose values they are
    steps: list[Step] = field(default_factory=list)  # its own
    end: Step | None = None

    @property
    def objections(self) -> str:
        return str(self.end.decision.call.arguments.get("objections") or "").strip() if self.end else ""


def turns_of(steps: Sequence[Step]) -> list[Turn]:
    """In the order in which they began. The first is the coordinator's, and lasts."""
    turns = [Turn(COORDINATOR)]
    for step in steps:
        turn, tool, arguments = current(turns), step.decision.call.tool, step.decision.call.arguments
        if step.error or tool not in (HAND_OVER, REPORT, REVIEW, VERDICT):
            turn.steps.append(step)
        elif tool == HAND_OVER:
            turn.steps.append(step)
            turns.append(Turn(arguments["to"], arguments["work"]))
        elif tool == REVIEW:
            values = [(name, value) for name, value in arguments["values"]]
            turns.append(Turn(REVIEWER, values=values, author=turn.member))
        else:
            turn.end = step
            if tool == REPORT or turn.objections:
                current(turns).steps.append(step)
    return turns


def current(turns: Sequence[Turn]) -> Turn:
    return next(turn for turn in reversed(turns) if turn.end is None)
