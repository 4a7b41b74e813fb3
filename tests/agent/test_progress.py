from tests.agent.shop import call
from vlagent.agent.effect import describe_effect
from vlagent.agent.progress import Progress
from vlagent.core import Decision, Element, Observation, Step


def is_stuck(pages, results=None):
    progress = Progress(Observation(fingerprint="A"))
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


def test_effect_names_changed_controls_though_refs_moved():
    before = Observation(elements=[Element(ref=1, role="checkbox", name="Gift")], text="Hi")
    gift = Element(ref=2, role="checkbox", name="Gift", state=("checked",))
    after = Observation(elements=[Element(ref=1, role="button"), gift], text="Hi\nSaved")
    effect = describe_effect(before, after, ["alert:\nok"])
    assert effect == 'alert: ok; checkbox "Gift" is now checked; shows "Saved"'
    assert describe_effect(before, before) == "nothing changed"
