import io

import numpy as np
import pytest
from PIL import Image

from vlagent.errors import UsageError
from vlagent.images import MAX_SIDE, load_image


def encoded(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def test_bad_files_name_their_cause(tmp_path):
    cases = {
        "no such file": tmp_path / "missing.png",
        "Is a directory": tmp_path,
        "not a picture": b"%PDF-1.7",
        "truncated": encoded(Image.effect_noise((200, 200), 50))[:2000],
        "too large": encoded(Image.new("1", (12000, 12000))),
    }
    for cause, source in cases.items():
        with pytest.raises(UsageError, match=cause):
            load_image(source)


def test_transparency_becomes_white_and_size_is_bounded():
    given = Image.new("RGBA", (2 * MAX_SIDE, 100))
    pixels = load_image(given)
    assert pixels.shape == (50, MAX_SIDE, 3)
    assert np.all(pixels == 255)
    assert given.width == 2 * MAX_SIDE


def test_a_photo_is_turned_upright():
    exif = Image.Exif()
    exif[0x0112] = 6
    assert load_image(encoded(Image.new("RGB", (40, 20)), "JPEG", exif=exif)).shape == (40, 20, 3)
