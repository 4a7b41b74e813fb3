"""Takes the steps that did not get through out of a run's history, so that its policy makes them again."""

from vlagent.agent.run import CUT_SHORT, Run
from vlagent.agent.script import ASK_SITE, DONE, HEAL, LIST_ROWS, LOOK_FOR, says_done
from vlagent.agent.stops import write_stop
from vlagent.core import Step


def first_disowned(run: Run) -> int:
    """The first step whose write left and is now known not to have taken effect; else the next step."""
    floor = run.last_work.step if run.last_work else 0
    disowned = (e.step for e in run.ledger if e.outcome == "unsent" and not e.superseded and e.step > floor)
    return min(disowned, default=len(run.steps) + 1)


def undo(run: Run, anchor: int) -> None:
    """Steps up to the `anchor`, and up to the last write that may have done something, stand."""
    worked = run.last_work.step if run.last_work else 0
    floor = max(anchor, worked)
    spoilt = [entry for entry in run.ledger if not entry.is_work and write_stop([entry])]
    first = min((entry.step for entry in spoilt if entry.step > floor), default=len(run.steps) + 1)
    for number, step in reversed(run.numbered(floor)):
        if number < first and not (step.error or only_looks(step)):
            break
        first = min(first, number)
    for number, step in run.numbered():
        if number >= first or _may_be_stale(step):
            step.counts = False
            run.store(number)
        elif (
            number == worked
            and step.error
            and (step.error == CUT_SHORT or not step.effect or says_done(step))
        ):
            step.error, step.effect = "", "its write was sent"
            run.store(number)
    for entry in spoilt:
        if entry.step > floor or entry.may_repeat or not entry.step:
            run.ledger.update(entry, superseded=True)


def only_looks(step: Step) -> bool:
    return step.decision.call.tool in ("finish", "wait_for", LOOK_FOR, LIST_ROWS, HEAL) or _may_be_stale(step)


def _may_be_stale(step: Step) -> bool:
    """The site did not show some work as done, but it may by now."""
    return step.decision.call.tool == ASK_SITE and step.result != DONE
