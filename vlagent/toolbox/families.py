"""The tools that `--tools` turns on: a family by its name, or a user's own from a Python file."""

import runpy
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from vlagent.errors import UsageError
from vlagent.toolbox import memory, python, search, text_files
from vlagent.toolbox.tool import Tool

TEAM = "team"  # it changes the policy, which brings its own tools
FAMILIES: dict[str, tuple[Tool, ...]] = {
    "files": (text_files.list_files, text_files.read_file, text_files.write_file),
    "search": (search.search_documents,),
    "python": (python.run_python,),
    "memory": (memory.remember, memory.recall),
    TEAM: (),
}


def parted(given: Iterable[Tool | str | Path] | str | Path | None) -> tuple[list[Tool], list[str]]:
    """The tools themselves, and the names of families and files as a job keeps them."""
    tools, names = [], []
    for each in [given] if isinstance(given, str | Path) else given or ():
        if isinstance(each, Tool):
            tools.append(each)
        elif isinstance(each, str | Path):
            parts = [str(each)] if Path(each).is_file() else str(each).split(",")
            names += [_checked(part.strip()) for part in parts]
        else:
            raise UsageError(f"{getattr(each, '__name__', each)} is not a tool; decorate it with @tool()")
    return tools, names


def tools_named(names: Iterable[str], may_remember: bool = True) -> list[Tool]:
    found = (tool for name in names for tool in (FAMILIES[name] if name in FAMILIES else tools_in(name)))
    return [tool for tool in found if may_remember or tool is not memory.remember]


def _checked(name: str) -> str:
    if name.lower() in FAMILIES:
        return name.lower()
    if not name.endswith(".py"):
        raise UsageError(f"--tools {name!r}: expected {', '.join(FAMILIES)}, or a Python file")
    path = str(Path(name).expanduser().absolute())
    tools_in(path)
    return path


def tools_in(path: str) -> tuple[Tool, ...]:
    if not Path(path).is_file():
        raise UsageError(f"no such file: {path}")
    return _loaded(path, Path(path).stat().st_mtime_ns)


@cache
def _loaded(path: str, _changed: int) -> tuple[Tool, ...]:
    if (folder := str(Path(path).parent)) not in sys.path:
        sys.path.append(folder)  # for the modules beside it
    try:
        defined = runpy.run_path(path)
    except Exception as error:
        raise UsageError(f"{path}: {type(error).__name__}: {error}") from None
    if not (tools := tuple(value for value in defined.values() if isinstance(value, Tool))):
        raise UsageError(f"{path} has no function decorated with @tool()")
    return tools
