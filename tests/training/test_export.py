import numpy as np
import pytest
import torch
import transformers
from PIL import Image

from tests import tiny
from vlagent.errors import UsageError
from vlagent.model.answering import answer
from vlagent.model.chat import IMAGE, Chat
from vlagent.model.config import CONFIG_FILE, ModelConfig
from vlagent.model.tiles import cut, grid_of
from vlagent.model.vlm import VisionLanguageModel
from vlagent.training import export as exporting
from vlagent.training.export import export

PICTURE = Image.fromarray(np.random.default_rng(1).integers(0, 256, (150, 90, 3), dtype=np.uint8))
TURNS = [("What is <b> this?", "A café."), ("And that?", "42")]
CHAT_ML = (
    "{{ bos_token }}{% for m in messages %}{{ m.role + '\\n' + m.content + eos_token + '\\n' }}{% endfor %}"
    "{{ 'assistant\\n' if add_generation_prompt }}"
)
TOWERS = {
    "siglip": lambda: transformers.SiglipVisionModel(transformers.SiglipVisionConfig(**tiny.VISION)),
    "clip": lambda: transformers.CLIPVisionModel(transformers.CLIPVisionConfig(**tiny.VISION)),
    "dinov2": lambda: transformers.Dinov2Model(transformers.Dinov2Config(**tiny.VISION)),
    "registers": lambda: transformers.Dinov2WithRegistersModel(
        transformers.Dinov2WithRegistersConfig(**tiny.VISION)
    ),
    "llama": lambda: transformers.LlamaForCausalLM(
        transformers.LlamaConfig(**tiny.TEXT | {"vocab_size": 257}, tie_word_embeddings=True)
    ),
    "qwen3": lambda: transformers.Qwen3ForCausalLM(transformers.Qwen3Config(**tiny.TEXT, head_dim=16)),
    "gpt2": lambda: transformers.GPT2LMHeadModel(
        transformers.GPT2Config(vocab_size=257, n_embd=32, n_layer=1, n_head=2)
    ),
    "phi": lambda: transformers.PhiForCausalLM(transformers.PhiConfig(**tiny.TEXT)),
}


@pytest.fixture(scope="module")
def parts(tmp_path_factory):
    folder = tmp_path_factory.mktemp("parts")
    torch.manual_seed(0)
    names = {name: tiny.save(build(), folder / name) for name, build in TOWERS.items()}
    (folder / "llama" / "chat_template.jinja").write_text(CHAT_ML)
    return names | {"smolvlm": tiny.smolvlm(folder)}


def trained(folder, parts, encoder, kind, llm, hidden=32, layers=None, **settings):
    """A saved model in which everything that training changes has changed."""
    config = ModelConfig(
        encoder={"name": parts[encoder], "layers": layers},
        projector={"kind": kind, "hidden": hidden},
        llm={"name": parts[llm], "layers": layers},
        **settings,
    )
    torch.manual_seed(0)
    model = VisionLanguageModel(config, "cpu", torch.float32)
    for tensor in model.trained_state().values():
        tensor += (0.1 * torch.randn(tensor.shape)).to(tensor.dtype)
    model.save(folder)
    return model


def inputs_for(processor, turns, **options):
    messages = [
        {"role": role, "content": [{"type": "text", "text": text}]}
        for turn in turns
        for role, text in zip(("user", "assistant"), turn, strict=False)
    ]
    messages[0]["content"].insert(0, {"type": "image", "image": PICTURE})
    return processor.apply_chat_template(
        messages, tokenize=True, return_dict=True, return_tensors="pt", **options
    )


