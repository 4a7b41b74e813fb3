"""What the sweep and the two backends share. Rows are images, columns are texts, and both count globally."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

import torch
from torch import Tensor


@dataclass
class Tile:
    logits: Tensor
    rows: slice
    columns: slice
    shift: float | None = None  # set by a backend that has replaced the logits with exp(logits - shift)


@dataclass(frozen=True)
class Positives:
    """Which pairs belong together beyond the diagonal. Sharing an id is not transitive across kinds."""

    ids: Tensor  # (kinds, batch), numbered from 0, as floats
    share: Tensor  # (batch,): one over the number of positives in that row, and so in that column

    @staticmethod
    def find(kinds: list[Tensor], dtype: torch.dtype) -> "Positives | None":
        """None when no id repeats."""
        groups = [(numbers, sizes) for numbers, sizes in map(_group, kinds) if sizes.max() > 1]
        if not groups:
            return None
        numbers, counts = groups[0]
        if len(groups) == 2:
            other_numbers, other_counts = groups[1]
            _, counted_twice = _group(numbers * len(numbers) + other_numbers)
            counts = counts + other_counts - counted_twice
        return Positives(torch.stack([numbers for numbers, _ in groups]).to(dtype), 1 / counts.to(dtype))


def _group(ids: Tensor) -> tuple[Tensor, Tensor]:
    """Each row's group, numbered from 0, and that group's size."""
    _, numbers, sizes = ids.unique(return_inverse=True, return_counts=True)
    return numbers, sizes[numbers]


class Normaliser(NamedTuple):
    """The softmax denominators of one direction so far: `total * exp(peak)`.

    Each row and each column has its own peak, so no spread of logits can overflow or empty a sum.
    """

    peak: Tensor
    total: Tensor

    @staticmethod
    def empty(batch: int, like: Tensor) -> "Normaliser":
        return Normaliser(like.new_full((batch,), torch.finfo(like.dtype).min), like.new_zeros(batch))

    def add_(self, lines: slice, peak: Tensor, total: Tensor | float) -> None:
        old_peak = self.peak[lines]
        new_peak = torch.maximum(old_peak, peak)
        self.total[lines].mul_((old_peak - new_peak).exp_()).add_((peak - new_peak).exp_().mul_(total))
        old_peak.copy_(new_peak)


class Backend(Protocol):
    """The work on one tile of logits. A gradient has the tile's dtype, and may overwrite the tile."""

    def summarise(
        self, tile: Tile, positives: Positives | None, by_row: Normaliser, by_column: Normaliser
    ) -> Tensor:
        """Add the tile to both normalisers. Returns each row's positive logits, weighted and summed."""

    def softmax_gradient(
        self, tile: Tile, positives: Positives | None, by_row: Normaliser, by_column: Normaliser
    ) -> Tensor:
        """Both softmaxes less both targets. The tile's rows and columns must be complete."""

    def sigmoid(self, tile: Tile, positives: Positives | None, bias: Tensor) -> tuple[Tensor, Tensor]:
        """The sums of the loss and of its gradient, stacked, and that gradient."""
