"""The contrastive loss."""

import torch
from torch import Tensor


def contrastive_loss(
    image_features: Tensor,
    text_features: Tensor,
    logit_scale: Tensor | float,
    image_ids: Tensor | None = None,
    text_ids: Tensor | None = None,
) -> Tensor:
    """Symmetric InfoNCE over paired rows, as in CLIP. Rows that share an id are positives too."""
    if image_features.ndim != 2 or image_features.shape != text_features.shape:
        raise ValueError(
            f"features must both be (batch, width), not {tuple(image_features.shape)} "
            f"and {tuple(text_features.shape)}"
        )
    logits = (logit_scale * image_features @ text_features.T).float()
    positive = torch.eye(len(logits), dtype=torch.bool, device=logits.device)
    for ids in (image_ids, text_ids):
        if ids is not None:
            positive |= ids[:, None] == ids
    # `positive` is symmetric, so one table of weights serves both directions.
    weights = positive / positive.sum(1, keepdim=True)
    both = logits.log_softmax(1) + logits.T.log_softmax(1)
    return -(weights * both).sum() / (2 * len(logits))
