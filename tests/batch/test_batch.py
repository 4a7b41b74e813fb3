"""Batches in real Chromium, judged by the server's log."""

import csv
import json
import os
import subprocess
import sys
from html import escape

import pytest
from openpyxl import load_workbook

from tests.agent.shop import Scripted, call
from tests.servers import Response, redirect
from vlagent import Agent
from vlagent.browser.logins import editing
from vlagent.errors import UsageError
from vlagent.guard.home import home

SIGN_IN = """<form method=post action=/login><label>Password <input type=password name=password></label>
<button>Log in</button></form>"""
FORM = "<form method=post action=/orders><label>Item <input name=item></label><button>Order</button></form>"
SETUP = 'setup:\n  - type: {into: Password, text: "{PW}"}\n  - click: Log in\n'
STEPS = 'steps:\n  - type: {into: Item, text: "{item}"}\n  - click: Order\n'
APPROVE = ["POST /login", "POST /orders"]


class Shop:
    def __init__(self, serve, folder):
        self.folder, self.session, self.on_order = folder, None, lambda: None
        self.server = serve({"/": self.home, "POST /login": self.sign_in, "POST /orders": self.order})
        self.write_flow(SETUP + STEPS)

    def write_flow(self, steps):
        (self.folder / "flow.yaml").write_text(f'url: {self.server.url}/\n{steps}until: ["text=Thank you"]\n')

    def home(self, request):
        return FORM if request.headers.get("Cookie") == self.session is not None else SIGN_IN

    def sign_in(self, request):
        self.session = f"session={len(self.server.log)}"  # which ends the one before
        return Response(status=303, headers={"Location": "/", "Set-Cookie": self.session})

    def order(self, request):
        self.on_order()
        item = request.form["item"]
        return f"{escape(item)} is sold out {FORM}" if item.startswith("bad") else "Thank you"

    def posts(self, path="/orders"):
        return [request.form.get("item") for request in self.server.writes if request.path == path]

    def replay(self, table, **options):
        (self.folder / "rows.csv").write_text(table)
        agent = Agent(**{"secrets": {"PW": "hunter2-x"}, "approve": APPROVE} | options.pop("agent", {}))
        return agent.replay(self.folder / "flow.yaml", rows=self.folder / "rows.csv", **options)

    def results(self):
        with (self.folder / "rows.results.csv").open() as file:
            return list(csv.DictReader(file))


@pytest.fixture
def shop(serve, tmp_path, monkeypatch):
    monkeypatch.setattr("vlagent.agent.conditions.PATIENCE_SECONDS", 0.1)
    monkeypatch.setenv("PW", "hunter2-x")
    return Shop(serve, tmp_path)


def statuses(result):
    return [row.status for row in result.rows]


def test_a_rerun_does_only_what_is_left_and_doubtful_rows_wait(shop):
    first = shop.replay("n,item\n1,007\n2,bad\n3,=pen\n4,a\n4,b\n,c\n", key="n")
    assert statuses(first) == ["verified", "failed", "verified", *["needs_review"] * 3]
    assert (shop.posts(), len(shop.posts("/login")), first.exit_code) == (["007", "bad", "=pen"], 1, 3)
    assert [(row["status"], row["item"]) for row in shop.results()][1:3] == [
        ("failed", "bad"),
        ("verified", "'=pen"),
    ]
    assert [write.target for step in first.rows[2].steps for write in step.writes] == [
        f"{shop.server.url}/orders"
    ]

    requests = len(shop.server.log)
    assert statuses(shop.replay("ITEM;N\n=pen;3\nbad;2\n007;1\n")) == ["verified", "failed", "verified"]
    assert len(shop.server.log) == requests

    second = shop.replay("n,item\n3,ink\n2,good\n1,007\n")
    assert statuses(second) == ["needs_review", "verified", "verified"] and shop.posts()[3:] == ["good"]
    assert "item was '=pen', and is 'ink'" in second.rows[0].reason
    with pytest.raises(UsageError, match="has been replaced"):
        Agent().resume(first.rows[1].id, was_not_sent=True)
    assert Agent().resume(second.rows[0].id, was_sent=True).status == "finished"
    assert Agent().resume(first.id).exit_code == 0 and len(shop.posts()) == 4
    shop.write_flow(SETUP + STEPS.replace("Order", "Cancel"))
    with pytest.raises(UsageError, match="other steps"):
        shop.replay("n,item\n1,007\n")


