"""Tools that list, read and write text files in the workspace."""

import os
import tempfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from vlagent.browser.workspace import uploadable
from vlagent.errors import ToolError
from vlagent.toolbox.context import Context
from vlagent.toolbox.reading import LONGEST_TEXT
from vlagent.toolbox.tool import tool

MOST_LISTED = 200
LONGEST_NAME = 255  # bytes


@tool(browser=False)
def list_files(context: Context) -> str:
    """List the files in the workspace. Use it to see what is there."""
    names = [name_of(file, context) for file in islice(files_of(context), MOST_LISTED + 1)]
    names[MOST_LISTED:] = [f"(only the first {MOST_LISTED} are listed)"] * (len(names) > MOST_LISTED)
    return "\n".join(names) or "(no files)"


@tool(browser=False)
def read_file(context: Context, path: str) -> str:
    """Read a text file in the workspace. Use it to see what a file says."""
    # Masked before it is cut, which could otherwise leave half a secret.
    text = context.secrets.mask(text_of(uploadable(path, context.workspace, context.files), 2 * LONGEST_TEXT))
    if len(text) > LONGEST_TEXT:
        return f"{text[:LONGEST_TEXT]}\n(cut after {LONGEST_TEXT:,} characters)"
    return text or "(the file is empty)"


def _holds(context: Context, path: str, text: str) -> bool:
    file, content = _inside(context, path), _encoded(text)
    return file.is_file() and file.stat().st_size == len(content) and file.read_bytes() == content


def _is_free(context: Context, path: str, text: str) -> None:
    file = _inside(context, path)
    if file.exists() and not _holds(context, path, text):
        raise ToolError(f"{path} already exists, and is never overwritten; choose another name")
    if blocking := next((folder for folder in file.parents if folder.is_file()), None):
        raise ToolError(f"{blocking.name} is a file, not a folder")


@tool("write", already_done=_holds, settle=0, precheck=_is_free, browser=False)
def write_file(context: Context, path: str, text: str) -> str:
    """Write text to a file in the workspace. Use it to save a result or a note."""
    file = _inside(context, path)
    file.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=file.parent, prefix=".") as whole:
        whole.write(_encoded(text))
        whole.flush()
        os.link(whole.name, file)  # all or nothing, and unlike a rename it replaces no file
    return f"saved {path}"


def files_of(context: Context) -> Iterator[Path]:
    """Those given to the run, then the workspace's. Hidden ones, and links that lead out, are left out."""
    yield from dict.fromkeys(context.files)
    for folder, folders, names in os.walk(context.workspace):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for file in (Path(folder, name) for name in sorted(names) if not name.startswith(".")):
            is_new = file not in context.files
            if is_new and file.is_file() and file.resolve().is_relative_to(context.workspace):
                yield file


def name_of(file: Path, context: Context) -> str:
    return str(file.relative_to(context.workspace)) if file.is_relative_to(context.workspace) else file.name


def text_of(file: Path, most: int) -> str:
    """Its first characters."""
    try:
        with file.open(encoding="utf-8-sig") as stream:
            text = stream.read(most)
    except UnicodeDecodeError:
        text = "\0"
    except OSError as error:
        raise ToolError(f"cannot read {file.name}: {error.strerror}") from None
    if "\0" in text or text.startswith("%PDF-"):
        raise ToolError(f"{file.name} is not UTF-8 text; for a PDF or a picture, use ask or extract")
    return text


def _inside(context: Context, path: str) -> Path:
    try:
        file = (context.workspace / path).resolve()
    except (OSError, ValueError, RuntimeError):
        raise ToolError(f"{path!r} is not a usable file name") from None
    if not file.is_relative_to(context.workspace):
        raise ToolError(f"{path!r} is outside the workspace")
    parts = file.relative_to(context.workspace).parts
    # A hidden file, such as a git hook, may be run by another program.
    if not parts or any(part.startswith(".") or len(_encoded(part)) > LONGEST_NAME for part in parts):
        raise ToolError(f"{path!r} is not a usable file name: it is empty, hidden or too long")
    return file


def _encoded(text: str) -> bytes:
    return text.encode(errors="replace")
