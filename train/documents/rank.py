"""Trains the field ranker on generated documents: `python -m train.documents.rank`."""

import argparse
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean

import numpy as np
import torch
from safetensors.numpy import save_file
from torch import Tensor, nn

from train.documents.examples import HELD_OUT, Example, Question, example
from vlagent.documents.extraction.meanings import load_meanings
from vlagent.documents.extraction.ranker import VERSION, WEIGHTS, Ranker
from vlagent.documents.extraction.sheet import Meanings
from vlagent.model.device import choose
from vlagent.model.hub import builtin_folder

WIDTH = 128
KEPT = 20  # candidates a question: the right ones, the most tempting wrong ones and a few at random
BATCH = 96
Scorer = Callable[[Example, Question], np.ndarray]


class Network(nn.Module):
    """`Ranker`, with gradients."""

    def __init__(self, traits: int, known: int, likeness: int) -> None:
        super().__init__()
        self.traits, self.known, self.likeness = (
            nn.Linear(size, WIDTH) for size in (traits, known, likeness)
        )
        self.hidden, self.score = nn.Linear(WIDTH, WIDTH // 2), nn.Linear(WIDTH // 2, 1)

    def forward(self, traits: Tensor, known: Tensor, likeness: Tensor) -> Tensor:
        # Real documents lack some of the cues that generated ones have, so no single cue may be relied on.
        traits = traits * ((torch.rand(len(traits), 1, traits.shape[2]) > 0.07) / 0.93)
        known = known * (torch.rand_like(known) > 0.03)
        hidden = self.traits(traits) + self.known(known)[:, None] + self.likeness(likeness)
        return self.score(self.hidden(hidden.relu()).relu())[..., 0]

    def weights(self) -> dict[str, np.ndarray]:
        return {name: weight.numpy().astype(np.float16) for name, weight in self.state_dict().items()}


def train(examples: Sequence[Example], rounds: int, passes: int = 3) -> dict[str, np.ndarray]:
    torch.manual_seed(0)
    first, question = examples[0], examples[0].questions[0]
    network = Network(first.traits.shape[1], len(question.known), question.likeness[first.slots[0]].size)
    count = sum(len(each.questions) for each in examples)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 4e-3, total_steps=rounds * passes * -(-count // BATCH), pct_start=0.1
    )
    for round_ in range(rounds):
        *inputs, right, present = _shortlists(examples, Ranker(network.weights()), count)
        for _ in range(passes):
            losses = []
            for batch in torch.randperm(count).split(BATCH):
                with torch.autocast("cpu", enabled=choose("cpu")[1] == torch.bfloat16):
                    scores = network(*(part.index_select(0, batch).float() for part in inputs))
                scores = scores.float().masked_fill(~present[batch], -1e4)
                scores = nn.functional.pad(scores, (0, 1))  # the last is "the document lacks it"
                answers = torch.cat([right[batch], ~right[batch].any(1, keepdim=True)], 1)
                loss = (scores.logsumexp(1) - scores.masked_fill(~answers, -1e4).logsumexp(1)).mean()
                optimiser.zero_grad()
                loss.backward()
                optimiser.step()
                schedule.step()
                losses.append(loss.item())
        print(f"round {round_ + 1}: loss {fmean(losses):.3f}", flush=True)
    return network.weights()


def _shortlists(examples: Sequence[Example], ranker: Ranker, count: int) -> list[Tensor]:
    rng, tables, at = np.random.default_rng(0), list[np.ndarray](), 0
    for each in examples:
        prepared = ranker.prepare(each.traits)
        for q in each.questions:
            likeness = q.likeness.astype(np.float32)[each.slots[q.rows]].reshape(len(q.rows), -1)
            scores = ranker.scores(prepared[q.rows], q.known, likeness) + rng.gumbel(size=len(q.rows))
            kept = np.argsort(-scores - 1e3 * q.right)[:KEPT]
            padded = np.resize(kept, KEPT)
            parts = (
                each.traits[q.rows[padded]],
                q.known,
                likeness[padded],
                q.right[padded],
                np.arange(KEPT) < len(kept),
            )
            tables = tables or [
                np.zeros((count, *p.shape), bool if p.dtype == bool else np.float16) for p in parts
            ]
            for table, part in zip(tables, parts, strict=True):
                table[at] = part
            at += 1
    return [torch.from_numpy(table) for table in tables]


def by_rule(each: Example, q: Question) -> np.ndarray:
    """The baseline: the value after or under the label that matches best."""
    match = q.likeness[:, :3].max(axis=1)[each.slots[q.rows]].astype(float)
    return np.maximum(match[:, 0], 0.95 * match[:, 2]) - 0.7


def accuracy(examples: Sequence[Example], score: Scorer) -> str:
    marks = defaultdict(list)
    for each in examples:
        for q in each.questions:
            scores = score(each, q)
            found = q.right[scores.argmax()] and scores.max() > 0
            group = "absent" if not q.right.any() else "unseen fields" if q.name in HELD_OUT else each.kind
            marks[group].append(bool(found if q.right.any() else scores.max() <= 0))
    return ", ".join(f"{group} {fmean(mark):.0%} of {len(mark)}" for group, mark in sorted(marks.items()))


def compare(ranker: Ranker, meanings: Meanings, count: int = 100) -> None:
    def trained(each: Example, q: Question) -> np.ndarray:
        return ranker.scores(ranker.prepare(each.traits[q.rows]), q.known, q.likeness[each.slots[q.rows]])

    examples = [example(-seed - 1, meanings, held_out=True) for seed in range(count)]
    print("nearest label:", accuracy(examples, by_rule))
    print("ranker:", accuracy(examples, trained))
    examples = [example(-seed - 1, None, held_out=True) for seed in range(count)]
    print("ranker without the sentence encoder:", accuracy(examples, trained))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--documents", type=int, default=2100)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--out", type=Path, default=builtin_folder() / WEIGHTS)
    options = parser.parse_args()
    meanings = load_meanings()
    # Most go without the sentence encoder, as the first attempt at a document does.
    examples = [example(seed, None if seed % 3 else meanings) for seed in range(options.documents)]
    weights = train(examples, options.rounds)
    save_file(weights, options.out, {"version": VERSION})
    compare(Ranker(weights), meanings)


if __name__ == "__main__":
    main()
