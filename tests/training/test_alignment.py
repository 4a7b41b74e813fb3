import pytest
import torch
from PIL import Image

from tests import tiny
from tests.training import made
from vlagent.errors import UsageError
from vlagent.training.align import Alignment, _places, align
from vlagent.training.parallel import Parallel, joined
from vlagent.training.ranks import Ranks

GRID = {"kind": "grid", "hidden": 32}


@pytest.mark.parametrize("settings", [{}, {"text_side": "states", "loss": "sigmoid", "micro_batch_size": 3}])
def test_alignment_learns_which_picture_a_word_means(tmp_path, settings):
    recipe = made.recipe(
        tmp_path, model=tiny.reader(tmp_path, projector=GRID), data=made.colours(tmp_path), steps=80,
        learning_rate=5e-3, held_out=0.3, **settings,
    )  # fmt: skip
    assert align(recipe)["recall_at_1"] == 1


def test_alignment_learns_regions_and_holds_out_whole_pictures(tmp_path):
    sheet, rows = Image.new("RGB", (400, 10)), []
    for number in range(40):
        sheet.paste(made.COLOURS[number % 4], (10 * number, 0, 10 * number + 10, 10))
        rows.append(
            {
                "image": f"{number // 10}.png",
                "box": [10 * number, 0, 10, 10],
                "texts": [made.COLOURS[number % 4]],
            }
        )
        sheet.save(tmp_path / f"{number // 10}.png")
    data = made.write(tmp_path / "regions.jsonl", rows)
    recipe = made.recipe(
        tmp_path, model=tiny.actor(tmp_path), data=data, steps=150, batch_size=32, held_out=0.3
    )
    assert align(recipe.model_copy(update={"learning_rate": 5e-3}))["recall_at_1"] == 1


def cached_stage(folder, **settings):
    recipe = made.recipe(
        folder, model=tiny.reader(folder, projector=GRID), data=made.colours(folder), **settings
    )
    return Alignment(recipe, Ranks(device="cpu"))


@pytest.mark.parametrize("settings", [{"text_side": "states"}, {"tune_encoder": True, "loss": "sigmoid"}])
def test_cached_gradients_are_the_large_batchs_with_dropout(tmp_path, settings):
    stage = cached_stage(tmp_path, micro_batch_size=3, gradient_checkpointing=True, **settings).train()
    batch = stage.load(0)
    torch.manual_seed(1)
    whole = stage.loss(
        joined([stage.outputs(part) for part in batch.parts]), batch
    )  # one graph for all parts
    whole.backward()
    expected = {name: weight.grad for name, weight in stage.named_parameters() if weight.grad is not None}
    stage.zero_grad()
    torch.manual_seed(1)
    loss, actual = made.gradients(stage)
    assert len(batch.parts) == 3 and "log_scale" in expected and loss == pytest.approx(whole.item())
    torch.testing.assert_close(actual, expected)
    assert stage.backward(batch, Parallel(stage)).item() != pytest.approx(loss), "dropout was off"


def test_how_a_batch_is_split_changes_nothing(tmp_path):
    whole, split = (made.gradients(cached_stage(tmp_path, micro_batch_size=size)) for size in (None, 1))
    torch.testing.assert_close(split, whole, atol=1e-5, rtol=1e-4)


def test_recall_counts_a_repeated_description_once_and_a_tie_as_lost():
    texts, ids = torch.eye(3)[[0, 0, 1, 2]], torch.tensor([7, 7, 8, 9])
    images = torch.tensor([[1.0, 0, 0], [0.5, 1, 0], [1, 0.2, 0.5], [0, 0, 0]])
    assert _places(images, texts, ids).tolist() == [0, 1, 2, 2]


def test_data_with_nothing_to_align_is_refused(tmp_path):
    made.colours(tmp_path, 1)
    data = made.write(tmp_path / "asked.jsonl", [{"image": "0.png", "question": "Hue?", "answer": "red"}])
    with pytest.raises(UsageError, match="needs captions"):
        align(made.recipe(tmp_path, data=data))
