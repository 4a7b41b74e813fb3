"""Trains the projector so that a picture, a region or a clip lands where the LLM puts its description."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from vlagent.errors import UsageError
from vlagent.model.projector import Standardise
from vlagent.training.batches import Batches, chunks
from vlagent.training.cache import fingerprint
from vlagent.training.data import Sample
from vlagent.training.features import Features, View
from vlagent.training.pairs import Pairs, PairStage
from vlagent.training.parallel import Parallel, joined
from vlagent.training.ranks import Ranks
from vlagent.training.recipe import Recipe
from vlagent.training.samples import read_samples
from vlagent.training.text_sides import TextSide
from vlagent.training.trainer import train

RECALL_AT = (1, 10)
CALIBRATION_TEXTS = 8192
Part = tuple[Tensor, list[int], list[Tensor]]  # tiles, how many each view has, and each space's texts


class Described(NamedTuple):
    view: View
    texts: list[str]


def align(recipe: Recipe, resume: bool = False) -> dict[str, float]:
    return train("align", Alignment, recipe, resume)


class Alignment(PairStage):
    def __init__(self, recipe: Recipe, ranks: Ranks) -> None:
        sides = read_samples(recipe, ranks)
        training, held_out = (_described(samples, ranks) for samples in sides)
        if not training:
            raise UsageError("alignment needs captions, or instructions with boxes, and the data has neither")
        super().__init__(recipe, ranks)
        self.rows, self.held_out = training, held_out
        self.batches = Batches(len(training), self.batch_size(len(training), least=2), recipe.seed)
        self.steps_per_epoch = self.batches.per_epoch
        self.data_key = fingerprint([(row.view.key, row.texts) for row in training])
        model, every = self.model, training + held_out
        self.train_whole(model.projector)
        if recipe.tune_encoder:
            self.train_encoder()

        self.features = Features(model, longest_side=None)
        self.features.prepare([row.view for row in every], recipe.picture_cache, ranks)
        self.features.calibrate([row.view for row in training])
        self.view_ids = {row.view: number for number, row in enumerate(every)}
        self.text_ids = {
            text: n for n, text in enumerate(dict.fromkeys(t for row in every for t in row.texts))
        }

        # Each space is a text side, with the layers that bring the pictures and the texts into it.
        self.spaces: list[tuple[TextSide, nn.Module, nn.Module]] = []
        self._add_space("embeddings", nn.Identity(), nn.Identity())
        if recipe.text_side == "states":
            scale = Standardise(model.width)
            self.from_tokens = nn.Linear(model.width, model.width)
            self.from_states = nn.Sequential(scale, nn.Dropout(0.2), nn.Linear(model.width, model.width))
            side = self._add_space("states", self.from_tokens, self.from_states)
            spread = training[:: 1 + len(training) // CALIBRATION_TEXTS]
            scale.calibrate(side[[row.texts[0] for row in spread]].to(model.device))
        if model.config.pointer:  # the policy compares crops with sentences too
            self._add_space("sentences", model.region_meaning, nn.Identity())

    def load(self, step: int) -> Pairs:
        rows = [self.rows[index] for index in self.batches[step]]
        draws = np.random.default_rng([self.recipe.seed, step, 1]).integers([len(row.texts) for row in rows])
        pairs = [(row.view, row.texts[draw]) for row, draw in zip(rows, draws, strict=True)]
        own = self.ranks.share(pairs)
        return self._pairs(own, [self._part(some) for some in chunks(own, self.recipe.micro_batch_size)])

    def embed(self, part: Part) -> list[Tensor]:
        tiles, counts, texts = part
        tokens, sides = self.features.tokens(tiles).mean(1), []
        if len(tokens) > len(counts):  # a picture is one tile here, and a clip many
            tokens = torch.stack([own.mean(0) for own in tokens.split(counts)])
        for (_, from_tokens, from_texts), vectors in zip(self.spaces, texts, strict=True):
            sides += [from_tokens(tokens), from_texts(vectors.to(tokens.device))]
        return [F.normalize(side.float(), dim=-1) for side in sides]

    def validate(self, parallel: Parallel) -> dict[str, float]:
        """Each held-out picture looks for its first description among those of all the others."""
        if len(self.held_out) < 2:
            return {}
        size = self.recipe.micro_batch_size or self.recipe.batch_size // self.ranks.count
        pairs = [(row.view, row.texts[0]) for row in self.held_out]
        outputs = joined([parallel.evaluate(self.outputs, self._part(some)) for some in chunks(pairs, size)])
        batch = self._pairs(pairs, [])
        metrics = {"validation_loss": self.loss(outputs, batch, across_ranks=False).item()}
        places = _places(outputs[-2], outputs[-1], batch.text_ids.to(self.model.device))
        return metrics | {f"recall_at_{k}": (places < k).float().mean().item() for k in RECALL_AT}

    def _add_space(self, kind: str, from_tokens: nn.Module, from_texts: nn.Module) -> TextSide:
        side = TextSide(kind, self, list(self.text_ids))
        self.train_whole(from_tokens.to(self.model.device), from_texts.to(self.model.device))
        self.spaces.append((side, from_tokens, from_texts))
        return side

    def _part(self, pairs: Sequence[tuple[View, str]]) -> Part:
        views, texts = zip(*pairs, strict=True)
        counts = [self.features.grid(view).tiles for view in views]
        return self.features.load(views), counts, [side[texts] for side, *_ in self.spaces]

    def _pairs(self, pairs: Sequence[tuple[View, str]], parts: list[Part]) -> Pairs:
        text_ids = torch.tensor([self.text_ids[text] for _, text in pairs])
        return Pairs(parts, text_ids, torch.tensor([self.view_ids[view] for view, _ in pairs]))


def _described(samples: list[Sample], ranks: Ranks) -> list[Described]:
    """A caption describes its picture or box, and an instruction the box that it is about."""
    texts: dict[View, list[str]] = {}
    unused = 0
    for sample in samples:
        own = [*sample.captions, *([sample.instruction] if sample.instruction and sample.box else [])]
        if sample.picture and own:
            texts.setdefault(View(sample.picture, sample.box), []).extend(own)
        else:
            unused += 1
    if texts and unused:
        ranks.say(f"{unused} samples have no caption or box to align; `finetune` can use them")
    return [Described(view, own) for view, own in texts.items()]


def _places(images: Tensor, texts: Tensor, text_ids: Tensor) -> Tensor:
    """For each picture, how many other descriptions score at least as high as its own."""
    distinct, own = text_ids.unique(return_inverse=True)
    candidates = texts.new_empty(len(distinct), texts.shape[1]).index_copy_(0, own, texts)
    places = []
    for some, right in zip(images.split(1024), own.split(1024), strict=True):
        scores = some @ candidates.T
        places.append((~(scores < scores.gather(1, right[:, None]))).sum(1) - 1)
    return torch.cat(places)
