import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from vlagent.agent.flows.file import read_flow
from vlagent.errors import UsageError


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "flow.yaml").write_text(text, encoding)
        return read_flow(tmp_path / "flow.yaml")

    return read


@pytest.mark.parametrize("value", ["007", "no", "1.10", "2024-01-02", "12:30", "null", "1e3", "서울"])
def test_values_stay_as_typed(read, value):
    assert read(f"steps:\n- type:\n    into: A\n    text: {value}").steps[0].value == value


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_from_windows_are_read(read, encoding):
    assert read("version: 1\r\nsteps:\r\n- click: Größe\r\n", encoding).steps[0].subject == "Größe"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("steps: [", "not valid YAML"),
        ("url: x", "needs `steps:`"),
        ("version: 2\nnew: 1", "version 1, not 2"),
        ("steps:\n- clik: A", "line 2: .*did you mean `click`"),
        ("steps:\n- each: {row: A}", "need `steps:`"),
        ("steps:\n- each: {}\n  steps: [back]", "`each` needs `row`"),
        ("steps:\n- drag: A", "needs `to` or `side`"),
        ("steps:\n- click: A\n  nth: first", "line 3: `nth` is a number"),
        ("steps:\n- click: A\n  sends: /orders", "line 3: `sends` .*a method"),
        ("signed_in: text=Hi\nsteps: [back]", "goes with `setup`"),
        ("steps: &loop\n- if_visible: A\n  steps: *loop", "nested too deeply"),
        ("steps:\n- click: A\n  already_done: {}", "line 3: `already_done` needs `goto`"),
        ("steps:\n- press: Enter\n  if_visible: true", "line 3: `if_visible: true` goes with"),
        ("steps:\n- click: A\n  click: B", "given twice"),
        ("steps:\n- click: A\n  press: B", "click and press"),
        ("steps:\n- type: Name", "needs `text`"),
        ("steps:\n- type: {into: A, text: {PW}}", "in quotes"),
        ("steps:\n- type: {into: A, text: Main St, 12}", "comma"),
        ("steps:\n- type:\n    into: A\n    text: #5", "value is missing"),
        ("steps:\n- click: Order #5", "comment"),
        ("steps:\n- click: A\nuntil: [Thanks]", "line 3: unknown condition"),
    ],
)
def test_mistakes_are_named(read, text, message):
    with pytest.raises(UsageError, match=message):
        read(text)


def test_a_name_must_be_defined_before_its_use(read):
    flow = read('steps:\n- read: {from: A, as: a}\n- type: {into: B, text: "{a} {PW} {{b}}"}')
    flow.check_names(["PW"])
    with pytest.raises(UsageError, match="line 3: {PW}"):
        flow.check_names([])


KEYS = (
    "steps click type into text until within check text=a each row of if_visible true drag at back seen sends"
)
WORDS = st.sampled_from([*KEYS.split(), ""])


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.recursive(WORDS, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=3))
)
def test_any_step_is_read_or_refused_in_one_line(read, step):
    try:
        assert read(yaml.dump({"steps": [step]})).steps
    except UsageError as error:
        assert "\n" not in str(error)
