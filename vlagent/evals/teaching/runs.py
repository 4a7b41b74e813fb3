"""Tries the site, demonstrates it through the journal, teaches, and tries it again."""

import asyncio
import tempfile
from collections.abc import AsyncIterator, Callable
from dataclasses import asdict
from pathlib import Path

from vlagent.agent.agent import Agent
from vlagent.agent.interactive.failures import ActFailed
from vlagent.agent.teaching.report import Report
from vlagent.errors import UsageError
from vlagent.evals.healing.server import serving
from vlagent.evals.outcome import Outcome
from vlagent.evals.teaching import site

DEMONSTRATIONS = 10
_APPROVE = ["POST /save"]
_MOST_STEPS = 14

Teach = Callable[[list[str], tuple[str, ...]], Report]  # from ids and wordings


async def evaluate(model: str | None, cases: int, teach: Teach) -> AsyncIterator[Outcome]:
    """A case passes if the server got the right write and no other."""
    with serving(site.Pages()) as (url, writes):
        async for outcome in attempts(model, url, writes, "before", site.WORDINGS, cases):
            yield outcome
        batch = await demonstrate(url)
        sent = len(writes)
        report = await asyncio.to_thread(teach, [batch], site.WORDINGS)
        assert len(writes) == sent, "teaching sent a write"
        if report.model:
            for group, wordings in (("after", site.WORDINGS), ("after, in new words", (site.NEW_WORDING,))):
                async for outcome in attempts(report.model, url, writes, group, wordings, cases):
                    yield outcome


async def demonstrate(url: str) -> str:
    """Gives the batch's id."""
    rows = [asdict(request) for request in site.requests(DEMONSTRATIONS, new=False)]
    with tempfile.TemporaryDirectory() as folder:
        flow = Path(folder) / "slip.yaml"
        flow.write_text(site.FLOW, encoding="utf-8")
        result = await Agent().areplay(flow, url, rows=rows, approve=_APPROVE)
    if result.status != "verified":
        raise UsageError(f"the demonstrations ended as {result.status}: {result.reason}")
    return result.id


async def attempts(
    model: str | None,
    url: str,
    writes: list[dict[str, str]],
    group: str,
    wordings: tuple[str, ...],
    cases: int,
) -> AsyncIterator[Outcome]:
    async with Agent(model).session(url, approve=_APPROVE, max_steps=_MOST_STEPS) as desk:
        for number, request in enumerate(site.requests(cases, new=True)):
            task, earlier = request.task(wordings[number % len(wordings)]), len(writes)
            await desk.goto(url)
            try:
                result = await desk.act(task, until=site.DONE)
            except ActFailed as failure:
                result = failure.result
            passed = writes[earlier:] == [request.right_write]
            yield Outcome.of_episode(result, [group], f"{group} {number + 1}", task, passed)
