from datetime import date

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import tiny
from vlagent.core import Box, Call, Decision, Element, Observation, Step
from vlagent.model.arguments import Argument
from vlagent.model.dates import dates_in, month_shown
from vlagent.model.embedder import Embedder
from vlagent.model.formats import formats_of, is_shown
from vlagent.model.peers import measure_peers
from vlagent.model.prompt import PromptBuilder
from vlagent.model.vlm import VisionLanguageModel
from vlagent.model.wording import split
from vlagent.toolbox import TOOLS

SPECS = {tool.spec.name: tool.spec for tool in TOOLS}
seeded = settings(max_examples=60, derandomize=True, deadline=None)


@pytest.fixture(scope="module")
def builder(tmp_path_factory):
    model = VisionLanguageModel(tiny.actor(tmp_path_factory.mktemp("tiny")), "cpu", torch.float32)
    return PromptBuilder(model, Embedder(model))


def after_reading(builder, task, result, elements=()):
    page = Observation(elements=list(elements))
    read = Step(observation=page, decision=Decision(call=Call(tool="read_page")), result=result)
    return builder.build(task, page, [read], list(SPECS.values()), 12)


@seeded
@given(
    st.dates(date(1900, 1, 1), date(2200, 1, 1)),
    st.sampled_from(["%Y-%m-%d", "%d.%m.%Y", "%d %B %Y", "%B %d, %Y", "%b %d %Y"]),
)
def test_a_date_in_any_usual_spelling_can_be_written_as_iso(day, layout):
    assert day.isoformat() in formats_of(day.strftime(layout)).values()


def test_a_date_that_could_be_either_order_is_not_reformatted():
    assert list(formats_of("03/04/2024").values()) == ["03/04/2024"]
    assert formats_of("25/04/2024")["mm/dd/yyyy"] == "04/25/2024"
    assert dates_in("on 31.02.2024") == ()


def test_a_secret_has_no_other_format():
    assert list(formats_of("x{Pw}").values()) == ["x{Pw}"]


def test_a_format_is_shown_by_a_placeholder_or_a_value():
    field = Element(ref=0, role="textbox", name="Due", hint="DD.MM.YYYY")
    assert is_shown("dd.mm.yyyy", field, "") and not is_shown("yyyy-mm-dd", field, "")
    assert is_shown("#rrggbb", Element(ref=0, role="textbox", value="#AB12CD"), "")


def test_a_reformatted_value_is_taught_as_a_span_and_a_format(builder):
    field = Element(ref=0, role="textbox", name="Due")
    prompt = after_reading(builder, "Make it due on 5 March 2024", "", [field])
    argument = Argument(prompt, SPECS["type"], 1, SPECS["type"].parameters[0], builder.embedder)
    (_, [span]), (_, [chosen]) = argument.lessons("05.03.2024")
    assert argument.value(span) == "5 March 2024"
    assert argument.formats("5 March 2024").values[chosen] == "05.03.2024"


def test_a_drag_is_taught_its_second_element(builder):
    items = [Element(ref=ref, role="clickable", name=name) for ref, name in enumerate(["Oak", "Elm"])]
    prompt = after_reading(builder, "Move Oak below Elm", "", items)
    argument = Argument(prompt, SPECS["drag"], 1, SPECS["drag"].parameters[0], builder.embedder)
    [(_, [answer])] = argument.lessons(items[1].target().model_dump())
    assert argument.value(answer)["name"] == "Elm"


def test_a_calendars_month_is_its_caption_and_not_a_date_beside_it():
    assert month_shown(Observation(text="Updated 3 May 2020\nPrev June 2024 Next")) == date(2024, 6, 1)
    assert month_shown(Observation(text="Updated 3 May 2020")) is None


def test_peers_are_compared_by_place_price_and_duration():
    rows = ["2h 5m $1,200", "45 min $90.50", "1h $300"]
    buttons = [
        Element(ref=ref, role="button", name="Book", context=row, box=Box(0, 30 * ref, 50, 20))
        for ref, row in enumerate(rows)
    ]
    columns = measure_peers(split("Book the third"), buttons)
    names = ("least_price", "most_price", "least_duration", "most_duration", "twin_place_named")
    assert [columns[name].nonzero()[0].tolist() for name in names] == [[1], [0], [1], [0], [2]]


def test_a_long_table_gives_the_named_row_and_the_extremes_with_their_headings(builder):
    rows = [f"item{n} | {100 + (n * 7) % 500}" for n in range(500)]
    lines = after_reading(builder, "What does item321 cost?", "\n".join(["Name | Cost", *rows])).lines
    by_text = {line.whole: line for line in lines}
    assert by_text[rows[321]].over == ["Name", "", "Cost"]
    assert [line.whole for line in lines if line.least] == ["item0 | 100"]


@seeded
@given(st.text(" |:.\n1a$-Z", max_size=80))
def test_any_result_gives_a_piece_of_features_for_each_piece(builder, result):
    prompt = after_reading(builder, "What is a?", result)
    assert len(prompt.tokens.piece_positions) == sum(map(len, prompt.sources))
