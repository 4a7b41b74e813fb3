"""Jobs that stop and go on. What counts is what the server got."""

import sqlite3

import pytest

from tests.agent.bank import PASSWORD, payment
from tests.agent.shop import Scripted, call
from tests.servers import RESET, Response
from vlagent import Agent, tool
from vlagent.errors import UsageError
from vlagent.guard.journal import Journal
from vlagent.guard.ownership import own
from vlagent.guard.pruning import prune


def test_a_held_write_is_refilled_and_sent_after_signing_in_again(bank, vlagent_home):
    held = bank.replay(payment("A", ask=False), approve="POST /login")
    assert (held.status, bank.arrived) == ("needs_approval", [])
    assert "vlagent resume job --approve-pending" in held.next
    files = [file for file in vlagent_home.rglob("*") if file.is_file()]
    assert {file.stat().st_mode & 0o77 for file in files} == {0}
    assert not any(PASSWORD.encode() in file.read_bytes() for file in files)

    bank.sessions.clear()
    done = bank.resume(approve_pending=True)
    assert (done.status, bank.booked) == ("verified", [("A", "on")]), done.reason
    assert not list(vlagent_home.glob("jobs/*"))

    requests = len(bank.server.log)
    assert bank.replay(payment("A", ask=False)).status == bank.resume().status == "verified"
    assert len(bank.server.log) == requests
    with pytest.raises(UsageError, match="another task"):
        bank.replay(payment("B", ask=False))


def test_an_approval_does_not_cover_a_changed_hidden_field_and_a_no_is_final(bank):
    bank.replay(payment("A", ask=False), approve="POST /login")
    bank.hidden = "2"
    again = bank.resume(approve_pending=True)
    assert again.status == "needs_approval" and again.reason.endswith("approved in account")
    assert bank.resume(deny_pending=True).status == "denied"
    assert bank.resume(approve="POST /*").status == "denied"
    assert [request.path for request in bank.server.writes] == ["/login"]  # and the cookie was kept


def test_after_each_limit_only_what_is_left_is_done(bank):
    another = "- click: Another\n- type: {into: Reference, text: B}\n- click: Book"
    result = bank.replay(payment("A", ask=False), another, max_steps=7)
    assert (result.status, bank.arrived) == ("limit", ["A"])
    bank.sessions.clear()
    assert bank.resume(max_steps=3).status == "limit"  # from a page that only the POST gave
    assert bank.resume().status == "verified"
    assert bank.booked == [("A", "on"), ("B", None)]


def test_the_site_settles_an_unknown_outcome(bank):
    bank.faults = [(True, RESET), (False, Response("", 503)), (True, Response("", 500))]
    result = bank.replay(payment("A"), payment("B", more="idempotency_key: true"))
    assert (result.status, bank.arrived) == ("finished", ["A", "B", "B"]), result.reason
    assert bank.booked == [("A", "on"), ("B", "on")]
    first, second, third = (request.headers["Idempotency-Key"] for request in bank.server.writes[1:])
    assert first is None and second and second == third


def test_a_write_that_keeps_failing_stops_at_the_cap(bank):
    bank.faults = [(False, RESET)] * 9
    assert (bank.replay(payment("A"), retries=2).status, bank.arrived) == ("failed", ["A", "A"])


@pytest.mark.parametrize(
    ("answer", "status", "sent"), [("was_sent", "finished", 1), ("was_not_sent", "verified", 2)]
)
def test_what_the_site_cannot_tell_waits_for_a_person(bank, answer, status, sent):
    bank.faults, bank.lookup = [(answer == "was_sent", RESET)], "Try again later"
    assert bank.replay(payment("A")).status == bank.resume().status == "needs_review"
    assert bank.arrived == ["A"]
    assert (bank.resume(**{answer: True}).status, len(bank.arrived), len(bank.booked)) == (status, sent, 1)


def test_work_that_the_site_shows_is_not_done_again_with_no_record(bank):
    bank.booked = [("B", None)]
    assert bank.replay(payment("A", ask=False), payment("B")).status == "finished"
    assert bank.arrived == []
    assert bank.replay(payment("B"), payment("C"), id="other").status == "verified"
    assert bank.arrived == ["C"]


@pytest.mark.parametrize(
    ("answer", "status"),
    [(Response("No", 403), "denied"), ("Fix the errors", "failed")],
)
def test_a_write_that_was_turned_down_is_sent_again_only_on_a_persons_word(bank, impatient, answer, status):
    bank.faults = [(False, answer)]
    assert bank.replay(payment("A", ask=False)).status == status
    assert (bank.resume().status, bank.arrived) == (status, ["A"])
    assert (bank.resume(was_not_sent=True).status, bank.booked) == ("verified", [("A", "on")])


