"""A small trained network that scores candidates for a field. It runs on numpy, so it starts at once."""

from collections.abc import Mapping
from functools import cache

import numpy as np
from safetensors.numpy import load_file

from vlagent.model.hub import builtin_folder

WEIGHTS = "fields.safetensors"
VERSION = "1"


class Ranker:
    """A score is a logit beside a score of 0 for "the document lacks this field"."""

    def __init__(self, weights: Mapping[str, np.ndarray]) -> None:
        self._weights = {name: np.asarray(weight, np.float32) for name, weight in weights.items()}

    def prepare(self, traits: np.ndarray) -> np.ndarray:
        """The part of the work that all fields share."""
        return self._layer("traits", traits)

    def scores(self, prepared: np.ndarray, known: np.ndarray, likeness: np.ndarray) -> np.ndarray:
        hidden = (
            prepared
            + self._layer("known", known)
            + self._layer("likeness", likeness.reshape(len(prepared), -1))
        )
        return self._layer("score", np.maximum(0, self._layer("hidden", np.maximum(0, hidden))))[:, 0]

    def _layer(self, name: str, inputs: np.ndarray) -> np.ndarray:
        return inputs.astype(np.float32) @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]


@cache
def builtin_ranker() -> Ranker:
    return Ranker(load_file(builtin_folder() / WEIGHTS))