def test_a_key_that_is_given_later_guards_the_rows_already_sent(shop):
    shop.replay("n,item\n1,pen\n", results=shop.folder / "out.xlsx")
    assert [row[1] for row in load_workbook(shop.folder / "out.xlsx").active.values] == ["status", "verified"]
    assert statuses(shop.replay("n,item\n1,pen\n", key="n")) == ["verified"]
    assert statuses(shop.replay("n,item\n1,ink\n", key="n")) == ["needs_review"] and shop.posts() == ["pen"]


def test_a_dry_run_signs_in_shows_each_write_and_leaves_no_trace(shop):
    shop.write_flow(SETUP + STEPS + "    until: text=Thank you\n  - goto: /\n  - click: Order\n")
    result = shop.replay("item\npen\nink\n", dry_run=True)
    shown = [
        [w.fields["item"] for s in row.steps for w in s.writes if w.outcome == "held"] for row in result.rows
    ]
    assert shown == [["pen", ""], ["ink", ""]] and "2 of 2 rows would be sent" in result.reason
    assert [request.path for request in shop.server.writes] == ["/login"]
    with pytest.raises(UsageError, match="no run has"):
        Agent().resume(result.id)
    with pytest.raises(UsageError, match="cannot be resumed"):
        Agent().resume(result.rows[0].id, approve_pending=True)


@pytest.mark.parametrize("workers", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_a_changed_label_is_healed_once_by_each_worker_at_most(shop, workers):
    asked = []

    class Model:
        def likeness(self, texts, others):
            asked.append(texts)
            return [[0.9] * len(others) for _ in texts]

    shop.server.routes["/"] = FORM.replace("Order", "Get it")
    shop.write_flow(STEPS)
    result = shop.replay("item\na\nb\nc\n", workers=workers, agent={"policy": Model()})
    assert result.status == "verified" and sorted(shop.posts()) == list("abc") and "Get it" in result.diff
    assert 1 <= len(asked) <= workers
    shop.write_flow(STEPS.replace("Order", "Get it"))
    assert shop.replay("item\na\nb\nc\n").id == result.id and len(shop.posts()) == 3


def test_a_column_for_a_password_is_refused_before_anything_is_stored(shop):
    shop.write_flow(SETUP.replace("{PW}", "{word}") + STEPS)
    with pytest.raises(UsageError, match="'word' goes into a password field"):
        shop.replay("item,word\npen,tulip-9\n")
    assert not shop.server.log and not files_with("tulip-9", shop)


def test_a_password_that_only_the_page_shows_is_not_typed_or_kept(shop):
    shop.server.routes["/"] = FORM.replace("<button>", "<label>PIN <input type=password></label><button>")
    steps = STEPS.replace("  - click", '  - type: {into: PIN, text: "{pin}"}\n  - click')
    shop.write_flow(steps)
    table = "item,pin\npen,tulip-9\nink,tulip-8\n"
    for _ in range(2):
        with pytest.raises(UsageError, match="'pin' goes into a password field"):
            shop.replay(table)
    assert [request.path for request in shop.server.log].count("/") == 1 and not shop.server.writes
    assert not files_with("tulip-", shop)
    shop.write_flow(steps.replace("{pin}", "{PW}"))
    assert shop.replay(table).status == "verified" and not files_with("tulip-", shop)


def files_with(text, shop):
    files = [*home().rglob("*"), *shop.folder.glob("*.results.csv")]
    return [file for file in files if file.is_file() and text.encode() in file.read_bytes()]


def test_a_killed_batch_resumes_and_asks_about_the_row_in_doubt(shop):
    (shop.folder / "rows.csv").write_text("item\npen\npen\nink\n")
    command = [sys.executable, "-m", "vlagent", "replay", "flow.yaml", "--with", "rows.csv", "--id", "may"]
    command += ["--secret", "PW", *(f"--approve={pattern}" for pattern in APPROVE)]
    with subprocess.Popen(command, cwd=shop.folder, stdin=subprocess.DEVNULL, env=os.environ) as process:
        shop.on_order = lambda: len(shop.posts()) == 2 and (process.kill(), process.wait())
    command[3:] = ["resume", "may", "--json"]
    resumed = subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL)
    rows = json.loads(resumed.stdout)["rows"]
    assert (resumed.returncode, [row["status"] for row in rows]) == (
        3,
        ["verified", "needs_review", "verified"],
    )
    assert shop.posts() == ["pen", "pen", "ink"]


