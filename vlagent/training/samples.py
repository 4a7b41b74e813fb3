"""Reads a recipe's pictures or clips with their texts, and holds some out."""

from collections.abc import Callable, Hashable, Sequence
from glob import glob
from pathlib import Path
from typing import TypeVar

import numpy as np

from vlagent.errors import UsageError
from vlagent.model.config import read_config
from vlagent.model.encoder import takes_audio
from vlagent.training.data import Sample, Source, load_samples
from vlagent.training.ranks import Ranks
from vlagent.training.recipe import Recipe

Row = TypeVar("Row")
MAX_HELD_OUT = 1000  # so that validation stays quick on a large data set
SKIPPED_SHOWN = 5


def read_samples(recipe: Recipe, ranks: Ranks) -> tuple[list[Sample], list[Sample]]:
    """For training and for validation. No picture is on both sides, in this stage or the next."""
    audio = takes_audio((recipe.model or read_config(recipe.start_folder)).encoder)

    def subject(sample: Sample) -> Hashable:
        return sample.picture.key if sample.picture else sample.turns

    def read(sources: list[Source]) -> list[Sample]:
        samples = load_samples(sources, max_bad=recipe.max_bad, audio=audio)
        report_skipped(samples.skipped, recipe, ranks)
        return samples

    training = read(recipe.data)
    if recipe.validation:
        held_out = read(recipe.validation)
        return apart(training, held_out, subject, ranks), held_out
    training, held_out = hold_out(training, recipe, subject)
    if recipe.held_out and not held_out:
        few = "clips" if audio else "pictures"
        ranks.say(f"There are too few {few} to hold any out; raise `held_out`, or give `validation`")
    return training, held_out


def apart(
    rows: list[Row], held_out: list[Row], subject: Callable[[Row], Hashable], ranks: Ranks
) -> list[Row]:
    """The rows that validation does not also have."""
    taken = set(map(subject, held_out))
    kept = [row for row in rows if subject(row) not in taken]
    if not kept:
        ranks.say("All of `data` is in `validation`, so its scores show only what has been learnt by heart")
        return rows
    if len(kept) < len(rows):
        ranks.say(f"Not training on {len(rows) - len(kept)} rows that are also in `validation`")
    return kept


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
