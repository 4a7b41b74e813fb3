"""What a run may do, and for how long. The fields mirror the options of `vlagent run`."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar
from urllib.parse import urlsplit

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from vlagent.agent.conditions import Condition
from vlagent.core import Permission
from vlagent.errors import UsageError

DEFAULT_STEPS = 30

T = TypeVar("T")
# `until="text=Done"` means one condition, not nine.
Many = Annotated[
    tuple[T, ...], BeforeValidator(lambda value: [value] if isinstance(value, str | os.PathLike) else value)
]


class RunOptions(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    files: Many[Path] = ()
    until: Many[str] = ()
    allow: Many[str] = ()
    allow_assets: Many[str] = ()
    approve: Many[str] = ()
    read: Many[str] = ()
    secrets: Mapping[str, str] = Field(default={}, repr=False)  # a key is NAME or NAME@ORIGIN
    grant: Many[Permission] = ()
    max_steps: int | None = Field(default=None, gt=0)  # None is DEFAULT_STEPS
    max_seconds: float = Field(default=600, gt=0)
    workspace: Path | None = None  # None is a new folder under $VLAGENT_HOME
    headed: bool = False
    profile: Path | None = None
    storage_state: Path | None = None
    browser: str | None = None
    viewport: tuple[int, int] = (1280, 800)
    pixel_ratio: float = Field(default=1.0, gt=0)

    @property
    def read_only(self) -> bool:
        return set(self.grant) == {"read"}

    def updated(self, **changes: Any) -> Self:
        """A checked copy; a change of None is no change. Raises UsageError."""
        given = {name: value for name, value in changes.items() if value is not None}
        try:
            options = type(self)(**dict(self) | given)
        except ValidationError as error:
            first = error.errors()[0]
            problem = "no such option" if first["type"] == "extra_forbidden" else first["msg"]
            raise UsageError(f"{first['loc'][0]}: {problem}") from None
        options.check()
        return options

    def check(self) -> None:
        """Refuse what can be seen to be wrong before a browser or model starts."""
        for condition in self.until:
            Condition.parse(condition)
        if self.read_only and self.approve:
            raise UsageError("--grant read sends no write, so --approve cannot go with it")
        for file in (*self.files, self.storage_state):
            if file and not file.is_file():
                raise UsageError(f"no such file: {file}")
        for folder in (self.workspace, self.profile):
            if folder and folder.exists() and not folder.is_dir():
                raise UsageError(f"not a folder: {folder}")


def check_url(url: str) -> None:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise UsageError(f"not a web address: {url!r}; give one such as https://example.com/")
