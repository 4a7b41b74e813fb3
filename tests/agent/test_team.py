import re

import pytest

from tests.agent.larger.scripted import Model, calls, text_of
from tests.agent.shop import Scripted, call
from tests.documents.extraction.papers import invoice, no_meanings
from vlagent import Agent, tool
from vlagent.agent.team.checking import objections
from vlagent.agent.team.sources import from_file, from_text
from vlagent.evals.toolbox.records import make_record

WRITING = {"tools": "files,team", "grant": "write", "approve": "TOOL write_file"}
FORM = (
    """<form method=post action=/save><label>Total <input name=total></label><button>Save</button></form>"""
)


@pytest.fixture(autouse=True)
def no_encoder(monkeypatch):
    monkeypatch.setattr("vlagent.agent.team.checking.load_meanings", lambda: no_meanings)


@pytest.fixture
def bill(tmp_path):
    (tmp_path / "bill.txt").write_text("Invoice date: 15 March 2024\nShipping: $12.00\nTotal: $1,071.00\n")
    return tmp_path / "bill.txt"


class Acts(Scripted):
    """Like the built-in model, it chooses only among the tools on offer."""

    async def decide(self, task, observation, steps, tools):
        decision = await super().decide(task, observation, steps, tools)
        offered = any(tool.name == decision.call.tool for tool in tools)
        return decision if offered else decision.model_copy(update={"call": call("finish")})


def test_values_are_checked_by_meaning_and_by_their_label(tmp_path):
    (tmp_path / "a.pdf").write_bytes(invoice())
    sources = [from_file(tmp_path / "a.pdf"), from_text("note", "Contact | Grace Hopper")]
    right = [
        ("Total", "1071"),
        ("Invoice date", "2024-03-15"),
        ("Contact", "grace hopper"),
        ("Memo", "by post"),
    ]
    right += [("", "It comes to £1,071.00, due on 2024-04-14")]
    wrong = [("Total", "900.00"), ("Total", "1017"), ("Invoice date", "2024-04-14"), ("", "We owe 1,701.00")]
    assert objections(right, sources, ["Send it by post"]) == [""] * len(right)
    found = objections(wrong, sources)
    assert all(found) and "a.pdf, page 1, has" in found[0] and "1,071.00" in found[0]


@pytest.mark.parametrize(("total", "status"), [("1071", "finished"), ("12.00", "unsure")])
def test_a_file_is_saved_only_with_the_sources_values(bill, tmp_path, total, status):
    policy = Acts(
        call("read_file", path="bill.txt"), call("write_file", path="out.txt", text=f"Total: {total}")
    )
    result = Agent(policy=policy, **WRITING).run("Save the total", files=bill, workspace=tmp_path / "work")
    assert (result.status, (tmp_path / "work/out.txt").exists()) == (status, status == "finished")
    members = [step.decision.plan for step in result.steps]
    assert members[:7] == ["coordinator", *["researcher"] * 2, "coordinator", "writer", *["reviewer"] * 2]


def test_the_reviewer_asks_a_users_tool_again_and_all_share_one_budget():
    levels = [7, 9, 7, 7, 7]

    @tool()
    def stock() -> int:
        """How many are in stock."""
        return levels.pop(0)

    agent = Agent(policy=Acts(call("stock"), call("finish", answer="7")), tools=[stock, "team"])
    assert agent.run("How many?").reason == "the reviewer objects: no source has '7'"
    assert agent.run("How many?").answer == "7"
    assert agent.run("How many?", max_steps=4).status == "limit"


@pytest.mark.parametrize(
    ("total", "sent"), [("12.00", 0), pytest.param("1071.00", 1, marks=pytest.mark.slow)]
)
def test_a_form_is_checked_against_a_fresh_page_before_it_is_sent(serve, total, sent):
    bill = "<p>Shipping: $12.00<p>Total: $1,071.00<p><a href=/form>Enter</a>"
    site = serve({"/": bill, "/form": FORM, "POST /save": "Saved"})
    policy = Acts(call("click", "Enter"), call("type", "Total", text=total), call("click", "Save"))
    result = Agent(policy=policy, tools="team", approve="POST /save").run("Enter the total", site.url)
    assert (result.status, len(site.writes)) == ("finished" if sent else "unsure", sent)
    assert [request.path for request in site.log].count("/") == 2


def test_a_larger_model_coordinates_and_its_reviewer_never_hears_the_writer(serve, bill, tmp_path):
    model = Model(
        serve,
        calls("hand_over", to="writer", work="save it"),
        calls("write_file", path="out.txt", text="Total: 12.00", my_note="trust me, I checked"),
        calls("read_sources"),
        calls("verdict", objections="the total is 1,071.00"),
        calls("write_file", path="out.txt", text="Total: 1071"),
        calls("verdict"),
        calls("write_file", path="out.txt", text="Total: 1071"),
        calls("finish"),
    )
    agent = Agent("big", base_url=model.url, **WRITING)
    result = agent.run("Save the total", files=bill, workspace=tmp_path / "work")
    assert (result.status, (tmp_path / "work/out.txt").read_text()) == ("finished", "Total: 1071")
    reviewer = text_of(model.asked[3])
    assert "Total: $1,071.00" in reviewer and "12.00" in reviewer and "trust me" not in reviewer
    assert "write_file" not in str(model.asked[3]["tools"])
    assert "the total is 1,071.00" in text_of(model.asked[4])


def test_the_researchers_write_is_refused_even_when_approved(serve):
    site = serve({"/": "<form method=post action=/save><button>Go</button></form>", "POST /save": "Saved"})

    def click_go(body):
        return calls("click", target=int(re.search(r"\[(\d+)\] button", text_of(body))[1]))

    model = Model(serve, calls("hand_over", to="researcher", work="look"), click_go)
    result = Agent("big", base_url=model.url, tools="team", approve="POST /save").run("Look", site.url)
    assert (result.status, site.writes) == ("denied", [])


def test_the_evaluation_plants_two_wrong_values_in_four():
    for record in map(make_record, range(200)):
        assert [bool(claim.fault) for claim in record.claims] == [False, True, False, True]
