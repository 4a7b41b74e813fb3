"""Writes a checkpoint as one merged transformers model, where a class there computes the same."""

import shutil
import tempfile
from pathlib import Path
from typing import Any, NoReturn

import numpy as np
import torch
import transformers
from PIL import Image
from torch import Tensor, nn
from torch.nn import functional as F

from vlagent.errors import UsageError
from vlagent.model.chat import IMAGE, Chat
from vlagent.model.config import ModelConfig, read_config
from vlagent.model.encoder import takes_audio
from vlagent.model.lora import merge_lora
from vlagent.model.tiles import cut, grid_of
from vlagent.model.vlm import VisionLanguageModel

TILE, AROUND_TILES = "<image>", "<fake_token_around_image>"
PROBE = ("What is this?", "Noise.")

# A processor's messages are lists of parts, and an LLM's own template expects strings.
PARTS_TO_STRINGS = """\
{%- set flat = namespace(messages=[]) -%}
{%- for message in messages -%}
  {%- set text -%}
    {%- if message.content is string -%}{{ message.content }}{%- else -%}
      {%- for part in message.content if part.type == 'image' -%}{{ '<image>\\n' }}{%- endfor -%}
      {%- for part in message.content if part.type == 'text' -%}{{ part.text }}{%- endfor -%}
    {%- endif -%}
  {%- endset -%}
  {%- set flat.messages = flat.messages + [dict(message, content=text)] -%}
{%- endfor -%}
{%- set messages = flat.messages -%}
"""
LINE_EACH = """\
{%- for message in messages -%}
  {{ message.content + (eos_token if eos_token and message.role == 'assistant' else '\\n') }}
{%- endfor -%}
"""


def export(folder: Path, out: Path) -> None:
    """`out` appears only once it has been loaded again, and has given this model's logits."""
    _check_settings(read_config(folder))
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise UsageError(f"{out} exists and is not an empty folder")
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=f".{out.name}-", dir=out.parent) as scratch:
            partial = Path(scratch) / "model"
            _verify(partial, *_write(folder, partial))
            out.mkdir(exist_ok=True)
            # The config goes last, since without it the folder is not taken for a model.
            for file in sorted(partial.iterdir(), key=lambda file: file.name == "config.json"):
                shutil.move(file, out)
    except OSError as error:
        raise UsageError(f"cannot write {out}: {error.strerror or error}") from None


def _refuse(reason: str) -> NoReturn:
    raise UsageError(f"this model cannot be exported: {reason}")


def _check_settings(config: ModelConfig) -> None:
    kind = config.projector.kind
    if config.pointer:
        _refuse("it acts through a pointer, which no transformers class has")
    if config.encoder.library != "transformers":
        _refuse("its encoder is open_clip's; train on the same encoder's transformers checkpoint")
    if takes_audio(config.encoder):
        _refuse("it takes audio, and LLaVA and Idefics3 take pictures")
    if config.encoder.crop_size or config.encoder.summary:
        _refuse("no transformers class has the encoder's crop_size or summary")
    if kind not in ("pixel_shuffle", "linear", "mlp"):
        _refuse(f"no transformers class has a {kind} projector; use linear, mlp or pixel_shuffle")
    if kind != "pixel_shuffle" and config.longest_side:
        _refuse("it tiles pictures (longest_side), and LLaVA's processor does not")


@torch.no_grad()
def _write(folder: Path, out: Path) -> tuple[Tensor, Tensor]:
    """Gives the probe's tokens and logits. The model is freed on return, before its copy is loaded."""
    model = VisionLanguageModel.load(folder, "cpu", torch.float32)
    chat, longest_side, picture = (
        Chat(model.tokenizer, model.tokens_per_tile),
        model.config.longest_side,
        _noise(),
    )
    ids = torch.tensor([chat.talk([PROBE], grid_of(picture.size, model.encoder.size, longest_side)).ids])
    logits = model(ids.clamp(min=0), cut(picture, model.encoder, longest_side), ids == IMAGE)

    hidden = torch.ones(1, model.width)
    if not torch.allclose(model.logits(hidden), F.linear(hidden, model.lm_head.weight)):
        _refuse("its LLM scales its logits or adds a bias to them, and LLaVA and Idefics3 do neither")
    merge_lora(model.llm)
    _update_text_config(model)
    merged, processor = (_idefics3 if model.config.projector.kind == "pixel_shuffle" else _llava)(model)
    merged.lm_head = model.lm_head
    merged.generation_config = transformers.GenerationConfig(
        eos_token_id=sorted(chat.stop_ids), pad_token_id=model.tokenizer.pad_token_id
    )
    merged.save_pretrained(out)
    processor.save_pretrained(out)
    return ids.masked_fill(ids == IMAGE, processor.image_token_id), logits


