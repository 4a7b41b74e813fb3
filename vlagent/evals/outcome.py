"""What came of one case, and the totals of many."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Self

from vlagent.core import Record

if TYPE_CHECKING:
    from vlagent.agent.result import Result


class Outcome(Record):
    groups: list[str]  # the totals that it counts in
    case: str  # where it ran
    task: str
    passed: bool
    calls: list[str] = []
    detail: str = ""  # what was wanted, or how the run ended
    run: str = ""  # for `vlagent show`
    seconds: float = 0.0  # of the episode, without starting the browser or loading its first page

    @classmethod
    def of_episode(cls, result: "Result", groups: list[str], case: str, task: str, passed: bool) -> Self:
        return cls(
            groups=groups,
            case=case,
            task=task,
            passed=passed,
            calls=[
                f"{step.decision.call}" + (f" ({step.error})" * bool(step.error)) for step in result.steps
            ],
            detail=": ".join(filter(None, [result.status, result.reason])),
            run=result.id,
            seconds=result.seconds,
        )


class Total(Record):
    passed: int = 0
    cases: int = 0

    def __str__(self) -> str:
        return f"{self.passed}/{self.cases} ({self.passed / self.cases:.0%})"


def totals(outcomes: Iterable[Outcome]) -> dict[str, Total]:
    groups: dict[str, Total] = {}
    for outcome in outcomes:
        for group in outcome.groups:
            total = groups.setdefault(group, Total())
            total.passed += outcome.passed
            total.cases += 1
    return dict(sorted(groups.items()))
