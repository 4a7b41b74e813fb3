"""Fine-tunes an acting model on a few examples, while it keeps its own choices on other prompts."""

import time
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

import torch
from peft.helpers import disable_input_dtype_casting
from torch import Tensor

from vlagent.model.vlm import VisionLanguageModel
from vlagent.training.acting import score
from vlagent.training.batches import chunks
from vlagent.training.examples import Example

BATCH = 8  # of lessons, and of anchors
# The adapters see the site's own words. The pointer holds what all sites share, so it moves less.
ADAPTER_RATE, POINTER_RATE = 6e-4, 5e-5
ANCHOR_WEIGHT = 2.0
PULL = 0.004  # the share of its way from the start that a weight goes back at each step
TEMPERATURE = 2.0  # so that the order of the unlikely choices is kept too
SURE = 0.8
_WARM_UP_STEPS = 8


class Anchor(NamedTuple):
    example: Example
    logits: list[Tensor]  # the starting model's: of the call, then of each argument


@torch.no_grad()
def anchored(model: VisionLanguageModel, examples: Sequence[Example]) -> list[Anchor]:
    by_length = sorted(examples, key=lambda example: len(example.tokens.ids))
    return [
        Anchor(example, logits)
        for some in chunks(by_length, BATCH)
        for example, logits in zip(some, _logits(model, some), strict=True)
    ]


def agreement(model: VisionLanguageModel, anchors: Sequence[Anchor]) -> float:
    """Of the choices that the starting model was sure of, the share that is still the first."""
    now = anchored(model, [anchor.example for anchor in anchors])
    same = [
        bool(old.argmax() == new.argmax())
        for then, anchor in zip(anchors, now, strict=True)
        for old, new in zip(then.logits, anchor.logits, strict=True)
        if old.softmax(0).max() >= SURE
    ]
    return sum(same) / len(same) if same else 1.0


def tune(
    model: VisionLanguageModel,
    lessons: Sequence[Example],
    anchors: Sequence[Anchor],
    steps: int,
    deadline: float,
    seed: int,
    say: Callable[[str], None],
) -> int:
    """The rate falls to nothing by `steps` or the monotonic `deadline`. Gives the steps taken."""
    adapters = [weight for name, weight in model.llm.named_parameters() if "lora_" in name]
    groups = [(adapters, ADAPTER_RATE), (list(model.pointer.parameters()), POINTER_RATE)]
    weights = [weight.requires_grad_(True) for group, _ in groups for weight in group]
    starts = [weight.detach().clone() for weight in weights]
    optimizer = torch.optim.Adam([{"params": g, "peak": r} for g, r in groups], betas=(0.9, 0.98), fused=True)
    if model.device.type == "cpu":
        model.llm.set_attn_implementation("eager")
    chance, started, taken = Random(seed), time.monotonic(), 0
    torch.manual_seed(seed)
    while taken < steps and (now := time.monotonic()) < deadline:
        done = max(taken / steps, (now - started) / (deadline - started))
        rate = min((taken + 1) / _WARM_UP_STEPS, 1.0, 2 * (1 - done))
        for group in optimizer.param_groups:
            group["lr"] = group["peak"] * rate
        some = chance.sample(lessons, min(BATCH, len(lessons)))
        first = chance.randrange(len(anchors))  # neighbours are of like length
        held = [anchors[(first + 7 * offset) % len(anchors)] for offset in range(BATCH)]
        with disable_input_dtype_casting(model, model.dtype != torch.float32), model.autocast():
            model.pointer.train()
            loss = score(model, some)[0] / len(some)
            model.pointer.eval()  # as it was for the anchors
            drift = _drift(model, held)
        (loss + ANCHOR_WEIGHT * drift).backward()
        if torch.nn.utils.clip_grad_norm_(weights, 1.0).isfinite():
            optimizer.step()
        optimizer.zero_grad()
        with torch.no_grad():
            for weight, start in zip(weights, starts, strict=True):
                weight.lerp_(start, PULL * rate)
        taken += 1
        if taken % 20 == 0:
            say(f"step {taken}: loss {loss.item():.3f}, drift on other tasks {drift.item():.3f}")
    model.requires_grad_(False)
    return taken


def _drift(model: VisionLanguageModel, anchors: Sequence[Anchor]) -> Tensor:
    """The divergence from the starting model's choices, a prompt."""
    now = _logits(model, [anchor.example for anchor in anchors])
    terms = []
    for anchor, logits in zip(anchors, now, strict=True):
        for pair in zip(anchor.logits, logits, strict=True):
            old, new = ((each / TEMPERATURE).log_softmax(0) for each in pair)
            terms.append((old.exp() * (old - new)).sum())
    return TEMPERATURE**2 * torch.stack(terms).sum() / len(anchors)


def _logits(model: VisionLanguageModel, batch: Sequence[Example]) -> list[list[Tensor]]:
    with model.autocast():
        reading = model.pointer.read(model, [example.tokens for example in batch])
        calls = model.pointer.score_calls(reading)
        asked = [(row, question) for row, example in enumerate(batch) for question, _ in example.questions]
        answers = model.pointer.score_answers(reading, asked) if asked else []
    sizes = [example.tokens.allowed.shape for example in batch]
    logits = [[row[:tools, :slots].flatten()] for row, (tools, slots) in zip(calls, sizes, strict=True)]
    for (row, _), scores in zip(asked, answers, strict=True):
        logits[row].append(scores.float())
    return logits
