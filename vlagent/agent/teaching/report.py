"""What teaching hands back, and when it calls a model better."""

from typing import Literal

from vlagent.core import Record

LEAST_KEPT = 0.95


class Score(Record):
    cases: int
    cases_right: int  # in every step
    steps: int
    steps_right: int

    def __str__(self) -> str:
        return f"{self.cases_right} of {self.cases} cases, {self.steps_right} of {self.steps} steps"


class Report(Record):
    version: Literal[1] = 1
    status: Literal["better", "no_better", "worse"]
    reason: str
    model: str | None  # the folder, which is written only for a better one
    taught: list[str]  # the ids of runs
    held_out: list[str]
    before: Score
    after: Score
    kept: float  # the share of the starting model's sure choices on other tasks that are unchanged
    steps: int
    seconds: float
    to_check: list[str]

    @property
    def exit_code(self) -> int:
        return int(self.status != "better")


def verdict(before: Score, after: Score, kept: float) -> tuple[Literal["better", "no_better", "worse"], str]:
    gains = (after.cases_right - before.cases_right, after.steps_right - before.steps_right)
    if min(gains) < 0:
        return "worse", "it follows the held-out cases less well than the starting model"
    if kept < LEAST_KEPT:
        return "worse", f"it changed {1 - kept:.0%} of the starting model's choices on other tasks"
    if before.cases_right == before.cases:
        return "no_better", "the starting model already gets every held-out case right"
    if not gains[0]:
        return "no_better", "it gets no more held-out cases right; give it more --minutes, or more runs"
    return "better", ""
