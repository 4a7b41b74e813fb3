import pytest
import torch
from PIL import Image

from tests import tiny
from tests.training import made
from vlagent.model.vlm import VisionLanguageModel
from vlagent.training import cache
from vlagent.training.batches import Batches
from vlagent.training.cache import TensorCache
from vlagent.training.data import load_samples
from vlagent.training.features import Features, View
from vlagent.training.ranks import Ranks


def test_a_stopped_fill_keeps_its_shards_and_a_cut_file_is_left_out(tmp_path, monkeypatch):
    def batches():
        yield {"a": torch.ones(2, 3), "b": torch.zeros(1, 3)}
        yield {"c": torch.full((4, 3), 7.0)}
        raise KeyboardInterrupt

    monkeypatch.setattr(cache, "SHARD_SECONDS", 0)
    with pytest.raises(KeyboardInterrupt):
        TensorCache(tmp_path).fill(batches())
    assert TensorCache(tmp_path).joined("cba")[:, 0].tolist() == [7, 7, 7, 7, 0, 1, 1]
    holds_c = next(path for path in tmp_path.iterdir() if b'\\"c\\"' in path.read_bytes())
    holds_c.write_bytes(holds_c.read_bytes()[:-4])
    assert [key in TensorCache(tmp_path) for key in "abc"] == [True, True, False]


def test_a_picture_is_encoded_again_only_when_it_the_model_or_the_preprocessing_changes(tmp_path):
    model, encoded = VisionLanguageModel(tiny.reader(tmp_path), "cpu", torch.float32), []
    model.encoder.register_forward_hook(lambda _, inputs, patches: encoded.append(len(patches)))
    data = made.colours(tmp_path, 3)

    def tiles_encoded(longest_side=None):
        encoded.clear()
        views = [View(sample.picture) for sample in load_samples([data])]
        Features(model, longest_side).prepare(views, tmp_path / "cache", Ranks())
        return sum(encoded)

    assert [tiles_encoded(), tiles_encoded(), tiles_encoded(128)] == [3, 0, 15]
    Image.new("RGB", (40, 30), "pink").save(tmp_path / "0.png")
    assert tiles_encoded() == 1
    next(model.encoder.parameters()).data += 1
    assert tiles_encoded() == 3


@pytest.mark.parametrize("lengths", [None, [n * 7 % 23 for n in range(23)]])
def test_each_epoch_has_every_row_in_full_batches_whatever_step_comes_first(lengths):
    batches = [Batches(23, 4, seed=0, lengths=lengths)[step] for step in range(12)]
    assert {len(batch) for batch in batches} == {4} and batches[:6] != batches[6:]
    for epoch in (batches[:6], batches[6:]):
        assert {row for batch in epoch for row in batch} == set(range(23))
    if lengths:
        assert all(max(lengths[n] for n in batch) - min(lengths[n] for n in batch) <= 3 for batch in batches)
