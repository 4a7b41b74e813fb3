import json

import open_clip
import pytest
import torch
import transformers
from PIL import Image
from safetensors.torch import save_file

from tests import tiny
from vlagent.errors import UsageError
from vlagent.model import attention
from vlagent.model.config import CONFIG_FILE, WEIGHTS_FILE, ModelConfig, ProjectorConfig, read_config
from vlagent.model.device import choose
from vlagent.model.hub import builtin_folder, locate, missing_weights
from vlagent.model.lora import merge_lora
from vlagent.model.projector import build_projector
from vlagent.model.vlm import VisionLanguageModel


def assert_same_logits(name, revision, folder, factor, tokens):
    part = {"name": name, "revision": revision}
    projector = {"kind": "pixel_shuffle", "factor": factor, "pretrained": True}
    ours = VisionLanguageModel(ModelConfig(encoder=part, projector=projector, llm=part), "cpu", torch.float32)
    theirs = transformers.AutoModelForImageTextToText.from_pretrained(folder, dtype=torch.float32)
    ids = torch.tensor([[5, 6, *[theirs.config.image_token_id] * tokens, 7, 8, 9]])
    pixels = torch.randn(
        1, 3, ours.encoder.size, ours.encoder.size, generator=torch.Generator().manual_seed(0)
    )
    with torch.no_grad():
        expected = theirs(input_ids=ids, pixel_values=pixels[None]).logits
        actual = ours(ids, pixels, ids == theirs.config.image_token_id)
    torch.testing.assert_close(actual, expected, atol=1e-3, rtol=1e-3)


def test_matches_transformers_from_the_parts_of_a_tiny_smolvlm(tmp_path):
    folder = tiny.smolvlm(tmp_path)
    assert_same_logits(folder, None, folder, factor=2, tokens=16)


@pytest.mark.skipif(bool(missing_weights()), reason="the pretrained weights are not on disk")
@pytest.mark.slow
def test_matches_transformers_from_the_parts_of_the_real_smolvlm():
    source = read_config(builtin_folder()).llm
    assert_same_logits(source.name, source.revision, locate(source), factor=4, tokens=64)


def test_attention_by_head_gives_the_fused_kernels_patches(tmp_path, monkeypatch):
    monkeypatch.setattr(attention, "LEAST_PATCHES", 1)
    monkeypatch.setattr(torch.cpu, "_is_amx_tile_supported", lambda: False)
    encoder = VisionLanguageModel(tiny.reader(tmp_path), "cpu", torch.bfloat16).encoder
    for name, weight in encoder.named_parameters():
        weight.data *= 8 if "self_attn" in name else 1  # or attention would hardly matter
    pixels = torch.randn(3, 3, 64, 64)
    by_head = encoder(pixels)
    encoder.tower.set_attn_implementation("sdpa")
    assert 0 < (by_head - encoder(pixels)).norm() < 0.02 * by_head.norm()


def clip_tower(folder):
    config = transformers.CLIPConfig(vision_config=tiny.VISION, text_config={**tiny.SMALL, "vocab_size": 260})
    return {"name": tiny.save(transformers.CLIPModel(config), folder)}


def vit_tower(folder):
    return {"name": tiny.save(transformers.ViTModel(transformers.ViTConfig(**tiny.VISION)), folder)}


def siglip_tower(folder):
    model = transformers.SiglipVisionModel(transformers.SiglipVisionConfig(**tiny.VISION))
    return {"name": tiny.save(model, folder)}


def open_clip_tower(folder):
    settings = {
        "embed_dim": 16,
        "vision_cfg": {"image_size": 64, "patch_size": 8, "width": 32, "head_width": 16, "layers": 1},
        "text_cfg": {"context_length": 8, "vocab_size": 50, "width": 16, "heads": 2, "layers": 1},
    }
    folder.mkdir()
    (folder / "open_clip_config.json").write_text(json.dumps({"model_cfg": settings}))
    save_file(open_clip.CLIP(**settings).state_dict(), folder / "open_clip_model.safetensors")
    return {"name": f"local-dir:{folder}", "library": "open_clip"}


@pytest.mark.parametrize(
    ("tower", "projector", "tokens"),
    [
        (clip_tower, "linear", 64),
        (vit_tower, "mlp", 64),
        (siglip_tower, "region", 1),
        (open_clip_tower, "pixel_shuffle", 16),
    ],
)
def test_any_tower_joins_any_causal_lm_and_survives_saving(tmp_path, tower, projector, tokens):
    gpt2 = transformers.GPT2LMHeadModel(
        transformers.GPT2Config(vocab_size=260, n_embd=24, n_layer=1, n_head=2)
    )
    config = ModelConfig(
        encoder=tower(tmp_path / "tower"),
        projector={"kind": projector, "hidden": 16},
        llm={"name": tiny.save(gpt2, tmp_path / "gpt2")},
        lora_rank=2,
    )
    model = VisionLanguageModel(config, "cpu", torch.float32)
    for parameter in model.parameters():
        if parameter.requires_grad:
            torch.nn.init.normal_(parameter, std=0.1)
    ids = torch.tensor([[1, *[0] * tokens, 2]])
    red, blue = (model.encoder.preprocess([Image.new("RGB", (90, 50), colour)]) for colour in ("red", "blue"))
    logits = model(ids, red, ids == 0)
    assert logits.shape == (1, tokens + 2, 260)
    assert not torch.allclose(logits[0, -1], model(ids, blue, ids == 0)[0, -1])

    model.save(tmp_path / "saved")
    loaded = VisionLanguageModel.load(tmp_path / "saved", "cpu", torch.float32)
    merge_lora(loaded)
    torch.testing.assert_close(loaded(ids, red, ids == 0), logits, atol=1e-4, rtol=1e-4)


def test_a_trained_projector_computes_the_same_after_measuring_new_data():
    projector = build_projector(ProjectorConfig(kind="region", hidden=8), 6, 4).eval()
    first, second = torch.randn(20, 16, 6), 3 + 0.2 * torch.randn(20, 16, 6)
    projector.calibrate(first)
    before = projector(first)
    projector.calibrate(second)
    torch.testing.assert_close(projector(first), before, atol=1e-4, rtol=1e-4)
    assert projector.mlp[0].running_mean.mean() == pytest.approx(3, abs=0.05)


def test_the_builtin_config_pins_every_base_revision():
    assert [len(source.revision) for source in read_config(builtin_folder()).sources()] == [40, 40, 40]


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        (CONFIG_FILE, '{"version": 99}', "upgrade vlagent"),
        (CONFIG_FILE, "[", "not a vlagent model config"),
        (CONFIG_FILE, '{"version": 1}', "encoder: Field required"),
        (WEIGHTS_FILE, "junk", "cannot read"),
    ],
)
def test_a_damaged_checkpoint_is_refused_with_the_cause(tmp_path, file, content, message):
    VisionLanguageModel(tiny.actor(tmp_path), "cpu").save(tmp_path / "saved")
    (tmp_path / "saved" / file).write_text(content)
    with pytest.raises(UsageError, match=message):
        VisionLanguageModel.load(tmp_path / "saved", "cpu")


def test_a_processor_without_bf16_gets_fp32(monkeypatch):
    monkeypatch.setattr(torch.cpu, "_is_avx512_bf16_supported", lambda: False)
    assert choose("cpu") == (torch.device("cpu"), torch.float32)
    with pytest.raises(UsageError, match="device tpu is not available"):
        choose("tpu")
