"""The backend in PyTorch operations: tuned for the CPU, and right on any device."""

import math

import torch
from torch import Tensor

from vlagent.training.loss.tiles import Normaliser, Positives, Tile

# exp(-60) vanishes in any sum here, yet keeps clear of subnormal numbers, which some processors
# multiply a hundred times more slowly.
FLOOR = -60.0
NARROW = 50.0  # logits no further apart than this can share one shift, and so one exponential
LOG2_E = math.log2(math.e)


def summarise(tile: Tile, positives: Positives | None, by_row: Normaliser, by_column: Normaliser) -> Tensor:
    logits = tile.logits.to(by_row.peak.dtype)
    directions = ((by_row, tile.rows, 1), (by_column, tile.columns, 0))
    if not positives and (shift := _shared_shift(tile, logits)) is not None:
        powers = torch.add(logits.new_tensor(-shift * LOG2_E), logits, alpha=LOG2_E, out=logits).exp2_()
        for normaliser, lines, dim in directions:
            normaliser.add_(lines, powers.sum(dim).log_().add_(shift), 1.0)
        tile.logits.copy_(powers)
        tile.shift = shift
        return logits.new_zeros(len(logits))
    scratch = torch.empty_like(logits)
    for normaliser, lines, dim in directions:
        peak = logits.amax(dim)
        normaliser.add_(lines, peak, _exp_(torch.sub(logits, peak.unsqueeze(dim), out=scratch)).sum(dim))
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
    if tile.shift is not None:
        row_factors = _factors(by_row, tile.rows, tile.shift).to(tile.logits.dtype)
        column_factors = _factors(by_column, tile.columns, tile.shift).to(tile.logits.dtype)
        return tile.logits.mul_(row_factors[:, None] + column_factors)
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


def _shared_shift(tile: Tile, logits: Tensor) -> float | None:
    """The largest logit, if one exponential may serve both directions and the gradient.

    That takes a third of the passes. Pairs that match need more digits than it leaves, fp16 has too little
    range for it, and an accelerator would have to stop for the answer.
    """
    if not logits.is_cpu or tile.logits.dtype == torch.float16 or len(_diagonal(tile, logits)):
        return None
    lowest, highest = map(float, logits.aminmax())
    return highest if highest - lowest <= NARROW and abs(highest) <= 2 * NARROW else None


def _factors(normaliser: Normaliser, lines: slice, shift: float) -> Tensor:
    """What turns exp(logits - shift) into a softmax. Times exp(-NARROW), the least is still not subnormal."""
    return (shift - normaliser.peak[lines]).clamp_(min=-30).exp_().div_(normaliser.total[lines])


def _exp_(values: Tensor) -> Tensor:
    # On AMD processors `exp2` is four times as fast as `exp`.
    return values.clamp_(min=FLOOR).mul_(LOG2_E).exp2_()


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
