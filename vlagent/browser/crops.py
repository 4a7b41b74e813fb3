"""Small pictures of the elements whose names do not say what they are."""

import io
import math

from PIL import Image

from vlagent.core import Box

LONG_SIDE = 128


def crop_region(image: Image.Image, box: Box) -> bytes:
    """A PNG of the box, shrunk only if its long side is over 128 pixels."""
    left = min(max(math.floor(box.x), 0), image.width - 1)
    top = min(max(math.floor(box.y), 0), image.height - 1)
    right = max(min(math.ceil(box.x + box.width), image.width), left + 1)
    bottom = max(min(math.ceil(box.y + box.height), image.height), top + 1)
    region = image.crop((left, top, right, bottom)).convert("RGB")
    region.thumbnail((LONG_SIDE, LONG_SIDE))
    return to_png(region)


def to_png(image: Image.Image) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "PNG", compress_level=1)
    return buffer.getvalue()
