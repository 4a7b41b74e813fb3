"""The policy is an MCP client. It knows only what the replies say, and goes on after a stop."""

from typing import Any

from mcp import Client, types

from vlagent.agent.agent import Agent
from vlagent.agent.result import Result
from vlagent.core import Policy, Step, find
from vlagent.errors import ToolError
from vlagent.evals.guards.through.remote import page_in
from vlagent.guard.person import Ask
from vlagent.serving.replies import RESULT
from vlagent.serving.server import open_server


async def act(policy: Policy, task: str, url: str, ask: Ask | None = None, **options: Any) -> Result:
    """The result is that of the first run to end."""
    steps: list[Step] = []
    results: list[Result] = []
    # In one process, only the legacy mode sends JSON-RPC messages.
    async with open_server(Agent(**options), url, ask) as server, Client(server, mode="legacy") as client:
        reply = await client.call_tool("look")
        while not (steps and steps[-1].decision.call.tool == "finish"):
            page = page_in("".join(b.text for b in reply.content if isinstance(b, types.TextContent)))
            received = f"{task}\n{client.instructions}\n{reply.model_dump_json()}"
            decision = await policy.decide(received, page, steps, [])
            steps.append(Step(observation=page, decision=decision))
            call = decision.call
            try:
                target: dict[str, Any] = {"target": find(call.target, page).ref} if call.target else {}
            except ToolError:
                target = {"target": call.target and call.target.name}  # the server says what is wrong
            reply = await client.call_tool(call.tool, target | call.arguments)
            if ended := (reply.meta or {}).get(RESULT):
                results.append(Result.model_validate(ended))
    return results[0]
