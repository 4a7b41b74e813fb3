"""The contrastive loss, in memory that grows with the batch and not with its square."""

from collections.abc import Sequence
from numbers import Real
from typing import Any

import torch
from torch import Tensor, distributed

from vlagent.errors import UsageError
from vlagent.training.loss.dense import dense_loss
from vlagent.training.loss.planning import choose_plan, is_small
from vlagent.training.loss.products import precise, product_dtype, times
from vlagent.training.loss.ranks import Ranks
from vlagent.training.loss.sweep import Result, Sweep, Wanted
from vlagent.training.loss.tiles import Positives

DTYPES = (torch.float16, torch.bfloat16, torch.float32, torch.float64)


def contrastive_loss(
    image_features: Tensor,
    text_features: Tensor,
    logit_scale: Tensor | float,
    *,
    image_ids: Tensor | Sequence[int] | None = None,
    text_ids: Tensor | Sequence[int] | None = None,
    logit_bias: Tensor | float | None = None,
    across_ranks: bool = False,
) -> Tensor:
    """Symmetric InfoNCE over paired rows, as in CLIP, or with `logit_bias` the sigmoid loss of SigLIP.

    Features are (batch, width), and are used as given: normalise them first. `logit_scale` is the
    multiplier itself, not its logarithm. Rows that share an image id or a text id are positives too.

    With `across_ranks`, each rank passes its own rows and gets the loss of the whole batch. The mean of
    the ranks' parameter gradients, which DDP and FSDP take, is then the whole batch's gradient.
    """
    # Tracing would unroll the tiles, and gain nothing.
    compute = torch.compiler.disable(_compute) if torch.compiler.is_compiling() else _compute
    return compute(image_features, text_features, logit_scale, logit_bias, image_ids, text_ids, across_ranks)


def _compute(
    images: Tensor,
    texts: Tensor,
    logit_scale: Tensor | float,
    logit_bias: Tensor | float | None,
    image_ids: Tensor | Sequence[int] | None,
    text_ids: Tensor | Sequence[int] | None,
    across_ranks: bool,
) -> Tensor:
    _check_features(images, texts)
    device, dtype = images.device, product_dtype(images, texts)
    scale = _scalar("logit_scale", logit_scale, precise(dtype), device)
    bias = None if logit_bias is None else _scalar("logit_bias", logit_bias, precise(dtype), device)
    given = {"image_ids": image_ids, "text_ids": text_ids}
    kinds = [_ids(name, ids, images) for name, ids in given.items() if ids is not None]
    inputs = (images, texts, scale, bias)
    wanted = [torch.is_grad_enabled() and each is not None and each.requires_grad for each in inputs]

    ranks = Ranks([len(images)])
    if across_ranks and distributed.is_available() and distributed.is_initialized():
        agreed = {"the features' width": texts.shape[1], "the features' dtype": DTYPES.index(texts.dtype)}
        agreed |= {
            f"giving {name}": each is not None for name, each in (given | {"logit_bias": bias}).items()
        }
        ranks, wanted = Ranks.meet(images, agreed, wanted)
    if not any(ranks.counts):
        raise UsageError("the batch has no rows")

    with torch.autocast(device.type, enabled=False):  # `dtype` has taken it into account
        if len(ranks) == 1 and is_small(len(images), device):
            return dense_loss(images, texts, scale, bias, kinds, dtype)
        with torch.no_grad():
            positives = Positives.find([ranks.gather(ids) for ids in kinds], precise(dtype))
            plan = choose_plan(device, dtype, bias is not None, len(positives.ids) if positives else 0)
            sweep = Sweep(images, texts, scale, positives, Wanted(*wanted), plan, ranks)
            result = sweep.softmax() if bias is None else sweep.sigmoid(bias)
    return _KnownGradients.apply(result, *inputs)


class _KnownGradients(torch.autograd.Function):
    """Joins a sweep's result to the graph, so that no logits outlive the call."""

    @staticmethod
    def forward(ctx: Any, result: Result, *inputs: Tensor | None) -> Tensor:
        ctx.save_for_backward(*result[1:])
        return result.loss.clone()

    @staticmethod
    def backward(ctx: Any, upstream: Tensor) -> tuple[Tensor | None, ...]:
        if torch.is_grad_enabled():
            raise UsageError("contrastive_loss has no second derivative, so create_graph must be False")
        images, texts, feature_factor, scale, bias = ctx.saved_tensors
        needed, factor = Wanted(*ctx.needs_input_grad[1:]), upstream * feature_factor
        return (
            None,
            times(images, factor) if needed.images else None,
            times(texts, factor) if needed.texts else None,
            scale * upstream if needed.scale else None,
            bias * upstream if needed.bias else None,
        )


def _check_features(images: Tensor, texts: Tensor) -> None:
    for features in (images, texts):
        if not isinstance(features, Tensor) or features.dtype not in DTYPES:
            found = features.dtype if isinstance(features, Tensor) else type(features).__name__
            raise UsageError(f"features must be floating-point tensors, not {found}")
    if images.ndim != 2 or images.shape != texts.shape:
        raise UsageError(
            f"features must both be (batch, width), not {tuple(images.shape)} and {tuple(texts.shape)}"
        )
    if images.device != texts.device:
        raise UsageError(f"features must be on one device, not {images.device} and {texts.device}")


def _scalar(name: str, value: Tensor | float, dtype: torch.dtype, device: torch.device) -> Tensor:
    if isinstance(value, Real):
        return torch.full((), float(value), dtype=dtype, device=device)
    if not isinstance(value, Tensor) or value.numel() != 1:
        found = f"a tensor of shape {tuple(value.shape)}" if isinstance(value, Tensor) else repr(value)
        raise UsageError(f"{name} must be one number, not {found}")
    return (value.reshape(()) if value.ndim else value).to(device, dtype)


def _ids(name: str, ids: Tensor | Sequence[int], features: Tensor) -> Tensor:
    problem = f"{name} must hold one 64-bit integer for each of the {len(features)} rows"
    try:
        found = torch.as_tensor(ids)
    except (TypeError, ValueError, RuntimeError) as error:
        raise UsageError(problem) from error
    # Floats would merge large ids without a word. An empty list becomes floats too, and is harmless.
    if found.shape != features.shape[:1] or (found.is_floating_point() and len(found)):
        raise UsageError(f"{problem}, not {found.dtype} of shape {tuple(found.shape)}")
    return found.to(features.device, torch.int64)
