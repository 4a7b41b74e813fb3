import asyncio

import pytest

from tests.agent.shop import call
from tests.servers import redirect
from vlagent import Agent
from vlagent.agent.builtin import load_policy
from vlagent.agent.flows.healing import Wanted, find_changed
from vlagent.core import Decision, Element, Observation
from vlagent.errors import Stop


def page(role, *names, **fields):
    return Observation(elements=[Element(ref=at, role=role, name=n, **fields) for at, n in enumerate(names)])


def found(wanted, observation, policy=None):
    try:
        return asyncio.run(find_changed(wanted, observation, policy or load_policy())).name
    except Stop as stop:
        return stop.status


@pytest.mark.parametrize(
    ("wanted", "observation", "expected"),
    [
        (Wanted("type", "Postcode"), page("textbox", "Company", "ZIP code"), "ZIP code"),
        (Wanted("type", "Postcode"), page("textbox", "Company"), "failed"),
        (Wanted("type", "Billing address"), page("textbox", "Shipping address"), "failed"),
        (Wanted("type", "Pickup address"), page("textbox", "Billing address"), "failed"),
        (Wanted("type", "Line 1"), page("textbox", "Line 2"), "failed"),
        (Wanted("click", "Place order"), page("button", "Cancel order"), "failed"),
        (Wanted("click", "Save"), page("button", "Save now", "Save now"), "unsure"),
        (Wanted("click", "Send"), page("button", "Send to Ann", "Send to Bob"), "unsure"),
        (Wanted("type", "Body", field="b"), page("textbox", "Content", field="b"), "Content"),
        (Wanted("type", "Town", others=(Wanted("type", "City"),)), page("textbox", "City"), "failed"),
        (Wanted("read", "Total"), Observation(text="Date: today\nTotal amount: 5"), "Total amount"),
    ],
)
def test_the_built_in_model_finds_one_that_stands_out(wanted, observation, expected):
    assert found(wanted, observation) == expected


class Picks:
    """Any policy: it takes the last of the labels that it knows."""

    def __init__(self, *names):
        self.names = names

    async def decide(self, task, observation, steps, tools):
        known = [element.name for element in observation.elements if element.name in self.names]
        return Decision(call=call("click", known[-1]) if known else call("give_up"))


def test_another_policy_must_agree_with_itself():
    buttons, wanted = page("button", "One", "Two"), Wanted("click", "Go")
    outcomes = [found(wanted, buttons, Picks(*names)) for names in (["Two"], ["One", "Two"], [])]
    assert outcomes == ["Two", "unsure", "failed"]


FORM = """<form method=post action=/orders><label>ZIP code <input name=zip></label>
<label>Company <input name=company></label><button>Submit order</button>
<button formaction=/other>Go on</button></form>"""
FLOW = "steps:\n  - type: {into: Postcode, text: 007}  # stays\n  - click: Place order\n"


@pytest.fixture
def site(serve, impatient):
    return serve({"/": FORM, "/orders": redirect("/done"), "/other": redirect("/done"), "/done": "Thanks"})


@pytest.mark.slow
def test_a_heal_is_offered_as_a_diff_and_may_be_applied_before_a_resume(site, tmp_path):
    (flow := tmp_path / "flow.yaml").write_text(FLOW + "    effect: url=/done\n")
    held = Agent().replay(flow, site.url)
    assert held.status == "needs_approval" and "Postcode" in flow.read_text()
    assert "+  - type: {into: ZIP code, text: 007}  # stays\n" in held.diff and "Submit" not in held.diff
    flow.write_text(flow.read_text().replace("Postcode", "ZIP code"))
    result = Agent().resume(held.id, approve_pending=True)
    assert [write.form for write in site.writes] == [{"zip": "007", "company": ""}]
    assert "+  - click: Submit order\n" in result.diff and "line 3: url=/done held" in result.evidence


@pytest.mark.parametrize(
    ("pick", "step", "status"),
    [
        ("Go on", "click: Place order\n  sends: POST /orders", "denied"),
        pytest.param("Go on", "click: Continue", "denied", marks=pytest.mark.slow),
        pytest.param("Submit order", "click: Place order", "failed", marks=pytest.mark.slow),
    ],
)
def test_a_healed_step_sends_only_what_was_foreseen(site, tmp_path, pick, step, status):
    (flow := tmp_path / "flow.yaml").write_text(f"steps:\n- {step}")
    result = Agent(policy=Picks(pick)).replay(flow, site.url, approve="POST /*")
    assert (result.status, site.writes, result.diff) == (status, [], ""), result.reason
