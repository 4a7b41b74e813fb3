"""`Agent`: the Python face of `vlagent run` and `vlagent replay`."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from vlagent.agent.background import run_blocking
from vlagent.agent.flows.file import read_flow
from vlagent.agent.flows.policy import FlowPolicy, options_for
from vlagent.agent.flows.tools import FLOW_TOOLS
from vlagent.agent.loop import run_loop
from vlagent.agent.options import RunOptions, check_url
from vlagent.agent.result import Result
from vlagent.agent.session import Ask, Session
from vlagent.agent.terminal import AskAtTerminal, has_terminal
from vlagent.core import Policy, Step
from vlagent.errors import UsageError
from vlagent.model.config import read_config
from vlagent.toolbox.tool import Tool


class Agent:
    """Runs tasks, each in a fresh browser. The model loads once, during the first run that needs it.

    `options` are the fields of `RunOptions`, and each run may replace any of them. `ask` is asked about
    writes that `approve` does not cover; by default that is the person at the terminal, if there is one.
    """

    def __init__(
        self,
        model: str | Path | None = None,
        policy: Policy | None = None,
        tools: Sequence[Tool] = (),
        *,
        device: str | None = None,
        ask: Ask | None = None,
        **options: Any,
    ) -> None:
        if model and policy:
            raise UsageError("give a model or a policy, not both")
        if model:
            read_config(Path(model).expanduser())  # the model itself loads only while the site opens
        for given in tools:
            if not isinstance(given, Tool):
                raise UsageError(
                    f"{getattr(given, '__name__', given)} is not a tool; decorate it with @tool()"
                )
        self.options = RunOptions().updated(**options)
        self._model, self._device = str(model) if model else None, device
        self._policy, self._tools, self._ask = policy, tuple(tools), ask

    def run(self, task: str, url: str | None = None, **options: Any) -> Result:
        """`arun`, for code that is not async. It works in Jupyter too."""
        return run_blocking(self.arun(task, url, **options))

    async def arun(
        self,
        task: str,
        url: str | None = None,
        *,
        on_step: Callable[[Step], None] | None = None,
        on_end: Callable[[Result], None] | None = None,
        **options: Any,
    ) -> Result:
        """Do `task`, starting at `url`. Bad input raises UsageError; every other ending is a `Result`."""
        if not task.strip():
            raise UsageError("the task is empty")
        checked = self.options.updated(**options)
        return await self._work(task, url, checked, self._tools, self._load_policy, on_step, on_end)

    def replay(self, flow: str | Path, url: str | None = None, **options: Any) -> Result:
        """`areplay`, for code that is not async."""
        return run_blocking(self.areplay(flow, url, **options))

    async def areplay(
        self,
        flow: str | Path,
        url: str | None = None,
        *,
        on_step: Callable[[Step], None] | None = None,
        on_end: Callable[[Result], None] | None = None,
        **options: Any,
    ) -> Result:
        """Follow a flow file, from `url` if given. The model loads only if the flow has a `do` step."""
        script = read_flow(Path(flow))
        script = replace(script, url=url or script.url)
        checked = options_for(script, self.options.updated(**options))

        async def load_policy() -> Policy:
            return FlowPolicy(script, await self._load_policy() if script.needs_model else None)

        task, tools = f"Replay {script.path.name}", (*self._tools, *FLOW_TOOLS)
        return await self._work(task, script.url, checked, tools, load_policy, on_step, on_end)

    async def _work(
        self,
        task: str,
        url: str | None,
        options: RunOptions,
        tools: Sequence[Tool],
        load_policy: Callable[[], Awaitable[Policy]],
        on_step: Callable[[Step], None] | None,
        on_end: Callable[[Result], None] | None,
    ) -> Result:
        if url is not None:
            check_url(url)
        ask = self._ask or (AskAtTerminal() if has_terminal() else None)
        loading = asyncio.ensure_future(load_policy())  # goes on while the browser starts
        try:
            async with Session.open(url, options, tools, ask) as session:
                return await run_loop(session, await loading, task, on_step=on_step, on_end=on_end)
        finally:
            loading.cancel()
            await asyncio.gather(loading, return_exceptions=True)

    async def _load_policy(self) -> Policy:
        if self._policy is None:
            self._policy = await asyncio.to_thread(_load_model, self._model, self._device)
        return self._policy


def _load_model(model: str | None, device: str | None) -> Policy:
    from vlagent.agent.builtin import load_policy  # imports torch

    return load_policy(model, device)
