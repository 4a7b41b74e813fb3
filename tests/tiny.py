"""Tiny models of the real classes, with random weights, saved as checkpoints are."""

import io
import json

import torch
import transformers
from PIL import Image
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors

from vlagent.model.config import ModelConfig

IMAGE_TOKEN = 257
SMALL = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2, "num_attention_heads": 2}
VISION = {**SMALL, "image_size": 64, "patch_size": 8}
TEXT = {**SMALL, "vocab_size": 260, "num_key_value_heads": 1, "pad_token_id": 256}
SMOLVLM_TOKENS = [
    "<image>", "<fake_token_around_image>", "<global-img>", "<end_of_utterance>",
    *(f"<row_{row}_col_{column}>" for row in range(1, 7) for column in range(1, 7)),
]  # fmt: skip
SMOLVLM_TEMPLATE = (
    "<s>{% for message in messages %}{{ message.role | capitalize }}:"
    "{% for part in message.content %}"
    "{{ '<image>' if part.type == 'image' else ' ' * loop.first + part.text }}"
    "{% endfor %}<end_of_utterance>{{ '\\n' }}{% endfor %}{{ 'Assistant:' if add_generation_prompt }}"
)


def byte_tokenizer(merges=()):
    alphabet = sorted(pre_tokenizers.ByteLevel.alphabet())
    pieces = [*alphabet, "<s>", *map("".join, merges)]
    tokenizer = Tokenizer(models.BPE({piece: i for i, piece in enumerate(pieces)}, list(merges)))
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    return tokenizer


def save(model, folder):
    """With a tokenizer of single bytes, and an image processor's settings."""
    model.save_pretrained(folder)
    tokenizer = byte_tokenizer()
    tokenizer.post_processor = processors.TemplateProcessing(single="<s> $A", special_tokens=[("<s>", 256)])
    wrapped = transformers.PreTrainedTokenizerFast(
        tokenizer_object=tokenizer, bos_token="<s>", eos_token="<s>"
    )
    wrapped.save_pretrained(folder)
    (folder / "preprocessor_config.json").write_text(
        json.dumps({"image_mean": [0.5] * 3, "image_std": [0.5] * 3})
    )
    return str(folder)


def smolvlm(folder):
    """With its processor and chat template. A tile is 64 pixels and 16 tokens."""
    torch.manual_seed(0)
    config = transformers.Idefics3Config(
        vision_config=VISION,
        text_config={**TEXT, "model_type": "llama", "vocab_size": 300, "initializer_range": 0.1},
        scale_factor=2,
        image_token_id=IMAGE_TOKEN,
        pad_token_id=256,
    )
    transformers.Idefics3ForConditionalGeneration(config).save_pretrained(folder / "smolvlm")
    tokenizer = byte_tokenizer()
    tokenizer.add_special_tokens(["<s>", *SMOLVLM_TOKENS])
    wrapped = transformers.PreTrainedTokenizerFast(
        tokenizer_object=tokenizer,
        pad_token="<s>",
        eos_token="<end_of_utterance>",
        chat_template=SMOLVLM_TEMPLATE,
    )
    images = transformers.Idefics3ImageProcessor(
        size={"longest_edge": 128}, max_image_size={"longest_edge": 64}
    )
    processor = transformers.Idefics3Processor(
        images, wrapped, image_seq_len=16, chat_template=SMOLVLM_TEMPLATE
    )
    processor.save_pretrained(folder / "smolvlm")
    images.save_pretrained(folder / "smolvlm")
    return str(folder / "smolvlm")


def reader(folder, **changes):
    """The config of a model for captions, answers and points."""
    part = {"name": smolvlm(folder)}
    projector = {"kind": "pixel_shuffle", "factor": 2, "pretrained": True}
    return ModelConfig(**{"encoder": part, "projector": projector, "llm": part, **changes})


def actor(folder):
    """The config of a model that can act."""
    base = smolvlm(folder)
    sentences = save(
        transformers.BertModel(transformers.BertConfig(vocab_size=260, **SMALL)), folder / "bert"
    )
    return ModelConfig(
        encoder={"name": base, "layers": 1, "crop_size": 32},
        projector={"kind": "region", "hidden": 32},
        llm={"name": base, "layers": 1},
        lora_rank=2,
        pointer={"sentence_encoder": {"name": sentences}, "width": 32, "layers": 1, "shortlist": 12},
    )


def png(colour):
    buffer = io.BytesIO()
    Image.new("RGB", (16, 16), colour).save(buffer, "PNG")
    return buffer.getvalue()
