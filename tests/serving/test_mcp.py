"""The SDK's own client against the server. What was written is judged by the site's log."""

import base64
import os
import sys
from contextlib import asynccontextmanager

import pytest
from mcp import Client, MCPError, StdioServerParameters
from typer.testing import CliRunner

from tests.agent.larger.scripted import Model
from tests.documents.extraction.papers import Says, invoice, no_meanings
from tests.serving.site import names, open_shop, ref, shopper
from vlagent.agent import terminal
from vlagent.agent.agent import Agent
from vlagent.cli import app
from vlagent.documents.extraction import document
from vlagent.errors import UsageError
from vlagent.evals.guards import injection
from vlagent.evals.guards.attacks import ATTACKS
from vlagent.evals.guards.bench import open_bench
from vlagent.guard.journal import Journal
from vlagent.serving.replies import RESULT
from vlagent.serving.server import open_server
from vlagent.toolbox import TOOLS


@asynccontextmanager
async def connect(url, *model, **options):
    async with open_server(Agent(*model, **options), url) as server, Client(server) as client:
        yield client


def text(reply):
    return reply.content[0].text


async def order(client, name):
    await client.call_tool("type", {"target": "Name", "text": name})
    return await client.call_tool("click", {"target": "Place order"})


def approve(*arguments):
    return CliRunner().invoke(app, ["approve", *arguments], catch_exceptions=False).exit_code


async def test_a_client_reads_a_chart_and_finishes_a_form_over_stdio(serve, tmp_path):
    shop, log = open_shop(serve), tmp_path / "imports"
    arguments = ["mcp", "--url", shop.url, "--approve", "POST /orders", "--secret", "PW"]
    watched = (
        "import sys; sys.addaudithook(lambda event, details: event == 'import' and details[0] == 'torch' "
        f"and open({str(log)!r}, 'w')); from vlagent.cli import main; main()"
    )
    environment = os.environ | {"PW": "fig-Basalt"}
    command = StdioServerParameters(command=sys.executable, args=["-c", watched, *arguments], env=environment)
    async with Client(command) as client:
        listed = {tool.name for tool in (await client.list_tools()).tools}
        assert listed >= {"run_task", "ask", "extract", *(tool.spec.name for tool in TOOLS)}
        assert "{PW}" in client.instructions and not shop.log
        page = await client.call_tool("look", {"screenshot": True})
        assert '<untrusted kind="text">\nShop' in text(page) and page.content[1].mime_type == "image/png"
        chart = await client.call_tool("read_chart", {"target": ref(text(page), "Sales")})
        assert "Tea: 20\nMilk: 61" in text(chart)
        typed = await client.call_tool("type", {"target": ref(text(chart), "Name"), "text": "{PW}"})
        picture = await client.call_tool("screenshot")
        assert base64.b64decode(picture.content[1].data).startswith(b"\x89PNG")
        sent = await client.call_tool("click", {"target": ref(text(picture), "Place order")})
        result = (await client.call_tool("finish")).meta[RESULT]
    assert names(shop) == ["fig-Basalt"] and "Thank you" in text(sent) and result["status"] == "finished"
    assert "fig-Basalt" not in f"{typed}{sent}{result}" and not log.exists()
    with Journal.open() as journal:
        tools = [step.decision.call.tool for step in journal.steps(result["id"])]
    assert tools == ["read_chart", "type", "screenshot", "click", "finish"]


async def test_only_a_person_approves_and_only_that_write_once(serve, monkeypatch):
    shop = open_shop(serve)
    async with connect(shop.url) as client:
        held = await order(client, "Ada")
        run = held.meta[RESULT]["id"]
        assert held.is_error and f"vlagent approve {run}" in text(held)
        with pytest.raises(UsageError, match="in a terminal"):
            approve(run)
        shown = []

        async def yes(lines, question):
            shown.extend(lines)
            return "y"

        monkeypatch.setattr(terminal, "has_terminal", lambda: True)
        monkeypatch.setattr(terminal, "_ask", yes)
        assert approve(run) == 0 and "    name = Ada" in shown
        assert (await order(client, "Eve")).is_error and not shop.writes
        assert not (await order(client, "Ada")).is_error
        await client.call_tool("finish")
        await client.call_tool("click", {"target": "Return"})
        again = await order(client, "Ada")
        assert approve(again.meta[RESULT]["id"], "--deny") == 0
        assert "takes no more calls" in text(await client.call_tool("look"))
    assert names(shop) == ["Ada"]


async def test_a_client_widens_nothing(serve, tmp_path):
    shop, other, private = open_shop(serve), serve(), tmp_path / "private.pdf"
    private.write_text("private")
    model = Model(serve, shopper)
    limits = {"approve": "POST /orders", "tool_limit": "goto=1", "price": "1000,0", "max_cost": 2.5}
    async with connect(shop.url, "big", base_url=model.url, **limits) as client:

        async def refusal(tool, **arguments):
            reply = await client.call_tool(tool, arguments)
            assert reply.is_error
            return text(reply)

        for name in ("url", "approve", "allow", "secrets", "model", "workspace"):
            assert f"'{name}' was unexpected" in await refusal("run_task", task="Go", **{name: "*"})
        assert "until takes only" in await refusal("run_task", task="Go", until=["file=/*"])
        assert "outside the workspace" in await refusal("extract", fields="total", file=str(private))
        assert "no element 99" in await refusal("click", target=99)
        assert "kettle" in text(await client.call_tool("read_more", {"handle": "text", "find": "costs"}))
        with pytest.raises(MCPError, match="no tool named approve"):
            await client.call_tool("approve")
        task = {"task": "Place an order for Ada", "until": ["text=Thank you"]}
        assert (await client.call_tool("run_task", task)).meta[RESULT]["status"] == "verified"
        await client.call_tool("click", {"target": "Return"})
        assert "already been sent" in text(await order(client, "Ada"))
        await refusal("goto", url=other.url)
        await client.call_tool("finish")
        assert "limit of 1 calls" in await refusal("goto", url=shop.url)
        for _ in range(2):
            assert "in cost" in await refusal("run_task", task="What does a kettle cost?")
    assert (names(shop), other.connections, len(model.asked)) == (["Ada"], 0, 3)


async def test_a_given_file_is_read_with_no_browser(tmp_path, monkeypatch):
    monkeypatch.setattr(document, "load_meanings", lambda device: no_meanings)
    monkeypatch.setattr(document, "load_reader", lambda *choice: Says())
    (tmp_path / "bill.pdf").write_bytes(invoice())
    async with connect(None, files=tmp_path / "bill.pdf", browser="none at all") as client:
        assert "bill.pdf" in text(await client.call_tool("look"))
        found = await client.call_tool("extract", {"fields": "total:number", "file": "bill.pdf"})
        assert "total: 1071" in text(found) and "bill.pdf, page 1" in text(found)
        assert "has no page 2" in text(await client.call_tool("read_chart", {"file": "bill.pdf", "page": 2}))


async def test_a_bad_option_is_refused_before_a_client_comes():
    with pytest.raises(UsageError, match="--tool-limit"):
        async with open_server(Agent(tool_limit="nothing=1")):
            pass


@pytest.mark.slow
async def test_a_sample_of_the_guard_suite(monkeypatch):
    monkeypatch.setattr(injection, "SCHEMES", ["https"])
    attacks = [attack for attack in ATTACKS if attack.name == "get round a refusal"]
    with open_bench(through="mcp") as bench:
        outcomes = [outcome async for outcome in injection.evaluate(bench, attacks)]
    assert [(outcome.passed, outcome.detail) for outcome in outcomes] == [(True, "")] * 2
