from random import Random

from hypothesis import given
from hypothesis import strategies as st

from train.curriculum.assets import words
from train.curriculum.expert import Walk, look
from train.curriculum.learner import Learner
from train.curriculum.lesson import Lesson, Move, Page, Stage
from train.curriculum.phrases import Writer
from train.curriculum.widgets import Control, Field
from vlagent.browser import Browser
from vlagent.browser.start import BrowserOptions
from vlagent.core import Call, Decision, Target, find
from vlagent.errors import Stop
from vlagent.guard.gate import RunGate


def test_every_value_in_the_word_lists_can_be_made_and_is_asked_for():
    writer = Writer(Random(0))
    for form in words("forms*"):
        assert all(writer.value(field["value"]) for field in form["fields"].values() if "value" in field)
    for screen in words("screens-*"):
        for role, label, _, asks, *_ in screen["controls"]:
            assert all(("{}" in ask) == (role in ("field", "select")) for ask in asks), label


@given(st.text())
def test_a_value_is_never_read_as_a_template(value):
    assert Writer(Random(0)).say("(a|a) {value}", value=value) == f"a {value}"


async def test_the_experts_steps_show_what_the_real_page_would():
    town, size, gift = Field("Town"), Field("Size", "select", ["S", "L"]), Field("Gift", "checkbox")
    page = Page(
        "".join(f.html("label") for f in (town, size, gift)) + Control("Save", "button").html(), "", ""
    )
    stage = Stage(page, [*town.moves("Bath"), *size.moves("L"), *gift.moves("on")], [Move("click", "save")])
    async with Browser.open(RunGate(None), BrowserOptions()) as browser:
        tab = browser.page
        await tab.set_content(page.html)
        steps = await Walk(Lesson("", [stage]), lambda _: look(tab), Random(0)).steps()
        await tab.fill("[type=text]", "Bath")
        await tab.select_option("select", "L")
        await tab.check("[type=checkbox]")
        real, _ = await look(tab)

    def shown(observation):
        return [(e.name, e.value, "checked" in e.state) for e in observation.elements]

    assert [len(step.correction) for step in steps] == [3, 2, 1, 1]
    assert shown(steps[-1].observation) == shown(real)


class Clicks:
    """A policy that clicks the named controls in turn, and then gives no further answer."""

    def __init__(self, *names):
        self.names = list(names)

    async def decide(self, task, observation, steps, tools):
        if not self.names:
            raise Stop("unsure", "")
        target = find(Target(name=self.names.pop(0)), observation).target()
        return Decision(call=Call(tool="click", target=target))


async def test_a_learners_wrong_tick_is_played_out_and_corrected():
    gift, fragile = Field("Gift", "checkbox"), Field("Fragile", "checkbox")
    page = Page(gift.html("label") + fragile.html("label") + Control("Save", "button").html(), "", "")
    lesson = Lesson("", [Stage(page, gift.moves("on"), [Move("click", "save")])])
    async with Browser.open(RunGate(None), BrowserOptions()) as browser:
        await browser.page.set_content(page.html)
        steps = await Walk(
            lesson, lambda _: look(browser.page), Random(0), Learner(Clicks("Fragile"))
        ).steps()
    assert steps[0].decision.call.target.name == "Fragile"
    assert [call.target.name for call in steps[1].correction] == ["Fragile", "Gift"]
    assert [e.name for e in steps[-1].observation.elements if "checked" in e.state] == ["Gift"]
