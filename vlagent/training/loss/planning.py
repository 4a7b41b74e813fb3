"""Which backend and tile size suit a device, and the check that the kernels pass before they are used."""

import warnings
from functools import cache
from importlib.util import find_spec

import torch
from torch.nn.functional import normalize

from vlagent.training.loss import eager
from vlagent.training.loss.ranks import Ranks
from vlagent.training.loss.sweep import Plan, Sweep, Wanted
from vlagent.training.loss.tiles import Backend, Positives

CPU_TILE = 1536  # stays in the last cache; smaller ones spend more on adding up the gradients
KERNEL_TILE = 8192  # few launches
ACCELERATOR_TILE = 4096  # the eager backend holds a few fp32 copies of a tile


def is_small(batch: int, device: torch.device) -> bool:
    """Whether the whole matrix costs less than the tiles' many small operations."""
    return batch <= (384 if device.type == "cpu" else 2048)


def choose_plan(device: torch.device, dtype: torch.dtype, sigmoid: bool, id_kinds: int) -> Plan:
    if device.type == "cpu":
        return Plan(eager, CPU_TILE, dtype)
    if device.type == "cuda" and (kernels := trusted_kernels(device, dtype, sigmoid, id_kinds)):
        return Plan(kernels, KERNEL_TILE, dtype)
    return Plan(eager, ACCELERATOR_TILE, dtype)


@cache
def trusted_kernels(device: torch.device, dtype: torch.dtype, sigmoid: bool, id_kinds: int) -> Backend | None:
    """The Triton backend, if this variant of it compiles here and agrees with the eager one."""
    if dtype == torch.float64 or find_spec("triton") is None:
        return None
    try:
        from vlagent.training.loss import kernels

        _compare(kernels, device, dtype, sigmoid, id_kinds)
    except torch.OutOfMemoryError:
        raise  # says nothing about the kernels
    except Exception as error:  # Triton has many ways to fail: an old card, no C compiler, a full disk
        warnings.warn(
            f"the contrastive loss's Triton kernels failed their check on {device}, so a slower path "
            f"is used: {type(error).__name__}: {error}",
            stacklevel=1,
        )
        return None
    return kernels


def _compare(
    backend: Backend, device: torch.device, dtype: torch.dtype, sigmoid: bool, id_kinds: int
) -> None:
    # Triton compiles other code for sides that are multiples of 16. These tiles have both kinds.
    batch, tile_size = 211, 144
    random = torch.Generator().manual_seed(0)  # the user's random numbers are left alone
    images, noise = torch.randn(2, batch, 32, generator=random, device="cpu", dtype=torch.float32).to(device)
    images, texts = normalize(images), normalize(images + 2 * noise)
    ids = torch.randint(batch, (id_kinds, batch), generator=random, device="cpu").to(device)
    positives = Positives.find(list(ids), torch.float32)
    tolerance = 1e-3 if dtype == torch.float32 else 2e-2
    for scale, bias in images.new_tensor([[10.0, -10.0], [100.0, -10.0]]):
        results = []
        for each in (backend, eager):
            plan, wanted = Plan(each, tile_size, dtype), Wanted(True, True, True, True)
            sweep = Sweep(images, texts, scale, positives, wanted, plan, Ranks([batch]))
            results.append((sweep.sigmoid(bias) if sigmoid else sweep.softmax())._asdict())
        ours, reference = results
        for name, expected in reference.items():
            if not (ours[name] - expected).norm() <= tolerance * expected.norm():
                raise ArithmeticError(f"`{name}` differs from the reference at scale {scale:g}")
