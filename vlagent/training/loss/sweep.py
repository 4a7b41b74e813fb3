"""One sweep over the tiles of logits, which gives the loss and all its gradients."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product as grid
from typing import NamedTuple

import torch
from torch import Tensor

from vlagent.training.loss.products import product, scaled
from vlagent.training.loss.ranks import Ranks
from vlagent.training.loss.side import Side
from vlagent.training.loss.tiles import Backend, Normaliser, Positives, Tile

Place = tuple[int, int]  # of a tile, in the grid of tiles


@dataclass(frozen=True)
class Plan:
    backend: Backend
    tile_size: int
    dtype: torch.dtype  # of the products; all else is at least fp32
    kept_bytes: int = 640 * 2**20  # logits that wait for their gradient; any more are computed again


class Wanted(NamedTuple):
    images: bool
    texts: bool
    scale: bool
    bias: bool


class Result(NamedTuple):
    """The loss and its gradients. Those of the features have yet to be multiplied by `feature_factor`."""

    loss: Tensor
    images: Tensor | None
    texts: Tensor | None
    feature_factor: Tensor
    scale: Tensor
    bias: Tensor


class Sweep:
    """This rank's images against every rank's texts."""

    def __init__(
        self,
        images: Tensor,
        texts: Tensor,
        scale: Tensor,
        positives: Positives | None,
        wanted: Wanted,
        plan: Plan,
        ranks: Ranks,
    ) -> None:
        self.scale, self.positives, self.wanted, self.plan, self.ranks = scale, positives, wanted, plan, ranks
        texts = ranks.gather(texts)
        self.batch = len(texts)
        # The scale's gradient follows from either side's, so a frozen side costs no product.
        for_images = wanted.images or (wanted.scale and not wanted.texts)
        self.images = Side(images, ranks.own.start, plan.tile_size, plan.dtype, for_images)
        self.texts = Side(texts, 0, plan.tile_size, plan.dtype, wanted.texts)

    def sigmoid(self, bias: Tensor) -> Result:
        """No logit depends on another, so each tile is finished at once."""

        def finish(place: Place) -> Tensor:
            sums, gradient = self.plan.backend.sigmoid(self._tile(place), self.positives, bias)
            self._add_gradient(place, gradient)
            return sums

        loss, bias_sum = sum(map(finish, self._places()), bias.new_zeros(2))
        return self._result(loss, bias_sum, self.batch)

    def softmax(self) -> Result:
        return self._result(self._softmax_losses().sum(), self.scale.new_zeros(()), 2 * self.batch)

    def _softmax_losses(self) -> Tensor:
        backend, learning = self.plan.backend, self.images.learning or self.texts.learning
        by_row, by_column = (Normaliser.empty(self.batch, self.scale) for _ in range(2))
        matched = self.scale.new_zeros(self.batch)
        free_slots = self._slots() if learning else []
        kept: dict[Place, tuple[Tile, Tensor]] = {}

        def summarise(place: Place) -> None:
            slot = free_slots.pop() if free_slots else None
            tile = self._tile(place, slot)
            matched[tile.rows].add_(backend.summarise(tile, self.positives, by_row, by_column))
            if slot is not None:
                kept[place] = tile, slot

        def finish(place: Place) -> None:
            tile, slot = kept.pop(place) if place in kept else (self._tile(place), None)
            self._add_gradient(place, backend.softmax_gradient(tile, self.positives, by_row, by_column))
            if slot is not None:
                free_slots.append(slot)

        for fresh, complete in self._rounds():
            for place in fresh:
                summarise(place)
            self.ranks.merge_(by_column)
            for place in complete if learning else ():
                finish(place)
        # The large terms cancel first, so that a loss near zero keeps its digits.
        losses = (by_row.peak + by_column.peak - matched) + (by_row.total * by_column.total).log()
        return losses[self.ranks.own]

    def _slots(self) -> list[Tensor]:
        """Room for the tiles that wait. It is one block: one for each would fragment the heap."""
        waiting = most = 0
        for fresh, complete in self._rounds():
            most = max(most, waiting + len(fresh))
            waiting += len(fresh) - len(complete)
        size = len(self.images.strips[0]) * len(self.texts.strips[0])
        size = max(1, -(-size // 64)) * 64  # keeps every slot aligned
        count = min(most, self.plan.kept_bytes // (size * self.plan.dtype.itemsize))
        return list(self.scale.new_empty(count, size, dtype=self.plan.dtype))

    def _rounds(self) -> Iterator[tuple[list[Place], list[Place]]]:
        """Tiles to summarise, and then the tiles whose rows and columns that completes.

        Round k takes the rest of row k and of column k, so at most about half of the tiles wait at once.
        Across ranks no column is complete until all have finished, so there is one round.
        """
        if len(self.ranks) > 1:
            yield self._places(), self._places()
            return
        count = len(self.images.spans)
        for k in range(count):
            later, earlier = range(k + 1, count), range(k)
            yield (
                [*grid([k], later), *grid(later, [k]), (k, k)],
                [(k, k), *grid([k], earlier), *grid(earlier, [k])],
            )

    def _places(self) -> list[Place]:
        return list(grid(range(len(self.images.spans)), range(len(self.texts.spans))))

    def _tile(self, place: Place, slot: Tensor | None = None) -> Tile:
        row, column = place
        images, texts = scaled(self.images.given[row], self.scale, self.plan.dtype), self.texts.strips[column]
        out = None if slot is None else slot[: len(images) * len(texts)].view(len(images), len(texts))
        return Tile(product(images, texts.T, out), self.images.spans[row], self.texts.spans[column])

    def _add_gradient(self, place: Place, gradient: Tensor) -> None:
        row, column = place
        if self.images.learning:
            self.images.strip_sums[row].add_(product(gradient, self.texts.strips[column]))
        if self.texts.learning:
            self.texts.strip_sums[column].add_(product(gradient.T, self.images.strips[row]))

    def _result(self, loss: Tensor, bias_sum: Tensor, count: int) -> Result:
        scale_sum = torch.zeros_like(loss)
        if self.wanted.scale:
            scale_sum += (self.images if self.images.learning else self.texts).sums_dot_features()
        loss, scale, bias = self.ranks.sum_(torch.stack([loss, scale_sum, bias_sum])) / count
        images = texts = None
        if self.wanted.images:
            images = self.images.sums.to(self.images.given[0].dtype)
        if self.wanted.texts:
            texts = self.ranks.sum_own(self.texts.sums).to(self.texts.given[0].dtype)
        # Only this rank has these rows' gradients, and DDP will divide them by the number of ranks.
        return Result(loss, images, texts, self.scale * (len(self.ranks) / count), scale, bias)
