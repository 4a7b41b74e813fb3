"""One sweep over the tiles of logits, which gives the loss and all its gradients."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product as grid
from typing import NamedTuple

import torch
from torch import Tensor

from vlagent.training.loss.products import product
from vlagent.training.loss.ranks import Ranks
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
        self.rows = _spans(ranks.own.start, ranks.own.stop, plan.tile_size)
        self.columns = _spans(0, self.batch, plan.tile_size)
        self.images, self.texts = (self._strips(part.to(plan.dtype).contiguous()) for part in (images, texts))
        # With a dimension, the scale is not rounded to the features' dtype before it multiplies them.
        self.scaled = [(strip * scale[None]).to(plan.dtype) for strip in self._strips(images.contiguous())]
        # The scale's gradient follows from either side's, so a frozen side costs no product.
        for_images = wanted.images or (wanted.scale and not wanted.texts)
        self.image_sums = scale.new_zeros(images.shape) if for_images else None
        self.text_sums = scale.new_zeros(texts.shape) if wanted.texts else None
        self.learning = for_images or wanted.texts

    def sigmoid(self, bias: Tensor) -> Result:
        sums = bias.new_zeros(2)
        for place in self._places():
            tile_sums, gradient = self.plan.backend.sigmoid(self._tile(place), self.positives, bias)
            sums += tile_sums
            self._add_gradient(place, gradient)
        return self._result(sums[0], sums[1], self.batch)

    def softmax(self) -> Result:
        backend, own = self.plan.backend, self.ranks.own
        by_row, by_column = (Normaliser.empty(self.batch, self.scale) for _ in range(2))
        matched = self.scale.new_zeros(self.batch)
        kept: dict[Place, Tile] = {}
        room = self.plan.kept_bytes if self.learning else 0
        for fresh, complete in self._rounds():
            for place in fresh:
                tile = self._tile(place)
                matched[tile.rows].add_(backend.summarise(tile, self.positives, by_row, by_column))
                if tile.logits.nbytes <= room:
                    kept[place] = tile
                    room -= tile.logits.nbytes
            self.ranks.merge_(by_column)
            for place in complete if self.learning else ():
                room += kept[place].logits.nbytes if place in kept else 0
                tile = kept.pop(place, None) or self._tile(place)
                self._add_gradient(place, backend.softmax_gradient(tile, self.positives, by_row, by_column))
        # The large terms cancel first, so that a loss near zero keeps its digits.
        losses = (by_row.peak + by_column.peak - matched) + (by_row.total * by_column.total).log()
        return self._result(losses[own].sum(), self.scale.new_zeros(()), 2 * self.batch)

    def _rounds(self) -> Iterator[tuple[list[Place], list[Place]]]:
        """Tiles to summarise, and then the tiles whose rows and columns that completes.

        Round k takes the rest of row k and of column k, so at most about half of the tiles wait at once.
        Across ranks no column is complete until all have finished, so there is one round.
        """
        if len(self.ranks) > 1:
            yield self._places(), self._places()
            return
        for k in range(len(self.rows)):
            later, earlier = range(k + 1, len(self.rows)), range(k)
            yield (
                [*grid([k], later), *grid(later, [k]), (k, k)],
                [(k, k), *grid([k], earlier), *grid(earlier, [k])],
            )

    def _places(self) -> list[Place]:
        return list(grid(range(len(self.rows)), range(len(self.columns))))

    def _strips(self, features: Tensor) -> tuple[Tensor, ...]:
        return features.split(self.plan.tile_size)

    def _tile(self, place: Place) -> Tile:
        row, column = place
        return Tile(product(self.scaled[row], self.texts[column].T), self.rows[row], self.columns[column])

    def _add_gradient(self, place: Place, gradient: Tensor) -> None:
        row, column = place
        if self.image_sums is not None:
            sums = self.image_sums.narrow(0, row * self.plan.tile_size, len(gradient))
            sums.add_(product(gradient, self.texts[column]))
        if self.text_sums is not None:
            self.text_sums[self.columns[column]].add_(product(gradient.T, self.images[row]))

    def _result(self, loss: Tensor, bias_sum: Tensor, count: int) -> Result:
        scale_sum = self.scale.new_zeros(())
        if self.wanted.scale:
            by_images = self.image_sums is not None
            sums, strips = (self.image_sums, self.images) if by_images else (self.text_sums, self.texts)
            assert sums is not None
            for part, strip in zip(self._strips(sums), strips, strict=True):
                scale_sum += (part * strip).sum()
        loss, scale, bias = self.ranks.sum_(torch.stack([loss, scale_sum, bias_sum])) / count
        texts = None if self.text_sums is None else self.ranks.sum_own(self.text_sums)
        # Only this rank has these rows' gradients, and DDP will divide them by the number of ranks.
        feature_factor = self.scale * (len(self.ranks) / count)
        return Result(loss, self.image_sums, texts, feature_factor, scale, bias)


def _spans(start: int, stop: int, size: int) -> list[slice]:
    return [slice(first, min(first + size, stop)) for first in range(start, stop, size)]
