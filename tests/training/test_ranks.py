"""Two CPU ranks, started once by torchrun, against one."""

import json
import subprocess
import sys

import pytest
import torch
from safetensors.torch import load_file

from tests import tiny
from tests.training import made
from tests.training.on_ranks import STAGES
from vlagent.model.config import WEIGHTS_FILE
from vlagent.training.finetune import finetune
from vlagent.training.ranks import Ranks

SHARDED = ["answers-fsdp", "answers-fsdp-lora"]


@pytest.fixture(scope="module")
def ran(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ranks")
    actor, mixed = tiny.actor(folder), made.mixed(folder)
    actor.pointer.sentence_lora_rank = 2
    asks = made.write(folder / "asks.jsonl", [{"asks": {f"a{n}": [f"b{n}"] for n in range(9)}}])
    talks = {"data": mixed, "micro_batch_size": 1, "longest_side": 128}
    run = {**talks, "batch_size": 4, "validation": mixed, "sharding": "fsdp", "steps": 4, "save_every": 2}
    settings = {
        "align": {"data": mixed, "batch_size": 6},
        "align-cached": {"data": mixed, "batch_size": 6, "micro_batch_size": 2, "loss": "sigmoid"},
        "answers": talks,
        "answers-fsdp": {**talks, "sharding": "fsdp", "tune": "full", "tune_encoder": True},
        "answers-fsdp-lora": {**talks, "sharding": "fsdp", "gradient_checkpointing": True},
        "acting": {"model": actor, "data": made.episode_file(folder, 8), "micro_batch_size": 3},
        "meanings": {"model": actor, "data": asks, "micro_batch_size": 4},
        "run-whole": run,
        "run-resumed": run,
        "run-bf16": {**run, "precision": "bf16", "cache_pictures": False},
    }
    recipes = {name: made.recipe(folder, out=folder / name, **own) for name, own in settings.items()}
    finetune(recipes["run-resumed"].model_copy(update={"steps": 2}))
    for name, recipe in recipes.items():
        (folder / f"{name}.json").write_text(
            recipe.model_copy(update={"cache": folder / "own"}).model_dump_json()
        )
    torchrun = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2", "--standalone"]
    subprocess.run(
        [*torchrun, "--local-addr=127.0.0.1", "-m", "tests.training.on_ranks", folder],
        check=True,
        timeout=900,
    )
    return folder, recipes


@pytest.mark.parametrize("name", ["align", "align-cached", "answers", "acting", "meanings", *SHARDED])
def test_two_ranks_give_one_ranks_gradients_and_fsdp_halves_the_weights(ran, name):
    folder, recipes = ran
    alone = recipes[name].model_copy(update={"micro_batch_size": None})
    expected = made.gradients(STAGES[name.partition("-")[0]](alone, Ranks(device="cpu")))
    assert any(gradient.any() for gradient in expected[1].values())
    for rank in (0, 1):
        actual, share = torch.load(folder / f"{name}-{rank}.pt")
        torch.testing.assert_close(actual, expected, atol=2e-5, rtol=1e-3)
        assert share == pytest.approx(0.5 if name in SHARDED else 1, abs=0.01)


def test_a_sharded_run_validates_saves_and_resumes_as_one_rank_does(ran, tmp_path):
    folder, recipes = ran

    def last_loss(name):
        return json.loads((folder / name / "log.jsonl").read_text().splitlines()[-1])["validation_loss"]

    alone = finetune(recipes["run-whole"].model_copy(update={"out": tmp_path}))
    torch.testing.assert_close(
        load_file(folder / "run-whole" / WEIGHTS_FILE),
        load_file(tmp_path / WEIGHTS_FILE),
        atol=2e-5,
        rtol=1e-3,
    )
    assert last_loss("run-whole") == pytest.approx(alone["validation_loss"], abs=2e-4)
    assert last_loss("run-bf16") == pytest.approx(alone["validation_loss"], abs=0.02)

    moved = recipes["run-resumed"].model_copy(update={"out": tmp_path / "again"})
    finetune(moved.model_copy(update={"steps": 2}))
    assert last_loss("run-resumed") == pytest.approx(
        finetune(moved, resume=True)["validation_loss"], abs=2e-4
    )
