from pathlib import Path

from tests.agent.shop import call
from vlagent.agent.effect import describe_effect
from vlagent.agent.progress import Progress
from vlagent.core import Decision, Element, Observation, Step


def is_stuck(pages, results=None):
    progress = Progress(Observation(fingerprint="A"), Path("no such folder"))
    for page, result in zip(pages, results or [""] * len(pages), strict=True):
        step = Step(observation=Observation(), decision=Decision(call=call("any")), result=result)
        progress.note(step, Observation(fingerprint=page))
    return progress.stuck


def test_standing_still_and_circling_are_no_progress():
    assert is_stuck("AAAA") and is_stuck("BABAB")
    assert is_stuck("AAAAA", results="xxxxx")


def test_returning_to_a_list_and_reading_new_things_are_progress():
    assert not is_stuck("BACADAEA")
    assert not is_stuck("AAAAA", results="vwxyz")


def test_a_ticking_clock_and_copies_of_one_file_are_no_progress(tmp_path):
    def is_stuck_saving(contents):
        progress = Progress(Observation(), tmp_path)
        for number, content in enumerate(contents):
            (tmp_path / f"{contents}{number}").write_text(content)
            step = Step(
                observation=Observation(), decision=Decision(call=call("download")), result=str(number)
            )
            progress.note(step, Observation(fingerprint=str(number), text=f"It is 10:15:0{number}"))
        return progress.stuck

    assert is_stuck_saving("aaaaa") and not is_stuck_saving("abcde")


def test_effect_names_changed_controls_though_refs_moved():
    before = Observation(elements=[Element(ref=1, role="checkbox", name="Gift")], text="Hi")
    gift = Element(ref=2, role="checkbox", name="Gift", state=("checked",))
    after = Observation(elements=[Element(ref=1, role="button"), gift], text="Hi\nSaved")
    effect = describe_effect(before, after, ["alert:\nok"])
    assert effect == 'alert: ok; checkbox "Gift" is now checked; shows "Saved"'
    assert describe_effect(before, before) == "nothing changed"


def test_what_moves_by_itself_is_progress_once_for_each_call():
    def is_stuck_after(calls, state):
        pages = [Observation(elements=[Element(ref=0, role="clickable", state=(state,))])]
        progress = Progress(pages[0], Path("no such folder"))
        for number, each in enumerate(calls):
            pages.append(pages[0].model_copy(update={"fingerprint": str(number)}))
            progress.note(Step(observation=pages[-2], decision=Decision(call=each)), pages[-1])
        return progress.stuck

    for state in ("drawn", "draggable"):
        assert is_stuck_after([call("click", "Go")] * 5, state)
        assert not is_stuck_after([call("click", name) for name in "ABCDE"], state)
        assert not is_stuck_after([call("drag", "Box", side="right")] * 9, state)
