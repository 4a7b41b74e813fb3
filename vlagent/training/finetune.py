"""Trains LoRA and the pointer on episodes."""

from collections.abc import Sequence
from copy import deepcopy
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from tqdm import tqdm

from vlagent.errors import UsageError
from vlagent.model.embedder import Embedder
from vlagent.model.lora import merge_lora
from vlagent.model.prompt import PROMPT_VERSION, PromptBuilder
from vlagent.model.vlm import VisionLanguageModel
from vlagent.training.examples import Episode, Example, examples_of
from vlagent.training.files import cached, read_rows
from vlagent.training.recipe import Recipe
from vlagent.training.trainer import check_output, fit

ORDER_WEIGHT = 0.25
EPISODES_AT_ONCE = 100
BATCHES_SORTED_TOGETHER = 16


def finetune(recipe: Recipe, resume: bool = False) -> dict[str, float]:
    check_output(recipe, resume)
    files = recipe.files()
    torch.manual_seed(recipe.seed)
    model = recipe.build_model()
    training, held_out = load_examples(model, recipe, files)
    if model.device.type == "cpu":
        model.llm.set_attn_implementation("eager")  # the fused kernel's backward is slow on short prompts
    if recipe.compile:
        for layer in model.llm.layers:
            layer.compile(dynamic=True)
    lengths = np.array([len(example.tokens.ids) for example in training])
    per_epoch = -(-len(training) // recipe.batch_size)
    epoch = lru_cache(maxsize=1)(partial(_batches, lengths, recipe))

    def loss_at(step: int) -> Tensor:
        return score(model, [training[row] for row in epoch(step // per_epoch)[step % per_epoch]])[0]

    def validate() -> dict[str, float]:
        ordered = sorted(held_out, key=lambda example: len(example.tokens.ids))
        with torch.compiler.set_stance("force_eager"):
            scored = [score(model, ordered[i : i + 16]) for i in range(0, len(ordered), 16)]
        return {
            name: float(np.mean([hit for _, hits in scored for hit in hits[name]]))
            for name in ("call_accuracy", "argument_accuracy")
            if any(hits[name] for _, hits in scored)
        }

    return fit(model, [model.llm, model.pointer], recipe, loss_at, validate)


def score(model: VisionLanguageModel, batch: Sequence[Example]) -> tuple[Tensor, dict[str, list[bool]]]:
    """The loss, and which first choices were right."""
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
    return torch.stack(losses).sum() / len(batch), hits


def load_examples(
    model: VisionLanguageModel, recipe: Recipe, files: list[Path]
) -> tuple[list[Example], list[Example]]:
    """Training and held-out examples, with no episode on both sides."""
    pointer = model.config.pointer
    if pointer is None:
        raise UsageError("fine-tuning on episodes needs a model with a `pointer`")
    # Prompts need only frozen parts. A merged copy is faster, and computes what the policy will.
    frozen_model = deepcopy(model)
    merge_lora(frozen_model)
    builder = PromptBuilder(frozen_model, Embedder(frozen_model, capacity=500_000))

    def prepare(path: Path) -> list[list[Example]]:
        rows = iter(tqdm(read_rows(path, Episode), desc=f"Reading {path.name}", disable=None))
        prepared = []
        while chunk := list(islice(rows, EPISODES_AT_ONCE)):
            prepared += examples_of(chunk, builder, pointer.shortlist)
        return prepared

    frozen = f"{PROMPT_VERSION} {model.config.model_dump_json()}".encode()
    for name, tensor in model.trained_state().items():
        if not name.startswith(("llm.", "pointer.")):
            frozen += tensor.half().cpu().numpy().tobytes()
    episodes = [e for path in files for e in cached(recipe.out, path, frozen, partial(prepare, path))]

    training, held_out = (
        [example for row in side for example in episodes[row]] for side in recipe.split(len(episodes))
    )
    if not training:
        raise UsageError("the data holds no step to learn from")
    return training, held_out


def _batches(lengths: np.ndarray, recipe: Recipe, epoch: int) -> list[np.ndarray]:
    """One epoch's batches, shuffled, each of prompts of like length."""
    random, size = np.random.default_rng([recipe.seed, epoch]), recipe.batch_size
    order, batches = random.permutation(len(lengths)), []
    for start in range(0, len(order), size * BATCHES_SORTED_TOGETHER):
        group = order[start : start + size * BATCHES_SORTED_TOGETHER]
        batches += np.split(group[np.argsort(lengths[group], kind="stable")], range(size, len(group), size))
    return [batches[index] for index in random.permutation(len(batches))]
