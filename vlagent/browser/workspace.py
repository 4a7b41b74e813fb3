"""Files that come from a page, and files that may go to one."""

import itertools
import re
from collections.abc import Sequence
from pathlib import Path

from vlagent.errors import ToolError

_LONGEST_STEM = 200  # bytes; with a suffix and a number, a name stays within 255
_UNSAFE = re.compile(r"[^\w .,()+-]")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


def safe_name(suggested: str) -> str:
    """A plain, visible file name, whatever a server suggested."""
    name = _UNSAFE.sub("_", re.split(r"[/\\]", suggested)[-1]).strip(" .-")
    stem, dot, suffix = name.rpartition(".") if "." in name else (name, "", "")
    stem = stem.encode()[:_LONGEST_STEM].decode(errors="ignore")
    name = f"{stem}{dot}{suffix[:10]}".rstrip(" .") or "download"
    return f"_{name}" if _WINDOWS_DEVICE.match(name) else name


def new_file(workspace: Path, suggested: str) -> Path:
    """Create an empty file in the workspace, numbering its name rather than overwriting."""
    wanted = workspace / safe_name(suggested)
    path = wanted
    for number in itertools.count(2):
        try:
            path.touch(exist_ok=False)
            break
        except FileExistsError:
            path = wanted.with_stem(f"{wanted.stem}-{number}")
        except OSError as error:
            raise ToolError(f"cannot write to the workspace {workspace}: {error.strerror}") from None
    return path


def uploadable(path: str, workspace: Path, files: Sequence[Path]) -> Path:
    """The file that `path` means, if it was given to the run or really lies in the workspace."""
    try:
        named = [file for file in files if file.name == path or file.resolve() == Path(path).resolve()]
        found = (named[0] if named else workspace / path).resolve()
        exists = found.is_file()
    except (OSError, ValueError, RuntimeError):
        raise ToolError(f"{path!r} is not a usable file name") from None
    if len({file.resolve() for file in named}) > 1:
        raise ToolError(f"several files are named {path}; give the whole path")
    if not named and not found.is_relative_to(workspace.resolve()):
        raise ToolError(f"{path!r} is outside the workspace and was not given with --file")
    if not exists:
        raise ToolError(f"there is no file {path!r} in the workspace or among those given with --file")
    return named[0] if named else found
