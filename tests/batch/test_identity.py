import pytest
from hypothesis import given
from hypothesis import strategies as st

from vlagent.agent.batch.identity import SOURCE, match
from vlagent.agent.batch.pace import Pace
from vlagent.agent.batch.work import Work
from vlagent.agent.flows.file import read_flow
from vlagent.agent.result import Result
from vlagent.guard.journal import StoredRow


def matched(rows, stored, key=()):
    records = [StoredRow(id=str(at), batch="b", cells=cells) for at, cells in enumerate(stored)]
    found = match(rows, records, key)
    return [int(found[at].id) if at in found else None for at in range(len(rows))]


ROWS = st.lists(st.fixed_dictionaries({"a": st.sampled_from("xyz"), "b": st.sampled_from(["07", "7", ""])}))


@given(ROWS, ROWS, st.randoms())
def test_after_a_sort_and_added_rows_only_the_added_are_new(done, added, chance):
    rows = chance.sample(done + added, len(done + added))
    found = matched(rows, done)
    assert sorted(at for at in found if at is not None) == list(range(len(done)))
    assert all(done[at] == row for at, row in zip(found, rows, strict=True) if at is not None)


def test_a_key_comes_before_the_document_and_that_before_the_content():
    stored = [{"n": "1", "v": "a", SOURCE: "h"}]
    assert matched([{"n": "1", "v": "b", SOURCE: "other"}], stored, ["n"]) == [0]
    assert matched([{"n": "2", "v": "b", SOURCE: "h"}, {"n": "1", "v": "a", SOURCE: "other"}], stored) == [
        0,
        None,
    ]
    assert matched([{"n": "1", "v": "a"}], stored) == [0]


def test_a_new_key_or_column_repeats_no_row():
    assert matched([{"n": "2", "v": "b"}, {"n": "1", "v": "a"}], [{"v": "a"}], ["n"]) == [None, 0]
    assert matched([{"more": "x", "v": "a"}], [{"v": "a"}]) == [0]


def test_rows_that_differ_only_in_an_optional_column_keep_their_own_records():
    plain, noted = {"v": "a"}, {"v": "a", "note": "x"}
    assert matched([noted, plain], [noted, plain]) == [0, 1]
    assert matched([noted, plain], [plain]) == [None, 0]


def test_a_row_whose_zeros_a_spreadsheet_dropped_is_not_new():
    assert matched([{"n": "7", "v": "1,1"}], [{"n": "007", "v": "1.10"}]) == [0]
    assert matched([{"n": "7"}, {"n": "007"}, {"n": "70"}], [{"n": "007"}], ["n"]) == [None, 0, None]


def test_only_five_like_failures_in_a_row_stop_a_batch():
    pace = Pace(None)
    names = ["Ada", "Bo", "Cy", "Di", None, "Ed", "Flo", "Gus", "Hal", "Ida"]
    for number, name in enumerate(names):
        assert not pace.stopped_by
        reason = f"POST /orders/{number} has no option {name}"
        pace.note(name and Result(id="", status="failed", reason=reason), [name])
    assert pace.stopped_by.reason.endswith("Ida")


FLOW = """defaults: {size: S}
setup:
- type: {into: User, text: ada}
- click: Log in
steps:
- type: {into: Ref, text: "{ref} {size}"}
- click: Approve
"""


@pytest.mark.parametrize(
    ("old", "new", "is_same"),
    [
        ("Approve", "Accept", True),
        ("Approve", "Approve\n  until: text=Done", True),
        ("Log in", "Sign in", True),
        ("Approve", "Reject", False),
        ("Approve", "Approve\n- click: Pay", False),
        ("Approve", "Approve\n  within: Old", False),
        ("{ref}", "{other}", False),
        ("size: S", "size: L", False),
        ("ada", "bob", False),
    ],
)
def test_a_flow_does_the_same_work_after_a_heal_but_not_after_an_edit(tmp_path, old, new, is_same):
    def work(text):
        (tmp_path / "flow.yaml").write_text(text)
        return Work.of(read_flow(tmp_path / "flow.yaml"), str)

    assert work(FLOW.replace(old, new)).continues(work(FLOW), [("Approve", "Accept")]) == is_same
