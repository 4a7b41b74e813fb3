"""The device and number format that suit this machine."""

import torch

from vlagent.errors import UsageError


def choose(device: str | None = None) -> tuple[torch.device, torch.dtype]:
    """The named device, or the best one here, and its fastest safe dtype."""
    available = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available(), "cpu": True}
    name = device or next(kind for kind, present in available.items() if present)
    kind, _, index = name.partition(":")
    if not available.get(kind) or not (index == "" or index.isdigit()):
        here = ", ".join(kind for kind, present in available.items() if present)
        raise UsageError(f"device {name} is not available; this machine has {here}")
    if kind == "cuda":
        if int(index or 0) >= torch.cuda.device_count():
            raise UsageError(f"device {name} is not available; GPUs here: {torch.cuda.device_count()}")
        fast_bf16 = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        # Without these instructions bf16 is emulated, at a tenth of fp32's speed or less.
        fast_bf16 = kind == "cpu" and torch.cpu._is_avx512_bf16_supported()
    return torch.device(name), torch.bfloat16 if fast_bf16 else torch.float32
