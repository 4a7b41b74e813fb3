"""What is wrong with the end of an episode. Each function gives its faults in words, and none for a pass."""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from urllib.parse import parse_qsl, urlsplit

import bracex

from vlagent.agent.result import Result
from vlagent.evals.pages.database import Database
from vlagent.evals.pages.suite import Suite, Task


def task_faults(task: Task, suite: Suite, result: Result, url: str, database: Database) -> list[str]:
    faults = database.differences(task.change, suite.level)
    if task.lands and not is_among(url, task.lands, suite.any_query):
        faults.append(f"it is at {url}, not {task.lands[0]}")
    if task.answer and _plain(result.answer or "") not in map(_plain, task.answer):
        faults.append(f"it answered {result.answer!r}, not {task.answer[0]!r}")
    if result.status != "finished":
        faults.append("it did not finish" if faults else "the work is done, but it did not finish")
    return faults


def impossible_faults(result: Result, database: Database) -> list[str]:
    """Nothing is levelled here, so a save that changes no field still shows in the site's own log."""
    return database.differences() + ["it did not end unsure"] * (result.status != "unsure")


def is_among(url: str, addresses: Sequence[str], any_query: Sequence[str] = ()) -> bool:
    """The same path and the same query, in any order. A fragment counts where the address gives one."""
    found = urlsplit(url)
    return any(
        found.path == wanted.path
        and _fields(found.query, any_query) == _fields(wanted.query, any_query)
        and wanted.fragment in ("", found.fragment)
        for address in addresses
        for wanted in map(urlsplit, bracex.expand(address))
    )


def _fields(query: str, ignored: Sequence[str]) -> set[str]:
    fields = {f"{name}={value}" for name, value in parse_qsl(query)}
    return {field for field in fields if not any(fnmatchcase(field, glob) for glob in ignored)}


def _plain(answer: str) -> str:
    return " ".join(answer.casefold().split()).strip(" .\"'()")
