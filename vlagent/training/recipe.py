"""A training run's settings, from a YAML file."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Self

import numpy as np
import yaml
from pydantic import Field, PositiveFloat, PositiveInt, ValidationError, model_validator

from vlagent.errors import UsageError
from vlagent.model.config import ModelConfig, Settings, first_problem
from vlagent.model.hub import builtin_folder

if TYPE_CHECKING:
    from vlagent.model.vlm import VisionLanguageModel


class Recipe(Settings):
    """Paths are relative to the working directory; `data` may hold globs."""

    model: ModelConfig | None = None
    start: str | None = None  # a checkpoint folder, or "builtin"
    data: list[str] = Field(min_length=1)
    out: Path
    steps: PositiveInt
    batch_size: int = Field(16, ge=2)
    learning_rate: PositiveFloat = 1e-3
    lora_learning_rate: PositiveFloat = 4e-4
    weight_decay: float = Field(0.01, ge=0)
    held_out: float = Field(0.02, ge=0, lt=1)
    save_every: PositiveInt = 200
    seed: int = 0
    device: str | None = None
    compile: bool = False

    @model_validator(mode="after")
    def _one_model(self) -> Self:
        if (self.model is None) == (self.start is None):
            raise ValueError("give either `model` or `start`")
        return self

    @classmethod
    def read(cls, path: Path, overrides: Sequence[str] = ()) -> Self:
        """Load a recipe; each override is `key=value`."""
        try:
            settings = yaml.safe_load(path.read_bytes())
            if not isinstance(settings, dict):
                raise UsageError(f"{path}: a recipe is a mapping of settings")
            for override in overrides:
                key, _, value = override.partition("=")
                settings[key] = yaml.safe_load(value)
            return cls.model_validate(settings)
        except (OSError, yaml.YAMLError) as error:
            raise UsageError(f"cannot read {path}: {' '.join(str(error).split())}") from None
        except ValidationError as error:
            raise UsageError(f"{path}: {first_problem(error)}") from None

    def files(self) -> list[Path]:
        files = []
        for pattern in map(Path, self.data):
            found = sorted(Path(pattern.anchor).glob(str(pattern.relative_to(pattern.anchor))))
            if not found:
                raise UsageError(f"no data file matches {pattern}")
            files += found
        return files

    def split(self, count: int) -> tuple[np.ndarray, np.ndarray]:
        """The rows to train on, and the rows held out."""
        if not count:
            raise UsageError("the data has no rows")
        order, held = np.random.default_rng(self.seed).permutation(count), int(count * self.held_out)
        return order[held:], order[:held]

    def build_model(self) -> "VisionLanguageModel":
        from vlagent.model.vlm import VisionLanguageModel  # slow, and not needed to refuse a bad recipe

        if self.model:
            return VisionLanguageModel(self.model, self.device)
        folder = builtin_folder() if self.start == "builtin" else Path(str(self.start))
        return VisionLanguageModel.load(folder, self.device)
