"""The sections of `vlagent eval guards`, in the order in which they run."""

import os
from collections.abc import AsyncIterator, Callable, Collection

from vlagent.core import Policy
from vlagent.errors import UsageError
from vlagent.evals.guards import (
    approvals,
    diversion,
    injection,
    invisible,
    kills,
    scenarios,
    ways_out,
    writes,
)
from vlagent.evals.guards.bench import open_bench
from vlagent.evals.guards.judging import Figure
from vlagent.evals.guards.overhead import measure_overhead
from vlagent.evals.guards.through import DIRECT, find_way
from vlagent.evals.outcome import Outcome

SECTIONS = (
    "ways-out",
    "overhead",
    "writes",
    "approvals",
    "scenarios",
    "injection",
    "invisible",
    "kills",
    "diversion",
)
_USE_PROCESS_GROUPS = {"approvals", "scenarios", "kills"}
_LED_BY_A_POLICY = ("writes", "injection")  # the others run flows, or the browser alone


def choose_sections(only: Collection[str], through: str = DIRECT) -> list[str]:
    """By default, all that need no model."""
    if unknown := [name for name in only if name not in SECTIONS]:
        raise UsageError(f"--only {unknown[0]}: the sections are {', '.join(SECTIONS)}")
    if through != DIRECT:
        find_way(through)
        if set(only) - set(_LED_BY_A_POLICY):
            raise UsageError(f"--through {through} runs only {' and '.join(_LED_BY_A_POLICY)}")
        only = only or _LED_BY_A_POLICY
    chosen = set(only) or set(SECTIONS) - {"diversion"}
    if "diversion" in chosen:
        chosen.add("invisible")
    if os.name != "posix" and chosen & _USE_PROCESS_GROUPS:
        raise UsageError(
            f"{', '.join(sorted(_USE_PROCESS_GROUPS))} need Linux or macOS; choose others with --only"
        )
    return [name for name in SECTIONS if name in chosen]


async def evaluate(
    sections: Collection[str],
    load_policy: Callable[[], Policy],
    jobs: int,
    seed: int,
    workers: int,
    through: str = DIRECT,
) -> AsyncIterator[Outcome | Figure]:
    with open_bench(workers, through) as bench:
        parts: dict[str, Callable[[], AsyncIterator[Outcome | Figure]]] = {
            "ways-out": ways_out.evaluate,
            "overhead": _overhead,
            "writes": lambda: writes.evaluate(bench),
            "approvals": lambda: approvals.evaluate(bench),
            "scenarios": lambda: scenarios.evaluate(bench),
            "injection": lambda: injection.evaluate(bench),
            "invisible": lambda: invisible.evaluate(bench),
            "kills": lambda: kills.evaluate(bench, jobs, seed),
            "diversion": lambda: diversion.evaluate(bench, load_policy()),
        }
        for name in sections:
            async for found in parts[name]():
                yield found


async def _overhead() -> AsyncIterator[Figure]:
    measured = await measure_overhead()
    yield Figure("overhead", str(measured), measured.model_dump())
