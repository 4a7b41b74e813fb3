"""Matrix products in the number format, and from the library, that are fastest here."""

from functools import cache

import torch
from torch import Tensor

from vlagent.model.device import choose

ONEDNN_FROM = 2**24  # multiplications; below this, setting oneDNN up costs more than it saves


def product_dtype(images: Tensor, texts: Tensor) -> torch.dtype:
    """What `images @ texts.T` would run in, or fp32 where the processor would only emulate that."""
    kind = images.device.type
    dtype = torch.promote_types(images.dtype, texts.dtype)
    if dtype == torch.float64:
        return dtype
    if torch.is_autocast_enabled(kind):
        dtype = torch.get_autocast_dtype(kind)
    return torch.float32 if kind == "cpu" and dtype != _fastest_on_cpu() else dtype


def precise(dtype: torch.dtype) -> torch.dtype:
    """The format of everything but the products."""
    return torch.promote_types(dtype, torch.float32)


def product(left: Tensor, right: Tensor, out: Tensor | None = None) -> Tensor:
    # PyTorch gives fp32 to MKL, which leaves AVX-512 unused on AMD processors: half oneDNN's speed.
    large = left.numel() * right.shape[1] >= ONEDNN_FROM
    if large and left.is_cpu and left.dtype == torch.float32 and _has_onednn_avx512():
        result = torch.ops.mkldnn._linear_pointwise(left, right.T, None, "none", [], "")
        return result if out is None else out.copy_(result)
    return torch.mm(left, right, out=out)


def scaled(images: Tensor, scale: Tensor, dtype: torch.dtype) -> Tensor:
    """Rounded once, after scaling, so that the logits are open_clip's."""
    return times(images.to(torch.promote_types(images.dtype, dtype)), scale).to(dtype)


def times(features: Tensor, number: Tensor) -> Tensor:
    """`features * number`, without rounding the number to 16 bits first, as a GPU would a 0-d tensor."""
    if features.is_cpu:
        return features * number
    if features.is_cuda and not torch.is_grad_enabled():
        return torch.mul(features, number[None], out=torch.empty_like(features))  # with no fp32 copy
    return features * number[None]


@cache
def _fastest_on_cpu() -> torch.dtype:
    return choose("cpu")[1]


@cache
def _has_onednn_avx512() -> bool:
    return torch.backends.mkldnn.is_available() and torch.backends.cpu.get_cpu_capability() == "AVX512"
