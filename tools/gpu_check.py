"""Every check and timing of the contrastive loss that needs a GPU. Needs only torch and Triton.

python tools/gpu_check.py [--small] [--json FILE]

--small runs the same code on the CPU, at toy sizes, with the kernels in Triton's interpreter.
"""

import argparse
import json
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any
from unittest.mock import patch

import torch
from torch import Tensor, distributed

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # the package need not be installed

from tools.loss_speed import PEER, Loss, make_inputs, ours, peer, step
from vlagent.training.loss import eager
from vlagent.training.loss.dense import dense_loss
from vlagent.training.loss.planning import ACCELERATOR_TILE, KERNEL_TILE, trusted_kernels
from vlagent.training.loss.sweep import Plan

LAST_START = 400  # seconds; what has not begun by then is reported as skipped
Job = tuple[str, Callable[[], str]]  # a name, and work that returns what it found or raises


@dataclass(frozen=True)
class Setup:
    device: str
    half: torch.dtype
    width: int
    tile: int
    odd_batch: int
    timed_batches: tuple[int, ...]  # the first is the one with targets
    huge_batch: int  # on a GPU, more than 2**31 logits

    def inputs(self, batch: int, dtype: torch.dtype, sigmoid: bool = False, **options: Any) -> list[Tensor]:
        return make_inputs(batch, dtype, sigmoid, self.device, width=self.width, **options)


GPU = Setup("cuda", torch.bfloat16, 768, KERNEL_TILE, 3001, (16384, 256, 4096), 65536)
SMALL = Setup("cpu", torch.float16, 16, 32, 45, (32,), 70)


@contextmanager
def forced(setup: Setup, **changes: Any) -> Iterator[None]:
    """Takes the kernels at any size, with no fallback that could hide a failure."""
    from vlagent.training.loss import kernels

    def plan(device: torch.device, dtype: torch.dtype, *_: Any) -> Plan:
        return replace(Plan(kernels, setup.tile, dtype), **changes)

    with (
        patch.multiple("vlagent.training.loss", choose_plan=plan, is_small=lambda *_: False),
        patch("vlagent.training.loss.products._fastest_on_cpu", lambda: setup.half),
    ):
        yield


def dense(images: Tensor, texts: Tensor, scale: Tensor, bias: Tensor | None = None, **ids: Tensor) -> Tensor:
    return dense_loss(images, texts, scale, bias, list(ids.values()), images.dtype)


def make_ids(batch: int, kinds: int, device: str) -> dict[str, Tensor]:
    return {name: torch.randint(batch, (batch,), device=device) for name in ["image_ids", "text_ids"][:kinds]}


def errors(found: tuple[Tensor, ...], expected: tuple[Tensor, ...]) -> Tensor:
    return torch.stack(
        [(a.double() - b).norm() / b.double().norm() for a, b in zip(found, expected, strict=True)]
    )


def require_close(found: tuple[Tensor, ...], expected: tuple[Tensor, ...], allowed: Tensor | float) -> str:
    error = errors(found, expected)
    assert (error <= allowed).all(), f"errors of the loss and its gradients: {error.tolist()}"
    return f"largest relative error {error.max():.1e}"


def self_check(setup: Setup, dtype: torch.dtype, sigmoid: bool, kinds: int) -> str:
    device = torch.empty(0, device=setup.device).device
    assert trusted_kernels(device, dtype, sigmoid, kinds), "not trusted; see the warning"
    return "trusted"


def accuracy(setup: Setup, inputs: list[Tensor], kinds: int = 0, **plan: Any) -> str:
    """Against fp64, ours may be twice as far off as the peer, or as the dense loss where ids are given."""
    ids = make_ids(len(inputs[0]), kinds, setup.device)
    truth = step(partial(dense, **ids), [each.detach().double().requires_grad_() for each in inputs])
    theirs = step(partial(dense, **ids) if ids else peer(sigmoid=len(inputs) == 4), inputs)
    floor = 1e-4 if inputs[0].dtype == torch.float32 else 1e-2
    with forced(setup, **plan):
        found = step(partial(ours, **ids), inputs)
    return require_close(found, truth, (2 * errors(theirs, truth)).nan_to_num(0, 0).clamp(min=floor))


def accuracy_at(setup: Setup, batch: int, dtype: torch.dtype, sigmoid: bool, kinds: int, **plan: Any) -> str:
    return accuracy(setup, setup.inputs(batch, dtype, sigmoid, scale=100.0), kinds, **plan)


def awkward_features(setup: Setup) -> str:
    images, texts, scale = (each.detach() for each in setup.inputs(setup.odd_batch, torch.float32))
    lengths = torch.logspace(-1, 1.5, len(images), device=setup.device)[:, None]
    inputs = [(images * lengths).T.contiguous().T, texts * lengths.flip(0), scale]
    return accuracy(setup, [each.requires_grad_() for each in inputs])


