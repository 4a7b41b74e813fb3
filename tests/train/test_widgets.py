from random import Random

import pytest

from train.curriculum.assets import MODULES
from train.curriculum.live.play import play
from train.curriculum.live.widgets import WEIGHTS
from train.curriculum.live.widgets.exercise import distinct_values
from train.curriculum.live.widgets.stage import LIBRARIES, open_stage
from train.curriculum.phrases import Writer
from train.curriculum.site import Site


def test_no_value_can_be_taken_for_another():
    values = [value.lower() for value in distinct_values(Writer(Random(0)), "word", 200)]
    assert len(values) > 100
    assert all(sum(value in other for other in values) == 1 for value in values)


@pytest.mark.skipif(not all((MODULES / name).exists() for name in LIBRARIES), reason="needs the npm packages")
@pytest.mark.slow
async def test_each_expert_plays_its_exercise_to_the_end():
    site = Site(Writer(Random(0)))
    async with open_stage() as stage:
        await stage.reload()
        for make in WEIGHTS:
            exercise = make(site)
            await stage.show(site, exercise)
            steps = await play(stage.browser, exercise.task, exercise.expert, site.rng)
            assert steps[-1].decision.call.tool in ("finish", "give_up"), exercise.task
            assert not any(step.error for step in steps), exercise.task
