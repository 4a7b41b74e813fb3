"""What a run may do, and for how long. The fields mirror the options of `vlagent run`."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar
from urllib.parse import unquote, urlsplit

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from vlagent.agent.conditions import Condition
from vlagent.browser.start import BrowserOptions
from vlagent.core import Permission
from vlagent.errors import UsageError
from vlagent.guard.secrets import Secrets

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
    toolbox: Many[str] = ()  # the families and files that `tools` names
    http_auth: str | None = Field(default=None, repr=False)  # USER:{NAME}, where NAME is a secret
    retries: int = Field(default=3, gt=0, le=10)  # tries in all
    tool_limit: Many[str] = ()
    max_cost: float | None = Field(default=None, ge=0)
    max_steps: int | None = Field(default=None, gt=0)  # None is DEFAULT_STEPS
    max_seconds: float = Field(default=600, gt=0)
    workspace: Path | None = None  # None is a new folder under $VLAGENT_HOME
    dry_run: bool = False
    accept: bool = False  # what the flow proposes
    save_flow: Path | None = None
    headed: bool = False
    profile: Path | None = None
    storage_state: Path | None = None
    save_state: Path | None = None  # where a run that succeeds writes its storage state
    browser: str | None = None
    viewport: tuple[int, int] = (1280, 800)
    pixel_ratio: float = Field(default=1.0, gt=0)

    @property
    def read_only(self) -> bool:
        return set(self.grant) == {"read"}

    def without_password(self, url: str) -> tuple[str, Self]:
        """A user and password in the address become `http_auth`, so that neither is stored with it."""
        check_url(url)
        parts = urlsplit(url)
        if not (parts.username and parts.password):
            return url, self
        secrets = {**self.secrets, "HTTP_PASSWORD": unquote(parts.password)}
        options = self.updated(secrets=secrets, http_auth=f"{unquote(parts.username)}:{{HTTP_PASSWORD}}")
        return parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl(), options

    def secrets_for(self, url: str | None) -> Secrets:
        keys = {key: key.partition("@") for key in self.secrets}
        values = {name: self.secrets[key] for key, (name, _, _) in keys.items()}
        return Secrets(values, {name: origin for name, _, origin in keys.values() if origin}, url)

    def for_browser(self, url: str | None) -> BrowserOptions:
        return BrowserOptions(
            executable=self.browser,
            headed=self.headed,
            profile=self.profile,
            storage_state=self.storage_state,
            viewport=self.viewport,
            pixel_ratio=self.pixel_ratio,
            tries=self.retries,
            http_auth=self._credentials(url),
        )

    def _credentials(self, url: str | None) -> tuple[str, str, str] | None:
        if self.http_auth is None:
            return None
        match, secrets = re.fullmatch(r"([^:]+):\{(\w+)\}", self.http_auth), self.secrets_for(url)
        if not (match and match[2] in secrets.values and (origin := secrets.homes[match[2]])):
            raise UsageError("--http-auth takes USER:{NAME}, where NAME is a --secret that has an origin")
        return match[1], secrets.values[match[2]], str(origin)

    def updated(self, **changes: Any) -> Self:
        """A checked copy; a change of None is no change. Raises UsageError."""
        given = {name: value for name, value in changes.items() if value is not None}
        try:
            options = type(self)(**{name: getattr(self, name) for name in self.model_fields_set} | given)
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
        for file in (*self.files, self.storage_state):
            if file and not file.is_file():
                raise UsageError(f"no such file: {file}")
        if self.save_state and (self.save_state.is_dir() or not self.save_state.parent.is_dir()):
            raise UsageError(f"cannot write a file at {self.save_state}")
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
        raise UsageError(
            f"not a web address: {url.rpartition('@')[2]!r}; give one such as https://example.com/"
        )
