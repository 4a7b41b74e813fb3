"""Fine-tunes on captions, questions with answers, and instructions with the point to click."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from torch import Tensor
from torch.nn import functional as F
from torch.utils.checkpoint import checkpoint

from vlagent.errors import UsageError
from vlagent.model.answering import POINT_TOKENS, generate
from vlagent.model.chat import (
    CAPTION_QUESTION,
    CLIP_QUESTION,
    IMAGE,
    Chat,
    Talk,
    point_question,
    read_point,
    write_point,
)
from vlagent.training.batches import Batches, chunks
from vlagent.training.cache import fingerprint
from vlagent.training.data import BadRows, Clip, Sample
from vlagent.training.data.sample import Turns
from vlagent.training.features import Features, View
from vlagent.training.packing import Packed, can_pack, pack, packed_length
from vlagent.training.parallel import Parallel, wants_sharding
from vlagent.training.ranks import Ranks
from vlagent.training.recipe import Recipe
from vlagent.training.samples import read_samples, report_skipped
from vlagent.training.stage import Stage

LOGITS_AT_ONCE = 2**27
NEAR = 0.02  # a click is right within this share of the longer side, where the data gives no box


@dataclass
class Row:
    """The talks that share one sequence. Their tokens are made again when needed, to save memory."""

    view: View | None
    talks: list[Turns]
    length: int
    answers: int  # tokens


class Part(NamedTuple):
    packed: Packed
    pictures: Tensor | None
    weight: float  # of each answer token in the loss


class Answers(Stage):
    def __init__(self, recipe: Recipe, ranks: Ranks) -> None:
        training, held_out = read_samples(recipe, ranks)
        super().__init__(recipe, ranks, sharded=wants_sharding(recipe, ranks))
        model = self.model
        if model.config.pointer:
            raise UsageError("a model with a `pointer` is tuned on episodes; for pictures, build one without")
        self.chat = Chat(model.tokenizer, model.tokens_per_tile)
        self.features = Features(model, model.config.longest_side)
        self.limit = min(recipe.max_tokens, getattr(model.llm.config, "max_position_embeddings", math.inf))
        self.most_talks = recipe.pack if recipe.pack > 1 and can_pack(model, self.limit) else 1
        too_long: dict[Sample, str] = {}
        self.rows, self.held_out = self._rows(training, too_long), self._rows(held_out, too_long)
        BadRows(recipe.max_bad, len(training) + len(held_out), list(too_long.values())).check()
        report_skipped(list(too_long.values()), recipe, ranks)
        self.held_out.sort(key=lambda row: row.length)
        self.clicks = [sample for sample in held_out if sample.instruction and sample not in too_long]
        lengths = [row.length for row in self.rows]
        self.batches = Batches(len(lengths), self.batch_size(len(lengths)), recipe.seed, lengths)
        self.steps_per_epoch = self.batches.per_epoch
        self.data_key = fingerprint([(row.view and row.view.key, row.talks) for row in self.rows])

        self.views = [row.view for row in self.rows if row.view]
        if not self.views and recipe.tune == "projector":
            raise UsageError("`tune: projector` needs pictures, and the data has none")
        shrinks = not (model.config.longest_side or model.takes_audio)
        if shrinks and any(max(v.size) > 2 * model.encoder.size for v in self.views):
            ranks.say(f"Pictures are shrunk to {model.encoder.size} pixels; set `longest_side` to tile them")
        self.train_whole(model.projector)
        self.train_llm(lengths)
        if recipe.tune_encoder:
            self.train_encoder()
        held_views = [row.view for row in self.held_out if row.view]
        self.features.prepare(self.views + held_views, recipe.picture_cache, ranks)
        self.features.calibrate(self.views)

    def load(self, step: int) -> list[Part]:
        rows = [self.rows[index] for index in self.batches[step]]
        weight = self.ranks.count / sum(row.answers for row in rows)
        return [
            self.part(some, weight) for some in chunks(self.ranks.share(rows), self.recipe.micro_batch_size)
        ]

    def backward(self, batch: list[Part], parallel: Parallel) -> Tensor:
        return parallel.accumulate(self.loss, batch)

    def loss(self, part: Part) -> Tensor:
        """Cross-entropy on the answers. No other token gets logits."""
        model, packed = self.model, part.packed
        ids, targets = packed.ids.to(model.device), packed.targets.to(model.device)
        tokens = None if part.pictures is None else self.features.tokens(part.pictures)
        embeddings = model.embed(ids.clamp(min=0), ids == IMAGE, tokens)
        hidden = model.hidden(embeddings, **packed.attention(model.dtype, model.device))
        hidden = hidden.flatten(0, 1)[packed.sources.to(model.device)]

        def summed(hidden: Tensor, targets: Tensor) -> Tensor:
            return F.cross_entropy(model.logits(hidden).float(), targets, reduction="sum")

        size = LOGITS_AT_ONCE // model.lm_head.out_features
        *early, last = zip(hidden.split(size), targets.split(size), strict=True)
        recomputed = [checkpoint(summed, *some, use_reentrant=False) for some in early]
        return sum(recomputed, summed(*last)) * part.weight

    def validate(self, parallel: Parallel) -> dict[str, float]:
        size = self.recipe.micro_batch_size or self.recipe.batch_size // self.ranks.count
        metrics, loss, hits = {}, 0.0, 0
        for rows, counts in self.ranks.share_evenly(chunks(self.held_out, size)):
            loss += counts * parallel.evaluate(self.loss, self.part(rows, 1)).item()
        for samples, counts in self.ranks.share_evenly(chunks(self.clicks, size)):
            hits += counts * parallel.evaluate(self._click, samples)
        loss, hits = np.sum(self.ranks.gather((loss, hits)), axis=0).tolist()
        if self.held_out:
            metrics["validation_loss"] = loss / sum(row.answers for row in self.held_out)
        if self.clicks:
            metrics["click_accuracy"] = hits / len(self.clicks)
        return metrics

    def _click(self, samples: Sequence[Sample]) -> int:
        """How many of the points that the model writes are right."""
        views = [View(sample.picture) for sample in samples if sample.picture]
        asked = list(zip(samples, views, strict=True))
        prompts = [
            self.chat.prompt(point_question(s.instruction), self.features.grid(view)) for s, view in asked
        ]
        tokens = self.features.tokens(self.features.load(views))
        answers = generate(self.model, self.chat, prompts, tokens, POINT_TOKENS, stop_early=not self.sharded)
        return sum(
            is_hit(read_point(answer, view.size), sample, view.size)
            for answer, (sample, view) in zip(answers, asked, strict=True)
        )

    def part(self, rows: Sequence[Row], weight: float) -> Part:
        packed = pack([[self._talk(row.view, turns) for turns in row.talks] for row in rows])
        # A part of text alone gets a picture that nothing reads, so that all ranks use the same weights.
        views = [row.view for row in rows if row.view] or self.views[:1]
        return Part(packed, self.features.load(views) if views else None, weight)

    def _talk(self, view: View | None, turns: Turns) -> Talk:
        return self.chat.talk(turns, view and self.features.grid(view))

    def _rows(self, samples: list[Sample], too_long: dict[Sample, str]) -> list[Row]:
        """The sequences. A sample that fits in none is noted in `too_long`."""
        by_view: dict[View | None, list[tuple[Turns, Sample]]] = {}
        for sample in samples:
            for view, turns in talks_of(sample):
                by_view.setdefault(view, []).append((turns, sample))
        rows: list[Row] = []
        for view, talks in self.ranks.progress(by_view.items(), "Tokenizing", delay=1):
            filling: list[Talk] = []
            for turns, sample in talks:
                talk = self._talk(view, turns)
                if len(talk.ids) > self.limit:
                    too_long[sample] = (
                        f"{sample.where}: {len(talk.ids)} tokens, and max_tokens is {self.limit}"
                    )
                    continue
                joins = view and 0 < len(filling) < self.most_talks
                if not joins or packed_length([*filling, talk]) > self.limit:
                    rows.append(Row(view, [], 0, 0))
                    filling = []
                filling.append(talk)
                rows[-1].talks.append(turns)
                rows[-1].length = packed_length(filling)
                rows[-1].answers += len(talk.answers)
        return rows


def talks_of(sample: Sample) -> Iterator[tuple[View | None, Turns]]:
    whole = View(sample.picture) if sample.picture else None
    if sample.turns:
        yield whole, sample.turns
    if sample.picture:
        question = CLIP_QUESTION if isinstance(sample.picture, Clip) else CAPTION_QUESTION
        for caption in sample.captions:
            yield View(sample.picture, sample.box), ((question, caption),)
        centre = (box.x + box.width / 2, box.y + box.height / 2) if (box := sample.box) else None
        if sample.instruction and (point := sample.point or centre):
            answer = write_point(point, sample.picture.size)
            yield whole, ((point_question(sample.instruction), answer),)


def is_hit(point: tuple[float, float] | None, sample: Sample, size: tuple[int, int]) -> bool:
    if point and (box := sample.box):
        return box.x <= point[0] <= box.x + box.width and box.y <= point[1] <= box.y + box.height
    return bool(point and sample.point and math.dist(point, sample.point) <= NEAR * max(size))
