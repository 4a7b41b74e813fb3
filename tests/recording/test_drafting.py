import pytest
from hypothesis import given
from hypothesis import strategies as st

from vlagent.agent.flows.file import read_flow
from vlagent.agent.flows.values import fill
from vlagent.agent.recording import expecting
from vlagent.agent.recording.drafting import Surroundings, draft
from vlagent.agent.recording.saving import as_yaml
from vlagent.core import Call, Decision, Element, Observation, Step, Write
from vlagent.guard.hosts import Origin
from vlagent.guard.patterns import WritePattern
from vlagent.guard.secrets import Secrets

URL = "https://shop.test/"


def page(*controls, url=URL, text=""):
    return Observation(
        url=url, text=text, elements=[Element(ref=at, **each) for at, each in enumerate(controls)]
    )


def form(value="", *state):
    field = {"role": "textbox", "name": "Name", "value": value, "state": state}
    return page(field, {"role": "button", "name": "Save", "state": ("submit",)})


def step(before, tool, ref=None, status=None, **arguments):
    target = None if ref is None else before.elements[ref].target()
    writes = [Write(key=str(id(before)), method="POST", target=f"{URL}save", outcome="sent", status=status)]
    call = Call(tool=tool, target=target, arguments=arguments)
    return Step(observation=before, decision=Decision(call=call), writes=writes if status else [])


def kinds(*steps):
    flow = draft(steps, Surroundings(URL, page())).flow
    return [next(iter(each)) for each in flow["steps"]], list(flow.get("defaults", {}).values())


@pytest.mark.parametrize(("status", "state"), [(422, ()), (200, ("invalid",)), (None, ())])
def test_a_form_that_was_turned_down_is_sent_once(status, state):
    first = step(form(), "type", 0, text="x"), step(form("x"), "click", 1, status)
    second = step(form("x", *state), "type", 0, text="Ada"), step(form("Ada"), "click", 1, 303)
    assert kinds(*first, *second) == (["type", "click"], ["Ada"])


def test_a_form_that_was_taken_twice_is_sent_twice():
    steps = [
        (step(form(), "type", 0, text=name), step(form(name), "click", 1, 200)) for name in ("Ada", "Bo")
    ]
    assert kinds(*steps[0], *steps[1]) == (["type", "click"] * 2, ["Ada", "Bo"])


def test_a_wrong_turn_and_a_box_that_was_ticked_and_unticked_leave_no_harm():
    link, box = {"role": "link", "name": "Other"}, {"role": "checkbox", "name": "Gift"}
    turn = step(page(link, box), "click", 0), step(page(url=f"{URL}other"), "back")
    ticks = step(page(link, box), "click", 1), step(page(link, box | {"state": ("checked",)}), "click", 1)
    assert kinds(*turn, *ticks) == (["uncheck"], [])


def test_a_row_follows_the_value_that_found_it_and_twins_are_counted():
    row = page({"role": "button", "name": "Delete", "context": "Ada London"}, text="Ada | London | Delete")
    twins = page(*[{"role": "button", "name": "Next"}] * 2)
    steps = [step(form(), "type", 0, text="Ada"), step(row, "click", 0), step(twins, "click", 1)]
    flow = draft(steps, Surroundings(URL, page())).flow
    assert (flow["steps"][1]["within"], flow["steps"][2]["nth"]) == ("{name}", 2)


def test_a_secret_in_an_address_stays_out_of_the_flow():
    around = Surroundings(f"{URL}hunter2/", page(), Secrets({"PW": "hunter2"}))
    drafted = draft([step(form(), "click", 1, 200)], around)
    assert "hunter2" not in as_yaml(drafted, "") and "spells a secret" in drafted.notes[-1]
    assert expecting.general_address(f"{URL}{{PW}}/login/", []) == "/*/login/"


@given(st.text(min_size=1).filter(str.strip), st.text("a #:{}'\"\\\n%-é한", min_size=1))
def test_any_label_and_value_come_back_as_they_were(tmp_path_factory, label, value):
    steps = [step(page({"role": "textbox", "name": label}), "type", 0, text=value)]
    path = tmp_path_factory.getbasetemp() / "drafted.yaml"
    path.write_text(as_yaml(draft(steps, Surroundings(URL, page())), "replay"), encoding="utf-8")
    flow = read_flow(path).bound({})
    assert (fill(flow.steps[0].subject, {}), fill(flow.steps[0].value, flow.values)) == (label, value)


@pytest.mark.parametrize(
    ("target", "pattern"),
    [
        (f"{URL}v2/orders/17/edit?_t=a81f93c0b7d24e65&mode=full", "POST /v2/orders/*/edit?_t=*&mode=full"),
        (f"{URL}users/Ada%20L", "POST /users/*"),
        ("https://pay.test:8443/it's", "POST 'https://pay.test:8443/it'\"'\"'s'"),
    ],
)
def test_a_proposed_write_covers_its_like(target, pattern):
    assert expecting.pattern_of(Write(key="", method="POST", target=target), URL, ["Ada L"]) == pattern
    assert WritePattern.parse(pattern, Origin.of(URL)).matches("POST", target, {})


@pytest.mark.parametrize(
    ("line", "condition"),
    [
        ("The book “Emma” was added successfully.", "text=was added successfully"),
        ("Saved Ada as number 12", "text=Saved"),
        ("The order could not be saved", ""),
    ],
)
def test_a_success_message_loses_what_varies(line, condition):
    assert expecting.success_message(page(), page(text=line), ["Ada"]) == condition
