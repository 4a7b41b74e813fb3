"""Pretrained image encoders, from transformers or open_clip, as pixels in and patch embeddings out."""

import json
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from PIL import Image
from torch import Tensor, nn

from vlagent.errors import UsageError
from vlagent.model.attention import speed_up
from vlagent.model.config import EncoderConfig
from vlagent.model.hub import locate
from vlagent.model.pretrained import load_pretrained


class ImageEncoder(nn.Module):
    """Takes squares of `size` pixels and gives their patches, row by row, with no class token."""

    def __init__(self, tower: nn.Module, size: int, mean: Sequence[float], std: Sequence[float]) -> None:
        super().__init__()
        self.tower = tower
        self.size = size
        self.mean, self.std = torch.tensor(mean), torch.tensor(std)
        self.resample = Image.Resampling.BICUBIC  # how its processor scales pictures into tiles
        self.summary = False
        self.connector_weight: Tensor | None = None

    def forward(self, pixels: Tensor) -> Tensor:
        patches, summary = self.encode(pixels.to(next(self.parameters())))
        if not self.summary:
            return patches
        if summary is None:
            raise UsageError("`summary` needs an encoder with a class token or a pooling head")
        return torch.cat([patches, summary.flatten(1)[:, None].expand(-1, patches.shape[1], -1)], dim=-1)

    def encode(self, pixels: Tensor) -> tuple[Tensor, Tensor | None]:
        """The patches, and the tower's embedding of each whole square if it has one."""
        raise NotImplementedError

    def checkpoint_gradients(self) -> None:
        tower: Any = self.tower
        if hasattr(tower, "set_grad_checkpointing"):
            tower.set_grad_checkpointing()
        elif getattr(tower, "supports_gradient_checkpointing", False):
            tower.activation_checkpointing_enable({"use_reentrant": False})

    def preprocess(self, images: Sequence[Image.Image]) -> Tensor:
        squares = [i.convert("RGB").resize((self.size, self.size), Image.Resampling.BICUBIC) for i in images]
        return self.normalise(torch.from_numpy(np.array(squares)).permute(0, 3, 1, 2))

    def normalise(self, bytes_bchw: Tensor) -> Tensor:
        return (bytes_bchw / 255 - self.mean[:, None, None]) / self.std[:, None, None]

    @torch.no_grad()
    def blank(self) -> Tensor:
        """The patches of a black square. Towers agree on no name for their number and width."""
        return self(self.preprocess([Image.new("RGB", (1, 1))]))


class TransformersEncoder(ImageEncoder):
    def encode(self, pixels: Tensor) -> tuple[Tensor, Tensor | None]:
        output = self.tower(pixel_values=pixels)
        hidden, pooled = output.last_hidden_state, output.get("pooler_output")
        if hidden.ndim == 4:
            return hidden.flatten(2).transpose(1, 2), pooled
        patches = int(hidden.shape[1] ** 0.5) ** 2
        # The class token is preferred, because many checkpoints have no weights for the pooler above it.
        return hidden[:, -patches:], hidden[:, 0] if hidden.shape[1] > patches else pooled


class OpenClipEncoder(ImageEncoder):
    def encode(self, pixels: Tensor) -> tuple[Tensor, Tensor | None]:
        tower: Any = self.tower
        maps = tower.forward_intermediates(
            pixels, indices=1, normalize_intermediates=True, intermediates_only=not self.summary
        )
        return maps["image_intermediates"][-1].flatten(2).transpose(1, 2), maps.get("image_features")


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


def takes_audio(config: EncoderConfig) -> bool:
    """Whether it is a Whisper, without loading it."""
    if config.library != "transformers":
        return False
    try:
        return json.loads((locate(config) / "config.json").read_bytes()).get("model_type") == "whisper"
    except (OSError, ValueError):
        return False  # loading it will name the cause


def load_encoder(config: EncoderConfig, dtype: torch.dtype) -> ImageEncoder:
    encoder = (_from_open_clip if config.library == "open_clip" else _from_transformers)(config, dtype)
    encoder.summary = config.summary
    return encoder


def _from_transformers(config: EncoderConfig, dtype: torch.dtype) -> ImageEncoder:
    model = load_pretrained(config, "vision", dtype)
    tower = getattr(model, "vision_model", model)
    if config.crop_size:
        if not tower.config.model_type.startswith(("siglip_", "idefics3", "smolvlm")):
            raise UsageError(f"crop_size needs a SigLIP or SmolVLM encoder, and {config.name} is neither")
        if config.crop_size > tower.config.image_size:
            raise UsageError(
                f"crop_size is larger than the {tower.config.image_size} pixels of {config.name}"
            )
        tower.embeddings = WindowEmbeddings(tower.embeddings, config.crop_size)
    elif tower.config.model_type.startswith(("idefics3", "smolvlm")):
        speed_up(tower)
    path = locate(config) / "preprocessor_config.json"
    if not path.is_file():
        raise UsageError(f"{config.name} is not an image encoder: it has no {path.name}")
    processing = json.loads(path.read_text(encoding="utf-8"))
    size = config.crop_size or getattr(tower.config, "image_size", 224)
    encoder = TransformersEncoder(tower, size, processing["image_mean"], processing["image_std"])
    encoder.resample = Image.Resampling(processing.get("resample", encoder.resample))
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