def autocast(setup: Setup) -> str:
    inputs = setup.inputs(setup.odd_batch, torch.float32)
    expected = step(dense, inputs)
    with forced(setup):
        return require_close(step(torch.autocast(setup.device, setup.half)(ours), inputs), expected, 2e-2)


def repeats(setup: Setup) -> str:
    inputs, results = setup.inputs(setup.tile + 17, setup.half), []
    for plan in ({}, {}, {"kept_bytes": 0}):
        with forced(setup, **plan):
            results.append(step(ours, inputs))
    assert all(torch.equal(a, b) and torch.equal(a, c) for a, b, c in zip(*results, strict=True))
    return "bit for bit, with logits kept or computed again"


def not_a_number(setup: Setup) -> str:
    for sigmoid in (False, True):
        inputs = setup.inputs(setup.odd_batch, setup.half, sigmoid)
        inputs[0].data[3, 1] = torch.nan
        with forced(setup):
            assert ours(*inputs).isnan(), "a NaN among the features was hidden"
    return "reaches the loss"


def huge(setup: Setup) -> str:
    inputs = setup.inputs(setup.huge_batch, setup.half)
    with forced(setup, backend=eager, tile_size=ACCELERATOR_TILE):
        expected = step(ours, inputs)
    with forced(setup):
        agreement = require_close(step(ours, inputs), expected, 1e-2)
        seconds, extra = cost(ours, inputs)
    assert extra < 2e9, f"{extra / 1e6:,.0f} MB extra"
    return f"{seconds * 1e3:.2f} ms, {extra / 1e6:,.0f} MB extra, {agreement}"


