"""Loads a transformers image-text-to-text model as it was published."""

from typing import Any

import transformers

from vlagent.errors import UsageError
from vlagent.model.config import Source
from vlagent.model.device import choose
from vlagent.model.hub import locate


def load_whole(name: str, device: str | None) -> tuple[Any, Any]:
    """Its processor, and the model in the device's fast dtype."""
    place, dtype = choose(device)
    folder = locate(Source(name=name))
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        model = transformers.AutoModelForImageTextToText.from_pretrained(
            folder, dtype=dtype, device_map=place
        )
        processor = transformers.AutoProcessor.from_pretrained(folder)
    except (OSError, ValueError, ImportError) as error:
        cause = str(error).strip().splitlines()[0]
        raise UsageError(f"cannot load {name} as an image-text-to-text model: {cause}") from None
    return processor, model.eval()
