"""The model's policy, with its shortlist open to view."""

import asyncio
from collections.abc import Sequence

from vlagent.agent.builtin import ModelPolicy
from vlagent.core import Element, Observation, ToolSpec


class ShortlistingPolicy(ModelPolicy):
    async def shortlist(
        self, task: str, observation: Observation, tools: Sequence[ToolSpec]
    ) -> list[Element]:
        """The elements that the model reads at a task's first step."""
        prompt = await asyncio.to_thread(self._builder.build, task, observation, (), tools, self._shortlist)
        return prompt.elements
