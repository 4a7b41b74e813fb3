"""What a tool may touch during one step."""

from dataclasses import dataclass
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
