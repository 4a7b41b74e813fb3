"""What a person can do about a run that has stopped."""

import re
import shlex

from vlagent.agent.session import Session
from vlagent.agent.stops import CaptchaStop
from vlagent.errors import Stop
from vlagent.guard.hosts import Origin, path_and_query
from vlagent.guard.ledger import Entry

_REWORD = "Quote the page's own labels in the task, or split it."


def next_move(
    stop: Stop, writes: list[Entry], hosts: list[str], session: Session, run_id: str, resumable: bool
) -> str:
    name = shlex.quote(run_id)
    resume = f"vlagent resume {name}"
    again = f"run: {resume}" if resumable else "run again with"
    held = [write for write in writes if write.outcome == "held"]
    if isinstance(stop, CaptchaStop):
        return stop.advice(again)
    if stop.status == "needs_review":
        told = f", then run: {resume} --was-sent (or --was-not-sent)" if resumable else "."
        return f"Look at the site to see whether the write took effect{told}"
    if stop.status == "needs_approval":
        pending = f"If it is right, run: {resume} --approve-pending (or --deny-pending). " * resumable
        if any(write.repeat for write in held):
            return f"This would do the same thing twice. {pending}If it only reads, name it with --read."
        patterns = dict.fromkeys(_approval(write, session) for write in held)
        pending += "If it changes nothing, name it with --read. "
        return f"{pending}To approve such writes ahead, give {' '.join(patterns)}"
    if any(write.answer == "no" for write in writes):
        return "A person's no is final for this job."
    if stop.status == "denied" and session.options.read_only:
        return f"If the task must write, {again} --grant write"
    advice = [_REWORD] * (stop.status in ("no_progress", "unsure"))
    if stop.status == "denied" and any(write.is_work and write.is_rejected for write in writes):
        advice.append(f"Once the account may do this, {again} --was-not-sent" * resumable)
    elif session.run.was_judged and resumable:
        advice.append(
            f"Nothing is sent twice by itself. If the site turned the write down, {again} --was-not-sent"
        )
    elif hosts:
        advice += ["If the write is only telemetry, name it with --read."] * (stop.status == "denied")
        options = " ".join(f"--allow {shlex.quote(host)}" for host in hosts)
        advice.append(f"If the task needs the refused hosts, {again} {options}")
    elif resumable:
        advice.append(f"`vlagent show {name}` has the steps. To do only what is left, {again}")
    return " ".join(advice).strip() or f"See what happened with: vlagent show {name}"


def _approval(write: Entry, session: Session) -> str:
    target, origin = write.target, Origin.of(write.target)
    if origin:
        target = ("" if origin == session.gate.hosts.start else str(origin)) + path_and_query(target)
    for name in session.secrets.values:
        target = target.replace(f"{{{name}}}", "*")
    # A pattern is itself split into words as a shell does, so it may need quotes of its own.
    word = shlex.quote(target) if re.search(r"""[\s'"\\]""", target) else target
    return "--approve " + shlex.quote(f"{write.method} {word}")
