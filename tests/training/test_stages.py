import json
import random

import pytest
import torch
import yaml
from safetensors.torch import load_file
from typer.testing import CliRunner

from tests import tiny
from vlagent.agent.builtin import ModelPolicy
from vlagent.cli import app
from vlagent.core import Call, Decision, Element, Observation, Step, Target
from vlagent.errors import Stop, UsageError
from vlagent.model.config import WEIGHTS_FILE
from vlagent.toolbox import TOOLS
from vlagent.training import finetune as finetuning
from vlagent.training.align import align
from vlagent.training.examples import Episode
from vlagent.training.meanings import meanings
from vlagent.training.recipe import Recipe

SPECS = [tool.spec for tool in TOOLS]
COLOURS = ["red", "green", "blue", "black"]


def page(names):
    elements = [Element(ref=ref, role="textbox", name=name) for ref, name in enumerate(names)]
    return Observation(elements=elements, fingerprint="same")


def episodes(count):
    rng = random.Random(0)
    for _ in range(count):
        names = ["".join(rng.choices("abcdefgh", k=4)) for _ in range(3)]
        ref, value, observation = rng.randrange(3), str(rng.randrange(1000)), page(names)
        call = Call(tool="type", target=Target(name=names[ref]), arguments={"text": value})
        step = Step(observation=observation, decision=Decision(call=call))
        yield Episode(version=1, task=f"Set {names[ref]} to {value} now", tools=SPECS, steps=[step])


@pytest.fixture
def recipe(tmp_path):
    data = tmp_path / "episodes.jsonl"
    data.write_text("\n".join(episode.model_dump_json() for episode in episodes(60)))
    return Recipe(
        model=tiny.actor(tmp_path), data=[str(data)], out=tmp_path / "out", steps=60, batch_size=8,
        learning_rate=5e-3, held_out=0.1, device="cpu",
    )  # fmt: skip


def test_alignment_learns_which_picture_a_word_means(tmp_path, recipe):
    for colour in COLOURS:
        (tmp_path / f"{colour}.png").write_bytes(tiny.png(colour))
    rows = [json.dumps({"image": f"{colour}.png", "texts": [colour]}) for colour in COLOURS * 20]
    (tmp_path / "regions.jsonl").write_text("\n".join(rows))
    changes = {"data": [str(tmp_path / "regions.jsonl")], "steps": 150, "batch_size": 32, "held_out": 0.3}
    assert align(recipe.model_copy(update=changes))["recall_at_1"] == 1


async def test_a_fine_tuned_folder_acts_on_a_new_page_and_does_not_repeat_itself(recipe):
    assert finetuning.finetune(recipe)["call_accuracy"] == 1
    policy, observation = ModelPolicy(recipe.out, "cpu"), page(["town", "rate", "size"])
    decision = await policy.decide("Set rate to 42 now", observation, [], SPECS)
    assert str(decision.call) == "type textbox \"rate\" text='42'"
    with pytest.raises(Stop) as stopped:
        failed = Step(observation=observation, decision=decision, error="covered")
        await policy.decide("Set rate to 42 now", observation, [failed], SPECS)
    assert stopped.value.status == "unsure"


def test_a_killed_run_resumes_to_the_same_weights(tmp_path, recipe, monkeypatch):
    recipe = recipe.model_copy(update={"steps": 12, "save_every": 4, "held_out": 0})
    finetuning.finetune(recipe.model_copy(update={"out": tmp_path / "whole"}))
    score, left = finetuning.score, iter(range(6))
    with monkeypatch.context() as patch, pytest.raises(StopIteration):
        patch.setattr(finetuning, "score", lambda *arguments: (next(left), score(*arguments))[1])
        finetuning.finetune(recipe)
    with pytest.raises(UsageError, match="already holds a model"):
        finetuning.finetune(recipe)
    with pytest.raises(UsageError, match="another `seed`"):
        finetuning.finetune(recipe.model_copy(update={"seed": 1}), resume=True)
    finetuning.finetune(recipe, resume=True)
    resumed, whole = (load_file(folder / WEIGHTS_FILE) for folder in (recipe.out, tmp_path / "whole"))
    torch.testing.assert_close(resumed, whole, rtol=0, atol=0)


def test_a_bad_row_is_named_by_its_line(tmp_path, recipe):
    with (tmp_path / "episodes.jsonl").open("a") as file:
        file.write('\n{"version": 1}')
    with pytest.raises(UsageError, match="line 61: task: Field required"):
        finetuning.finetune(recipe)


def test_a_recipe_takes_overrides_and_refuses_a_misspelt_key(tmp_path):
    path = tmp_path / "recipe.yaml"
    path.write_text(yaml.safe_dump({"start": "builtin", "data": ["x"], "out": "o", "steps": 5}))
    assert Recipe.read(path, ["learning_rate=1e-4"]).learning_rate == 1e-4
    with pytest.raises(UsageError, match="stepz: Extra inputs"):
        Recipe.read(path, ["stepz=3"])


def test_the_sentence_encoder_learns_which_label_an_ask_means(tmp_path, recipe):
    group = {"asks": {"Export": ["as a file"], "Quit": ["let me go"], "Zoom": ["bigger"], "Mute": ["hush"]}}
    (tmp_path / "asks.jsonl").write_text(f"{json.dumps(group)}\n" * 10)
    recipe.model.pointer.sentence_lora_rank = 4
    changes = {"data": [str(tmp_path / "asks.jsonl")], "batch_size": 4, "lora_learning_rate": 1e-2}
    assert meanings(recipe.model_copy(update=changes))["label_accuracy"] == 1


def test_the_command_trains_the_stage_that_it_is_named_for(tmp_path, recipe):
    (tmp_path / "recipe.yaml").write_text(yaml.safe_dump(recipe.model_dump(mode="json")))
    command = ["train", "finetune", str(tmp_path / "recipe.yaml"), "--set", "steps=2", "--json"]
    printed = json.loads(CliRunner().invoke(app, command).stdout)
    assert printed["step"] == 2 and "call_accuracy" in printed
    assert (recipe.out / WEIGHTS_FILE).exists()


@pytest.mark.parametrize("box", [[0, 0, 0, 8], [10, 0, 8, 8], [float("nan"), 0, 8, 8]])
def test_a_box_that_is_not_in_its_picture_is_refused(tmp_path, recipe, box):
    (tmp_path / "red.png").write_bytes(tiny.png("red"))
    (tmp_path / "regions.jsonl").write_text(
        f"{json.dumps({'image': 'red.png', 'box': box, 'texts': ['a']})}\n" * 2
    )
    with pytest.raises(UsageError, match="not inside red.png"):
        align(recipe.model_copy(update={"data": [str(tmp_path / "regions.jsonl")]}))
