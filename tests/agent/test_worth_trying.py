from vlagent.agent.builtin import doubt_about, worth_trying
from vlagent.core import Call, Decision, Observation, Step, Target

PAGE = Observation(fingerprint="a")
CLICK, SCROLL, FINISH = Call(tool="click", target=Target(ref=0)), Call(tool="scroll"), Call(tool="finish")


def after(call, ranked, page=PAGE):
    steps = [Step(observation=PAGE, decision=Decision(call=call))]
    return [call for call, _ in worth_trying([(call, 0.3) for call in ranked], page, steps)]


def test_a_click_that_changed_nothing_is_not_repeated_nor_passed_off_as_finished():
    assert after(CLICK, [CLICK, FINISH, SCROLL]) == [SCROLL]
    assert after(CLICK, [FINISH, CLICK]) == [FINISH]


def test_scrolling_repeats_and_so_does_a_click_on_a_changed_page():
    assert after(SCROLL, [SCROLL]) == [SCROLL]
    assert after(CLICK, [CLICK], Observation(fingerprint="b")) == [CLICK]


def test_finishing_is_no_fallback_for_giving_up():
    assert after(SCROLL, [Call(tool="give_up"), FINISH, CLICK]) == [CLICK]


def test_slight_doubt_counts_only_before_a_commitment_and_lasts_one_step():
    link, save = (Call(tool="click", target=Target(role=role)) for role in ("link", "button"))
    doubting = [(link, 0.7), (Call(tool="give_up"), 0.2)]
    doubted = Step(observation=PAGE, decision=Decision(call=link, alternatives=doubting))
    sure = Step(observation=PAGE, decision=Decision(call=link))
    assert doubt_about(link, doubting, []) == 0
    assert doubt_about(save, doubting, []) == doubt_about(FINISH, [], [doubted]) == 0.2
    assert doubt_about(save, [], [doubted, sure]) == 0
    assert doubt_about(link, [(Call(tool="give_up"), 0.6)], []) == 1
