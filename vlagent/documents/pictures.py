"""The pages of a picture file: one, or those of a TIFF."""

from pathlib import Path

from PIL import Image

from vlagent.images import opened, upright


class Pictures:
    encrypted = False

    def __init__(self, source: Path | bytes, name: str) -> None:
        self._source, self._name = source, name
        self._last: tuple[int, Image.Image] | None = None
        with opened(source, name) as image:
            self.count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1

    def size(self, index: int) -> tuple[float, float]:
        return self._decoded(index).size

    def render(self, index: int, scale: float) -> Image.Image:
        image = self._decoded(index)
        size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
        return image.resize(size, Image.Resampling.BICUBIC, reducing_gap=2.0)

    def close(self) -> None:
        self._last = None

    def _decoded(self, index: int) -> Image.Image:
        last = self._last
        if last is None or last[0] != index:
            with opened(self._source, self._name, frame=index) as image:
                last = self._last = index, upright(image)
        return last[1]
