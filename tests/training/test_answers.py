import json

import pytest
import torch
import transformers
from PIL import Image
from typer.testing import CliRunner

from tests import tiny
from tests.training import made
from vlagent.cli import app
from vlagent.errors import UsageError
from vlagent.model.chat import CAPTION_QUESTION
from vlagent.model.vlm import VisionLanguageModel
from vlagent.training import answers
from vlagent.training.answers import Answers
from vlagent.training.finetune import finetune
from vlagent.training.packing import can_pack
from vlagent.training.ranks import Ranks


def stage(folder, **settings):
    return Answers(made.recipe(folder, **{"held_out": 0} | settings), Ranks(device="cpu"))


def predict(folder, *arguments):
    printed = CliRunner().invoke(
        app, ["train", "predict", "--model", str(folder), "--json", *map(str, arguments)]
    )
    return json.loads(printed.stdout)["predictions"]


def test_the_loss_is_that_of_transformers_with_logits_for_the_answers_alone(tmp_path):
    ours = stage(tmp_path, data=made.colours(tmp_path, 2), longest_side=128)
    processor = transformers.AutoProcessor.from_pretrained(ours.model.config.llm.name)
    theirs = transformers.AutoModelForImageTextToText.from_pretrained(ours.model.config.llm.name)
    total, count, rows = 0, 0, []
    for number, colour in enumerate(made.COLOURS[:2]):
        for caption in (colour, f"{colour} all over"):
            text = (
                f"<s>User:<image>{CAPTION_QUESTION}<end_of_utterance>\nAssistant: {caption}<end_of_utterance>"
            )
            inputs = processor(
                text=text, images=[Image.open(tmp_path / f"{number}.png")], return_tensors="pt"
            )
            labels, taught = inputs["input_ids"].clone(), len(caption) + 2  # a space, an end
            labels[:, :-taught] = -100
            total, count = total + theirs(**inputs, labels=labels).loss.item() * taught, count + taught
    ours.model.lm_head.register_forward_hook(lambda _, inputs, logits: rows.append(len(logits)))
    assert made.gradients(ours)[0] == pytest.approx(total / count, rel=1e-5)
    assert rows == [count] and len(ours.rows) == 2


@pytest.mark.parametrize(
    "settings",
    [{"pack": 1}, {"micro_batch_size": 2}, {"gradient_checkpointing": True}, {"cache_pictures": False}, {}],
)
def test_no_way_of_saving_time_or_memory_changes_the_gradients(tmp_path, monkeypatch, settings):
    usual = {"data": made.mixed(tmp_path), "batch_size": 64, "tune": "full", "longest_side": 128}
    expected = made.gradients(stage(tmp_path, **usual))
    monkeypatch.setattr(answers, "LOGITS_AT_ONCE", 300 * 20)
    frugal = stage(tmp_path, **usual | settings).train()
    assert frugal.model.llm.is_gradient_checkpointing == ("gradient_checkpointing" in settings)
    torch.testing.assert_close(made.gradients(frugal), expected, atol=1e-5, rtol=1e-4)


@pytest.mark.parametrize(
    ("settings", "parts"),
    [
        ({"tune": "projector"}, {"projector"}),
        ({"tune": "lora"}, {"projector", "lora"}),
        (
            {"tune": "full", "tune_encoder": True, "precision": "bf16"},
            {"projector", "llm", "lm_head", "encoder"},
        ),
    ],
)
def test_what_is_asked_for_is_trained_and_saved(tmp_path, settings, parts):
    recipe = made.recipe(tmp_path, data=made.mixed(tmp_path), **settings)
    finetune(recipe)
    dtype = torch.bfloat16 if recipe.precision == "bf16" else torch.float32
    before = VisionLanguageModel(recipe.model, "cpu", dtype).state_dict()
    after = VisionLanguageModel.load(recipe.out, "cpu", dtype, to_train=True).state_dict()
    changed = [
        name
        for name, tensor in after.items()
        if (tensor.any() if "lora_" in name else (tensor != before[name.replace("base_layer.", "")]).any())
    ]
    assert {"lora" if "lora_" in name else name.split(".")[0] for name in changed} == parts


def test_a_tuned_folder_captions_answers_and_points(tmp_path):
    asked = [
        {"image": f"{n}.png", "question": "Dark?", "answer": "yes" if n % 4 == 3 else "no"} for n in range(8)
    ]
    captions = [{"image": f"{n}.png", "caption": made.COLOURS[n % 4]} for n in range(8)]
    made.colours(tmp_path, 12)
    data = [made.screens(tmp_path, 8), made.write(tmp_path / "told.jsonl", asked + captions)]
    (tmp_path / "valid").mkdir()
    recipe = made.recipe(
        tmp_path, data=data, validation=made.screens(tmp_path / "valid", 10, first=8), longest_side=128,
        tune="full", steps=120, learning_rate=1e-2, pretrained_learning_rate=1e-2,
    )  # fmt: skip
    assert finetune(recipe)["click_accuracy"] == 1
    unseen = [tmp_path / "9.png", tmp_path / "11.png"]
    assert [each["answer"] for each in predict(recipe.out, *unseen)] == ["green", "black"]
    assert [each["answer"] for each in predict(recipe.out, *unseen, "--ask", "Dark?")] == ["no", "yes"]
    point = predict(recipe.out, tmp_path / "valid/screen9.png", "--point", "Go")[0]["point"]
    assert point == pytest.approx([160, 50], abs=1)


def test_click_accuracy_is_zero_before_training(tmp_path):
    recipe = made.recipe(tmp_path, data=made.screens(tmp_path, 8), held_out=0.5, steps=1)
    assert finetune(recipe)["click_accuracy"] == 0


@pytest.mark.parametrize(
    ("config", "packs"),
    [
        (transformers.GPT2Config(vocab_size=260, n_embd=16, n_layer=1, n_head=2), True),
        (transformers.MistralConfig(**tiny.TEXT, sliding_window=16), False),
        (transformers.BloomConfig(vocab_size=260, hidden_size=16, n_layer=1, n_head=2), False),
        (transformers.Lfm2Config(**tiny.TEXT, layer_types=["conv", "full_attention"]), False),
    ],
    ids=lambda value: getattr(value, "model_type", ""),
)
def test_an_llm_whose_layers_ignore_the_mask_is_tuned_unpacked(tmp_path, config, packs):
    llm = {"name": tiny.save(transformers.AutoModelForCausalLM.from_config(config), tmp_path / "llm")}
    model = tiny.reader(tmp_path, llm=llm, projector={"kind": "grid"})
    recipe = made.recipe(tmp_path, model=model, data=made.colours(tmp_path, 4))
    finetune(recipe)
    assert can_pack(VisionLanguageModel.load(recipe.out, "cpu"), 100) == packs
    assert isinstance(predict(recipe.out, tmp_path / "0.png")[0]["answer"], str)


def test_a_sample_past_the_token_limit_is_a_bad_row(tmp_path):
    rows = [{"image": "0.png", "question": "Why?", "answer": "so " * 100}]
    data = [made.colours(tmp_path, 4), made.write(tmp_path / "long.jsonl", rows)]
    with pytest.raises(UsageError, match=r"long.jsonl, line 1: \d+ tokens, and max_tokens is 100"):
        stage(tmp_path, data=data, max_tokens=100)
