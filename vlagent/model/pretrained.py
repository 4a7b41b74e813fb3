"""Loads one part of a transformers checkpoint, without the layers that will not be used."""

from typing import Any, Literal

import torch
import transformers

from vlagent.errors import UsageError
from vlagent.model.config import Source
from vlagent.model.hub import locate


def load_pretrained(
    source: Source, part: Literal["vision", "audio", "text", "sentences"], dtype: torch.dtype
) -> Any:
    """The checkpoint's model. Of one with two towers, only `part` is usable."""
    folder = locate(source)
    # Dropping layers is intended, so the report of unused weights would be noise.
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        config = transformers.AutoConfig.from_pretrained(folder)
        tower = config
        loader: Any = transformers.AutoModelForCausalLM if part == "text" else transformers.AutoModel
        if hasattr(config, "vision_config") and hasattr(config, "text_config"):
            towers = {"vision": config.vision_config, "text": config.text_config}
            tower = towers.pop(part)
            towers.popitem()[1].num_hidden_layers = 1
            loader = transformers.AutoModelForImageTextToText if part == "text" else loader
        if part == "audio":
            config.decoder_layers = 1
        if source.layers:
            tower.num_hidden_layers = min(source.layers, tower.num_hidden_layers)
        model, report = loader.from_pretrained(folder, config=config, dtype=dtype, output_loading_info=True)
    except (OSError, ValueError) as error:
        raise UsageError(f"cannot load {source.name}: {str(error).splitlines()[0]}") from None
    if missing := [key for key in report["missing_keys"] if "pooler" not in key]:
        raise UsageError(f"cannot load {source.name}: it has no weights for {min(missing)}")
    return model.requires_grad_(False).eval()


def load_tokenizer(source: Source) -> Any:
    folder = locate(source)
    try:
        return transformers.AutoTokenizer.from_pretrained(folder)
    except (OSError, ValueError):
        raise UsageError(
            f"{source.name} has no tokenizer that can be loaded; save one beside its weights"
        ) from None
