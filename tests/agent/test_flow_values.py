from datetime import date
from urllib.parse import parse_qs, urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

from vlagent.agent.conditions import url_matches
from vlagent.agent.flows import labels
from vlagent.agent.flows.file import read_flow
from vlagent.agent.flows.filling import filled
from vlagent.agent.flows.step import FlowStep
from vlagent.agent.flows.values import fill, fill_condition, literal, masked, unmasked
from vlagent.core import Element, Observation
from vlagent.errors import UsageError
from vlagent.guard.secrets import Secrets

TRICKY = st.lists(st.sampled_from(["{", "}", "PW", "{PW}", "{a}", "*", "&", "#", "%41", "/", "é", "x"])).map(
    "".join
)
SECRETS = Secrets({"PW": "s3cret"}, start_origin="http://site.test")


@given(TRICKY, TRICKY)
def test_values_are_typed_as_they_are(a, b):
    typed = fill("{a}{b} {PW}", {"a": a, "b": b}, "typed", ["PW"])
    assert SECRETS.fill(typed, "http://site.test") == f"{a}{b} s3cret"


@given(TRICKY)
def test_a_value_stays_one_value(a):
    assert parse_qs(urlsplit(fill("/?q={a}", {"a": a}, "address")).query).get("q", [""]) == [a]
    pattern = fill_condition("url=/o/{a}", {"a": a}).removeprefix("url=")
    assert url_matches(fill("http://s/o/{a}", {"a": a}, "address"), pattern)
    assert not url_matches("http://s/o/other", pattern)
    assert fill(literal(a), {"a": "no"}) == a


@given(TRICKY)
def test_the_journal_hides_a_secret_in_a_value_and_gives_the_value_back(a):
    values = {"a": [f"{a} s3cret"]}
    kept = masked(values, SECRETS.mask)
    assert "s3cret" not in str(kept) and unmasked(kept, SECRETS.values) == values


@pytest.mark.parametrize(
    ("text", "value", "use", "expected"),
    [
        ("{a:%d.%m.%Y}", "2024-01-31", "", "31.01.2024"),
        ("{a:.2f} {a:,1f}", "1234.565", "", "1234.57 1234,6"),
        ("{a:%d}", "", "", ""),
        ("{this.a} {{a}}", "1", "", "{this.a} {a}"),
        ('td:text-is("{a}")', '"), b("', "selector", 'td:text-is("\\"), b(\\"")'),
        ("#row-{a}", "1,b", "selector", "#row-1\\00002c b"),
    ],
)
def test_formats_and_selectors(text, value, use, expected):
    assert fill(text, {"a": value}, use) == expected


FLOW = """
url: http://site.test/{shop}
defaults: {note: ""}
approve: POST /orders
steps:
  - type: {into: Day, text: "{day:%d} {note} {PW}"}
  - each: {of: lines}
    steps:
      - type: {into: Count, text: "{item.count} {item_number}"}
"""
ROW = {"shop": "a/b", "day": date(2024, 1, 2), "lines": '[{"Count": 2}]', "unused": 1}


@pytest.fixture
def flow(tmp_path):
    (tmp_path / "flow.yaml").write_text(FLOW)
    return read_flow(tmp_path / "flow.yaml")


def test_a_flow_says_what_it_needs(flow):
    assert flow.needs(["PW@http://site.test"]) == ["shop", "day", "lines"]
    assert flow.proposed == {"approve": ("POST /orders",)}
    bound = flow.bound(ROW, ["PW"])
    assert (bound.address, list(bound.values)) == ("http://site.test/a%2Fb", ["shop", "day", "note", "lines"])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"day": "1/2/2024"}, "needs a date"),
        ({"lines": "two"}, "must be a list"),
        ({"lines": [{"n": 1}]}, "no {item.count}; item has n"),
        ({"shop": ".."}, "another address"),
    ],
)
def test_a_bad_value_is_refused_before_a_browser_starts(flow, change, message):
    with pytest.raises(UsageError, match=message):
        flow.bound(ROW | change, ["PW"])


def test_a_value_in_within_is_words_whatever_it_starts_with():
    rows = ["A1", "Formula =A1 here"]
    page = Observation(elements=[Element(ref=0, role="button", name="Edit", context=row) for row in rows])
    step = filled(FlowStep("click", "Edit", within="{a}"), {"a": "=A1"})
    assert [found.context for found in labels.matches(page, "click", "Edit", step.within)] == rows[1:]


def test_a_star_in_a_value_does_not_mean_every_row():
    each = FlowStep("rows", "Open {a} *", "row")
    assert filled(each, {"a": "7"}).subject == "Open 7 *"
    with pytest.raises(UsageError, match="any text"):
        filled(each, {"a": "*"})


@pytest.mark.parametrize("value", ["url=*", "selector=body", "text=Yes"])
def test_a_value_in_if_visible_is_never_a_condition(value):
    assert filled(FlowStep("if_visible", "{a}"), {"a": value}).subject == f"text={value}"
    assert filled(FlowStep("if_visible", "{a}", "click"), {"a": value}).subject == value
