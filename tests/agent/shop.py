"""A small site and a scripted policy, for the tests of the loop, flows, the command and the report."""

from html import escape

import pytest

from tests.servers import Response, redirect
from vlagent.core import Call, Decision, Target

FORM = """<title>Order</title><h1>New order</h1>
<form method=post action=/orders>
<p><label>Name: <input name=name></label> <label>Code * <input name=code></label></p>
<p><label>Size <select name=size><option>Small<option>Large</select></label>
<label><input type=checkbox name=gift> Gift wrap</label></p>
<button>Place order</button></form>
<p>Total: 1.10</p>
<table>
<tr><td>Order 7</td><td><a href="/view?id=7">View</a></td></tr>
<tr><td>Order 77</td><td><a href="/view?id=77">View</a></td></tr>
</table>
<a href=/other>Other page</a> <a href=/list.csv download>Export</a>"""

ROUTES = {
    "/": FORM,
    "POST /orders": redirect("/orders/1"),
    "/orders/1": "<title>Done</title><h1 class=done>Thank you</h1>",
    "/other": "<h1>Elsewhere</h1><a href=/>Home</a>",
    "/view": lambda request: f"<h1>Viewing {escape(request.query)}</h1>",
    "/list.csv": Response("a,b\n1,2\n", content_type="text/csv"),
}


@pytest.fixture
def shop(serve):
    return serve(ROUTES)


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr("vlagent.agent.conditions.PATIENCE_SECONDS", 0.2)


def call(tool, label=None, **arguments):
    return Call(tool=tool, target=Target(name=label) if label else None, arguments=arguments)


class Scripted:
    """Makes the given calls in order, then finishes."""

    def __init__(self, *calls):
        self.calls, self.seen = calls, []

    async def decide(self, task, observation, steps, tools):
        self.seen.append((task, observation, steps, tools))
        return Decision(call=self.calls[len(steps)] if len(steps) < len(self.calls) else call("finish"))