def _update_text_config(model: Any) -> None:
    """Makes the LLM's config true of what is saved, dropped layers included."""
    text = model.llm.config
    if not hasattr(model.llm, "embed_tokens"):  # the only name that LLaVA can tie its head to
        model.lm_head.weight = nn.Parameter(model.lm_head.weight.clone())
    text.tie_word_embeddings = model.lm_head.weight is model.llm.get_input_embeddings().weight
    if layer_types := getattr(text, "layer_types", None):
        text.layer_types = layer_types[: text.num_hidden_layers]


def _idefics3(model: Any) -> tuple[Any, Any]:
    encoder, tokenizer, longest_side = model.encoder, model.tokenizer, model.config.longest_side
    if not encoder.tower.config.model_type.startswith(("idefics3", "smolvlm")):
        _refuse("only Idefics3 has a pixel_shuffle projector, and it needs SmolVLM's encoder")
    if AROUND_TILES not in tokenizer.get_added_vocab():
        _refuse("only Idefics3 has a pixel_shuffle projector, and it needs an LLM with SmolVLM's tile tokens")
    config = transformers.Idefics3Config(
        vision_config=encoder.tower.config.to_dict() | {"model_type": "idefics3_vision"},
        text_config=model.llm.config,
        scale_factor=model.projector.factor,
        image_token_id=tokenizer.convert_tokens_to_ids(TILE),
        tie_word_embeddings=model.llm.config.tie_word_embeddings,
    )
    with torch.device("meta"):
        merged: Any = transformers.Idefics3ForConditionalGeneration(config)
    merged.model.vision_model, merged.model.text_model = encoder.tower, model.llm
    merged.model.connector.modality_projection.proj = model.projector.linear
    images = transformers.Idefics3ImageProcessor(
        do_resize=bool(longest_side),
        do_image_splitting=bool(longest_side) and longest_side > encoder.size,
        size={"longest_edge": longest_side or encoder.size},
        max_image_size={"longest_edge": encoder.size},
        **_pixel_settings(encoder),
    )
    return merged, transformers.Idefics3Processor(
        images, tokenizer, model.tokens_per_tile, _template(tokenizer)
    )


def _llava(model: Any) -> tuple[Any, Any]:
    encoder, tokenizer, vision = model.encoder, model.tokenizer, model.encoder.tower.config
    vision.tie_last_hidden_states = True  # so that the last hidden state includes the tower's final norm
    output = encoder.tower(pixel_values=encoder.preprocess([_noise()]), output_hidden_states=True)
    class_tokens = output.last_hidden_state.shape[1] - model.tokens_per_tile
    if output.last_hidden_state.ndim != 3 or class_tokens > 1:
        _refuse("LLaVA needs a vision transformer with at most one token besides its patches")
    if not torch.equal(output.hidden_states[-1], output.last_hidden_state):
        _refuse(f"LLaVA would leave out the final norm of a {vision.model_type} encoder")
    strategy: Any = "default" if class_tokens else "full"
    template = _template(tokenizer)
    if AROUND_TILES in tokenizer.get_added_vocab():
        marked = f"{AROUND_TILES}<global-img>{TILE}{AROUND_TILES}"
        template = f"{{% filter replace('{TILE}', '{marked}') %}}{template}{{% endfilter %}}"
    config = transformers.LlavaConfig(
        vision_config=vision,
        text_config=model.llm.config,
        image_token_index=_add_image_token(model),
        image_seq_length=model.tokens_per_tile,
        projector_hidden_act="gelu" if model.config.projector.kind == "mlp" else "linear",
        vision_feature_layer=-1,
        vision_feature_select_strategy=strategy,
    )
    with torch.device("meta"):
        merged: Any = transformers.LlavaForConditionalGeneration(config)
    merged.model.vision_tower, merged.model.language_model = encoder.tower, model.llm
    merged.model.multi_modal_projector.load_state_dict(_two_layers(model), assign=True)
    images = transformers.SiglipImageProcessor(  # it stretches a picture to the square, as we do
        size={"height": encoder.size, "width": encoder.size}, do_convert_rgb=True, **_pixel_settings(encoder)
    )
    return merged, transformers.LlavaProcessor(
        images, tokenizer, vision.patch_size, strategy, template, num_additional_image_tokens=class_tokens
    )


