from typing import Literal

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import tiny
from vlagent import tool
from vlagent.core import Element, Observation
from vlagent.errors import UsageError
from vlagent.model.arguments import Argument
from vlagent.model.decoding import best_calls
from vlagent.model.element_features import ROLES
from vlagent.model.embedder import Embedder
from vlagent.model.prompt import PromptBuilder
from vlagent.model.vlm import VisionLanguageModel
from vlagent.toolbox import TOOLS

SPECS = {tool.spec.name: tool.spec for tool in TOOLS}


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return VisionLanguageModel(tiny.actor(tmp_path_factory.mktemp("tiny")), "cpu", torch.float32)


def build(model, task, elements):
    page = Observation(elements=[Element(ref=ref, **element) for ref, element in enumerate(elements)])
    return PromptBuilder(model, Embedder(model)).build(task, page, [], list(SPECS.values()), 12)


@pytest.mark.parametrize("value", ["{PW}", "ada@example.org", "007", "서울 특별시", "1,200.50", "it's 🙂"])
def test_a_value_is_copied_from_the_task_exactly(model, value):
    prompt = build(model, f'Type "{value}", then save', [{"role": "textbox", "name": "Code"}])
    argument = Argument(prompt, SPECS["type"], 1, SPECS["type"].parameters[0], Embedder(model))
    (_, right), *_ = argument.lessons(value)
    assert [argument.value(answer) for answer in right] == [value]
    assert argument.lessons("absent") == []


def test_the_shortlist_of_a_huge_page_holds_the_named_row_and_the_only_field(model):
    rows = [
        {"role": "link", "name": "Edit", "context": f"Order {n}", "state": ["offscreen"]} for n in range(5000)
    ]
    prompt = build(model, "Edit order 4321", [*rows, {"role": "textbox", "name": "Zip"}])
    assert len(prompt.elements) == 12
    assert {4321, 5000} <= {element.ref for element in prompt.elements}


def test_pixels_reach_the_pointer(model):
    def scores(colour):
        prompt = build(model, "Click it", [{"role": "button", "crop": tiny.png(colour)}])
        return model.pointer.score_calls(model.pointer.read(model, [prompt.tokens]))

    assert torch.equal(scores("red"), scores("red"))
    assert not torch.equal(scores("red"), scores("blue"))


def test_a_task_past_the_limit_is_refused(model):
    with pytest.raises(UsageError, match="takes 1 to 400"):
        build(model, "word " * 401, [])


ELEMENTS = st.fixed_dictionaries(
    {
        "role": st.sampled_from(ROLES),
        "name": st.text(max_size=20),
        "context": st.text(max_size=20),
        "value": st.text(max_size=5),
        "options": st.lists(st.text(min_size=1, max_size=5), max_size=3),
        "state": st.sampled_from([(), ("disabled",), ("checked",)]),
    }
)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(task=st.text(min_size=1, max_size=30).filter(str.strip), elements=st.lists(ELEMENTS, max_size=4))
def test_every_call_is_well_formed_whatever_the_page_and_task(model, task, elements):
    prompt = build(model, task, elements)
    calls = best_calls(model, Embedder(model), prompt, 1000)
    assert sum(probability for _, probability in calls) == pytest.approx(1, abs=1e-3)
    for call, _ in calls:
        spec = SPECS[call.tool]
        assert call.target or spec.target != "required"
        if call.target:
            element = elements[call.target.ref]
            assert element["role"] in (spec.roles or ROLES) and "disabled" not in element["state"]
        for parameter in spec.parameters:
            value = (
                call.arguments[parameter.name] if parameter.required else call.arguments.get(parameter.name)
            )
            if parameter.kind == "option":
                assert value in element["options"]
            elif value is not None:
                assert value in parameter.choices or (parameter.kind != "choice" and value in task)


def test_a_users_tool_gets_arguments_of_its_own_types(model):
    @tool()
    def stock(
        count: int,
        size: Literal["S", "L"] | None = None,
        rush: bool | None = None,
        tags: list[str] = [],  # noqa: B006
    ):
        """How many are in stock."""

    prompt = PromptBuilder(model, Embedder(model)).build(
        "Are there 12 of those?", Observation(), [], [stock.spec], 12
    )
    [(call, _)] = best_calls(model, Embedder(model), prompt, 5)
    assert call.arguments["count"] == "12"
    assert call.arguments.get("size") in ("S", "L", None) and call.arguments.get("rush") in (
        True,
        False,
        None,
    )
