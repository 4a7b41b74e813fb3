"""Meanings of texts and crops, cached: pages repeat most of both from step to step."""

import io
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

import numpy as np
import torch
from PIL import Image, ImageOps
from torch.nn import functional as F

if TYPE_CHECKING:
    from vlagent.model.vlm import VisionLanguageModel

Key = TypeVar("Key", str, bytes)
CROP_BATCH = 32


def square(crop: Image.Image) -> Image.Image:
    """Centre a crop on its own background colour, with a margin, keeping its proportions."""
    crop = crop.convert("RGB")
    pixels = np.asarray(crop)
    border = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
    background = tuple(int(channel) for channel in np.median(border, axis=0))
    # Trimming to the ink makes an icon look the same whatever padding its button has.
    ink = np.abs(pixels.astype(np.int16) - background).max(axis=2) > 40
    crop = crop.crop(Image.fromarray(ink).getbbox())
    side = round(max(crop.size) * 1.25)
    left, top = (side - crop.width) // 2, (side - crop.height) // 2
    return ImageOps.expand(crop, (left, top, side - crop.width - left, side - crop.height - top), background)


class Embedder:
    def __init__(self, model: "VisionLanguageModel", capacity: int = 20_000) -> None:
        self._model = model
        self._capacity = capacity
        self._texts: dict[str, np.ndarray] = {}
        self._crops: dict[bytes, np.ndarray] = {}

    def clear(self) -> None:
        self._texts.clear()
        self._crops.clear()

    def texts(self, texts: Sequence[str]) -> np.ndarray:
        """A unit vector a text; zeros for an empty one."""
        return self._cached(self._texts, texts, self._encode_texts, self._model.sentences.width)

    @torch.no_grad()
    def rough_likeness(self, text: str, others: Sequence[str]) -> np.ndarray:
        rows = {other: row for row, other in enumerate(dict.fromkeys([text, *others]))}
        vectors = self._model.sentences.roughly(list(rows)).numpy()
        return (vectors @ vectors[0])[[rows[other] for other in others]]

    def crops(self, crops: Sequence[bytes]) -> tuple[np.ndarray, np.ndarray]:
        """Each PNG as an LLM token, and as a unit vector comparable with those of `texts`."""
        width = self._model.width
        both = self._cached(self._crops, crops, self._encode_crops, width + self._model.sentences.width)
        return both[:, :width], both[:, width:]

    def _cached(
        self,
        cache: dict[Key, np.ndarray],
        keys: Sequence[Key],
        encode: Callable[[list[Key]], np.ndarray],
        width: int,
    ) -> np.ndarray:
        if len(cache) > self._capacity:
            cache.clear()
        if new := [key for key in dict.fromkeys(keys) if key not in cache]:
            cache.update(zip(new, encode(new), strict=True))
        return np.array([cache[key] for key in keys], dtype=np.float32).reshape(len(keys), width)

    @torch.no_grad()
    def _encode_texts(self, texts: list[str]) -> np.ndarray:
        return self._model.sentences(texts).numpy() * np.array([[bool(text)] for text in texts])

    @torch.no_grad()
    def _encode_crops(self, crops: list[bytes]) -> np.ndarray:
        model, encoded = self._model, []
        for start in range(0, len(crops), CROP_BATCH):
            images = [square(Image.open(io.BytesIO(crop))) for crop in crops[start : start + CROP_BATCH]]
            tokens = model.image_tokens(model.encoder.preprocess(images)).mean(1)
            parts = [F.normalize(part, dim=-1) for part in (tokens, model.region_meaning(tokens))]
            encoded.append(torch.cat(parts, dim=-1).cpu())
        return torch.cat(encoded).numpy()
