"""Time the contrastive loss, forward and backward, beside open_clip's, and compare their memory.

python tools/loss_speed.py [--batches 256 16384 65536] [--dtype float32] [--sigmoid] [--threads N] [--json]
"""

import argparse
import json
import multiprocessing
import resource
import statistics
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from importlib.util import find_spec
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional as F

from vlagent.model.device import choose
from vlagent.training import contrastive_loss

WIDTH = 768
LARGEST_FOR_PEER = 16384  # its memory grows with the square of the batch
SECONDS = 3.0  # repeat a measurement for this long
PEER = "open_clip" if find_spec("open_clip") else "two plain matrices"

Loss = Callable[..., Tensor]  # of images, texts, scale and, for the sigmoid loss, bias


def ours(images: Tensor, texts: Tensor, scale: Tensor, bias: Tensor | None = None, **options: Any) -> Tensor:
    return contrastive_loss(images, texts, scale, logit_bias=bias, **options)


def plain(images: Tensor, texts: Tensor, scale: Tensor, bias: Tensor | None = None) -> Tensor:
    """The work that open_clip does, for machines without it."""
    if bias is not None:
        signs = 2 * torch.eye(len(images), device=images.device) - 1
        return -F.logsigmoid(signs * (scale * images @ texts.T + bias).float()).sum() / len(images)
    labels = torch.arange(len(images), device=images.device)
    by_image, by_text = scale * images @ texts.T, scale * texts @ images.T
    return (F.cross_entropy(by_image, labels) + F.cross_entropy(by_text, labels)) / 2


def peer(sigmoid: bool) -> Loss:
    if PEER != "open_clip":
        return plain
    from open_clip.loss import ClipLoss, SigLipLoss

    return SigLipLoss() if sigmoid else ClipLoss()


def make_inputs(
    batch: int,
    dtype: torch.dtype,
    sigmoid: bool,
    device: str = "cpu",
    scale: float = 1 / 0.07,
    width: int = WIDTH,
) -> list[Tensor]:
    """Unit features whose pairs are loosely alike, and the scalars. All want gradients."""
    torch.manual_seed(0)
    images, texts = (torch.empty(batch, width, dtype=dtype, device=device) for _ in range(2))
    # In strips, so that making them leaves no high-water mark in the process's memory.
    for image_strip, text_strip in zip(images.split(256), texts.split(256), strict=True):
        image, noise = torch.randn(2, *image_strip.shape, device=device)
        image_strip.copy_(F.normalize(image))
        text_strip.copy_(F.normalize(image + 8 * noise))
    scalars = [torch.tensor(value, device=device) for value in ([scale, -10.0] if sigmoid else [scale])]
    return [each.requires_grad_() for each in (images, texts, *scalars)]


def step(loss: Loss, inputs: list[Tensor]) -> tuple[Tensor, ...]:
    """The loss, then its gradients."""
    value = loss(*inputs)
    return value.detach(), *torch.autograd.grad(value, inputs)


def peak_bytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def measure(is_ours: bool, batch: int, dtype: torch.dtype, sigmoid: bool, threads: int) -> dict[str, float]:
    """Needs a fresh process. Memory is its peak in the first step, less its size just before."""
    import psutil

    torch.set_num_threads(threads)
    loss = ours if is_ours else peer(sigmoid)
    step(loss, make_inputs(64, dtype, sigmoid))
    inputs = make_inputs(batch, dtype, sigmoid)
    before = psutil.Process().memory_info().rss
    seconds: list[float] = []
    cpu_seconds: list[float] = []
    result: dict[str, float] = {}
    while not seconds or sum(seconds) < SECONDS:
        started, cpu_started = time.perf_counter(), time.process_time()
        value = step(loss, inputs)[0]
        seconds.append(time.perf_counter() - started)
        cpu_seconds.append(time.process_time() - cpu_started)
        result = result or {"loss": value.item(), "extra_mb": (peak_bytes() - before) / 1e6}
    return result | {"seconds": statistics.median(seconds), "cpu_seconds": statistics.median(cpu_seconds)}


def compare(batch: int, rounds: int, *settings: Any) -> dict[str, Any]:
    """The two take turns, so that a slow minute falls on both. Each figure is the median over rounds."""
    contenders = {"ours": True, "peer": False} if batch <= LARGEST_FOR_PEER else {"ours": True}
    runs: dict[str, list[dict[str, float]]] = {name: [] for name in contenders}
    for _ in range(rounds if "peer" in contenders else 1):
        for name, is_ours in contenders.items():
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                runs[name].append(process.submit(measure, is_ours, batch, *settings).result())
    return {"batch": batch} | {
        name: {key: statistics.median(run[key] for run in each) for key in each[0]}
        for name, each in runs.items()
    }


def describe(row: dict[str, Any]) -> str:
    lines = [f"{row['batch']:,} x {WIDTH}"]
    for name, label in (("ours", "vlagent"), ("peer", PEER)):
        if run := row.get(name):
            lines.append(
                f"  {label:<20}{run['seconds'] * 1e3:>11,.2f} ms{run['cpu_seconds'] * 1e3:>12,.2f} ms of CPU"
                f"{run['extra_mb']:>8,.0f} MB extra   loss {run['loss']:.4f}"
            )
    if "peer" in row:
        speed = row["peer"]["seconds"] / row["ours"]["seconds"]
        lines.append(f"  {speed:.2f} times as fast")
        if row["peer"]["extra_mb"] > 100:  # less is lost in the allocator's noise
            lines[-1] += f", in {row['ours']['extra_mb'] / row['peer']['extra_mb']:.0%} of the memory"
    return "\n".join(lines)


def main() -> None:
    # argparse, because gpu_check.py imports this file on machines that have only torch.
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--batches", type=int, nargs="+", default=[256, 16384, 65536])
    parser.add_argument("--dtype", choices=["bfloat16", "float32"], help="default: the processor's fastest")
    parser.add_argument("--sigmoid", action="store_true")
    parser.add_argument("--threads", type=int, default=torch.get_num_threads())
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    dtype = getattr(torch, options.dtype) if options.dtype else choose("cpu")[1]
    progress = sys.stderr if options.json else sys.stdout
    print(f"torch {torch.__version__}, {dtype}, threads: {options.threads}, peer: {PEER}", file=progress)
    rows = []
    for batch in options.batches:
        rows.append(compare(batch, options.rounds, dtype, options.sigmoid, options.threads))
        print(describe(rows[-1]), file=progress, flush=True)
    if options.json:
        print(json.dumps({"dtype": str(dtype), "threads": options.threads, "peer": PEER, "rows": rows}))


if __name__ == "__main__":
    main()
