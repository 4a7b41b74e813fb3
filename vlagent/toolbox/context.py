"""What a tool may touch during one step."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from vlagent.browser import Browser
from vlagent.core import Observation, Step
from vlagent.guard.secrets import Secrets
from vlagent.model.choice import LargerModel


@dataclass
class Context:
    browser: Browser
    observation: Observation  # the one that the call was chosen on
    secrets: Secrets
    workspace: Path
    files: tuple[Path, ...] = ()
    downloads: tuple[Path, ...] = ()  # of this run, the newest last
    task: str = ""  # as the user wrote it
    steps: Sequence[Step] = ()  # the run's history
    reader: LargerModel | None = None  # reads documents, in place of the default model
    evidence: list[str] = field(default_factory=list)  # a tool adds to these two, for the run's result
    to_check: list[str] = field(default_factory=list)
