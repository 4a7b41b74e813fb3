from collections import Counter
from contextlib import aclosing

from tests.evals.policies import Scripted
from vlagent.core import Call
from vlagent.evals.icons.rounds import rounds
from vlagent.evals.icons.runs import evaluate


def test_no_place_is_favoured_and_no_rival_could_be_the_answer():
    asked = rounds()
    assert Counter(each.place for each in asked) == dict.fromkeys(range(8), 32)
    assert len({each.file for each in asked}) == 256
    for each in asked:
        assert [icon for icon in each.icons if icon.topics & each.wanted.topics] == [each.wanted]


async def test_only_pixels_tell_the_icons_apart():
    seen = []

    def third(task, observation, steps):
        seen.append(observation)
        return Call(tool="click", target=observation.elements[2].target())

    async with aclosing(evaluate(Scripted(third))) as outcomes:
        assert [(await anext(outcomes)).passed for _ in range(4)] == [False, False, True, False]
    for observation in seen:
        words = {(e.role, e.name, e.hint, e.context, e.value) for e in observation.elements}
        assert words == {("button", "", "", "", "")} and not observation.text
        assert len({element.crop for element in observation.elements}) == 8
