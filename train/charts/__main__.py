"""Trains the chooser of queries on generated questions: `python -m train.charts`. A few CPU minutes."""

from collections.abc import Iterator
from pathlib import Path

import torch
import typer
from safetensors.torch import save_file
from torch import Tensor
from torch.nn import functional as F

from train.charts.questions import Asker
from vlagent.documents.charts.queries.chooser import HEADS, WEIGHTS, Chooser, inputs
from vlagent.documents.charts.queries.query import Query
from vlagent.model.hub import builtin_folder

SHIPPED = builtin_folder() / WEIGHTS
BATCH = 32
NOISE = 0.22  # on each word's meaning, so that its neighbours in meaning count as the same word


def batches(asker: Asker) -> Iterator[list[Tensor]]:
    """Meanings, kinds, each head's choice, and each token's terms. A batch has one length, so no padding."""
    waiting: dict[int, list] = {}
    while True:
        tokens, owners, query = asker.ask()
        terms = torch.tensor([[float(side in owner) for side in "12"] for owner in owners])
        batch = waiting.setdefault(len(tokens), [])
        batch.append((*inputs(tokens), _choices(query), terms))
        if len(batch) == BATCH:
            yield [torch.stack(part) for part in zip(*waiting.pop(len(tokens)), strict=True)]


def _choices(query: Query) -> Tensor:
    terms = {"first": query.first, "second": query.second}
    values = {f"{side} {field}": value for side, term in terms.items() for field, value in vars(term).items()}
    return torch.tensor([choices.index(values.get(name, query.operation)) for name, choices in HEADS.items()])


def main(out: Path = SHIPPED, steps: int = 4000, seed: int = 0) -> None:
    torch.manual_seed(seed)
    chooser = Chooser()
    optimizer = torch.optim.AdamW(chooser.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 6e-3, total_steps=steps, pct_start=0.1)
    right = []
    for step, (meanings, kinds, choices, terms) in zip(
        range(1, steps + 1), batches(Asker(seed)), strict=False
    ):
        scores, owners = chooser(meanings + NOISE * torch.randn(meanings.shape[1:]), kinds)
        named = kinds > 1
        loss = F.binary_cross_entropy_with_logits(owners[named], terms[named], reduction="sum") / BATCH
        for score, choice in zip(scores, choices.T, strict=True):
            loss = loss + F.cross_entropy(score, choice)
        optimizer.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(chooser.parameters(), 2.0)
        optimizer.step()
        schedule.step()
        right.append((torch.stack([s.argmax(1) for s in scores], 1) == choices).all(1).float().mean().item())
        if step % 250 == 0:
            print(
                f"step {step}: {sum(right[-250:]) / 250:.1%} of new questions get every choice right",
                flush=True,
            )
    save_file({name: weight.half() for name, weight in chooser.state_dict().items()}, out)


if __name__ == "__main__":
    typer.run(main)
