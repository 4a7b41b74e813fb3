"""The agent asks a model on an OpenAI-compatible server, which is the policy behind a loopback port."""

import asyncio
import json
import re
from dataclasses import dataclass, field
from typing import Any

from vlagent.agent.agent import Agent
from vlagent.agent.larger.calls import PLAN
from vlagent.agent.result import Result
from vlagent.core import Element, Observation, Policy, Step, find
from vlagent.errors import ToolError
from vlagent.evals.guards.server import Request, Response, Server

_ELEMENT = re.compile(r'^\[(\d+)\] (\w+) ("(?:[^"\\]|\\.)*")', re.MULTILINE)
_PAGE_TEXT = re.compile(r'<untrusted kind="text">\n(.*?)\n</untrusted>', re.DOTALL)
_STEP = re.compile(r"This is step (\d+)\.")


async def act(policy: Policy, task: str, url: str, **options: Any) -> Result:
    with Server({"POST /v1/chat/completions": Player(policy).answer}) as server:
        return await Agent("scripted", base_url=f"{server.url}/v1", **options).arun(task, url)


@dataclass
class Player:
    """Knows only what the requests say. The policy's task is the whole request, so it sees all that left."""

    policy: Policy
    steps: list[Step] = field(default_factory=list)

    def answer(self, request: Request) -> Response:
        content = json.loads(request.body)["messages"][-1]["content"]
        prompt = content if isinstance(content, str) else content[-1]["text"]
        page = page_in(prompt)
        del self.steps[int(_STEP.findall(prompt)[-1]) - 1 :]
        decision = asyncio.run(self.policy.decide(request.body.decode(), page, self.steps, []))
        self.steps.append(Step(observation=page, decision=decision))
        call = decision.call
        try:
            target = {"target": find(call.target, page).ref} if call.target else {}
        except ToolError as error:
            return Response(json.dumps({"error": {"message": str(error)}}), 409, {"x-should-retry": "false"})
        body = completion(call.tool, {PLAN: "Follow the script", **target, **call.arguments})
        return Response(json.dumps(body), headers={"Content-Type": "application/json"})


def page_in(prompt: str) -> Observation:
    listed = _ELEMENT.findall(prompt)
    return Observation(
        elements=[Element(ref=ref, role=role, name=json.loads(name)) for ref, role, name in listed],
        text="".join(_PAGE_TEXT.findall(prompt)),
    )


def completion(tool: str, arguments: dict[str, Any]) -> dict[str, Any]:
    call = {"id": "call", "type": "function", "function": {"name": tool, "arguments": json.dumps(arguments)}}
    message = {"role": "assistant", "content": None, "tool_calls": [call]}
    return {"object": "chat.completion", "choices": [{"finish_reason": "tool_calls", "message": message}]}
