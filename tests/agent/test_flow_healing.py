import asyncio

import pytest

from tests.agent.shop import call
from tests.servers import redirect
from vlagent import Agent
from vlagent.agent.builtin import load_policy
from vlagent.agent.flows.healing import Wanted, find_changed
from vlagent.agent.flows.pairing import partners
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


def form(role, **names):
    """Labels by field, in which __ is =. Underscores alone stand for no field."""
    fields = [(field.strip("_") and field.replace("__", "="), name) for field, name in names.items()]
    return Observation(
        elements=[Element(ref=at, role=role, name=n, field=field) for at, (field, n) in enumerate(fields)]
    )


@pytest.mark.parametrize(
    ("role", "before", "after", "expected"),
    [
        ("textbox", {"s": "Subject", "b": "Body"}, {"b": "Message", "s": "Headline"}, "Headline"),
        ("textbox", {"a": "Phone", "b": "City"}, {"b": "City", "c": "Fax phone"}, "failed"),
        ("textbox", {"_": "Email", "__": "Email again"}, {"__": "Email again"}, "failed"),
        ("textbox", {"q1": "Postcode", "q2": "Coupon"}, {"q1": "Discount code"}, "failed"),
        ("textbox", {"w": "Weight (kg)"}, {"w": "Weight (lb)"}, "failed"),
        ("radio", {"s__l": "Large", "s__m": "Medium"}, {"s__x": "Extra large", "s__m": "Medium"}, "failed"),
        ("button", {"do__a": "Reserve", "do__b": "Help"}, {"do__b": "Ask", "do__a": "Get it"}, "Get it"),
        ("button", {"_": "Publish", "___": "Save"}, {"_": "Save"}, "failed"),
        ("button", {"_": "Enrol", "___": "Help"}, {"_": "Help", "___": "Submit"}, "Submit"),
        ("button", {"_": "Send"}, {"_": "Send to Ann", "___": "Send to Bob"}, "unsure"),
        ("button", {"toggle": "Follow"}, {"toggle": "Following"}, "failed"),
    ],
)
def test_the_page_as_it_was_tells_a_renamed_control_from_a_removed_one(role, before, after, expected):
    earlier = form(role, **before)
    old, kind = earlier.elements[0], {"textbox": "type", "radio": "check"}.get(role, "click")
    wanted = Wanted(kind, old.name, role=role, field=old.field, earlier=earlier)
    assert found(wanted, form(role, **after)) == expected


def test_a_row_in_another_state_is_not_healed():
    rows = [("Pay", "Order 1"), ("Pay again", "Order 2")]
    table = Observation(elements=[Element(ref=0, role="button", name=n, context=row) for n, row in rows])
    assert found(Wanted("click", "Pay", "Order 2"), table) == "failed"


@pytest.mark.parametrize(
    ("weights", "expected"),
    [
        ({(0, 0): 0.5, (0, 1): 0.5, (1, 0): 0.7}, [1]),
        ({(0, 0): 0.5, (0, 1): 0.45}, [0, 1]),
        ({(0, 0): 0.5, (1, 0): 0.45}, []),
    ],
)
def test_other_lost_labels_settle_a_tie_or_make_one(weights, expected):
    assert partners(weights, 0.08) == expected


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


def test_a_flow_of_labels_heals_by_what_its_last_run_saw(serve, impatient, tmp_path):
    shown = ["<label>Body <input name=b></label><button name=do value=go>Place order</button>"]
    server = serve(
        {"/": lambda request: f"<form method=post action=/orders>{shown[0]}</form>", "/orders": "Ok"}
    )
    (flow := tmp_path / "flow.yaml").write_text("steps:\n- type: {into: Body, text: a}\n- click: Place order")
    agent = Agent(policy=Picks(), approve="POST /*")  # which finds nothing by meaning
    assert agent.replay(flow, server.url).status == "finished"
    shown[0] = shown[0].replace("Body", "Words").replace("Place order", "Go")
    assert "+- click: Go" in agent.replay(flow, server.url).diff
    shown[0] = shown[0].replace("<button", "<button formaction=/other")
    assert agent.replay(flow, server.url).status == "denied"
    assert [write.form for write in server.writes] == [{"b": "a", "do": "go"}] * 2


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


@pytest.mark.slow
@pytest.mark.parametrize(
    ("aim", "status", "sent"),
    [("seen: {field: order=a}", "unsure", []), ('within: "{row}"', "finished", ["a", "b"])],
    ids=["unaimed", "within"],
)
def test_a_heal_does_not_tie_later_rows_to_the_first(serve, impatient, tmp_path, aim, status, sent):
    class Model:
        def likeness(self, texts, others):
            return [[0.9 * (other == "Ship") for other in others] for _ in texts]

    row = "<tr><td>Order {0}<td><input type=checkbox aria-label=Open>"
    row += "<td><button name=order value={0}>Ship</button>"
    table = f"<form method=post><table>{row.format('a')}{row.format('b')}</table></form>"
    server = serve({"GET /": table, "POST /": redirect("/")})
    (flow := tmp_path / "flow.yaml").write_text(
        f"steps:\n- each: {{row: Open}}\n  steps:\n  - click: Dispatch\n    sends: POST /\n    {aim}"
    )
    result = Agent(policy=Model()).replay(flow, server.url, approve="POST /")
    assert (result.status, [write.form["order"] for write in server.writes]) == (status, sent), result.reason
    assert sent or "may be any of" in result.reason
