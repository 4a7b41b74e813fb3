"""The backend in PyTorch operations: tuned for the CPU, and right on any device."""

import math

import torch
from torch import Tensor

from vlagent.training.loss.tiles import Normaliser, Positives, Tile

# exp(-60) vanishes in any sum here, yet keeps clear of subnormal numbers, which some processors
# multiply a hundred times more slowly.
FLOOR = -60.0


def summarise(tile: Tile, positives: Positives | None, by_row: Normaliser, by_column: Normaliser) -> Tensor:
    logits = tile.logits.to(by_row.peak.dtype)
    scratch = torch.empty_like(logits)
    for normaliser, lines, dim in ((by_row, tile.rows, 1), (by_column, tile.columns, 0)):
        old_peak = normaliser.peak[lines]
        peak = torch.maximum(old_peak, logits.amax(dim))
        total = _exp_(torch.sub(logits, peak.unsqueeze(dim), out=scratch)).sum(dim)
        normaliser.total[lines].mul_(old_peak.sub_(peak).exp_()).add_(total)
        old_peak.copy_(peak)
    if positives:
        return _targets(tile, positives, scratch).mul_(logits).sum(1)
    matched = logits.new_zeros(len(logits))
    diagonal = _diagonal(tile, logits)
    first = max(0, tile.columns.start - tile.rows.start)
    matched[first : first + len(diagonal)] = 2 * diagonal
    return matched


def softmax_gradient(
    tile: Tile, positives: Positives | None, by_row: Normaliser, by_column: Normaliser
) -> Tensor:
    logits = tile.logits.to(by_row.peak.dtype)
    scratch = _exp_(logits - by_column.peak[tile.columns])
    gradient = _exp_(logits.sub_(by_row.peak[tile.rows, None])).div_(by_row.total[tile.rows, None])
    gradient.addcdiv_(scratch, by_column.total[tile.columns])
    # The targets come off before rounding, or 16 bits would lose a well-matched pair's small gradient.
    if positives:
        gradient.sub_(_targets(tile, positives, scratch))
    else:
        _diagonal(tile, gradient).sub_(2)
    return tile.logits.copy_(gradient)


def sigmoid(tile: Tile, positives: Positives | None, bias: Tensor) -> tuple[Tensor, Tensor]:
    logits = tile.logits.to(bias.dtype).add_(bias)
    signs = _is_positive(tile, positives, torch.empty_like(logits)).mul_(-2).add_(1) if positives else None

    def flip_positives(values: Tensor) -> Tensor:
        if signs is not None:
            return values.mul_(signs)
        _diagonal(tile, values).neg_()
        return values

    wrongness = flip_positives(logits).clamp_(min=FLOOR)
    loss = _softplus_sum(wrongness)
    gradient = flip_positives(wrongness.sigmoid_())
    return torch.stack([loss, gradient.sum()]), tile.logits.copy_(gradient)


def _exp_(values: Tensor) -> Tensor:
    # On AMD processors `exp2` is four times as fast as `exp`.
    return values.clamp_(min=FLOOR).mul_(math.log2(math.e)).exp2_()


def _softplus_sum(values: Tensor) -> Tensor:
    """`softplus(values).sum()` without `log1p`, which takes as long as the three products together."""
    small = _exp_(values.abs().neg_())
    rounded = small + 1
    lost_in_rounding = small.sub_(rounded - 1)
    return rounded.log_().add_(lost_in_rounding).add_(values.relu()).sum()


def _diagonal(tile: Tile, values: Tensor) -> Tensor:
    return values.diagonal(tile.rows.start - tile.columns.start)


def _is_positive(tile: Tile, positives: Positives, out: Tensor) -> Tensor:
    """One or zero. On the CPU, arithmetic on floats is ten times as fast as a mask of booleans."""
    first, *others = positives.ids
    torch.sub(first[tile.rows, None], first[tile.columns], out=out)
    for ids in others:
        out.mul_(ids[tile.rows, None] - ids[tile.columns])
    return out.eq_(0)


def _targets(tile: Tile, positives: Positives, out: Tensor) -> Tensor:
    """The two directions' target probabilities, added."""
    shares = positives.share[tile.rows, None] + positives.share[tile.columns]
    return _is_positive(tile, positives, out).mul_(shares)
