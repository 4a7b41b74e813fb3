"""The Triton kernels, as far as they can be tested with no GPU."""

import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch

from vlagent.training.loss import eager, planning
from vlagent.training.loss.planning import trusted_kernels
from vlagent.training.loss.tiles import Normaliser, Positives, Tile

triton = pytest.importorskip("triton")
kernels = pytest.importorskip("vlagent.training.loss.kernels")

ROOT = Path(__file__).parents[2]
CPU = torch.device("cpu")


@pytest.mark.slow
def test_gpu_check_passes_in_the_interpreter_with_only_torch_and_triton(tmp_path):
    absent = ["open_clip", "transformers", "pydantic", "typer", "psutil", "PIL"]
    (tmp_path / "sitecustomize.py").write_text(f"import sys; sys.modules.update(dict.fromkeys({absent}))")
    command = [sys.executable, ROOT / "tools/gpu_check.py", "--small", "--json", tmp_path / "found.json"]
    environment = os.environ | {"PYTHONPATH": str(tmp_path), "OMP_NUM_THREADS": "1"}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, cwd=tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr
    found = json.loads((tmp_path / "found.json").read_text())
    assert "two plain matrices" in found["setup"]
    assert {result["status"] for result in found["results"]} == {"ok"}


@pytest.mark.parametrize("architecture", [80, 90])
def test_kernels_compile(architecture, monkeypatch, tmp_path):
    """Through the real launch code, so that the arguments are specialised as they are on a GPU."""
    from triton.backends.compiler import GPUTarget

    card = SimpleNamespace(
        get_current_device=lambda: f"sm_{architecture}",
        get_current_stream=lambda device: 0,
        get_current_target=lambda: GPUTarget("cuda", architecture, 32),
    )
    monkeypatch.setattr(triton.runtime.driver, "_active", card)
    monkeypatch.setenv("TRITON_CACHE_DIR", str(tmp_path))
    compiled, run = [], triton.JITFunction.run

    def compile_only(*arguments, **options):
        compiled.append(run(*arguments, **options | {"warmup": True}))

    monkeypatch.setattr(triton.JITFunction, "run", compile_only)
    normaliser = Normaliser.empty(200, torch.zeros(()))
    for dtype, width, kinds in [(torch.bfloat16, 128, 0), (torch.float16, 1, 1), (torch.float32, 77, 2)]:
        tile = Tile(torch.zeros(100, width, dtype=dtype), slice(0, 100), slice(0, width))
        positives = Positives(torch.zeros(kinds, 200), torch.ones(200)) if kinds else None
        kernels.summarise(tile, positives, normaliser, normaliser)
        kernels.softmax_gradient(tile, positives, normaliser, normaliser)
        kernels.sigmoid(tile, positives, torch.zeros(()))
    assert len({kernel.name for kernel in compiled}) == 4
    for kernel in compiled:
        assert kernel.asm["cubin"] and f".target sm_{architecture}" in kernel.asm["ptx"]
        assert kernel.metadata.shared <= 48 * 1024  # what every card has
        assert "atom." not in kernel.asm["ptx"]


@pytest.fixture
def unchecked():
    trusted_kernels.cache_clear()
    yield
    trusted_kernels.cache_clear()


def test_kernels_that_cannot_run_give_way_to_the_eager_backend(unchecked, monkeypatch):

    monkeypatch.setattr(planning, "trusted_kernels", lambda device, *rest: trusted_kernels(CPU, *rest))
    with pytest.warns(UserWarning, match="slower path") as warned:
        plans = [planning.choose_plan(torch.device("cuda"), torch.float32, False, 0) for _ in range(2)]
    assert [plan.backend for plan in plans] == [eager, eager]
    assert len(warned) == 1


@pytest.mark.parametrize("factor", [1.0, 1.01, torch.nan])
def test_only_kernels_that_agree_are_trusted(unchecked, monkeypatch, recwarn, factor):
    monkeypatch.setattr(kernels, "summarise", eager.summarise)
    monkeypatch.setattr(kernels, "softmax_gradient", lambda *given: eager.softmax_gradient(*given) * factor)
    random_state = torch.get_rng_state()
    assert trusted_kernels(CPU, torch.float32, False, 2) is (kernels if factor == 1 else None)
    assert any("differs from the reference" in str(each.message) for each in recwarn) == (factor != 1)
    assert torch.equal(torch.get_rng_state(), random_state)


def test_machines_without_triton_take_the_eager_backend_quietly(unchecked, monkeypatch, recwarn):
    monkeypatch.setitem(sys.modules, "triton", None)
    for device in ("cuda", "mps"):
        assert planning.choose_plan(torch.device(device), torch.float16, False, 0).backend is eager
    assert not recwarn
