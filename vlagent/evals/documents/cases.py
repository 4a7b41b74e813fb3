"""Chooses the cases of a data folder, and runs them so that an interrupted evaluation resumes."""

import hashlib
import json
import random
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any, Literal, TypeVar

from vlagent.errors import UsageError
from vlagent.guard.home import state_file, write_privately

Part = Literal["even", "odd", "all"]
T = TypeVar("T")
VERSION = 1


@dataclass(frozen=True)
class Case:
    file: Path
    labels: dict[str, Any]  # its line of the index, or one of the line's questions

    @property
    def key(self) -> str:
        return f"{self.file.resolve()} {json.dumps(self.labels, sort_keys=True)}"


@dataclass(frozen=True)
class Finished:
    case: Case
    result: Any  # as JSON holds it; None after an error
    error: str
    seconds: float
    cpu_seconds: float


def read_cases(folder: Path, part: Part = "all", limit: int | None = None, *, each: str = "") -> list[Case]:
    """A case for each line of `index.jsonl`, counted from 0, or for `each` item of a list on those lines."""
    index = folder / "index.jsonl"
    try:
        lines = [line for line in index.read_text(encoding="utf-8-sig").split("\n") if line.strip()]
        entries = [json.loads(line) for line in {"even": lines[::2], "odd": lines[1::2], "all": lines}[part]]
        cases = [Case(folder / e["file"], labels) for e in entries for labels in (e[each] if each else [e])]
    except OSError as error:
        raise UsageError(f"cannot read {index}: {error.strerror}") from None
    except KeyError as error:
        raise UsageError(f"a line of {index} has no {error}") from None
    except (ValueError, TypeError) as error:
        raise UsageError(f"{index} must hold one JSON object a line: {error}") from None
    if not cases:
        raise UsageError(f"{index} has no cases in --part {part}")
    return sample(cases, limit)


def sample(cases: Sequence[T], limit: int | None) -> list[T]:
    """A seeded choice, in the original order. A higher limit keeps the cases of a lower one."""
    order = random.Random(0).sample(range(len(cases)), len(cases))
    return [cases[index] for index in sorted(order[:limit])]


def run_cases(
    name: str, cases: Sequence[Case], solve: Callable[[Case], Any], *, fresh: bool = False
) -> list[Finished]:
    """Solve each case that is not yet kept under `name`. The name must cover the model and its settings."""
    finished = []
    for count, case in enumerate(cases, 1):
        digest = hashlib.sha256(f"{VERSION} {name} {case.key}".encode()).hexdigest()
        path = state_file("evaluations", digest, ".json")
        outcome = None if fresh else _kept(path)
        how = "kept" if outcome else "done"
        if outcome is None:
            outcome = json.loads(text := json.dumps(_timed(solve, case)))
            if not outcome["error"]:
                write_privately(path, text)
        finished.append(Finished(case, **outcome))
        print(
            f"{count:>4}/{len(cases)}  {name}  {case.file.name}  {outcome['error'] or how}", file=sys.stderr
        )
    return finished


def share(passed: Iterable[bool]) -> str:
    marks = list(passed)
    return f"{sum(marks)}/{len(marks)} ({fmean(marks):.0%})" if marks else "no cases"


def _kept(path: Path) -> dict[str, Any] | None:
    with suppress(FileNotFoundError):
        return json.loads(path.read_bytes())
    return None


def _timed(solve: Callable[[Case], Any], case: Case) -> dict[str, Any]:
    start, cpu_start = time.perf_counter(), time.process_time()
    try:
        result, error = solve(case), ""
    except UsageError as fault:
        result, error = None, str(fault)
    seconds, cpu_seconds = time.perf_counter() - start, time.process_time() - cpu_start
    return {"result": result, "error": error, "seconds": seconds, "cpu_seconds": cpu_seconds}
