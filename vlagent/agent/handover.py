"""Turns the end of a run into a `Result`: what was done, what is left, and what to do next."""

import re
import shlex
import time
from collections.abc import Sequence
from pathlib import Path

from vlagent.agent.conditions import Goal
from vlagent.agent.result import Result
from vlagent.agent.session import OpenRun, Session
from vlagent.core import Status, Write
from vlagent.errors import Stop
from vlagent.guard.hosts import Origin, path_and_query

# The gravest first.
_WRITE_STOPS: dict[str, tuple[Status, str]] = {
    "unknown": ("needs_review", "was sent, but its outcome is unknown"),
    "refused": ("denied", "was refused"),
    "held": ("needs_approval", "was not sent, because it needs approval"),
}
_ADVICE = {
    "needs_review": "Look at the site to see whether the write took effect before you run this again.",
    "limit": "Raise --max-steps or --max-seconds, or split the task.",
    "no_progress": "Quote the page's own labels in the task, or split it.",
    "unsure": "Quote the page's own labels in the task, or split it.",
}


def write_stop(writes: Sequence[Write]) -> Stop | None:
    """A run cannot go on, nor succeed, past a write that did not simply go through."""
    for outcome, (status, what) in _WRITE_STOPS.items():
        for write in writes:
            if write.outcome == outcome:
                why = f": {write.reason}" if write.reason else ""
                return Stop(status, f"{_name(write)} {what}{why}")
    return None


class Handover:
    """Made when the run begins, because a session may serve many runs."""

    def __init__(self, session: Session, run: OpenRun, goal: Goal, task: str) -> None:
        self._session, self._run, self._goal, self._task = session, run, goal, task
        self._started = time.monotonic()
        self._started_on_disk = time.time()

    def result(self, stop: Stop, steps_left: list[str]) -> Result:
        gate, steps = self._session.gate, self._run.steps
        late = gate.take_writes()
        writes = [write for step in steps for write in step.writes] + late
        rejected = next(filter(_is_rejected, late), None)
        if rejected and stop.status == "verified":
            stop = Stop("failed", f"the conditions held, but then {_answer_to(rejected)}")
        stop = write_stop(writes) or stop
        succeeded = stop.status in ("verified", "finished")
        hosts = sorted(gate.refused_hosts)
        last = steps[-1].decision.call if steps else None
        answer = last.arguments.get("answer") if last and last.tool == "finish" else None
        return Result(
            id=self._run.id,
            status=stop.status,
            reason=self._session.clean(stop.reason),
            answer=None if answer in (None, "") else str(answer),
            steps=steps,
            evidence=self._masked(self._evidence(writes)),
            to_check=self._masked(self._to_check(stop, writes, hosts)),
            unfinished=[] if succeeded else self._masked(self._unfinished(writes, steps_left)),
            next="" if succeeded else self._session.clean(self._next(stop, writes, hosts)),
            refused_hosts=self._masked(hosts),
            seconds=time.monotonic() - self._started,
        )

    def _evidence(self, writes: list[Write]) -> list[str]:
        goal = self._goal
        return [
            *(
                f"{condition} holds" + ("" if condition in goal.seen_false else ", as it did from the start")
                for condition in goal.conditions
                if condition not in goal.unmet
            ),
            *(f"sent {_name(write)}" for write in writes if write.outcome == "sent"),
            *(f"saved {file}" for file in self._new_files()),
        ]

    def _new_files(self) -> list[Path]:
        files = filter(Path.is_file, self._session.workspace.glob("*"))
        return sorted(file for file in files if file.stat().st_mtime >= self._started_on_disk)

    def _to_check(self, stop: Stop, writes: list[Write], hosts: list[str]) -> list[str]:
        notes = [f"whether {_name(write)} took effect" for write in writes if write.outcome == "unknown"]
        for write in writes:
            if _is_rejected(write):
                notes.append(_answer_to(write))
            elif write.outcome == "sent" and stop.status != "verified":
                notes.append(f"{_name(write)} was sent, but nothing verified that it was accepted")
        for number, step in enumerate(self._run.steps, 1):
            # These tools return something only when they did not quite do what was asked.
            if step.result and step.decision.call.tool in ("type", "goto", "new_tab"):
                notes.append(f"step {number}, {step.decision.call}: {step.result}")
        notes += [f"{host} was refused; --allow {shlex.quote(host)} allows it" for host in hosts]
        background = self._session.gate.background_writes
        notes += [f"{_name(write)} was refused; the page sent it by itself" for write in background]
        return notes

    def _unfinished(self, writes: list[Write], steps_left: list[str]) -> list[str]:
        left = [
            f"not sent: {_name(write)}"
            + "".join(f" {name}={value!r}" for name, value in write.fields.items())
            for write in writes
            if write.outcome in ("held", "refused")
        ]
        left += [*steps_left, *(f"{condition} does not hold" for condition in self._goal.unmet)]
        return left or [self._task]

    def _next(self, stop: Stop, writes: list[Write], hosts: list[str]) -> str:
        advice = [_ADVICE.get(stop.status, "")]
        if stop.status == "needs_approval":
            held = dict.fromkeys(self._approval(write) for write in writes if write.outcome == "held")
            advice.append(f"If the write is right, run again with {' '.join(held)}")
        elif stop.status == "denied" and self._session.options.read_only:
            advice.append("If the task must write, run again with --grant write")
        elif hosts and stop.status != "needs_review":
            options = " ".join(f"--allow {shlex.quote(host)}" for host in hosts)
            advice.append(f"If the task needs the refused hosts, run again with {options}")
        if any(write.outcome == "sent" for write in writes):
            advice.insert(1, "A new run starts from the top, and sends again what this one sent.")
        return " ".join(filter(None, advice)) or f"See what happened with: vlagent show {self._run.id}"

    def _approval(self, write: Write) -> str:
        target, origin = write.target, Origin.of(write.target)
        if origin:
            is_start = origin == Origin.of(self._session.url or "")
            target = ("" if is_start else str(origin)) + path_and_query(target)
        for name in self._session.secrets.values:
            target = target.replace(f"{{{name}}}", "*")
        # A pattern is itself split into words as a shell does, so it may need quotes of its own.
        word = shlex.quote(target) if re.search(r"""[\s'"\\]""", target) else target
        return "--approve " + shlex.quote(f"{write.method} {word}")

    def _masked(self, lines: list[str]) -> list[str]:
        return [self._session.clean(line) for line in lines]


def _name(write: Write) -> str:
    return f"{write.method} {write.target}"


def _is_rejected(write: Write) -> bool:
    return write.outcome == "sent" and (write.status or 0) >= 400


def _answer_to(write: Write) -> str:
    return f"the server answered {_name(write)} with {write.status}"
