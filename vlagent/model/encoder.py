"""Pretrained image encoders, from transformers or open_clip, as pixels in and patch embeddings out."""

import json
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from PIL import Image
from torch import Tensor, nn

from vlagent.errors import UsageError
from vlagent.model.config import EncoderConfig
from vlagent.model.hub import locate
from vlagent.model.pretrained import load_pretrained


class ImageEncoder(nn.Module):
    """Takes squares of `size` pixels and gives their patches, row by row, with no class token."""

    def __init__(self, tower: nn.Module, size: int, mean: Sequence[float], std: Sequence[float]) -> None:
        super().__init__()
        self.tower = tower
        self.size = size
        self._mean, self._std = torch.tensor(mean), torch.tensor(std)
        self.connector_weight: Tensor | None = None

    def preprocess(self, images: Sequence[Image.Image]) -> Tensor:
        squares = [i.convert("RGB").resize((self.size, self.size), Image.Resampling.BICUBIC) for i in images]
        pixels_bhwc = (torch.from_numpy(np.array(squares)) / 255 - self._mean) / self._std
        return pixels_bhwc.permute(0, 3, 1, 2).to(next(self.parameters()))

    def measure_width(self) -> int:
        """The size of a patch embedding; towers agree on no name for it."""
        with torch.no_grad():
            return int(self(self.preprocess([Image.new("RGB", (1, 1))])).shape[-1])


class TransformersEncoder(ImageEncoder):
    def forward(self, pixels: Tensor) -> Tensor:
        hidden = self.tower(pixel_values=pixels).last_hidden_state
        if hidden.ndim == 4:
            return hidden.flatten(2).transpose(1, 2)
        side = int(hidden.shape[1] ** 0.5)
        return hidden[:, -side * side :]


class OpenClipEncoder(ImageEncoder):
    def forward(self, pixels: Tensor) -> Tensor:
        tower: Any = self.tower
        maps = tower.forward_intermediates(
            pixels, indices=1, normalize_intermediates=True, intermediates_only=True
        )
        return maps["image_intermediates"][-1].flatten(2).transpose(1, 2)


class WindowEmbeddings(nn.Module):
    """Embeds a small square as if it lay in the middle of a full tile.

    Stretching the position table over the square, as transformers does, loses most of what an icon shows.
    """

    def __init__(self, embeddings: Any, size: int) -> None:
        super().__init__()
        self.patch_embedding = embeddings.patch_embedding
        table = embeddings.position_embedding.weight
        side, window = int(len(table) ** 0.5), size // embeddings.patch_size
        rows = torch.arange(window) + (side - window) // 2
        self.positions = nn.Parameter(table[(rows[:, None] * side + rows).flatten()], requires_grad=False)

    def forward(self, pixel_values: Tensor, *_: Any, **__: Any) -> Tensor:
        return self.patch_embedding(pixel_values).flatten(2).transpose(1, 2) + self.positions


def load_encoder(config: EncoderConfig, dtype: torch.dtype) -> ImageEncoder:
    if config.library == "open_clip":
        return _from_open_clip(config, dtype)
    model = load_pretrained(config, "vision", dtype)
    tower = getattr(model, "vision_model", model)
    if config.crop_size:
        if not tower.config.model_type.startswith(("siglip_", "idefics3", "smolvlm")):
            raise UsageError(f"crop_size needs a SigLIP or SmolVLM encoder, and {config.name} is neither")
        tower.embeddings = WindowEmbeddings(tower.embeddings, config.crop_size)
    path = locate(config) / "preprocessor_config.json"
    if not path.is_file():
        raise UsageError(f"{config.name} is not an image encoder: it has no {path.name}")
    processing = json.loads(path.read_text(encoding="utf-8"))
    size = config.crop_size or getattr(tower.config, "image_size", 224)
    encoder = TransformersEncoder(tower, size, processing["image_mean"], processing["image_std"])
    if hasattr(model, "connector"):
        encoder.connector_weight = next(model.connector.parameters()).data
    return encoder


def _from_open_clip(config: EncoderConfig, dtype: torch.dtype) -> ImageEncoder:
    import open_clip

    if config.layers or config.crop_size:
        raise UsageError("layers and crop_size are for transformers encoders only")
    try:
        model = open_clip.create_model(config.name, pretrained=config.pretrained, require_pretrained=True)
    except (OSError, RuntimeError, ValueError) as error:
        raise UsageError(f"cannot load {config.name}: {str(error).splitlines()[0]}") from None
    processing = open_clip.get_model_preprocess_cfg(model)
    tower = model.visual.to(dtype).requires_grad_(False).eval()
    return OpenClipEncoder(tower, int(np.max(processing["size"])), processing["mean"], processing["std"])
