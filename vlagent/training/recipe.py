"""A training run's settings, from a YAML file."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    PositiveFloat,
    PositiveInt,
    ValidationError,
    model_validator,
)

from vlagent.errors import UsageError
from vlagent.model.config import MAX_LONGEST_SIDE, ModelConfig, Settings, first_problem
from vlagent.model.hub import builtin_folder
from vlagent.training.data import Source
from vlagent.training.data.bad import MAX_BAD


def _sources(given: Any) -> Any:
    listed = given if isinstance(given, list) else [given]
    return [{"path": str(each)} if isinstance(each, str | Path) else each for each in listed]


Sources = Annotated[list[Source], BeforeValidator(_sources)]
Folder = Annotated[Path, AfterValidator(Path.expanduser)]


class Recipe(Settings):
    """docs/training.md explains each setting. Paths are relative to the working directory."""

    model_config = ConfigDict(allow_inf_nan=False)

    model: ModelConfig | None = None
    start: str | None = None  # a checkpoint folder, or "builtin"
    out: Folder

    data: Sources = Field(min_length=1)
    validation: Sources = []
    held_out: float = Field(default=0.02, ge=0, lt=1)
    max_bad: float = Field(default=MAX_BAD, ge=0, le=1)
    cache: Folder | None = None
    cache_pictures: bool = True

    steps: PositiveInt | None = None
    epochs: PositiveFloat | None = None
    batch_size: PositiveInt = 16
    learning_rate: PositiveFloat | None = None
    lora_learning_rate: PositiveFloat = 4e-4
    pretrained_learning_rate: PositiveFloat = 2e-5
    weight_decay: float = Field(default=0.01, ge=0)
    tune_encoder: bool = False
    save_every: PositiveInt = 200
    seed: int = Field(default=0, ge=0, lt=2**32)

    device: str | None = None
    precision: Literal["fp32", "bf16"] | None = None
    micro_batch_size: PositiveInt | None = None
    gradient_checkpointing: bool = False
    sharding: Literal["ddp", "fsdp"] | None = None
    compile: bool = False

    # align and meanings
    loss: Literal["infonce", "sigmoid"] = "infonce"
    logit_scale: float = Field(default=16.0, gt=0, le=100)
    learn_logit_scale: bool = True
    text_side: Literal["embeddings", "states"] = "embeddings"

    # finetune
    tune: Literal["projector", "lora", "full"] = "lora"
    lora_rank: PositiveInt | None = None
    longest_side: int | None = Field(default=None, gt=0, le=MAX_LONGEST_SIDE)
    pack: PositiveInt = 8
    max_tokens: PositiveInt = 4096

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if (self.model is None) == (self.start is None):
            raise ValueError("give either `model` or `start`")
        if not (self.steps or self.epochs):
            raise ValueError("give `steps` or `epochs`")
        return self

    @classmethod
    def read(cls, path: Path, overrides: Sequence[str] = ()) -> Self:
        """Load a recipe. Each override is `key=value`, and a key may go deeper, as in `model.llm.name`."""
        try:
            settings = yaml.load(path.read_bytes(), _Loader)
            if not isinstance(settings, dict):
                raise UsageError(f"{path}: a recipe is a mapping of settings")
            for override in overrides:
                _override(settings, override)
            return cls.model_validate(settings)
        except (OSError, yaml.YAMLError) as error:
            raise UsageError(f"cannot read {path}: {' '.join(str(error).split())}") from None
        except ValidationError as error:
            raise UsageError(f"{path}: {first_problem(error)}") from None

    @property
    def start_folder(self) -> Path:
        return builtin_folder() if self.start == "builtin" else Path(str(self.start)).expanduser()

    @property
    def cache_folder(self) -> Path:
        """By default beside `out`, so that stages and runs in one folder share it."""
        return self.cache or self.out.resolve().parent / "vlagent-cache"

    @property
    def picture_cache(self) -> Path | None:
        return self.cache_folder if self.cache_pictures and not self.tune_encoder else None


class _Loader(yaml.SafeLoader):
    """Refuses a repeated key, of which YAML would silently keep the last."""

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        keys = [key.value for key, _ in node.value]
        for index, (key, _) in enumerate(node.value):
            if key.value in keys[:index]:
                raise yaml.YAMLError(f"line {key.start_mark.line + 1} sets `{key.value}` a second time")
        return super().construct_mapping(node, deep)


def _override(settings: dict[str, Any], override: str) -> None:
    key, equals, value = override.partition("=")
    if not equals:
        raise UsageError(f"--set takes KEY=VALUE, not {override}")
    *parents, name = key.strip().split(".")
    for parent in parents:
        if not isinstance(inner := settings.get(parent, {}), dict):
            raise UsageError(f"cannot set {key}: `{parent}` is not a mapping")
        settings[parent] = settings = dict(inner)  # a copy, since a YAML alias may share it
    settings[name] = yaml.safe_load(value)
