"""The colour of a button, as a picture small and plain enough to be encoded once for all its like."""

from functools import cache

import numpy as np
from PIL import Image

from vlagent.browser.crops import cut, to_png
from vlagent.core import Box

Colour = tuple[int, ...]

SIDE = 16
LEAST_CHROMA = 40  # between the strongest and weakest channel; under it a colour reads as grey
_STEP = 17  # 16 levels a channel


def fill_of(image: Image.Image) -> Colour:
    """The median of a few pixels, which lettering and borders do not sway."""
    pixels = np.asarray(image.resize((12, 12), Image.Resampling.NEAREST).convert("RGB")).reshape(-1, 3)
    return tuple(round(channel / _STEP) * _STEP for channel in np.median(pixels, axis=0))


def swatch(image: Image.Image, box: Box, background: Colour) -> bytes | None:
    """A flat PNG of the box's fill; None unless that is a clear colour, and not the page's own."""
    colour = fill_of(cut(image, box))
    return _flat(colour) if max(colour) - min(colour) >= LEAST_CHROMA and colour != background else None


@cache
def _flat(colour: Colour) -> bytes:
    return to_png(Image.new("RGB", (SIDE, SIDE), colour))
