"""A faster attention for large image tiles on a CPU."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from transformers import AttentionInterface

NAME = "vlagent_by_head"
LEAST_PATCHES = 512


def speed_up(tower: Any) -> None:
    """For a tower whose patches all see each other."""
    AttentionInterface.register(NAME, _by_head)
    tower.set_attn_implementation(NAME)


def _by_head(
    module: nn.Module,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    *_: Any,
    scaling: float,
    dropout: float,
    **__: Any,
) -> tuple[Tensor, None]:
    """In bf16 without AMX, plain products whose scores fit the processor's cache take half the fused time."""
    slow = query.is_cpu and query.dtype == torch.bfloat16 and not torch.cpu._is_amx_tile_supported()
    if not slow or query.requires_grad or dropout or query.shape[2] < LEAST_PATCHES:
        mixed = F.scaled_dot_product_attention(query, key, value, dropout_p=dropout, scale=scaling)
    else:
        heads = zip(
            *(each.contiguous().flatten(0, 1) for each in (query * scaling, key.mT, value)), strict=True
        )
        mixed = torch.stack([(q @ k).softmax(-1) @ v for q, k, v in heads]).unflatten(0, query.shape[:2])
    return mixed.transpose(1, 2).contiguous(), None
