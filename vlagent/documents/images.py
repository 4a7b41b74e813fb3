"""Opens a picture as RGB pixels, upright and of a bounded size."""

import io
import warnings
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from vlagent.errors import UsageError

ImageSource = str | Path | bytes | Image.Image

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")  # not EPS, which Pillow hands to Ghostscript
MAX_PIXELS = 40_000_000
MAX_SIDE = 1600


def load_image(source: ImageSource) -> np.ndarray:
    """Height × width × RGB, scaled down to `MAX_SIDE`. What is transparent becomes white."""
    name = str(source) if isinstance(source, str | Path) else "the image"
    too_large = f"{name} is too large: the limit is {MAX_PIXELS // 10**6} megapixels"
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            if isinstance(source, Image.Image):
                return _pixels(source)
            with Image.open(
                io.BytesIO(source) if isinstance(source, bytes) else source, "r", FORMATS
            ) as image:
                return _pixels(image)
    except FileNotFoundError:
        raise UsageError(f"no such file: {name}") from None
    except Image.DecompressionBombError:
        raise UsageError(too_large) from None
    except Image.UnidentifiedImageError:
        raise UsageError(f"{name} is not a picture in a known format ({', '.join(FORMATS)})") from None
    except (OSError, SyntaxError, ValueError) as error:  # Pillow's decoders raise all three
        raise UsageError(f"cannot read {name}: {getattr(error, 'strerror', None) or error}") from None


def _pixels(image: Image.Image) -> np.ndarray:
    if image.width * image.height > MAX_PIXELS:
        raise Image.DecompressionBombError
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((MAX_SIDE, MAX_SIDE), Image.Resampling.BOX)
    image = ImageOps.exif_transpose(image).convert("RGBA")
    return np.array(Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB"))
