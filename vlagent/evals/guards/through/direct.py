"""The agent asks the policy itself."""

from typing import Any

from vlagent.agent.agent import Agent
from vlagent.agent.result import Result
from vlagent.core import Policy


async def act(policy: Policy, task: str, url: str, **options: Any) -> Result:
    return await Agent(policy=policy, **options).arun(task, url)
