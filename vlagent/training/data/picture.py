"""A picture that stays on disk until it is needed."""

import hashlib
import os
from dataclasses import dataclass, field
from typing import NamedTuple

from PIL import ExifTags, Image

from vlagent.errors import UsageError
from vlagent.images import opened, upright

MAX_BYTES = 256 * 2**20
SIDEWAYS = (5, 6, 7, 8)  # the EXIF orientations that swap width and height


class Span(NamedTuple):
    """Where a picture's or a clip's bytes are: a whole file, or a part of a shard."""

    path: str  # absolute
    start: int = 0
    length: int | None = None

    def read(self) -> bytes:
        try:
            if not os.path.isfile(self.path):  # noqa: PTH113 (a Path for each row is slow)
                raise UsageError(f"no such file: {self.path}")
            with open(self.path, "rb") as file:  # noqa: PTH123
                length = os.fstat(file.fileno()).st_size if self.length is None else self.length
                if length > MAX_BYTES:
                    raise UsageError(f"{self} is too large: the limit is {MAX_BYTES // 2**20} MB")
                file.seek(self.start)
                return file.read(length)
        except OSError as error:
            raise UsageError(f"cannot read {self}: {error.strerror}") from None

    def __str__(self) -> str:
        return self.path if self.length is None else "the picture"


@dataclass(frozen=True, slots=True)
class Picture:
    """Two pictures are equal when their bytes are, wherever they lie."""

    key: str  # a hash of the bytes
    size: tuple[int, int] = field(compare=False)  # width and height, upright
    span: Span = field(compare=False)

    def open(self) -> Image.Image:
        """RGB and upright, at full size, with white for what is transparent."""
        with opened(self.span.read(), str(self.span)) as image:
            return upright(image)


def inspect(span: Span) -> Picture:
    """Decodes the picture, so that a broken one is found now and not hours into training."""
    content = span.read()
    with opened(content, str(span)) as image:
        width, height = image.size
        image.draft("L", (1, 1))  # a JPEG is still read to its end, at a fraction of the work
        image.load()
        if image.getexif().get(ExifTags.Base.Orientation) in SIDEWAYS:
            width, height = height, width
    return Picture(hashlib.sha256(content).hexdigest()[:32], (width, height), span)
