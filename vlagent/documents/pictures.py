"""The pages of a picture file: one, or those of a TIFF."""

import math
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from vlagent.images import opened, upright

KEPT_PIXELS = 25_000_000


class _Decoded(NamedTuple):
    number: int
    size: tuple[int, int]  # in the file, as its EXIF data turns it
    image: Image.Image  # smaller, for a very large picture


class Pictures:
    encrypted = False

    def __init__(self, source: Path | bytes, name: str) -> None:
        self._source, self._name = source, name
        self._last: _Decoded | None = None
        with opened(source, name) as image:
            self.count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1

    def size(self, index: int) -> tuple[float, float]:
        return self._decoded(index).size

    def render(self, index: int, scale: float) -> Image.Image:
        _, (width, height), image = self._decoded(index)
        size = max(1, round(width * scale)), max(1, round(height * scale))
        return image.resize(size, Image.Resampling.BICUBIC, reducing_gap=2.0)

    def close(self) -> None:
        self._last = None

    def _decoded(self, index: int) -> _Decoded:
        last = self._last
        if last is None or last.number != index:
            with opened(self._source, self._name, frame=index) as stored:
                short, long = sorted(stored.size)
                side = math.ceil(math.sqrt(KEPT_PIXELS * long / short))
                stored.draft(None, (side // 2, side // 2))  # a JPEG can be decoded small
                image = upright(stored, side)
            size = (long, short) if image.width > image.height else (short, long)
            last = self._last = _Decoded(index, size, image)
        return last
