"""Whisper's encoder in an image encoder's place. A clip is a strip of tiles, each of 2 × 2 patches.

A patch is one of Whisper's frames of 20 ms. Projectors, prompts and caches treat these tiles as any others.
"""

from math import ceil, isqrt
from typing import Any, NoReturn

import numpy as np
import torch
import transformers
from torch import Tensor
from torch.nn import functional as F

from vlagent.audio import MAX_SECONDS, RATE
from vlagent.errors import UsageError
from vlagent.model.config import ModelConfig
from vlagent.model.encoder import ImageEncoder
from vlagent.model.pretrained import load_pretrained
from vlagent.model.tiles import Strip

PATCHES = 4  # of a tile
COLUMNS = 2 * PATCHES  # of the spectrogram, in a tile
TILE_SAMPLES = COLUMNS * RATE // 100


def strip_of(samples: int) -> Strip:
    return Strip(ceil(samples / TILE_SAMPLES))


class AudioEncoder(ImageEncoder):
    def __init__(self, tower: Any) -> None:
        bands = tower.config.num_mel_bins
        super().__init__(tower, isqrt(bands * COLUMNS), (), ())  # the side of a square as large as a tile
        self._spectrogram = transformers.WhisperFeatureExtractor(bands)

    def cut(self, samples: np.ndarray) -> Tensor:
        """The encoder's input: (tiles, bands + 1, columns).

        The last band is 1 in the clip's first tile, so that clips can be joined into a batch as pictures are.
        """
        if samples.ndim != 1 or samples.dtype.kind != "f" or not 0 < len(samples) <= MAX_SECONDS * RATE:
            raise UsageError(f"a clip is one row of floats: up to {MAX_SECONDS} seconds at {RATE} Hz")
        length = strip_of(len(samples)).tiles * TILE_SAMPLES
        with torch.autocast("cpu", enabled=False):
            bands = self._spectrogram(samples, sampling_rate=RATE, max_length=length, return_tensors="pt")
        tiles = F.pad(torch.stack(bands["input_features"][0].split(COLUMNS, dim=1)), (0, 0, 0, 1))
        tiles[0, -1] = 1
        return tiles

    def encode(self, pixels: Tensor) -> tuple[Tensor, None]:
        starts = pixels[:, -1, 0].nonzero().flatten().tolist()
        clips = pixels[:, :-1].tensor_split(starts[1:])
        frames = torch.cat([self._frames(clip.transpose(0, 1).flatten(1)) for clip in clips])
        return frames.unflatten(0, (-1, PATCHES)), None

    def _frames(self, spectrogram: Tensor) -> Tensor:
        """The tower's own forward pass takes nothing but 30 seconds, most of which would be padding."""
        tower: Any = self.tower
        hidden = F.gelu(tower.conv2(F.gelu(tower.conv1(spectrogram[None])))).transpose(1, 2)
        hidden = hidden + tower.embed_positions.weight[: hidden.shape[1]]
        for layer in tower.layers:
            hidden = layer(hidden, None)
        return tower.layer_norm(hidden)[0]

    def normalise(self, bytes_bchw: Tensor) -> NoReturn:
        raise UsageError("this model's encoder takes audio, not pictures")

    @torch.no_grad()
    def blank(self) -> Tensor:
        return self(self.cut(np.zeros(TILE_SAMPLES, np.float32)))


def load_whisper(config: ModelConfig, dtype: torch.dtype) -> AudioEncoder:
    encoder = config.encoder
    if encoder.crop_size or encoder.summary or config.longest_side or config.pointer:
        raise UsageError(
            f"crop_size, summary, longest_side and pointer are for pictures, and {encoder.name} takes audio"
        )
    if config.projector.factor**2 > PATCHES:
        raise UsageError("for audio, the projector's factor is 1 or 2")
    return AudioEncoder(load_pretrained(encoder, "audio", dtype).encoder)
