"""Cuts a large picture into the encoder's squares, as transformers' processor for SmolVLM does."""

from math import ceil
from typing import NamedTuple

import torch
from PIL import Image
from torch import Tensor
from torchvision.transforms.v2 import functional as transforms

from vlagent.model.encoder import ImageEncoder


class Grid(NamedTuple):
    """How a picture is cut. An overview follows the tiles, and a picture that is not cut has only that."""

    rows: int = 0
    columns: int = 0

    @property
    def tiles(self) -> int:
        return self.rows * self.columns + 1


class Strip(NamedTuple):
    """How a clip of audio is cut: into tiles that follow one another."""

    tiles: int


Layout = Grid | Strip


def grid_of(size: tuple[int, int], tile: int, longest_side: int | None) -> Grid:
    """For a picture of (width, height)."""
    if longest_side is None or longest_side <= tile:
        return Grid()
    width, height = _scaled(size, longest_side)
    long = ceil(max(width, height) / tile)
    short = max(1, ceil(_short_side((width, height), long * tile) / tile))
    return Grid(short, long) if width >= height else Grid(long, short)


def cut(image: Image.Image, encoder: ImageEncoder, longest_side: int | None) -> Tensor:
    """The encoder's input: (tiles, 3, size, size), row by row, then the overview."""
    side, pixels = encoder.size, transforms.pil_to_tensor(image.convert("RGB"))

    def resized(width: int, height: int) -> Tensor:
        return transforms.resize(pixels, [height, width], encoder.resample)

    rows, columns = grid_of(image.size, side, longest_side)
    tiles = []
    if longest_side:
        pixels = resized(*_scaled(image.size, longest_side))
    if rows:
        pixels = resized(columns * side, rows * side)
        tiles = [tile for row in pixels.split(side, dim=1) for tile in row.split(side, dim=2)]
    return encoder.normalise(torch.stack([*tiles, resized(side, side)]))


def _scaled(size: tuple[int, int], longest_side: int) -> tuple[int, int]:
    short = _short_side(size, longest_side)
    short = max(1, short + short % 2)
    return (longest_side, short) if size[0] >= size[1] else (short, longest_side)


def _short_side(size: tuple[int, int], long_side: int) -> int:
    ratio = size[0] / size[1]
    return int(long_side / ratio if ratio >= 1 else long_side * ratio)
