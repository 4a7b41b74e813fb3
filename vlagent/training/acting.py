"""Fine-tunes the LLM and the pointer on episodes."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from vlagent.errors import UsageError
from vlagent.model.vlm import VisionLanguageModel
from vlagent.training.batches import Batches, chunks
from vlagent.training.cache import fingerprint
from vlagent.training.example_cache import ExampleCache
from vlagent.training.examples import Example
from vlagent.training.parallel import Parallel
from vlagent.training.ranks import Ranks
from vlagent.training.recipe import Recipe
from vlagent.training.samples import apart, files_of, hold_out
from vlagent.training.stage import Stage

ORDER_WEIGHT = 0.25
CALIBRATION_PROMPTS = 2000


class Acting(Stage):
    def __init__(self, recipe: Recipe, ranks: Ranks) -> None:
        files, validation_files = files_of(recipe.data), files_of(recipe.validation)
        if recipe.tune_encoder:
            raise UsageError(
                "episodes train the LLM and the pointer; `tune_encoder` is for `align` or pictures"
            )
        super().__init__(recipe, ranks)
        model = self.model
        self.examples = ExampleCache(self)
        rows = self.examples.read(files)
        if not rows:
            raise UsageError("the data holds no step to learn from")
        if validation_files:
            self.held_out = self.examples.read(validation_files)
            self.rows = apart(rows, self.held_out, lambda row: row.key, ranks)
        else:
            self.rows, self.held_out = hold_out(rows, recipe, lambda row: row.episode)
        self.held_out.sort(key=lambda row: row.length)
        lengths = [row.length for row in self.rows]
        self.batches = Batches(len(lengths), self.batch_size(len(lengths)), recipe.seed, lengths)
        self.steps_per_epoch = self.batches.per_epoch
        self.data_key = fingerprint([row.key for row in self.rows])
        if not model.pointer.rarity.any():
            spread = self.rows[:: 1 + len(self.rows) // CALIBRATION_PROMPTS]
            model.pointer.calibrate([self.examples[row].tokens for row in spread])
        self.train_whole(model.pointer)
        self.train_llm(lengths)

    def load(self, step: int) -> list[Sequence[Example]]:
        examples = [self.examples[self.rows[index]] for index in self.ranks.share(self.batches[step])]
        return chunks(examples, self.recipe.micro_batch_size)

    def backward(self, batch: list[Sequence[Example]], parallel: Parallel) -> Tensor:
        count = sum(map(len, batch))
        return parallel.accumulate(lambda examples: score(self.model, examples)[0] / count, batch)

    def validate(self, parallel: Parallel) -> dict[str, float]:
        scored = []
        for rows in self.ranks.share(chunks(self.held_out, self.recipe.micro_batch_size or 16)):
            loss, hits = parallel.evaluate(score, self.model, [self.examples[row] for row in rows])
            scored.append((loss.item(), hits))
        if not (scored := [each for some in self.ranks.gather(scored) for each in some]):
            return {}
        metrics = {"validation_loss": sum(loss for loss, _ in scored) / len(self.held_out)}
        for name in scored[0][1]:
            if every := [hit for _, hits in scored for hit in hits[name]]:
                metrics[name] = float(np.mean(every))
        return metrics


def score(model: VisionLanguageModel, batch: Sequence[Example]) -> tuple[Tensor, dict[str, list[bool]]]:
    """The summed loss, and which first choices were right."""
    reading = model.pointer.read(model, [example.tokens for example in batch])
    logits = model.pointer.score_calls(reading)
    slots = logits.shape[2]
    calls = [
        (row.flatten(), [tool * slots + slot for tool, slot in example.calls])
        for row, example in zip(logits, batch, strict=True)
    ]
    asked = [(row, *question) for row, example in enumerate(batch) for question in example.questions]
    answers = model.pointer.score_answers(reading, [(row, q) for row, q, _ in asked]) if asked else []
    arguments = [(scores, right) for scores, (*_, right) in zip(answers, asked, strict=True)]
    losses = [scores.logsumexp(0) - scores[right].logsumexp(0) for scores, right in calls + arguments]
    # Without a pull to the first right call, fields get filled in an order that the data seldom shows.
    losses += [ORDER_WEIGHT * (scores[right].logsumexp(0) - scores[right[0]]) for scores, right in calls]
    hits = {
        name: [int(scores.argmax()) in right for scores, right in choices]
        for name, choices in (("call_accuracy", calls), ("argument_accuracy", arguments))
    }
    return torch.stack(losses).sum(), hits
