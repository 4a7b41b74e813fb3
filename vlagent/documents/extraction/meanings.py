"""What labels mean, across languages, by a pretrained sentence encoder."""

import threading
from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any

import numpy as np

from vlagent.model.config import Source

ENCODER = Source(
    name="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    revision="e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
)
_CAPACITY = 100_000


class Encoder:
    """Loads at first use, and remembers: the documents of a batch share most of their labels."""

    def __init__(self, source: Source = ENCODER, device: str | None = None) -> None:
        self._source, self._device = source, device
        self._known: dict[str, np.ndarray] = {}
        self._lock = threading.Lock()

    def __call__(self, texts: Sequence[str]) -> np.ndarray:
        """A unit vector a text; zeros for an empty one."""
        import torch

        with self._lock, torch.inference_mode():
            if len(self._known) > _CAPACITY:
                self._known.clear()
            if new := [text for text in dict.fromkeys(texts) if text not in self._known]:
                vectors = self._model(new).numpy() * np.array([[bool(text)] for text in new])
                self._known.update(zip(new, vectors, strict=True))
            return np.array([self._known[text] for text in texts])

    @cached_property
    def _model(self) -> Any:
        from vlagent.model.device import choose
        from vlagent.model.sentences import SentenceEncoder

        device, dtype = choose(self._device)
        return SentenceEncoder(self._source, dtype).to(device)


@cache
def load_meanings(device: str | None = None) -> Encoder:
    return Encoder(device=device)