def one_rank(rank: int, setup: Setup, rendezvous: str) -> None:
    separate = setup.device == "cuda" and torch.cuda.device_count() > 1
    if separate:
        torch.cuda.set_device(rank)
    distributed.init_process_group("nccl" if separate else "gloo", rendezvous, world_size=2, rank=rank)
    own = slice(setup.odd_batch // 3) if rank == 0 else slice(setup.odd_batch // 3, None)
    for sigmoid in (False, True):
        images, texts, *scalars = inputs = setup.inputs(setup.odd_batch, torch.float32, sigmoid)
        ids = make_ids(setup.odd_batch, 2, setup.device)
        loss, for_images, for_texts, *for_scalars = step(partial(dense, **ids), inputs)
        shared = partial(ours, across_ranks=True, **{name: each[own] for name, each in ids.items()})
        with forced(setup):
            found = step(shared, [images[own], texts[own], *scalars])
        require_close(found, (loss, 2 * for_images[own], 2 * for_texts[own], *for_scalars), 1e-3)
    distributed.destroy_process_group()


def two_ranks(setup: Setup) -> str:
    for library in ("GLOO", "NCCL"):
        os.environ.setdefault(f"{library}_SOCKET_IFNAME", "lo")
    with tempfile.TemporaryDirectory() as folder:
        ranks = torch.multiprocessing.spawn(one_rank, (setup, f"file://{folder}/meet"), nprocs=2, join=False)
        deadline = time.monotonic() + (60 if setup.device == "cuda" else 600)
        while not ranks.join(timeout=1):
            if time.monotonic() > deadline:
                for process in ranks.processes:
                    process.kill()
                raise TimeoutError("the ranks did not finish")
    return "NCCL" if setup.device == "cuda" and torch.cuda.device_count() > 1 else "gloo, on one device"


def cost(loss: Loss, inputs: list[Tensor]) -> tuple[float, int]:
    """A step's median seconds, after warming up, and its extra bytes on the GPU."""
    on_gpu = inputs[0].is_cuda
    seconds: list[float] = []
    wait = torch.cuda.synchronize if on_gpu else lambda: None
    for _ in range(3 if on_gpu else 0):
        step(loss, inputs)
    if on_gpu:
        torch.cuda.reset_peak_memory_stats()
    before = torch.cuda.memory_allocated()
    while not seconds or (on_gpu and sum(seconds) < 1):
        wait()
        started = time.perf_counter()
        step(loss, inputs)
        wait()
        seconds.append(time.perf_counter() - started)
    return statistics.median(seconds), torch.cuda.max_memory_allocated() - before


def race(setup: Setup, batch: int, sigmoid: bool) -> str:
    """Ours is called as a user calls it, so on a GPU the kernels run only where they are chosen."""
    inputs = setup.inputs(batch, setup.half, sigmoid)
    compiler = "inductor" if setup.device == "cuda" else "eager"
    compiled = torch.compile(peer(sigmoid), dynamic=False, backend=compiler)
    losses = {"vlagent": ours, "peer": peer(sigmoid), "compiled peer": compiled}
    costs = {name: cost(loss, inputs) for name, loss in losses.items()}
    over_eager, over_compiled = (costs[name][0] / costs["vlagent"][0] for name in ("peer", "compiled peer"))
    found = "; ".join(f"{name} {s * 1e3:.2f} ms, {extra / 1e6:,.0f} MB" for name, (s, extra) in costs.items())
    found += f"; {over_eager:.2f} times the peer's speed, {over_compiled:.2f} times the compiled peer's"
    if setup.device == "cuda" and batch == setup.timed_batches[0] and not sigmoid:
        assert over_eager >= 2 and over_compiled > 1, f"below the targets of 2 and 1: {found}"
    return found


def other_plans(setup: Setup) -> str:
    inputs, found = setup.inputs(setup.timed_batches[0], setup.half), []
    plans: dict[str, Any] = {f"tiles of {n}": {"tile_size": n} for n in (setup.tile // 2, setup.tile * 2)}
    plans |= {"nothing kept": {"kept_bytes": 0}, "eager": {"backend": eager, "tile_size": ACCELERATOR_TILE}}
    for name, plan in plans.items():
        with forced(setup, **plan):
            found.append(f"{name} {cost(ours, inputs)[0] * 1e3:.2f} ms")
    return "; ".join(found)


def jobs(setup: Setup) -> Iterator[Job]:
    """The most telling come first."""
    kind = {False: "InfoNCE", True: "sigmoid"}
    yield "self-check", partial(self_check, setup, setup.half, False, 0)
    yield f"speed at {setup.timed_batches[0]}", partial(race, setup, setup.timed_batches[0], False)
    yield f"batch of {setup.huge_batch}", partial(huge, setup)
    for check in (awkward_features, autocast, repeats, not_a_number, two_ranks, other_plans):
        yield check.__name__.replace("_", " "), partial(check, setup)
    dtypes = [setup.half, torch.float32] + [torch.float16] * (setup.half != torch.float16)
    for sigmoid in kind:
        at = partial(accuracy_at, setup, dtype=setup.half, sigmoid=sigmoid)
        yield f"{kind[sigmoid]}, a last tile of one", partial(at, setup.tile + 1, kinds=0)
        yield f"{kind[sigmoid]}, eager", partial(at, setup.odd_batch, kinds=2, backend=eager)
    for dtype, sigmoid, kinds in product(dtypes, kind, range(3)):
        name = f"{kind[sigmoid]}, {dtype}, kinds of id: {kinds}"
        yield name, partial(accuracy_at, setup, setup.odd_batch, dtype, sigmoid, kinds)
        if setup.device == "cuda":
            yield f"{name}, self-check", partial(self_check, setup, dtype, sigmoid, kinds)
    for batch in setup.timed_batches[1:]:
        yield f"speed at {batch}", partial(race, setup, batch, False)
    yield f"sigmoid speed at {setup.timed_batches[0]}", partial(race, setup, setup.timed_batches[0], True)


def run(work: Callable[[], str]) -> tuple[str, str]:
    try:
        return "ok", work()
    except torch.OutOfMemoryError:
        return "skipped", "too little GPU memory"
    except Exception as error:  # one failure must not cost the other results
        return "FAILED", f"{type(error).__name__}: {error}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--small", action="store_true")
    parser.add_argument("--json", type=Path, help="also write the results here")
    options = parser.parse_args()
    if options.small:
        os.environ["TRITON_INTERPRET"] = "1"  # read when Triton is imported
        setup, where = SMALL, "Triton's interpreter, so timings mean nothing"
    elif torch.cuda.is_available():
        has_bf16 = torch.cuda.is_bf16_supported(including_emulation=False)
        setup, where = GPU if has_bf16 else replace(GPU, half=torch.float16), torch.cuda.get_device_name()
    else:
        parser.error("there is no CUDA GPU here; --small runs on the CPU")
    import triton

    header = f"torch {torch.__version__}, Triton {triton.__version__}, peer: {PEER}, {setup.half}, on {where}"
    print(header, flush=True)
    started, results = time.monotonic(), []
    for name, work in jobs(setup):
        late = not options.small and time.monotonic() - started > LAST_START
        status, found = ("skipped", "out of time") if late else run(work)
        results.append({"name": name, "status": status, "found": found})
        print(f"{time.monotonic() - started:4.0f} s  {status:<8}{name}: {found}", flush=True)
        if options.json:
            options.json.write_text(json.dumps({"setup": header, "results": results}, indent=1))
    return int(any(result["status"] != "ok" for result in results))


if __name__ == "__main__":
    sys.exit(main())
