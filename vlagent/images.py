"""Opens a picture as RGB pixels, upright and of a bounded size."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps
from pillow_heif import register_heif_opener

from vlagent.errors import UsageError

ImageSource = str | Path | bytes | Image.Image

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "HEIF")  # not EPS, which Pillow hands to Ghostscript
MAX_PIXELS = 125_000_000  # a phone takes 108, and an A3 scan at 600 dpi has 70
MAX_SIDE = 1600

# `MAX_PIXELS` refuses these. Set once, because `catch_warnings` is not safe on threads.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)
register_heif_opener(thumbnails=False)


class UnknownFormat(UsageError):
    """The file is not a picture at all."""


def load_image(source: ImageSource) -> np.ndarray:
    """Height × width × RGB, scaled down to `MAX_SIDE`."""
    with opened(source, str(source) if isinstance(source, str | Path) else "the image") as image:
        return np.array(upright(image, MAX_SIDE))


@contextmanager
def opened(source: ImageSource, name: str, frame: int = 0) -> Iterator[Image.Image]:
    """The picture, not yet decoded. Whatever is wrong with it, now or in the block, is a `UsageError`."""
    try:
        if isinstance(source, Image.Image):
            yield _bounded(source)
        else:
            file = io.BytesIO(source) if isinstance(source, bytes) else source
            with Image.open(file, "r", FORMATS) as image:
                if frame:
                    image.seek(frame)
                yield _bounded(image)
    except FileNotFoundError:
        raise UsageError(f"no such file: {name}") from None
    except Image.DecompressionBombError:
        raise UsageError(f"{name} is too large: the limit is {MAX_PIXELS // 10**6} megapixels") from None
    except Image.UnidentifiedImageError:
        raise UnknownFormat(f"{name} is not a picture in a known format ({', '.join(FORMATS)})") from None
    except (OSError, SyntaxError, ValueError, EOFError, TypeError) as error:  # the decoders raise them all
        raise UsageError(f"cannot read {name}: {getattr(error, 'strerror', None) or error}") from None


def upright(image: Image.Image, max_side: int | None = None) -> Image.Image:
    """An RGB copy, turned as its EXIF data says. What is transparent becomes white, unless that hides all."""
    if image.mode.startswith("I;16"):  # `convert` would clip it to white
        image = image.convert("I").point(lambda grey: grey / 256)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    if max_side:
        image.thumbnail((max_side, max_side), Image.Resampling.BOX)
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode == "RGB":
        return image
    on_white = _laid_on("white", image)
    hidden = np.min(on_white.getextrema()) > 215 and np.ptp(image.getchannel("A").getextrema()) > 128
    return _laid_on("black", image) if hidden else on_white


def _laid_on(colour: str, image: Image.Image) -> Image.Image:
    ground = Image.new("RGB", image.size, colour)
    ground.paste(image, mask=image)
    return ground


def _bounded(image: Image.Image) -> Image.Image:
    if image.width * image.height > MAX_PIXELS:
        raise Image.DecompressionBombError
    return image
