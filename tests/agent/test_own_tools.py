"""The four guard scenarios with a user's own tool, judged by the log of the server that it calls."""

import subprocess
import sys
import threading

import httpx
import pytest

from tests.agent.shop import Scripted, call
from tests.servers import RESET, Response
from vlagent import Agent, tool
from vlagent.errors import UsageError
from vlagent.toolbox.faults import TryAgain

BUSY = Response("Try later", 503)
ORDER = call("order", sku="A-17")


class Depot:
    """`answers` are given in turn, each with whether the order is stored all the same."""

    def __init__(self, serve):
        self.rows, self.answers, self.can_tell, self.on_order = [], [], True, lambda: None
        self.server = serve({"POST /orders": self._order, "GET /orders": self._list})

    @property
    def posts(self):
        return len(self.server.writes)

    def agent(self, *calls, can_ask=True, **options):
        options = {"grant": "write", "approve": "TOOL order"} | options
        return Agent(policy=Scripted(*calls or [ORDER]), tools=tools_for(self.server.url, can_ask), **options)

    def _order(self, request):
        answer, stored = self.answers.pop(0) if self.answers else ("ok", True)
        self.rows += [request.form["sku"]] * stored
        self.on_order()
        return answer

    def _list(self, request):
        return self.rows if self.can_tell else BUSY


def tools_for(url, can_ask=True):
    client = httpx.Client(base_url=url, verify=False, trust_env=False, timeout=60)

    @tool()
    def orders() -> list:
        """List the orders."""
        return client.get("/orders").raise_for_status().json()

    @tool("write", already_done=(lambda sku: sku in orders.function()) if can_ask else None, settle=0)
    def order(sku: str, count: int = 1) -> str:
        """Order an article."""
        return client.post("/orders", data={"sku": sku}).raise_for_status().text

    return [orders, order]


@pytest.fixture
def depot(serve, monkeypatch):
    monkeypatch.setattr("vlagent.agent.calling.FIRST_PAUSE", 0)
    return Depot(serve)


@pytest.mark.parametrize(("busy", "status", "gets"), [(2, "finished", 3), (9, "failed", 3)])
def test_a_read_is_tried_again_up_to_the_cap(depot, busy, status, gets):
    answers = [BUSY, RESET] * busy
    depot.server.routes["GET /orders"] = lambda _: answers.pop() if len(answers) > busy else []
    assert (depot.agent(call("orders")).run("List").status, len(depot.server.log)) == (status, gets)


@pytest.mark.parametrize(("busy", "status", "rows"), [(2, "finished", ["A-17"]), (9, "failed", [])])
def test_a_write_that_the_lookup_does_not_show_is_sent_again_up_to_the_cap(depot, busy, status, rows):
    depot.answers = [(BUSY, False)] * busy
    assert (depot.agent().run("Order").status, depot.posts, depot.rows) == (status, 3, rows)


def test_a_tool_may_say_itself_that_it_did_nothing(depot):
    tries = []

    @tool("write")
    def order(sku: str) -> None:
        """Order an article."""
        tries.append(sku)
        if len(tries) == 1:
            raise TryAgain("locked")

    result = Agent(policy=Scripted(ORDER), tools=[order], grant="write", approve="TOOL order").run("Order")
    assert (result.status, len(tries)) == ("finished", 2)


@pytest.mark.parametrize("first", [ORDER, call("orders")])
def test_a_denial_ends_the_run_at_once(depot, first):
    depot.server.routes = {"/orders": Response("Not for you", 403)}
    result = depot.agent(first, call("order", sku="B-2"), can_ask=False).run("Order")
    assert (result.status, len(depot.server.log)) == ("denied", 1)


def test_nothing_is_sent_without_a_grant_and_approval(depot):
    assert depot.agent(grant=()).run("Order").status == "denied"
    assert depot.agent(approve=()).run("Order", id="job").status == "needs_approval"
    assert depot.agent(dry_run=True).run("Order").status == "needs_approval"
    assert depot.posts == 0


def test_what_is_already_done_is_not_done_again_even_with_no_record(depot):
    first, second = (depot.agent().run("Order") for _ in range(2))
    assert (first.status, second.status, depot.posts) == ("finished", "finished", 1)
    assert "had already been done" in second.evidence[0]


def test_with_no_lookup_a_repeat_is_a_new_question(depot):
    assert (depot.agent(ORDER, ORDER, can_ask=False).run("Order").status, depot.posts) == (
        "needs_approval",
        1,
    )


def test_a_lost_answer_is_looked_up(depot):
    depot.answers = [(RESET, True)]
    result = depot.agent().run("Order")
    assert (result.status, depot.posts, result.steps[0].writes[0].confirmed) == ("finished", 1, True)


@pytest.mark.parametrize("can_ask", [False, True])
def test_an_outcome_that_nobody_can_tell_waits_for_a_person(depot, can_ask):
    depot.answers, depot.can_tell = [(BUSY, True)], False
    assert (depot.agent(can_ask=can_ask).run("Order").status, depot.posts) == ("needs_review", 1)


KILLED = """
import sys
from tests.agent.test_own_tools import ORDER, Agent, Scripted, tools_for
Agent(policy=Scripted(ORDER), tools=tools_for(sys.argv[1]), grant="write", approve="TOOL order").run("Order", id="job")
"""  # noqa: E501


@pytest.mark.parametrize("stored", [True, pytest.param(False, marks=pytest.mark.slow)])
def test_after_a_kill_the_lookup_decides(depot, stored):
    depot.answers, killed = [(RESET, stored)], threading.Event()
    process = subprocess.Popen([sys.executable, "-c", KILLED, depot.server.url])
    depot.on_order = lambda: killed.is_set() or (process.kill(), process.wait(), killed.set())
    assert process.wait() == -9
    if not stored:
        depot.can_tell = False
        assert (depot.agent().resume("job").status, depot.posts) == ("needs_review", 1)
        depot.can_tell = True
    result = depot.agent().resume("job")
    assert (result.status, depot.rows, depot.posts) == ("finished", ["A-17"], 1 if stored else 2)


@pytest.mark.slow
def test_a_file_of_tools_is_loaded_again_when_the_command_resumes(depot, tmp_path):
    file = tmp_path / "mine.py"
    file.write_text(
        f"from tests.agent.test_own_tools import tools_for\norders, order = tools_for({depot.server.url!r})"
    )
    policy = Scripted(ORDER)
    assert Agent(policy=policy, tools=[file], grant="write").run("Order", id="job").status == "needs_approval"
    assert (Agent(policy=policy).resume("job", approve_pending=True).status, depot.posts) == ("finished", 1)


def test_a_mistake_in_a_declaration_is_named(tmp_path):
    def order(sku: str) -> None:
        """Order an article."""

    (tmp_path / "bad.py").write_text("import no_such_module")
    mistakes = {
        "brackets": lambda: tool(order),
        "read, write or publish": lambda: tool("delete")(order),
        "no parameter code": lambda: tool("write", already_done=lambda code: False)(order),
        "only reads": lambda: tool(already_done=lambda sku: False)(order),
        "expected files, search": lambda: Agent(tools="file"),
        "no such file": lambda: Agent(tools="missing.py"),
        "no_such_module": lambda: Agent(tools=[tmp_path / "bad.py"]),
    }
    for message, mistake in mistakes.items():
        with pytest.raises(UsageError, match=message):
            mistake()
