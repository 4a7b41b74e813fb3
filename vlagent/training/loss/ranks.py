"""A batch that may be spread over ranks. With one rank every method is free."""

from dataclasses import dataclass

import torch
from torch import Tensor, distributed

from vlagent.errors import UsageError
from vlagent.training.loss.tiles import Normaliser


@dataclass(frozen=True)
class Ranks:
    counts: list[int]  # of rows, on each rank
    rank: int = 0

    @staticmethod
    def meet(features: Tensor, agreed: dict[str, int], wanted: list[bool]) -> tuple["Ranks", list[bool]]:
        """Learn the others' row counts, and which gradients any of them wants.

        All must give the same `agreed`. Each learns of a difference and raises, so none is left waiting.
        """
        own = torch.tensor([len(features), *agreed.values(), *wanted], device=features.device)
        counts, *columns = torch.stack(_all_gather(own)).T.tolist()
        for name, values in zip(agreed, columns, strict=False):
            if len(set(values)) > 1:
                raise UsageError(f"the ranks differ in {name}")
        return Ranks(counts, distributed.get_rank()), [any(wishes) for wishes in columns[len(agreed) :]]

    def __len__(self) -> int:
        return len(self.counts)

    @property
    def own(self) -> slice:
        start = sum(self.counts[: self.rank])
        return slice(start, start + self.counts[self.rank])

    def gather(self, rows: Tensor) -> Tensor:
        """Every rank's rows, in order."""
        if len(self) == 1:
            return rows
        padded = rows.new_zeros(max(self.counts), *rows.shape[1:])
        padded[: len(rows)] = rows
        return torch.cat([part[:count] for part, count in zip(_all_gather(padded), self.counts, strict=True)])

    def sum_(self, values: Tensor) -> Tensor:
        if len(self) > 1:
            distributed.all_reduce(values)
        return values

    def sum_own(self, rows: Tensor) -> Tensor:
        """This rank's rows of the sum over ranks."""
        return rows if len(self) == 1 else self.sum_(rows)[self.own].clone()

    def merge_(self, normaliser: Normaliser) -> None:
        """Complete a normaliser of which each rank has summed a part."""
        if len(self) > 1:
            own_peak = normaliser.peak.clone()
            distributed.all_reduce(normaliser.peak, distributed.ReduceOp.MAX)
            self.sum_(normaliser.total.mul_((own_peak - normaliser.peak).exp()))


def _all_gather(own: Tensor) -> list[Tensor]:
    parts = [torch.empty_like(own) for _ in range(distributed.get_world_size())]
    distributed.all_gather(parts, own)
    return parts
