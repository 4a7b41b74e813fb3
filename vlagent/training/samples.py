"""Reads a recipe's pictures and texts, and holds some out."""

from collections.abc import Callable, Hashable, Sequence
from glob import glob
from pathlib import Path
from typing import TypeVar

import numpy as np

from vlagent.errors import UsageError
from vlagent.training.data import Sample, Source, load_samples
from vlagent.training.ranks import Ranks
from vlagent.training.recipe import Recipe

Row = TypeVar("Row")
MAX_HELD_OUT = 1000  # so that validation stays quick on a large data set
SKIPPED_SHOWN = 5


def read_samples(
    recipe: Recipe, ranks: Ranks, subject: Callable[[Sample], Hashable]
) -> tuple[list[Sample], list[Sample]]:
    """For training and for validation. Held-out samples share no `subject` with the others."""

    def read(sources: list[Source]) -> list[Sample]:
        samples = load_samples(sources, max_bad=recipe.max_bad)
        report_skipped(samples.skipped, recipe, ranks)
        return samples

    training = read(recipe.data)
    return (training, read(recipe.validation)) if recipe.validation else hold_out(training, recipe, subject)


def files_of(sources: Sequence[Source]) -> list[Path]:
    """For data in our own JSONL formats."""
    files = []
    for source in sources:
        pattern = Path(source.path).expanduser()
        matches = [pattern] if pattern.is_file() else map(Path, glob(str(pattern), recursive=True))  # noqa: PTH207
        if not (found := sorted(filter(Path.is_file, matches))):
            raise UsageError(f"no data file matches {source.path}")
        files += found
    return files


def hold_out(
    rows: Sequence[Row], recipe: Recipe, subject: Callable[[Row], Hashable] = id
) -> tuple[list[Row], list[Row]]:
    subjects = list(dict.fromkeys(map(subject, rows)))
    if not subjects:
        raise UsageError("the data has no rows")
    count = min(int(len(subjects) * recipe.held_out), MAX_HELD_OUT)
    held = {
        subjects[index] for index in np.random.default_rng(recipe.seed).permutation(len(subjects))[:count]
    }
    return [row for row in rows if subject(row) not in held], [row for row in rows if subject(row) in held]


def report_skipped(skipped: Sequence[str], recipe: Recipe, ranks: Ranks) -> None:
    if skipped and ranks.leads:
        path = recipe.out / "skipped.txt"
        earlier = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
        path.write_text("".join(f"{row}\n" for row in dict.fromkeys([*earlier, *skipped])), encoding="utf-8")
        ranks.say(
            "\n  ".join([f"Skipped {len(skipped)} bad rows, listed in {path}:", *skipped[:SKIPPED_SHOWN]])
        )
