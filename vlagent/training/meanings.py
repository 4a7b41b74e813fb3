"""Adapts the sentence encoder to the way that people ask for controls."""

from collections.abc import Sequence
from typing import Annotated

import numpy as np
import torch
from pydantic import BaseModel, Field
from torch import Tensor

from vlagent.errors import UsageError
from vlagent.training.batches import chunks
from vlagent.training.cache import fingerprint
from vlagent.training.data import BadRows, Source, read_rows
from vlagent.training.pairs import Pairs, PairStage
from vlagent.training.parallel import Parallel
from vlagent.training.ranks import Ranks
from vlagent.training.recipe import Recipe
from vlagent.training.samples import files_of, hold_out, report_skipped
from vlagent.training.trainer import train


class Group(BaseModel):
    """One line of data: labels that must be told apart, each with ways to ask for it."""

    asks: dict[str, Annotated[list[str], Field(min_length=1)]] = Field(min_length=1)


def meanings(recipe: Recipe, resume: bool = False) -> dict[str, float]:
    return train("meanings", Meanings, recipe, resume)


class Meanings(PairStage):
    def __init__(self, recipe: Recipe, ranks: Ranks) -> None:
        def read(sources: list[Source]) -> list[dict[str, list[str]]]:
            bad = BadRows(recipe.max_bad)
            groups = [group.asks for path in files_of(sources) for group in read_rows(path, Group, bad)]
            bad.check()
            report_skipped(bad.skipped, recipe, ranks)
            return groups

        groups = read(recipe.data)
        training, held_out = (
            (groups, read(recipe.validation)) if recipe.validation else hold_out(groups, recipe)
        )
        super().__init__(recipe, ranks)
        if not (self.model.config.pointer and self.model.config.pointer.sentence_lora_rank):
            raise UsageError("this stage needs a model whose `pointer` has a `sentence_lora_rank`")
        self.groups, self.held_out = training, held_out
        labels = sum(map(len, training))
        self.size = self.batch_size(labels, least=2)
        self.steps_per_epoch = -(-labels // self.size)
        self.data_key = fingerprint(training)
        self.train_adapters(self.model.sentences)

    def load(self, step: int) -> Pairs:
        """Whole groups, since a label's hardest rivals are in its own."""
        random = np.random.default_rng([self.recipe.seed, step])
        pairs: list[tuple[str, str]] = []
        for row in random.permutation(len(self.groups)):
            pairs += [(asks[random.integers(len(asks))], label) for label, asks in self.groups[row].items()]
            if len(pairs) >= self.size:
                break
        same_label = np.unique([label.lower() for _, label in pairs], return_inverse=True)[1].tolist()
        parts = chunks(self.ranks.share(pairs), self.recipe.micro_batch_size)
        return Pairs(parts, torch.tensor(self.ranks.share(same_label)))

    def embed(self, part: Sequence[tuple[str, str]]) -> list[Tensor]:
        return [self.model.sentences(texts).to(self.model.device) for texts in zip(*part, strict=True)]

    def validate(self, parallel: Parallel) -> dict[str, float]:
        hits: list[bool] = []
        for group in self.held_out:
            asks, right = zip(
                *((ask, n) for n, asks in enumerate(group.values()) for ask in asks), strict=True
            )
            asked, labels = (parallel.evaluate(self.model.sentences, texts) for texts in (asks, list(group)))
            hits += ((asked @ labels.T).argmax(1) == torch.tensor(right)).tolist()
        return {"label_accuracy": float(np.mean(hits))} if hits else {}
