"""The folder of all state. Only its user can read what is in it."""

import hashlib
import os
import re
import tempfile
from pathlib import Path

from platformdirs import user_data_path

from vlagent.errors import UsageError


def home() -> Path:
    folder = Path(os.environ.get("VLAGENT_HOME") or user_data_path("vlagent", appauthor=False)).expanduser()
    return _made(folder).absolute()


def state_file(kind: str, run_id: str, suffix: str = "") -> Path:
    """Where a run keeps one kind of state. An id may be any text, so the name may be a digest of it."""
    name = run_id
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{4,63}", run_id):
        digest = hashlib.sha256(run_id.encode()).hexdigest()[:16]
        name = f"{re.sub(r'[^A-Za-z0-9]+', '-', run_id)[:40]}={digest}"
    return _made(home() / kind) / f"{name}{suffix}"


def write_privately(path: Path, text: str) -> None:
    """A kill leaves the old file or the new one."""
    descriptor, partial = tempfile.mkstemp(dir=path.parent, prefix=f"{path.name}.")
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            file.write(text)
        Path(partial).replace(path)
    finally:
        Path(partial).unlink(missing_ok=True)


def _made(folder: Path) -> Path:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise UsageError(f"cannot keep state in {folder}: {error.strerror}; set VLAGENT_HOME") from None
    return folder
