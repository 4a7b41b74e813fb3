import pytest

from train.curriculum.learner import Learner, mistakes
from train.curriculum.live.miniwob import EXPERTS, REPEATS, episodes
from train.curriculum.live.play import call
from vlagent.core import Decision
from vlagent.errors import UsageError
from vlagent.evals.miniwob import FIRST_TRAINING_SEED

pytest.importorskip("miniwob")

SEEDS = range(FIRST_TRAINING_SEED, FIRST_TRAINING_SEED + 1)


class ClicksTheFirstElement:
    async def decide(self, task, observation, steps, tools):
        return Decision(call=call("click", observation.elements[0]))


async def test_experts_earn_the_full_reward():
    tasks = ["book-flight-nodelay", "click-checkboxes-soft", "read-table-2"]
    assert len([episode async for episode in episodes(SEEDS, tasks=tasks)]) == len(tasks)
    assert REPEATS.keys() == EXPERTS.keys()


async def test_an_expert_finishes_after_a_learners_mistakes():
    ((_, steps),) = [e async for e in episodes(SEEDS, Learner(ClicksTheFirstElement()), ["click-checkboxes"])]
    assert mistakes(steps) == 2
    assert steps[-1].decision.call.target.name == "Submit"


async def test_evaluation_seeds_are_refused():
    with pytest.raises(UsageError, match="evaluation"):
        await anext(episodes(range(3)))
