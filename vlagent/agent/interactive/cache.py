"""The steps that each `act` took, as flow steps in a YAML file that can be committed."""

import hashlib
import tempfile
from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

import yaml
from filelock import FileLock
from pydantic import BaseModel, ValidationError

from vlagent.agent.flows.file import Flow, read_flow
from vlagent.errors import UsageError
from vlagent.model.files import write_whole

VERSION = 1
Mode = Literal["use", "frozen", "refresh", "off"]
Steps = list[dict[str, Any] | str]
_HEAD = "# What each act did, by test. Commit this file. Delete an act to have the model do it afresh.\n"


class _File(BaseModel):
    version: int = VERSION
    acts: dict[str, dict[str, Steps]] = {}


@dataclass
class ActCache:
    """One scope of a file, such as a test. Nothing is written until `save`."""

    path: Path
    scope: str = "session"
    mode: Mode = "use"
    heal: bool = False
    _fresh: dict[str, Steps] = field(default_factory=dict)
    _asked: Counter[str] = field(default_factory=Counter)

    def key(self, task: str) -> str:
        """The same words may mean other steps the second time."""
        self._asked[task] += 1
        return task if self._asked[task] == 1 else f"{task} ({self._asked[task]})"

    def get(self, key: str) -> Steps | None:
        return self._read().acts.get(self.scope, {}).get(key) if self.mode in ("use", "frozen") else None

    def put(self, key: str, steps: Steps) -> None:
        if self.mode in ("use", "refresh"):
            self._fresh[key] = steps

    def flow(self, key: str, steps: Steps) -> Flow:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "act.yaml"
            path.write_text(yaml.safe_dump({"steps": steps}, sort_keys=False), encoding="utf-8")
            try:
                return replace(read_flow(path), path=self.path)
            except UsageError as error:
                raise UsageError(str(error).replace(str(path), f"{self.path}, act {key!r}")) from None

    def save(self) -> None:
        """Other processes may be saving other scopes of the file."""
        if not self._fresh:
            return
        name = hashlib.sha256(f"{Path.home()} {self.path.resolve()}".encode()).hexdigest()[:16]
        try:
            with FileLock(Path(tempfile.gettempdir()) / f"vlagent-{name}.lock"):
                acts = self._read().acts
                acts[self.scope] = (acts.get(self.scope, {}) if self.mode == "use" else {}) | self._fresh
                whole = {"version": VERSION, "acts": dict(sorted(acts.items()))}
                text = _HEAD + yaml.safe_dump(whole, sort_keys=False, allow_unicode=True, width=1_000_000)
                write_whole(self.path, lambda path: path.write_text(text, encoding="utf-8"))
        except OSError as error:
            raise UsageError(f"cannot write {self.path}: {error.strerror}") from None

    def _read(self) -> _File:
        try:
            # As a flow is read, so that 007 and no stay text.
            stored = yaml.load(self.path.read_bytes(), Loader=yaml.BaseLoader) or {}
            if isinstance(stored, dict) and stored.get("version", str(VERSION)) != str(VERSION):
                raise UsageError(f"{self.path} has version {stored['version']}; this vlagent reads {VERSION}")
            return _File.model_validate(stored)
        except FileNotFoundError:
            return _File()
        except OSError as error:
            raise UsageError(f"cannot read {self.path}: {error.strerror}") from None
        except (yaml.YAMLError, ValidationError):
            raise UsageError(f"{self.path} is not a file of cached acts; mend it, or delete it") from None