def _two_layers(model: Any) -> dict[str, Tensor]:
    """LLaVA's projector is always two layers as wide as the LLM, so a smaller one is padded."""
    if isinstance(first := model.projector, nn.Linear):
        weight, bias = torch.eye(model.width), torch.zeros(model.width)
    else:
        first, weight, bias = first[0], first[-1].weight, first[-1].bias
    if (spare := model.width - first.out_features) < 0:
        _refuse(
            f"LLaVA's projector is as wide as the LLM; train with a projector.hidden of at most {model.width}"
        )
    return {
        "linear_1.weight": F.pad(first.weight, (0, 0, 0, spare)),
        "linear_1.bias": F.pad(first.bias, (0, spare)),
        "linear_2.weight": F.pad(weight, (0, spare)),
        "linear_2.bias": bias,
    }


def _add_image_token(model: Any) -> int:
    """A new row of the vocabulary is the mean of the others, so that it is never the likeliest token."""
    model.tokenizer.add_tokens([TILE], special_tokens=True)
    token, embeddings = model.tokenizer.convert_tokens_to_ids(TILE), model.llm.get_input_embeddings()
    if (missing := token + 1 - len(embeddings.weight)) > 0:
        for table in {embeddings.weight, model.lm_head.weight}:
            table.data = torch.cat([table, table.mean(0).expand(missing, -1)])
        model.llm.config.vocab_size = token + 1
    return int(token)


def _pixel_settings(encoder: Any) -> dict[str, Any]:
    return {
        "image_mean": encoder.mean.tolist(),
        "image_std": encoder.std.tolist(),
        "resample": encoder.resample,
    }


def _template(tokenizer: Any) -> str:
    """`Chat`'s prompts, as a processor's template."""
    if not tokenizer.chat_template:
        adds_start = tokenizer.encode("x")[0] == tokenizer.bos_token_id
        return PARTS_TO_STRINGS + "{{ bos_token }}" * adds_start + LINE_EACH
    takes_parts = AROUND_TILES in tokenizer.get_added_vocab()
    return PARTS_TO_STRINGS * (not takes_parts) + str(tokenizer.get_chat_template())


@torch.no_grad()
def _verify(folder: Path, ids: Tensor, logits: Tensor) -> None:
    asked = [{"type": "image", "image": _noise()}, {"type": "text", "text": PROBE[0]}]
    messages = [
        {"role": "user", "content": asked},
        {"role": "assistant", "content": [{"type": "text", "text": PROBE[1]}]},
    ]
    try:
        processor = transformers.AutoProcessor.from_pretrained(folder)
        inputs = processor.apply_chat_template(messages, tokenize=True, return_dict=True, return_tensors="pt")
        theirs = transformers.AutoModelForImageTextToText.from_pretrained(folder)(**inputs).logits
    except Exception as error:  # any pair of towers may be given, and each fails in its own way
        _refuse(f"transformers cannot run the result ({' '.join(str(error).split())[:200]})")
    length, vocabulary = logits.shape[1:]
    if not torch.equal(inputs["input_ids"][:, :length], ids):
        _refuse("transformers' processor does not give the prompt that it was trained on")
    if not (gap := (theirs[:, :length, :vocabulary] - logits).abs().max()) <= 1e-3 * logits.abs().max():
        _refuse(f"in transformers' class its logits differ by up to {gap:.2g}")


def _noise() -> Image.Image:
    return Image.fromarray(np.random.default_rng(0).integers(0, 256, (60, 200, 3), dtype=np.uint8))
