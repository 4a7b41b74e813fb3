"""`--dry-run`: how far a run goes past a write that was only shown, and what it says at the end."""

from vlagent.agent.result import Result
from vlagent.agent.script import Script
from vlagent.agent.session import Session
from vlagent.agent.stops import write_stop
from vlagent.guard.writes import UNAPPROVED, is_rehearsed

DRY_RUN = "dry run"


def goes_on(session: Session, script: Script | None) -> bool:
    """A flow shows its later writes too, while its steps do not need the answers to earlier ones."""
    history = session.run.history
    if not (script and _only_rehearsed(session) and script.steps_left(history)):
        return False
    return not history[-1].error and script.can_go_on(session.observation, history)


def as_dry_run(result: Result, session: Session) -> Result:
    """The result as it is, unless a dry run's writes are all that stopped it."""
    if not _only_rehearsed(session):
        return result
    writes = list(filter(is_rehearsed, session.run.ledger))
    reason = f"{DRY_RUN}: {len(writes)} write{' was' if len(writes) == 1 else 's were'} shown and not sent"
    advice = "If it is right, run it without --dry-run."
    if unapproved := dict.fromkeys(str(write) for write in writes if write.reason == UNAPPROVED):
        advice += f" No --approve covers {', '.join(unapproved)}"
    return result.model_copy(update={"reason": reason, "next": advice})


def _only_rehearsed(session: Session) -> bool:
    others = [entry for entry in session.run.ledger if not is_rehearsed(entry)]
    return any(map(is_rehearsed, session.run.ledger)) and not (write_stop(others) or session.run.broken)
