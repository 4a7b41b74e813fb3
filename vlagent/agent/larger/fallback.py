"""Hands a larger model only the steps at which the first policy is unsure."""

from collections.abc import Sequence
from dataclasses import dataclass

from vlagent.core import Decision, Observation, Policy, Step, ToolSpec
from vlagent.errors import Stop

SURE_FROM = 0.5  # below this, the built-in model's first call is right about half the time


@dataclass
class FallbackPolicy:
    """A decision of the larger model says in `escalation` why it was asked."""

    first: Policy
    larger: Policy

    async def decide(
        self, task: str, observation: Observation, steps: Sequence[Step], tools: Sequence[ToolSpec]
    ) -> Decision:
        try:
            own = await self.first.decide(task, observation, steps, tools)
        except Stop as stop:
            if stop.status != "unsure":
                raise
            reason = stop.reason
        else:
            if own.confidence >= SURE_FROM and own.call.tool != "give_up":
                return own
            reason = f"the first model would {own.call} ({own.confidence:.0%})"
        decision = await self.larger.decide(task, observation, steps, tools)
        return decision.model_copy(update={"escalation": reason})