def test_an_answer_that_is_given_twice_is_about_the_same_write(bank):
    bank.faults = [(True, "Fine"), (False, RESET)]
    assert bank.replay(payment("A", ask=False), payment("B", ask=False)).status == "needs_review"
    with pytest.raises(UsageError, match="--approve"):
        bank.resume(was_not_sent=True, approve="/book")
    assert (bank.resume(was_not_sent=True).status, bank.arrived) == ("verified", ["A", "B", "B"])


def test_a_secret_that_is_also_a_word_of_the_address_does_not_stop_a_resume(bank):
    secrets = {"PW": "book"}
    bank.replay(payment("A", ask=False), secrets=secrets, max_steps=5)
    assert (Agent().resume("job", secrets=secrets).status, bank.arrived) == ("verified", ["A"])


def test_a_job_of_ones_own_tools_goes_on_after_the_last_that_ran():
    sent = []

    @tool("write")
    def mail(to: str) -> None:
        """Send the mail."""
        sent.append(to)

    policy = Scripted(call("mail", to="a"), call("mail", to="b"))
    agent = Agent(policy=policy, tools=[mail], grant="write", approve="TOOL mail to=a")
    assert agent.run("Mail", id="job").status == "needs_approval"
    assert (agent.resume("job", approve_pending=True).status, sent) == ("finished", ["a", "b"])


APP = """<label>Title <input id=t></label>
<button onclick="localStorage.n = +(localStorage.n ?? 0) + 1">More</button>
<button onclick="send('/draft')">Keep</button>
<button onclick="confirm('Sure?') && send('/live')">Publish</button>
<script>const send = (url) => fetch(url, {method: "POST", body: `${t.value} ${localStorage.n}`})</script>"""


def test_a_page_that_never_reloads_is_filled_as_it_was(serve):
    server = serve({"/": APP, "/draft": "", "/live": ""})
    calls = [
        call("type", "Title", text="Hi"),
        *(call("click", name) for name in ("More", "Keep", "More", "Publish")),
    ]
    agent = Agent(policy=Scripted(*calls), approve="POST /draft")
    assert agent.run("Publish", server.url, id="job").status == "needs_approval"
    with pytest.raises(UsageError, match="a policy of its own"):
        Agent().resume("job")
    statuses = [agent.resume("job", approve_pending=True).status for _ in ("dialog", "request")]
    assert statuses == ["needs_approval", "finished"]
    assert [(request.path, request.body) for request in server.writes] == [
        ("/draft", b"Hi 1"),
        ("/live", b"Hi 2"),
    ]


def test_a_form_is_refilled_after_a_write_in_its_middle_whose_answer_was_lost(serve):
    server = serve({"/": APP + "<label>Note <input></label>", "/draft": RESET, "/live": ""})
    calls = [call("type", "Title", text="Hi"), call("click", "Keep"), call("type", "Note", text="x")]
    agent = Agent(policy=Scripted(*calls, call("click", "Publish")), approve=["POST /*", "DIALOG *"])
    assert agent.run("Publish", server.url, id="job").status == "needs_review"
    assert agent.resume("job", was_sent=True).status == "finished"
    assert [request.body for request in server.writes] == [b"Hi undefined"] * 2


def test_a_job_has_one_owner(shop):
    with own("job"), pytest.raises(UsageError, match=r"owned by process \d+"):
        Agent(policy=Scripted()).run("Go", shop.url, id="job")
    assert shop.connections == 0


def test_a_full_disk_stops_the_run_before_the_write(bank, monkeypatch):
    def fill_the_disk(step):
        if step.decision.plan.endswith('"Urgent"'):
            for database in connections[-1:]:
                database.executescript("CREATE TABLE filler (x); PRAGMA max_page_count = 1")
                with pytest.raises(sqlite3.OperationalError, match="full"):
                    database.execute("INSERT INTO filler VALUES (zeroblob(9999999))")

    connections, connect = [], sqlite3.connect
    monkeypatch.setattr(
        sqlite3, "connect", lambda *a, **k: connections.append(connect(*a, **k)) or connections[-1]
    )
    result = bank.replay(payment("A", ask=False), on_step=fill_the_disk)
    assert (result.status, bank.arrived) == ("failed", [])
    assert "disk is full" in result.reason
    assert (bank.resume().status, bank.arrived) == ("verified", ["A"])


def test_pruning_keeps_writes_and_what_is_unresolved(bank):
    bank.replay(payment("A", ask=False), id="over")
    bank.replay(payment("B", ask=False), approve="POST /login")
    with Journal.open() as journal:
        assert (prune(journal, 1), prune(journal, 0)) == ([], ["over"])
        assert (journal.steps("over"), len(journal.writes("over"))) == ([], 2)
    assert bank.resume(approve_pending=True).status == "verified"
    assert (bank.replay(payment("A", ask=False), id="over").status, bank.arrived) == ("verified", ["A", "B"])