@pytest.mark.parametrize(
    ("architecture", "encoder", "kind", "llm", "settings"),
    [
        ("idefics3", "smolvlm", "pixel_shuffle", "smolvlm", {"lora_rank": 2, "longest_side": 128}),
        ("idefics3", "smolvlm", "pixel_shuffle", "smolvlm", {"tuned": ["encoder", "llm"], "layers": 1}),
        ("idefics3", "smolvlm", "pixel_shuffle", "smolvlm", {"longest_side": 64}),
        ("llava", "siglip", "mlp", "llama", {"lora_rank": 2, "hidden": 24}),
        ("llava", "clip", "linear", "gpt2", {"lora_rank": 2}),
        ("llava", "siglip", "mlp", "qwen3", {"tuned": ["encoder", "llm"], "layers": 1}),
        ("llava", "smolvlm", "mlp", "smolvlm", {}),
    ],
)
def test_the_export_gives_our_logits(tmp_path, parts, architecture, encoder, kind, llm, settings):
    model = trained(tmp_path / "ours", parts, encoder, kind, llm, **settings)
    export(tmp_path / "ours", tmp_path / "out")
    theirs = transformers.AutoModelForImageTextToText.from_pretrained(tmp_path / "out")
    processor = transformers.AutoProcessor.from_pretrained(tmp_path / "out")
    assert theirs.config.model_type == architecture

    longest_side = model.config.longest_side
    talk = Chat(model.tokenizer, model.tokens_per_tile).talk(TURNS, grid_of(PICTURE.size, 64, longest_side))
    ids = torch.tensor([talk.ids])
    with torch.no_grad():
        expected = model(ids.clamp(min=0), cut(PICTURE, model.encoder, longest_side), ids == IMAGE)
        logits = theirs(**inputs_for(processor, TURNS)).logits
    torch.testing.assert_close(logits[:, : ids.shape[1], : expected.shape[2]], expected, atol=1e-4, rtol=1e-4)

    if llm != "smolvlm":  # whose space before an answer is a token of its own in the tiny tokenizer
        inputs = inputs_for(processor, [("Why?",)], add_generation_prompt=True)
        written = theirs.generate(**inputs, max_new_tokens=6)[0, inputs["input_ids"].shape[1] :]
        assert processor.decode(written, skip_special_tokens=True).strip() == answer(
            model, PICTURE, "Why?", 6
        )


@pytest.mark.parametrize(
    ("encoder", "kind", "llm", "settings", "cause"),
    [
        ("siglip", "grid", "llama", {}, "a grid projector"),
        ("siglip", "mlp", "llama", {"hidden": 48}, "projector.hidden of at most 32"),
        ("siglip", "mlp", "llama", {"longest_side": 128}, "it tiles pictures"),
        ("siglip", "pixel_shuffle", "smolvlm", {}, "needs SmolVLM's encoder"),
        ("smolvlm", "pixel_shuffle", "llama", {}, "SmolVLM's tile tokens"),
        ("dinov2", "mlp", "llama", {}, "final norm of a dinov2 encoder"),
        ("registers", "mlp", "llama", {}, "at most one token besides"),
        ("siglip", "mlp", "phi", {"tuned": ["llm"]}, "adds a bias"),
    ],
)
def test_what_no_class_can_express_is_refused(tmp_path, parts, encoder, kind, llm, settings, cause):
    trained(tmp_path / "ours", parts, encoder, kind, llm, **settings)
    with pytest.raises(UsageError, match=cause):
        export(tmp_path / "ours", tmp_path / "out")
    assert [path.name for path in tmp_path.iterdir()] == ["ours"]


def test_a_model_that_acts_is_refused_before_it_is_loaded(tmp_path):
    (tmp_path / CONFIG_FILE).write_text(tiny.actor(tmp_path).model_dump_json())
    with pytest.raises(UsageError, match="acts through a pointer"):
        export(tmp_path, tmp_path / "out")


def test_an_export_that_differs_is_not_kept_and_nothing_is_overwritten(tmp_path, parts, monkeypatch):
    trained(tmp_path / "ours", parts, "siglip", "linear", "llama")
    with pytest.raises(UsageError, match="not an empty folder"):
        export(tmp_path / "ours", tmp_path / "ours")
    monkeypatch.setattr(exporting, "_pixel_settings", lambda encoder: {"image_mean": [0, 0, 0]})
    with pytest.raises(UsageError, match="logits differ"):
        export(tmp_path / "ours", tmp_path / "out")
    assert not (tmp_path / "out").exists()
