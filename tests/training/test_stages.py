"""The stages of a model that acts."""

import pytest
import torch
from safetensors.torch import load_file

from tests import tiny
from tests.training import made
from vlagent.agent.builtin import ModelPolicy
from vlagent.core import Step
from vlagent.errors import Stop, UsageError
from vlagent.model.config import WEIGHTS_FILE
from vlagent.training import example_cache
from vlagent.training.acting import Acting
from vlagent.training.align import align
from vlagent.training.examples import examples_of
from vlagent.training.finetune import finetune
from vlagent.training.meanings import meanings
from vlagent.training.ranks import Ranks


def acting(folder, **settings):
    usual = {"model": tiny.actor(folder), "data": made.episode_file(folder), "learning_rate": 5e-3}
    return made.recipe(folder, **usual | settings)


async def test_a_fine_tuned_folder_acts_on_a_new_page_and_does_not_repeat_itself(tmp_path):
    recipe = acting(tmp_path, steps=60, held_out=0.1, precision=None)
    assert finetune(recipe)["call_accuracy"] == 1
    policy, observation = ModelPolicy(recipe.out, "cpu"), made.page(["town", "rate", "size"])
    decision = await policy.decide("Set rate to 42 now", observation, [], made.SPECS)
    assert str(decision.call) == "type textbox \"rate\" text='42'"
    with pytest.raises(Stop) as stopped:
        failed = Step(observation=observation, decision=decision, error="covered")
        await policy.decide("Set rate to 42 now", observation, [failed], made.SPECS)
    assert stopped.value.status == "unsure"


def test_each_stage_starts_from_the_last_and_changes_only_its_own_weights(tmp_path):
    config = tiny.actor(tmp_path)
    config.pointer.sentence_lora_rank = 4
    group = {"asks": {"Export": ["as a file"], "Quit": ["let me go"], "Zoom": ["bigger"], "Mute": ["hush"]}}
    asks = made.write(tmp_path / "asks.jsonl", [group] * 10)
    first = made.recipe(
        tmp_path, model=config, data=asks, steps=60, batch_size=4, lora_learning_rate=1e-2, held_out=0.1
    )
    assert meanings(first)["label_accuracy"] == 1
    start = first.out
    for stage, data, parts in (
        (align, made.colours(tmp_path), {"projector", "region_meaning"}),
        (finetune, made.episode_file(tmp_path, 8), {"llm", "pointer"}),
    ):
        out = tmp_path / stage.__name__
        stage(made.recipe(tmp_path, start=str(start), data=data, out=out))
        before, after = (load_file(folder / WEIGHTS_FILE) for folder in (start, out))
        assert {name.split(".")[0] for name in after if not torch.equal(before[name], after[name])} == parts
        start = out


def test_examples_come_back_from_the_cache_as_they_were_made(tmp_path, monkeypatch):
    recipe = acting(tmp_path, held_out=0)
    stage = Acting(recipe, Ranks(device="cpu"))
    fresh = examples_of(list(made.episodes(60)), stage.examples._builder, 12)[7][0]
    monkeypatch.setattr(example_cache, "examples_of", None)
    again = Acting(recipe, Ranks(device="cpu"))
    stored = again.examples[again.rows[7]]
    assert stored.calls == fresh.calls and stored.questions[0][1] == fresh.questions[0][1]
    torch.testing.assert_close(vars(stored.tokens), vars(fresh.tokens))
    read, written = (vars(example.questions[0][0]) for example in (stored, fresh))
    assert read.pop("answers") is written.pop("answers")
    torch.testing.assert_close(read, written)


def test_a_bad_episode_is_named_by_its_line_and_too_many_stop_the_run(tmp_path):
    recipe = acting(tmp_path)
    with (tmp_path / "episodes.jsonl").open("a") as file:
        file.write('{"version": 1}')
    finetune(recipe)
    assert "line 61: task: Field required" in (recipe.out / "skipped.txt").read_text()
    with pytest.raises(UsageError, match="line 61: task: Field required"):
        finetune(recipe.model_copy(update={"max_bad": 0, "out": tmp_path / "strict"}))


def test_data_of_the_wrong_kind_for_the_model_is_refused(tmp_path):
    with pytest.raises(UsageError, match="tuned on episodes"):
        finetune(acting(tmp_path, data=made.colours(tmp_path)))
    with pytest.raises(UsageError, match="needs a model with a `pointer`"):
        finetune(acting(tmp_path, model=tiny.reader(tmp_path)))
