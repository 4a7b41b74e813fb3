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


def save(model, folder):
    """With a tokenizer of single bytes, and an image processor's settings."""
    model.save_pretrained(folder)
    alphabet = sorted(pre_tokenizers.ByteLevel.alphabet())
    tokenizer = Tokenizer(models.BPE({piece: i for i, piece in enumerate([*alphabet, "<s>"])}, []))
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    tokenizer.post_processor = processors.TemplateProcessing(single="<s> $A", special_tokens=[("<s>", 256)])
    transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer).save_pretrained(folder)
    (folder / "preprocessor_config.json").write_text(
        json.dumps({"image_mean": [0.5] * 3, "image_std": [0.5] * 3})
    )
    return str(folder)


def smolvlm(folder):
    torch.manual_seed(0)
    config = transformers.Idefics3Config(
        vision_config=VISION,
        text_config={**TEXT, "model_type": "llama"},
        scale_factor=2,
        image_token_id=IMAGE_TOKEN,
        pad_token_id=256,
    )
    return save(transformers.Idefics3ForConditionalGeneration(config), folder / "smolvlm")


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
