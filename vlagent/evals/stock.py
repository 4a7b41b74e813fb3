"""The baseline for reading: SmolVLM as transformers runs it, with its default tiling and the faster dtype."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from PIL import Image

from vlagent.model.reader import DEFAULT_MODEL, without_full_stop


class Stock:
    """Loads at the first question; call `load` before timing it."""

    def __init__(self, model: str = DEFAULT_MODEL, device: str | None = None) -> None:
        self._name, self._device = model, device

    def load(self) -> None:
        _ = self._parts

    def answer(self, images: Sequence[Image.Image], question: str, max_tokens: int = 32) -> str:
        processor, model = self._parts
        content = [*({"type": "image"} for _ in images), {"type": "text", "text": question}]
        prompt = processor.apply_chat_template(
            [{"role": "user", "content": content}], add_generation_prompt=True
        )
        pictures = [image.convert("RGB") for image in images] or None
        inputs = processor(text=prompt, images=pictures, return_tensors="pt").to(model.device, model.dtype)
        tokens = model.generate(**inputs, max_new_tokens=max_tokens, do_sample=False)
        written = tokens[0, inputs["input_ids"].shape[1] :]
        return without_full_stop(processor.decode(written, skip_special_tokens=True))

    @cached_property
    def _parts(self) -> tuple[Any, Any]:
        from vlagent.model.whole import load_whole

        return load_whole(self._name, self._device)
