"""What a tool may touch during one step."""

from dataclasses import dataclass, field
from pathlib import Path

from vlagent.browser import Browser
from vlagent.core import Observation
from vlagent.guard.secrets import Secrets


@dataclass
class Context:
    browser: Browser
    observation: Observation  # the one that the call was chosen on
    secrets: Secrets
    workspace: Path
    files: tuple[Path, ...] = ()
    downloads: tuple[Path, ...] = ()  # of this run, the newest last
    evidence: list[str] = field(default_factory=list)  # a tool adds to these two, for the run's result
    to_check: list[str] = field(default_factory=list)
