"""Whether the site turned a row down, so that it may be corrected and sent again."""

import shlex

from vlagent.agent import refill
from vlagent.agent.batch.result import RowResult
from vlagent.agent.run import Run


def was_rejected(run: Run) -> bool:
    """Whether its only write was turned down: by its status, or by an answer that was not the expected one.

    A redirect to some other page is how sites accept a form, so it leaves the question open.
    """
    work = [entry for entry in run.ledger if entry.is_work]
    if len(work) != 1 or work[0].outcome != "sent" or work[0].confirmed:
        return False
    write = work[0]
    if write.is_rejected or not run.was_judged:
        return write.is_rejected
    sent, page = run.steps[max(write.step, 1) - 1], run.steps[-1].observation
    return not write.location or bool(sent.decision.call.target and refill.call_again(sent, page))


def note_rejection(result: RowResult, run: Run) -> None:
    """A flow with no condition finishes whatever the server answers."""
    last = run.last_work
    if result.status == "finished" and last and last.is_rejected:
        result.status, result.reason = "failed", f"the server answered {last} with {last.status}"
    if result.exit_code == 1 and was_rejected(run):
        result.next = (
            "If the site turned the row down, correct it in the file and run this again. "
            f"Else say what happened: vlagent resume {shlex.quote(result.id)} --was-sent (or --was-not-sent)"
        )
