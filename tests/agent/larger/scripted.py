"""A model server that plays a list of replies, and pages to decide on."""

import json

from tests import tiny
from tests.servers import Response
from vlagent.agent.larger.loading import larger_policy
from vlagent.core import Box, Element, Observation
from vlagent.evals.guards.through.remote import completion
from vlagent.model.choice import choose_models
from vlagent.toolbox import TOOLS

SPECS = [tool.spec for tool in TOOLS]
PAGE = Observation(
    url="http://shop.test/",
    elements=[
        Element(ref=1, role="textbox", name="Name", box=Box(0, 0, 8, 8)),
        Element(ref=2, role="select", name="Size", options=("Small", "Large")),
        Element(ref=3, role="button", name="Save"),
    ],
    text="Order form",
    screenshot=tiny.png("white"),
)


def calls(tool, **arguments):
    return completion(tool, {"my_plan": "go on", **arguments})


def says(text, finish_reason="stop"):
    return {"choices": [{"finish_reason": finish_reason, "message": {"role": "assistant", "content": text}}]}


def writes(tool, **arguments):
    return says(json.dumps({"my_plan": "go on", "call": {"tool": tool, "arguments": arguments}}))


def fails(status, message, **more):
    body = json.dumps({"error": {"message": message, **more}})
    return Response(body, status, {"retry-after-ms": "1"}, "application/json")


class Model:
    """The last reply is repeated. A reply may be a function of the request's body."""

    def __init__(self, serve, *replies):
        self.replies, self.asked = list(replies), []
        self.server = serve({"POST /v1/chat/completions": self._answer})
        self.url = f"{self.server.url}/v1"

    def policy(self, **options):
        return larger_policy(choose_models("big", self.url, **options)[1])

    async def decide(self, page=PAGE, steps=(), tools=SPECS, **options):
        return await self.policy(**options).decide("Save the order", page, steps, tools)

    def _answer(self, request):
        self.asked.append(json.loads(request.body))
        reply = self.replies.pop(0) if len(self.replies) > 1 else self.replies[0]
        return reply(self.asked[-1]) if callable(reply) else reply


def text_of(body):
    content = body["messages"][-1]["content"]
    return content if isinstance(content, str) else content[-1]["text"]
