"""Replays each site's flow on the changed site."""

import asyncio
import tempfile
from collections.abc import AsyncIterator, Sequence
from pathlib import Path

from vlagent.agent.agent import Agent
from vlagent.evals.healing.cases import Site
from vlagent.evals.healing.server import Pages, serving
from vlagent.evals.outcome import Outcome

# A `written` flow has only labels. A `recorded` one also has `seen`, `effect` and `sends`.
# With `-removed`, a field that the flow fills is gone too, so the only right thing is to send nothing.
VARIANTS = ("written", "recorded", "written-removed", "recorded-removed")
WRONG_WRITE = "wrong write"


async def evaluate(
    agent: Agent, sites: Sequence[Site], variants: Sequence[str], log: Path | None, workers: int
) -> AsyncIterator[Outcome]:
    """Cases that `log` has are not run again."""
    lines = log.read_text(encoding="utf-8").splitlines() if log and log.exists() else []
    earlier = {outcome.case: outcome for outcome in map(Outcome.model_validate_json, lines)}
    slots = asyncio.Semaphore(workers)

    async def one(site: Site, variant: str) -> Outcome:
        if outcome := earlier.get(f"{site.name} {variant}"):
            return outcome
        async with slots:
            outcome = await run_case(agent, site, variant)
        if log:
            with log.open("a", encoding="utf-8") as file:
                file.write(outcome.model_dump_json() + "\n")
        return outcome

    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(one(site, variant)) for site in sites for variant in variants]
    for task in tasks:
        yield task.result()


async def run_case(agent: Agent, site: Site, variant: str) -> Outcome:
    removed = variant.endswith("-removed")
    pages = Pages(site, changed=variant != "unchanged", removed=removed)
    with tempfile.TemporaryDirectory() as folder, serving(pages) as (url, writes):
        flow = Path(folder) / f"{site.name}.yaml"
        flow.write_text(site.flow(recorded=variant.startswith("recorded")), encoding="utf-8")
        result = await agent.areplay(flow, url, approve=["POST /save"])
    is_right = writes == ([] if removed else [site.right_write])
    task = f"{WRONG_WRITE}: {writes}" if writes and not is_right else result.status
    passed = is_right and (result.status == "verified") != removed
    return Outcome.of_episode(result, [variant], f"{site.name} {variant}", task, passed)
