"""Run a policy on the demo site with many seeds, judged by the server's own record."""

import io
from collections.abc import AsyncIterator, Iterable, Sequence
from dataclasses import dataclass

from PIL import Image

from vlagent.agent.loop import run_loop
from vlagent.agent.options import RunOptions
from vlagent.agent.session import Session
from vlagent.core import Decision, Observation, Policy, Step, ToolSpec
from vlagent.demo import DemoSite, InvoiceSite
from vlagent.evals.outcome import Outcome


async def evaluate(
    policy: Policy, seeds: Iterable[int], blank_chart: bool = False, invoice: bool = False
) -> AsyncIterator[Outcome]:
    for seed in seeds:
        with InvoiceSite(seed) if invoice else DemoSite(seed) as site:
            if blank_chart and isinstance(site, DemoSite):
                site.chart = _grey(site.chart) or site.chart
            options = RunOptions().updated(**site.options)
            async with Session.open(site.url, options) as session:
                result = await run_loop(session, policy, site.task)
        # The site says when a value is wrong, so a second try would be a guess and not a reading.
        sent = [submission.value for submission in site.submissions]
        passed = result.status == "verified" and [each.correct for each in site.submissions] == [True]
        outcome = Outcome.of_episode(
            result, ["invoice demo" if invoice else "demo"], f"seed {seed}", site.task, passed
        )
        outcome.detail += f"; the server got {sent} and wanted {site.expected}"
        yield outcome


@dataclass
class BlankPixels:
    """A policy that sees flat grey in place of every screenshot and crop, the earlier steps' too."""

    policy: Policy

    async def decide(
        self, task: str, observation: Observation, steps: Sequence[Step], tools: Sequence[ToolSpec]
    ) -> Decision:
        steps = [step.model_copy(update={"observation": _blanked(step.observation)}) for step in steps]
        return await self.policy.decide(task, _blanked(observation), steps, tools)


def _blanked(observation: Observation) -> Observation:
    elements = [element.model_copy(update={"crop": _grey(element.crop)}) for element in observation.elements]
    return observation.model_copy(update={"screenshot": _grey(observation.screenshot), "elements": elements})


def _grey(png: bytes | None) -> bytes | None:
    if png is None:
        return None
    blank = io.BytesIO()
    Image.new("RGB", Image.open(io.BytesIO(png)).size, "grey").save(blank, "PNG", compress_level=1)
    return blank.getvalue()
