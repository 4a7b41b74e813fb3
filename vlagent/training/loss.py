"""The contrastive loss."""

import torch
from torch import Tensor, distributed

from vlagent.errors import UsageError


def _all_rows(own: Tensor) -> Tensor:
    parts: list = [None] * distributed.get_world_size()
    distributed.all_gather_object(parts, own.detach().cpu())
    parts = [part.to(own.device) for part in parts]
    if own.requires_grad:  # the same value, and a gradient that survives the mean over ranks
        parts[distributed.get_rank()] = own + (len(parts) - 1) * (own - own.detach())
    return torch.cat(parts)


def contrastive_loss(
    image_features: Tensor,
    text_features: Tensor,
    logit_scale: Tensor | float,
    *,
    image_ids: Tensor | None = None,
    text_ids: Tensor | None = None,
    logit_bias: Tensor | float | None = None,
    across_ranks: bool = False,
) -> Tensor:
    """Symmetric InfoNCE over paired rows, or with `logit_bias` the sigmoid loss."""
    if image_features.ndim != 2 or image_features.shape != text_features.shape:
        raise UsageError(
            f"features must both be (batch, width), not {tuple(image_features.shape)} "
            f"and {tuple(text_features.shape)}"
        )
    groups = [ids for ids in (image_ids, text_ids) if ids is not None]
    if across_ranks and distributed.is_initialized():
        image_features, text_features, *groups = map(_all_rows, (image_features, text_features, *groups))
    logits = (logit_scale * image_features @ text_features.T).float()
    positive = torch.eye(len(logits), dtype=torch.bool, device=logits.device)
    for ids in groups:
        positive |= ids[:, None] == ids
    if logit_bias is not None:
        return -torch.nn.functional.logsigmoid((2 * positive - 1) * (logits + logit_bias)).sum() / len(logits)
    # `positive` is symmetric, so one table of weights serves both directions.
    weights = positive / positive.sum(1, keepdim=True)
    both = logits.log_softmax(1) + logits.T.log_softmax(1)
    return -(weights * both).sum() / (2 * len(logits))
