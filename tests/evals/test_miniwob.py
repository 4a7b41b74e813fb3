import json
import sys

import pytest

from tests.evals.policies import Scripted, call_on
from vlagent.core import Call
from vlagent.errors import UsageError
from vlagent.evals import miniwob
from vlagent.evals.miniwob_runs import DEFAULT_TASKS, choose_seeds, choose_tasks, evaluate
from vlagent.evals.outcome import totals


def enters(text_of):
    def script(task, observation, steps):
        assert task not in observation.text and "reward" not in observation.text
        if steps:
            return call_on(observation, "click", "button", "Submit")
        return call_on(observation, "type", "textbox", text=text_of(task))

    return Scripted(script)


async def test_only_the_right_text_is_rewarded_and_a_seed_repeats():
    tasks = {"enter-text": "all"}
    right = [o async for o in evaluate(enters(lambda task: task.split('"')[1]), tasks, range(2))]
    wrong = [o async for o in evaluate(enters(lambda task: "no"), tasks, range(1, 2))]
    assert [(o.passed, len(o.calls)) for o in right + wrong] == [(True, 2), (True, 2), (False, 2)]
    assert right[0].task != right[1].task == wrong[0].task


@pytest.mark.slow
async def test_an_episode_ends_after_25_steps_and_the_test_side_shows_only_totals():
    def types_for_ever(task, observation, steps):
        return call_on(observation, "type", "textbox", text=str(len(steps)))

    [endless] = [o async for o in evaluate(Scripted(types_for_ever), {"enter-text": "train"}, range(1))]
    assert not endless.passed and len(endless.calls) == 25
    gives_up = Scripted(lambda *_: Call(tool="finish"))
    [hidden] = [o async for o in evaluate(gives_up, {"login-user": "test"}, range(1))]
    assert "login" not in hidden.model_dump_json()
    assert list(totals([endless, hidden])) == ["test", "train", "train/enter-text"]


@pytest.fixture
def split(tmp_path):
    path = tmp_path / "split.json"
    path.write_text(json.dumps({"train": ["enter-text"], "test": ["login-user"]}))
    return path


def test_choosing_tasks(split):
    assert tuple(choose_tasks([], None, None)) == DEFAULT_TASKS
    assert choose_tasks([], split, None) == {"enter-text": "train", "login-user": "test"}
    assert (
        choose_tasks([], split, "test") == choose_tasks(["login-user"], split, None) == {"login-user": "test"}
    )


def test_bad_choices_name_their_cause(split, tmp_path):
    (tmp_path / "list.json").write_text("[]")
    for arguments, cause in [
        ((["../core/core"], None, None), "no such MiniWoB"),
        (([], None, "test"), "needs --split"),
        ((["enter-text"], split, "test"), "not on the test side"),
        (([], tmp_path / "none.json", None), "cannot read"),
        (([], tmp_path / "list.json", None), "is not JSON of the form"),
    ]:
        with pytest.raises(UsageError, match=cause):
            choose_tasks(*arguments)


def test_training_seeds_are_refused():
    assert list(choose_seeds(999_999, 1)) == [999_999]
    with pytest.raises(UsageError, match="training"):
        choose_seeds(999_999, 2)


def test_a_missing_package_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "miniwob", None)
    with pytest.raises(UsageError, match=r"vlagent\[miniwob\]"):
        miniwob.html_folder()
