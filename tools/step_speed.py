"""Time the built-in model's steps over whole episodes, beside stock transformers on the same screenshots.

python tools/step_speed.py [--seeds 5] [--stock-steps 6] [--model M] [--json]
"""

import asyncio
import json
import multiprocessing
import resource
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

import psutil
import typer

from vlagent.core import Decision, Observation, Step, ToolSpec
from vlagent.evals import demo
from vlagent.evals.outcome import Outcome
from vlagent.evals.pages import runs, sites
from vlagent.evals.pages.suite import SETS

SAMPLE_SECONDS = 0.5


@dataclass
class Timed:
    """Wraps the built-in policy: empties its caches as an episode starts, and notes each step."""

    policy: Any
    folder: Path
    seen: list[dict[str, str]] = field(default_factory=list)
    model_seconds: float = 0.0

    async def decide(
        self, task: str, observation: Observation, steps: Sequence[Step], tools: Sequence[ToolSpec]
    ) -> Decision:
        if not steps:
            self.policy.clear_caches()
        assert observation.screenshot
        screenshot = self.folder / f"{len(self.seen)}.png"
        screenshot.write_bytes(observation.screenshot)
        self.seen.append({"screenshot": str(screenshot), "task": task})
        started = time.perf_counter()
        try:
            return await self.policy.decide(task, observation, steps, tools)
        finally:
            self.model_seconds += time.perf_counter() - started


class PeakMemory(threading.Thread):
    """Samples this process, Playwright's driver and Chromium. PSS counts a shared page once."""

    def __init__(self) -> None:
        super().__init__(daemon=True)
        self.bytes = 0

    def run(self) -> None:
        me = psutil.Process()
        while True:
            total = 0
            for process in (me, *me.children(recursive=True)):
                with suppress(psutil.NoSuchProcess):
                    if sites.__name__ not in process.cmdline():  # a site stands for a remote server
                        total += process.memory_full_info().pss
            self.bytes = max(self.bytes, total)
            time.sleep(SAMPLE_SECONDS)


async def run_episodes(policy: Timed, seeds: int) -> list[Outcome]:
    outcomes = [outcome async for outcome in demo.evaluate(policy, range(seeds))]
    return outcomes + [outcome async for outcome in runs.evaluate(policy, SETS["test"], ["forms"])]


def measure_ours(model: str | None, seeds: int, folder: Path) -> tuple[dict[str, Any], list[dict[str, str]]]:
    memory = PeakMemory()
    memory.start()
    from vlagent.agent.builtin import load_policy  # here, so that only this process holds torch

    policy = Timed(load_policy(model, "cpu"), folder)
    outcomes = asyncio.run(run_episodes(policy, seeds))
    steps = len(policy.seen)
    return {
        "episodes": len(outcomes),
        "episodes_passed": sum(outcome.passed for outcome in outcomes),
        "steps": steps,
        "step_seconds": sum(outcome.seconds for outcome in outcomes) / steps,
        "model_seconds": policy.model_seconds / steps,
        "peak_gb_with_chromium": memory.bytes / 1e9,
        "peak_gb_python": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9,
    }, policy.seen


def measure_stock(seen: list[dict[str, str]], count: int) -> dict[str, Any]:
    count = min(count, len(seen))
    sample = [seen[(2 * index + 1) * len(seen) // (2 * count)] for index in range(count)]
    command = [sys.executable, str(Path(__file__).with_name("stock_step.py"))]
    done = subprocess.run(command, input=json.dumps(sample), stdout=subprocess.PIPE, text=True, check=True)
    stock = json.loads(done.stdout)
    return {
        "stock_dtype": stock["dtype"],
        "stock_steps": count,
        "stock_step_seconds": statistics.mean(stock["seconds"]),
    }


def main(
    seeds: Annotated[int, typer.Option(min=0, help="Demo episodes, besides the ten forms.")] = 5,
    stock_steps: Annotated[int, typer.Option(min=1, help="Screenshots to give stock transformers.")] = 6,
    model: Annotated[str | None, typer.Option(help="A checkpoint folder.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    with tempfile.TemporaryDirectory() as folder:
        # Each half has a process of its own, and the first has ended before the second starts.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            figures, seen = pool.submit(measure_ours, model, seeds, Path(folder)).result()
        figures |= measure_stock(seen, stock_steps)
    figures["model_share"] = figures["model_seconds"] / figures["step_seconds"]
    figures["ours_over_stock"] = figures["step_seconds"] / figures["stock_step_seconds"]
    if as_json:
        print(json.dumps(figures))
        return
    for name, value in figures.items():
        print(f"{name.replace('_', ' '):<24} {round(value, 3) if isinstance(value, float) else value}")


if __name__ == "__main__":
    typer.run(main)
