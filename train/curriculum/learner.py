"""A trained policy that tries a lesson, so that the expert can correct the states that it gets into."""

from collections.abc import Sequence

from vlagent.core import Call, Observation, Policy, Step
from vlagent.errors import Stop
from vlagent.toolbox import TOOLS

MOST_MISTAKES = 2  # after these the expert takes over, so that an episode still shows its later steps
_SPECS = [tool.spec for tool in TOOLS]


class Learner:
    def __init__(self, policy: Policy) -> None:
        self._policy = policy

    async def attempt(self, task: str, observation: Observation, steps: Sequence[Step]) -> Call | None:
        """The policy's call; None where the expert should act."""
        if mistakes(steps) >= MOST_MISTAKES:
            return None
        try:
            return (await self._policy.decide(task, observation, steps, _SPECS)).call
        except Stop:
            return Call(tool="give_up")


def mistakes(steps: Sequence[Step]) -> int:
    return sum(step.decision.call not in step.correction for step in steps)
