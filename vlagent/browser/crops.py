"""Small pictures of the elements whose names do not say what they are."""

import io
import math

from PIL import Image

from vlagent.core import Box

LONG_SIDE = 128


def crop_region(image: Image.Image, box: Box) -> bytes:
    """A PNG of the box, shrunk only if its long side is over 128 pixels."""
    region = cut(image, box)
    region.thumbnail((LONG_SIDE, LONG_SIDE))
    return to_png(region)


def cut(image: Image.Image, box: Box) -> Image.Image:
    """The part of the box that lies in the image; at least one pixel."""
    left = min(max(math.floor(box.x), 0), image.width - 1)
    top = min(max(math.floor(box.y), 0), image.height - 1)
    right = max(min(math.ceil(box.x + box.width), image.width), left + 1)
    bottom = max(min(math.ceil(box.y + box.height), image.height), top + 1)
    return image.crop((left, top, right, bottom)).convert("RGB")


def to_png(image: Image.Image) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "PNG", compress_level=1)
    return buffer.getvalue()