@pytest.mark.slow
def test_workers_share_a_login_and_renew_it_once(shop, monkeypatch):
    monkeypatch.setattr("vlagent.agent.batch.worker.ROWS_A_BROWSER", 3)
    shop.on_order = lambda: len(shop.posts()) == 4 and setattr(shop, "session", "lapsed")
    result = shop.replay("item\n" + "\n".join("abcdefghi"), workers=2)
    assert result.status == "verified" and sorted(shop.posts()) == list("abcdefghi")
    assert len(shop.posts("/login")) == 2


@pytest.mark.slow
@pytest.mark.parametrize("is_saved", [True, False])
def test_workers_share_a_profile(shop, is_saved):
    if is_saved:
        shop.session = "session=kept"
        shop.write_flow(STEPS)
        with editing(shop.folder / "profile") as login:
            login.cookies = [{"name": "session", "value": "kept", "domain": "127.0.0.1", "path": "/"}]
    result = shop.replay("item\na\nb\n", workers=2, profile=shop.folder / "profile")
    assert result.status == "verified" and sorted(shop.posts()) == ["a", "b"]
    assert len(shop.posts("/login")) == (not is_saved)


@pytest.mark.slow
def test_five_held_rows_stop_the_batch_and_one_yes_sends_them(shop):
    held = shop.replay("item\n" + "\n".join("abcdef"), agent={"approve": APPROVE[:1]})
    assert statuses(held) == ["needs_approval"] * 5 + ["limit"] and not shop.posts()
    assert Agent().resume(held.rows[1].id, deny_pending=True).status == "denied"
    resumed = Agent().resume(held.id, approve_pending=True)
    assert statuses(resumed) == ["verified", "denied", "verified", "verified", "verified", "needs_approval"]
    assert shop.posts() == list("acde")


@pytest.mark.slow
def test_with_no_setup_each_row_starts_clean_and_always_covers_the_batch(shop):
    asked = []

    async def ask(write):
        asked.append(write.target)
        return "always"

    shop.write_flow(SETUP.replace("setup", "steps") + STEPS.removeprefix("steps:\n"))
    shop.server.routes["POST /orders"] = redirect("/done")
    shop.server.routes["/done"] = "Thank you<script>opener || open('/done')</script>"
    result = shop.replay("item\na\nb\nc\n", agent={"approve": [], "ask": ask})
    assert result.status == "verified" and len(shop.posts("/login")) == 3 and len(asked) == 2


def test_rows_that_cannot_run_open_no_browser(shop):
    shop.write_flow(STEPS.replace("{item}", "{item:%Y}"))
    result = shop.replay("file,item,review,error,sha256\na.pdf,2024-01-02,item,,h1\nb.pdf,soon,,,h2\n")
    assert statuses(result) == ["needs_review", "failed"] and "needs a date" in result.rows[1].reason
    with pytest.raises(UsageError, match="would overwrite"):
        shop.replay("item\na\n", results=shop.folder / "rows.csv")
    assert not shop.server.log


@pytest.mark.slow
def test_a_dry_run_of_a_task_stops_at_its_first_write_and_leaves_its_id_unused(shop):
    policy = Scripted(call("type", "Item", text="pen"), call("click", "Order"), call("click", "Order"))
    shop.server.routes["/"] = FORM
    result = Agent(policy=policy).run("Order a pen", shop.server.url, id="pen-order", dry_run=True)
    assert (result.status, len(result.steps), shop.posts()) == ("needs_approval", 2, [])
    assert "item='pen'" in result.unfinished[0] and "No --approve covers" in result.next
    assert result.id != "pen-order"
