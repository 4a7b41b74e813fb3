"""What a model is made of. A checkpoint stores this beside the trained weights."""

import json
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveInt, ValidationError

from vlagent.errors import UsageError

VERSION = 1
CONFIG_FILE = "vlagent.json"
WEIGHTS_FILE = "trained.safetensors"
MAX_LONGEST_SIDE = 4096


class Settings(BaseModel):
    """Settings in which a misspelt key is an error."""

    model_config = ConfigDict(extra="forbid")


class Source(Settings):
    """A pretrained part: a Hugging Face name or a folder."""

    name: str
    revision: str | None = None
    layers: PositiveInt | None = None  # keep only the first ones


class EncoderConfig(Source):
    library: Literal["transformers", "open_clip"] = "transformers"
    pretrained: str | None = None  # open_clip's tag or file, for a name that carries no weights
    crop_size: PositiveInt | None = None  # encode small squares at this size, not whole tiles
    summary: bool = False  # append the encoder's own embedding of the whole tile to each patch


class ProjectorConfig(Settings):
    kind: Literal["linear", "mlp", "pixel_shuffle", "grid", "region"] = "mlp"
    factor: PositiveInt = 2  # pixel_shuffle merges factor² patches; grid and region pool to factor² cells
    hidden: PositiveInt = 768
    pretrained: bool = False  # start from the connector in the encoder's checkpoint


class PointerConfig(Settings):
    sentence_encoder: Source
    sentence_lora_rank: int = 0
    width: int = 192
    layers: int = 2
    shortlist: int = 24
    give_up_above: float = Field(default=0.5, gt=0, le=1)  # the doubt at which it will not commit


class ModelConfig(Settings):
    version: int = VERSION
    encoder: EncoderConfig
    projector: ProjectorConfig = ProjectorConfig()
    llm: Source
    lora_rank: NonNegativeInt = 0
    longest_side: int | None = Field(
        default=None, gt=0, le=MAX_LONGEST_SIDE
    )  # scale pictures to it, and tile them
    tuned: list[Literal["encoder", "llm"]] = []  # pretrained parts whose own weights were trained
    pointer: PointerConfig | None = None

    def sources(self) -> list[Source]:
        """The parts that come from the Hugging Face hub or a folder."""
        encoder = [self.encoder] if self.encoder.library == "transformers" else []
        return [*encoder, self.llm, *([self.pointer.sentence_encoder] if self.pointer else [])]


def read_config(folder: Path) -> ModelConfig:
    path = folder / CONFIG_FILE
    if not path.is_file():
        raise UsageError(f"no model at {folder}: expected a checkpoint folder with {CONFIG_FILE}")
    try:
        stored = json.loads(path.read_text(encoding="utf-8"))
        if stored["version"] <= VERSION:
            return ModelConfig.model_validate(stored)
    except ValidationError as error:
        raise UsageError(f"{path}: {first_problem(error)}") from None
    except (ValueError, KeyError, TypeError):
        raise UsageError(f"{path} is not a vlagent model config") from None
    raise UsageError(f"{path} has format version {stored['version']}; upgrade vlagent to load it")


def first_problem(error: ValidationError) -> str:
    problem = error.errors()[0]
    place = ".".join(map(str, problem["loc"]))
    return f"{place}: {problem['msg']}" if place else problem["msg"]
