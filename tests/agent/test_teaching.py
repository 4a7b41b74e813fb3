from random import Random

import pytest

from tests import tiny
from vlagent.agent.teaching import course
from vlagent.agent.teaching.demonstrations import demonstration_of
from vlagent.agent.teaching.report import Score, verdict
from vlagent.agent.teaching.sources import find_sources
from vlagent.agent.teaching.variations import varied
from vlagent.core import Call, Decision, Element, Observation, Step
from vlagent.errors import UsageError
from vlagent.guard.journal import Journal

URL = "http://127.0.0.1/"
WORDING = "Book {roost} for {sponsor}"
CITIES = ("", "Leeds", "York", "Bath")


def store(run_id, name="Ada Lind", task=None, status="verified", job=None, outcome=None, escalated=None):
    def page(typed, chosen):
        elements = [
            Element(ref=1, role="textbox", name="Sponsor", value=typed),
            Element(ref=2, role="select", name="Roost", value=chosen, options=CITIES),
            Element(ref=3, role="button", name="Submit"),
            Element(ref=4, role="button", name="Send upstairs"),
        ]
        return Observation(url=URL, title="Slip", elements=elements)

    taken = [
        (page("", ""), "type", 0, {"text": name}, ""),
        (page(name, ""), "select", 1, {"option": "York"}, ""),
        (page(name, "York"), "click", 2, {}, "it is covered"),
        (page(name, "York"), "click", 3, {}, ""),
    ]
    with Journal.open() as journal:
        journal.begin(run_id, task or f"Book York for {name}", URL)
        for number, (seen, tool, at, arguments, error) in enumerate(taken, 1):
            call = Call(tool=tool, target=seen.elements[at].target(), arguments=arguments)
            decision = Decision(call=call, escalation="unsure" * (number == escalated))
            journal.add_step(run_id, number, Step(observation=seen, decision=decision, error=error))
        journal.end(run_id, status, outcome or {}, Observation(), job or {})


def shown(name, *wordings):
    with Journal.open() as journal:
        return [demonstration_of(journal, source, wordings) for source in find_sources(journal, [name])]


def test_a_flow_stands_for_its_recording_and_its_verified_replays(tmp_path):
    flow = tmp_path / "slip.yaml"
    store(
        "recorded",
        task="Record slip.yaml",
        status="finished",
        outcome={"evidence": [f"wrote the flow {flow}"]},
    )
    job = {"flow": str(flow), "values": {"sponsor": "Bo", "roost": "York"}}
    for status in ("verified", "finished", "failed"):
        store(status, "Bo", "Replay slip.yaml", status, job)
    assert [each.tasks for each in shown(str(flow), WORDING)] == [
        ["Book York for Ada Lind"],
        ["Book York for Bo"],
    ]
    assert shown("recorded=Get Ada Lind a room")[0].unsaid == ["York"]
    with pytest.raises(UsageError, match=r"Give --task .*\{sponsor\}, \{roost\}"):
        shown("recorded")
    with pytest.raises(UsageError, match=r"names \{city\}"):
        shown("recorded", "Book {city}")
    with pytest.raises(UsageError, match="ended as failed"):
        shown("failed")


def test_slips_are_not_taught_and_of_an_unverified_run_only_the_fallbacks_steps_are():
    store("verified")
    store("helped", status="finished", escalated=4)
    right = [[call.target.name for call in step.correction] for step in shown("verified")[0].steps]
    assert right == [["Sponsor", "Roost"], ["Roost"], ["Send upstairs"]]
    assert [bool(step.correction) for step in shown("helped")[0].steps] == [False, False, True]


@pytest.mark.parametrize("seed", range(10))
def test_a_new_value_is_the_same_in_the_task_the_calls_and_the_pages(seed):
    store("verified")
    changed = varied(shown("verified")[0], ["fig", "oak", "elm"], Random(seed), loosely=True)
    name, city = changed.entered
    assert name != "Ada Lind" and city in CITIES[1:] and not changed.unsaid
    assert [element.value for element in changed.steps[-1].observation.elements[:2]] == [name, city]


@pytest.mark.parametrize(
    "before, after, kept, status",
    [
        ((2, 20), (9, 29), 0.99, "better"),
        ((2, 20), (1, 25), 0.99, "worse"),
        ((2, 20), (9, 29), 0.8, "worse"),
        ((2, 20), (2, 25), 0.99, "no_better"),
        ((10, 30), (10, 30), 1.0, "no_better"),
    ],
)
def test_only_a_gain_that_forgets_little_is_better(before, after, kept, status):
    scores = (
        Score(cases=10, cases_right=cases, steps=30, steps_right=steps) for cases, steps in (before, after)
    )
    assert verdict(*scores, kept)[0] == status


def test_only_a_better_model_is_saved_and_it_loads(tmp_path, monkeypatch):
    from vlagent.model.vlm import VisionLanguageModel

    VisionLanguageModel(tiny.actor(tmp_path), "cpu").save(tmp_path / "start")
    ids = ["Ada", "Bo", "Cy"]
    for name in ids:
        store(name, name)
    out, settings = tmp_path / "taught", {"model": tmp_path / "start", "steps": 2, "device": "cpu"}
    monkeypatch.setattr(course, "CASES", 2)
    report = course.teach(ids, out, **settings)
    assert report.exit_code == 1 and report.model is None and not out.exists()
    assert sorted(report.taught + report.held_out) == ids and len(report.held_out) == 1

    monkeypatch.setattr(course, "verdict", lambda *scores: ("better", ""))
    course.teach(ids, out, **settings)
    old, new = (
        VisionLanguageModel.load(folder, "cpu").trained_state() for folder in (settings["model"], out)
    )
    changed = {name.partition(".")[0] for name in old if not old[name].equal(new[name])}
    assert changed == {"llm", "pointer"}
    with pytest.raises(UsageError, match="not an empty folder"):
        course.teach(ids, out, **settings)
