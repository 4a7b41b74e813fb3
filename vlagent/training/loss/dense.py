"""The loss from one whole matrix, by autograd: the definition, and the fastest way for a small batch."""

import torch
from torch import Tensor
from torch.nn import functional as F

from vlagent.training.loss.products import precise, scaled


def dense_loss(
    images: Tensor, texts: Tensor, scale: Tensor, bias: Tensor | None, kinds: list[Tensor], dtype: torch.dtype
) -> Tensor:
    logits = (scaled(images, scale, dtype) @ texts.to(dtype).T).to(precise(dtype))
    batch = len(logits)
    if bias is not None:
        logits = logits + bias
        return F.logsigmoid(torch.where(_positive(logits, kinds), logits, -logits)).sum() / -batch
    by_row, by_column = logits.log_softmax(1), logits.log_softmax(0)
    if not kinds:
        return (by_row + by_column).diagonal().sum() / (-2 * batch)
    positive = _positive(logits, kinds)  # symmetric, so it serves both directions
    return (((by_row + by_column.T) * positive).sum(1) / positive.sum(1)).sum() / (-2 * batch)


def _positive(logits: Tensor, kinds: list[Tensor]) -> Tensor:
    positive = torch.eye(len(logits), dtype=torch.bool, device=logits.device)
    for ids in kinds:
        positive |= ids[:, None] == ids
    return positive
