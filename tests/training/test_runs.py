import json
import subprocess
import sys
import time

import pytest
import torch
import yaml
from filelock import FileLock
from PIL import Image
from safetensors.torch import load_file
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator
from typer.testing import CliRunner

from tests import tiny
from tests.training import made
from vlagent.cli import app
from vlagent.errors import UsageError
from vlagent.model.config import WEIGHTS_FILE
from vlagent.training.acting import Acting
from vlagent.training.align import Alignment, align
from vlagent.training.answers import Answers
from vlagent.training.checkpoint import STATE_FILE
from vlagent.training.finetune import finetune
from vlagent.training.ranks import Ranks
from vlagent.training.recipe import Recipe


def with_dropout(folder, **settings):
    model = tiny.reader(folder, projector={"kind": "grid", "hidden": 32})
    return made.recipe(folder, **{"model": model, "data": made.colours(folder), "held_out": 0.2} | settings)


def written(recipe, folder):
    (folder / "recipe.yaml").write_text(yaml.safe_dump(recipe.model_dump(mode="json")))
    return str(folder / "recipe.yaml")


def logged(folder):
    return [json.loads(line) for line in (folder / "log.jsonl").read_text().splitlines()]


def assert_same_run(first, second):
    for name in (WEIGHTS_FILE, STATE_FILE):
        torch.testing.assert_close(load_file(first / name), load_file(second / name), rtol=0, atol=0)
    assert [line["loss"] for line in logged(first)] == [line["loss"] for line in logged(second)]


def test_a_run_killed_with_sigkill_resumes_to_the_same_weights(tmp_path):
    recipe = with_dropout(tmp_path, steps=40, save_every=8, micro_batch_size=4, precision=None)
    threads = {"OMP_NUM_THREADS": str(torch.get_num_threads())}
    with subprocess.Popen(
        [sys.executable, "train/finetune.py", written(recipe, tmp_path)], env=threads
    ) as run:
        while run.poll() is None and not (recipe.out / STATE_FILE).exists():
            time.sleep(0.005)
        run.kill()
    assert run.returncode == -9
    finetune(recipe, resume=True)
    finetune(recipe.model_copy(update={"out": tmp_path / "whole"}))
    assert_same_run(recipe.out, tmp_path / "whole")


@pytest.mark.parametrize("kind", [Alignment, Answers, Acting])
def test_a_nan_stops_the_run_and_its_last_save_resumes_to_the_same_weights(tmp_path, monkeypatch, kind):
    episodes = (
        {"model": tiny.actor(tmp_path), "data": made.episode_file(tmp_path, 20)} if kind is Acting else {}
    )
    recipe = with_dropout(tmp_path, steps=6, save_every=3, text_side="states", **episodes)
    run, backward, steps = align if kind is Alignment else finetune, kind.backward, iter(range(6))

    def poisoned(stage, *arguments):
        if next(steps) == 4:
            for weight in stage.parameters():
                weight.data = torch.full_like(weight, float("nan"))
        return backward(stage, *arguments)

    with monkeypatch.context() as patch, pytest.raises(UsageError, match="the save of step 3 is kept"):
        patch.setattr(kind, "backward", poisoned)
        run(recipe)
    assert all(tensor.isfinite().all() for tensor in load_file(recipe.out / WEIGHTS_FILE).values())
    run(recipe, resume=True)
    run(recipe.model_copy(update={"out": tmp_path / "whole"}))
    assert_same_run(recipe.out, tmp_path / "whole")


def test_nothing_that_is_validated_on_is_trained_on(tmp_path):
    (tmp_path / "valid").mkdir()
    stage = Answers(with_dropout(tmp_path, validation=made.colours(tmp_path / "valid", 4)), Ranks())
    assert (len(stage.rows), len(stage.held_out)) == (20, 4)


def test_a_slow_run_saves_by_the_clock(tmp_path, monkeypatch):
    monkeypatch.setattr("vlagent.training.trainer.LONGEST_UNSAVED_SECONDS", 0)
    finetune(recipe := with_dropout(tmp_path, steps=2))
    assert [line["step"] for line in logged(recipe.out)] == [1, 2]


def test_a_result_is_never_trained_over_and_only_the_same_run_resumes(tmp_path):
    recipe = with_dropout(tmp_path)
    first = align(recipe)
    with pytest.raises(UsageError, match="already holds a model"):
        align(recipe)
    with pytest.raises(UsageError, match="another `seed`"):
        align(recipe.model_copy(update={"seed": 1}), resume=True)
    with pytest.raises(UsageError, match="another `stage`"):
        finetune(recipe, resume=True)
    with FileLock(recipe.out / ".lock"), pytest.raises(UsageError, match="another run is writing"):
        align(recipe, resume=True)
    (recipe.out / WEIGHTS_FILE).unlink()
    assert align(recipe, resume=True) == first and (recipe.out / WEIGHTS_FILE).exists()
    assert align(recipe.model_copy(update={"steps": 3}), resume=True)["step"] == 3
    made.colours(tmp_path, 20)
    with pytest.raises(UsageError, match="other training data"):
        align(recipe, resume=True)
    (recipe.out / STATE_FILE).write_text("junk")
    with pytest.raises(UsageError, match="is damaged"):
        align(recipe, resume=True)


def test_the_command_leaves_a_log_a_plot_and_tensorboard_events(tmp_path):
    recipe = with_dropout(tmp_path, steps=None, epochs=1)
    command = [
        "train",
        "align",
        written(recipe, tmp_path),
        "--set",
        "epochs=2",
        "--set",
        "save_every=4",
        "--json",
    ]
    printed = json.loads(CliRunner().invoke(app, command).stdout)
    assert [line["step"] for line in logged(recipe.out)] == [4, 6] and printed["step"] == 6
    assert Image.open(recipe.out / "curves.png").width > 1000
    events = EventAccumulator(str(recipe.out / "tensorboard")).Reload()
    assert [event.step for event in events.Scalars("training/loss")] == [1, 2, 3, 4, 5, 6]
    assert events.Scalars("validation/recall_at_1")[-1].value == printed["recall_at_1"]


def test_overrides_reach_inside_the_model_and_leave_an_alias_alone(tmp_path):
    path = tmp_path / "recipe.yaml"
    path.write_text("model: {encoder: &both {name: a}, llm: *both}\ndata: x\nout: o\nsteps: 5")
    recipe = Recipe.read(path, ["learning_rate=1e-4", "model.llm.name=b"])
    assert (recipe.learning_rate, recipe.model.llm.name, recipe.model.encoder.name) == (1e-4, "b", "a")


@pytest.mark.parametrize(
    ("more", "override", "message"),
    [
        ("", "stepz=3", "stepz: Extra inputs"),
        ("", "steps", "KEY=VALUE"),
        ("", "steps=null", "`steps` or `epochs`"),
        ("", "out.name=3", "not a mapping"),
        ("", "learning_rate=.inf", "finite"),
        ("steps: 6", "seed=1", "line 5 sets `steps` a second time"),
    ],
)
def test_a_mistake_in_a_recipe_is_named(tmp_path, more, override, message):
    (tmp_path / "recipe.yaml").write_text(f"start: builtin\ndata: x\nout: o\nsteps: 5\n{more}")
    with pytest.raises(UsageError, match=message):
        Recipe.read(tmp_path / "recipe.yaml", [override])
