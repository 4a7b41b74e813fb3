"""From a job's choice of a larger model to its policy."""

from vlagent.agent.larger.fallback import FallbackPolicy
from vlagent.agent.larger.policy import LargerPolicy
from vlagent.core import Policy
from vlagent.model.choice import LargerModel, load_talker


def larger_policy(model: LargerModel, device: str | None = None, first: Policy | None = None) -> Policy:
    """With `first`, it takes only the steps at which that policy is unsure."""
    policy = LargerPolicy(load_talker(model, device), model.name, model.context_tokens)
    return FallbackPolicy(first, policy) if first else policy
