"""One entry of a recipe's `data`."""

from pathlib import Path
from typing import Literal

from pydantic import PositiveInt

from vlagent.model.config import Settings

Role = Literal[
    "image", "audio", "captions", "question", "answer", "conversation", "instruction", "box", "point"
]
BoxFormat = Literal["xywh", "xyxy", "cxcywh", "yxyx"]
Units = Literal["pixels", "fractions", "percent", "thousandths"]


class Source(Settings):
    """Data that needs more than its path. docs/data.md explains each setting."""

    path: str  # a file, folder, glob, brace pattern or hf:NAME
    images: Path | None = None  # the folder that pictures' or clips' names start from
    columns: dict[Role, str | list[str] | None] = {}  # None ignores a column with a usual name
    box_format: BoxFormat | None = None
    units: Units | None = None  # of boxes and points
    split: str | None = None
    config: str | None = None  # of a Hugging Face data set, as is the revision
    revision: str | None = None
    limit: PositiveInt | None = None  # read only the first rows
