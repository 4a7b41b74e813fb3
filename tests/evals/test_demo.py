import io

import pytest
from PIL import Image

from tests.evals.policies import Scripted, call_on, finishes
from vlagent.core import Call, Decision, Element, Observation, Step
from vlagent.demo.scenario import CHART_ICON, Scenario
from vlagent.evals.demo import BlankPixels, evaluate

SCENARIO = Scenario.from_seed(0)
RIGHT = str(SCENARIO.values[SCENARIO.asked])


def submits(*values):
    def script(task, seen, steps):
        if len(steps) == 3:
            icons = [element for element in seen.elements if element.role == "button"]
            return Call(tool="click", target=icons[list(SCENARIO.views.values()).index(CHART_ICON)].target())
        calls = [
            ("type", "textbox", None, {"text": SCENARIO.user}),
            ("type", "password", None, {"text": "{PASSWORD}"}),
            ("click", "button", SCENARIO.sign_in, {}),
            None,
        ]
        for value in values:
            calls += [
                ("type", "textbox", SCENARIO.field, {"text": value}),
                ("click", "button", SCENARIO.submit, {}),
            ]
        *where, arguments = calls[len(steps)]
        return call_on(seen, *where, **arguments)

    return Scripted(script)


@pytest.mark.parametrize(("values", "passed"), [([RIGHT], True), (["1", RIGHT], False)])
async def test_only_a_right_first_submission_passes(values, passed):
    [outcome] = [outcome async for outcome in evaluate(submits(*values), [0])]
    assert outcome.detail.startswith("verified") and outcome.passed == passed


async def test_blanking_leaves_no_pixel_and_keeps_the_rest():
    png = io.BytesIO()
    Image.linear_gradient("L").save(png, "PNG")
    elements = [Element(ref=0, role="button", crop=png.getvalue()), Element(ref=1, role="link", name="Home")]
    observation = Observation(text="Hello", screenshot=png.getvalue(), elements=elements)
    seen = []

    def looks(task, now, steps):
        seen.extend([now, steps[0].observation])
        return finishes(task, now, steps)

    earlier = Step(observation=observation, decision=Decision(call=Call(tool="wait")))
    await BlankPixels(Scripted(looks)).decide("task", observation, [earlier], [])
    assert len(seen) == 2 and observation.screenshot == png.getvalue()
    for blanked in seen:
        assert (blanked.text, blanked.elements[1]) == ("Hello", elements[1])
        for picture in (blanked.screenshot, blanked.elements[0].crop):
            assert Image.open(io.BytesIO(picture)).getcolors() == [(256 * 256, (128, 128, 128))]
