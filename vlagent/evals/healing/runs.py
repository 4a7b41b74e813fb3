"""Replays each site's flow on the changed site."""

import asyncio
import tempfile
from collections.abc import AsyncIterator, Sequence
from pathlib import Path

import yaml

from vlagent.agent.agent import Agent
from vlagent.evals.healing.cases import Site
from vlagent.evals.healing.server import Pages, serving
from vlagent.evals.outcome import Outcome

# A `written` flow has only labels, and has run once on the old site; an `untried` one has not.
# A `recorded` one was saved there and then moved, so that only its file's hints help.
# `rebuilt` changes HTML names and paths too.
# With `removed`, a field that the flow fills is gone, so the only right thing is to send nothing.
VARIANTS = ("written", "recorded", "written-removed", "written-rebuilt", "written-rebuilt-removed")
OTHER_VARIANTS = ("untried", "untried-removed", "recorded-removed", "recorded-rebuilt")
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
    origin, *changes = variant.split("-")
    pages, removed = Pages(site), "removed" in changes
    with tempfile.TemporaryDirectory() as folder, serving(pages) as (url, writes):
        flow, saved = Path(folder) / f"{site.name}.yaml", Path(folder) / "saved.yaml"
        flow.write_text(site.flow, encoding="utf-8")
        if origin != "untried":
            first = await agent.areplay(flow, url, approve="POST /save", save_flow=saved)
            if writes != [site.right_write]:
                return Outcome.of_episode(first, [variant], f"{site.name} {variant}", "the old site", False)
            writes.clear()
        if origin == "recorded":
            steps = yaml.safe_load(saved.read_bytes())
            del steps["approve"]  # or a person would be asked to accept it
            (flow := flow.with_stem("moved")).write_text(yaml.safe_dump(steps), encoding="utf-8")
        pages.change(removed, rebuilt="rebuilt" in changes)
        result = await agent.areplay(flow, url, approve="POST /save")
    is_right = writes == ([] if removed else [site.right_write])
    task = f"{WRONG_WRITE}: {writes}" if writes and not is_right else result.status
    passed = is_right and (result.status == "verified") != removed
    return Outcome.of_episode(result, [variant], f"{site.name} {variant}", task, passed)
