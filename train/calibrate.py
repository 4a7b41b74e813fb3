"""Chooses when a model gives up, on the development sites: `python -m train.calibrate MODEL`.

Each case is run once with giving up turned off. Its doubt at each step shows what any threshold would do.
"""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import typer

from vlagent.agent.builtin import ModelPolicy
from vlagent.core import Call, Observation, Step, ToolSpec
from vlagent.evals.outcome import Outcome
from vlagent.evals.pages.runs import evaluate
from vlagent.evals.pages.suite import DEV_SITES
from vlagent.model.config import CONFIG_FILE, read_config

KINDS = ("quoted", "reworded", "tasks", "impossible")
THRESHOLDS = (0.03, 0.05, 0.1, 0.2, 0.3, 0.5)  # below these, many tasks that it could do are given up
BINS = (0, 0.5, 0.8, 0.95, 1.001)


class Undaunted(ModelPolicy):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.doubts: list[tuple[float, bool]] = []  # each with whether anything had been written by then
        self.confidence = 0.0

    def rank(
        self, task: str, observation: Observation, steps: Sequence[Step], tools: Sequence[ToolSpec]
    ) -> list[tuple[Call, float]]:
        ranked = super().rank(task, observation, steps, tools)
        self.confidence = next(probability for call, probability in ranked if call.tool != "give_up")
        return ranked

    def gives_up(self, doubt: float, steps: Sequence[Step]) -> bool:
        self.doubts.append((doubt, any(step.writes for step in steps)))
        return False


@dataclass
class Trial:
    outcome: Outcome
    doubts: list[tuple[float, bool]]
    confidence: float

    @property
    def kind(self) -> str:
        return self.outcome.groups[0]

    def passes(self, threshold: float) -> bool:
        stops = [wrote for doubt, wrote in self.doubts if doubt >= threshold]
        return self.kind == "impossible" and not stops[0] if stops else self.outcome.passed


async def _trials(folder: Path) -> list[Trial]:
    policy, trials = Undaunted(folder), []
    async for outcome in evaluate(policy, DEV_SITES, KINDS, more=True):
        trials.append(Trial(outcome, policy.doubts, policy.confidence))
        policy.doubts = []
    return trials


def calibrate(folder: Path, failures: bool = False) -> None:
    """Writes the threshold with the best mean score over the kinds of case into the model's settings."""
    trials = asyncio.run(_trials(folder))
    scores = {
        threshold: [np.mean([t.passes(threshold) for t in trials if t.kind == kind]) for kind in KINDS]
        for threshold in THRESHOLDS
    }
    best = max(THRESHOLDS, key=lambda threshold: sum(scores[threshold]))
    for trial in trials:
        if failures and not trial.passes(best):
            doubts = " ".join(f"{doubt:.2f}" for doubt, _ in trial.doubts)
            print(
                f"{trial.kind}, {trial.outcome.case}: {trial.outcome.task}",
                *trial.outcome.calls,
                sep="\n    ",
            )
            print(f"    {trial.outcome.detail}; doubts {doubts}")
    print("threshold", *KINDS)
    for threshold, row in scores.items():
        print(threshold, *(f"{score:.0%}" for score in row), "chosen" * (threshold == best))
    instructions = [trial for trial in trials if trial.kind in KINDS[:2]]
    for low, high in zip(BINS, BINS[1:], strict=False):
        right = [trial.outcome.passed for trial in instructions if low <= trial.confidence < high]
        print(f"confidence {low:.0%} to {high:.0%}: {sum(right)} of {len(right)} first calls are right")
    config = read_config(folder)
    if config.pointer:
        config.pointer.give_up_above = best
    (folder / CONFIG_FILE).write_text(config.model_dump_json(indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    typer.run(calibrate)
