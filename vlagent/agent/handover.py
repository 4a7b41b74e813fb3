"""Opens a run in the journal, and ends it with a `Result`: what was done, what is left, what to do next."""

import shlex
import time
from pathlib import Path

from vlagent.agent.advice import next_move
from vlagent.agent.conditions import Goal
from vlagent.agent.job import Job
from vlagent.agent.rehearsal import as_dry_run
from vlagent.agent.result import Result
from vlagent.agent.script import ASK_SITE, CANNOT_TELL, DONE, SIGNED_OUT, Script
from vlagent.agent.session import Session
from vlagent.agent.stops import write_stop
from vlagent.errors import Stop, UsageError
from vlagent.guard.ledger import Entry


class Handover:
    def __init__(self, session: Session, goal: Goal, task: str, job: Job | None) -> None:
        self._session, self._run, self._goal, self._task, self._job = session, session.run, goal, task, job
        self._started = time.monotonic()
        try:
            url = session.clean(session.url if job and session.url else session.browser.page.url)
            session.journal.begin(self._run.id, task, url, self._stored_job())
        except Stop as stop:
            raise UsageError(stop.reason) from None
        self._run.begun = True
        self._since = session.journal.find(self._run.id).started.timestamp()

    def end(self, stop: Stop, steps_left: list[str], script: Script | None = None) -> Result:
        session = self._session
        session.gate.writes.closed = True  # its page is still open, and may go on sending
        result = self._result(self._final(stop), steps_left)
        if script:
            review = script.review(self._run.history, result.exit_code == 0)
            result.evidence += self._masked(review.evidence)
            result.to_check += self._masked(review.to_check)
            result.diff = session.clean(review.diff)
        result = as_dry_run(result, session)
        outcome = result.model_dump(mode="json", exclude={"steps"})
        try:
            session.journal.end(result.id, result.status, outcome, session.observation, self._stored_job())
        except Stop as failure:
            result.to_check.append(f"this result is not on record: {failure.reason}")
        return result

    def _stored_job(self) -> dict[str, object]:
        """With the hosts that a person has allowed meanwhile."""
        if self._job is None:
            return {}
        stored = self._job.model_dump(mode="json")
        for host, for_assets in self._session.gate.hosts.added:
            stored["options"].setdefault("allow_assets" if for_assets else "allow", []).append(host)
        return stored

    def _final(self, stop: Stop) -> Stop:
        """The writes have the last word."""
        run, late = self._run, self._session.gate.take_writes()
        entries = list(run.ledger)
        if graver := write_stop(entries):
            return graver if graver.status == "needs_review" else run.broken or graver
        if run.broken or stop.status not in ("verified", "finished"):
            return run.broken or stop
        if stop.status == "verified" and (rejected := next((w for w in late if w.is_rejected), None)):
            return Stop(
                "failed",
                f"the conditions held, but then the server answered {rejected} with {rejected.status}",
            )
        if entries and entries[-1].superseded and entries[-1].answer == "yes" and stop.status == "finished":
            return Stop("failed", f"{entries[-1]} was approved, but the run ended without sending it")
        return stop

    def _result(self, stop: Stop, steps_left: list[str]) -> Result:
        session, history = self._session, self._run.history
        writes = [entry for entry in self._run.ledger if not entry.superseded]
        succeeded = stop.status in ("verified", "finished")
        hosts = sorted(session.gate.refused_hosts)
        last = history[-1].decision.call if history else None
        answer = last.arguments.get("answer") if last and last.tool == "finish" else None
        advice = next_move(stop, writes, hosts, session, self._run.id, resumable=bool(self._job))
        return Result(
            id=self._run.id,
            status=stop.status,
            reason=session.clean(stop.reason),
            answer=None if answer in (None, "") else str(answer),
            steps=self._run.steps,
            evidence=self._masked(self._evidence(writes)),
            to_check=self._masked(self._to_check(stop, writes, hosts)),
            unfinished=[] if succeeded else self._masked(self._unfinished(writes, steps_left)),
            next="" if succeeded else session.clean(advice),
            refused_hosts=hosts,
            seconds=time.monotonic() - self._started,
        )

    def _evidence(self, writes: list[Entry]) -> list[str]:
        goal = self._goal
        asked = [step for step in self._run.history if step.decision.call.tool == ASK_SITE]
        return [
            *(
                f"{condition} holds" + ("" if condition in goal.seen_false else ", as it did from the start")
                for condition in goal.conditions
                if condition not in goal.unmet
            ),
            *(f"sent {w}" + f" ({w.reason})" * w.confirmed for w in writes if w.outcome == "sent"),
            *(
                f"{s.decision.call.arguments['url']} shows the work as done"
                for s in asked
                if s.result == DONE
            ),
            *dict.fromkeys(line for step in self._run.history for line in step.evidence),
            *(f"saved {file}" for file in self._new_files()),
        ]

    def _new_files(self) -> list[Path]:
        files = filter(Path.is_file, self._session.workspace.glob("*"))
        return sorted(file for file in files if file.stat().st_mtime >= self._since)

    def _to_check(self, stop: Stop, writes: list[Entry], hosts: list[str]) -> list[str]:
        notes = [f"whether {write} took effect" for write in writes if write.outcome == "unknown"]
        for write in writes:
            if write.is_rejected:
                notes.append(f"the server answered {write} with {write.status}")
            elif (
                write.outcome == "sent"
                and write.is_work
                and not write.confirmed
                and stop.status != "verified"
            ):
                notes.append(f"{write} was sent, but nothing verified that it was accepted")
        if stop.status == "finished":
            notes += [
                f"{each} was not seen; the page after the write was not shown" for each in self._goal.unmet
            ]
        for number, step in self._run.numbered():
            call = step.decision.call
            notes += [f"step {number}: {line}" for line in step.to_check]
            # These tools return something only when they did not quite do what was asked.
            if step.result and call.tool in ("type", "goto", "new_tab"):
                notes.append(f"step {number}, {call}: {step.result}")
            elif step.result in (CANNOT_TELL, SIGNED_OUT) and call.arguments.get("absent"):
                notes.append(f"step {number}: {call.arguments['url']} did not say whether the work was done")
        notes += [f"{host} was refused; --allow {shlex.quote(host)} allows it" for host in hosts]
        background = dict.fromkeys(map(str, self._session.gate.background_writes))
        return notes + [f"{write} was refused; the page sent it by itself" for write in background]

    def _unfinished(self, writes: list[Entry], steps_left: list[str]) -> list[str]:
        left = [
            f"not sent: {write}" + "".join(f" {name}={value!r}" for name, value in write.fields.items())
            for write in writes
            if not write.has_left
        ]
        left += [*steps_left, *(f"{condition} does not hold" for condition in self._goal.unmet)]
        return left or [self._task]

    def _masked(self, lines: list[str]) -> list[str]:
        return [self._session.clean(line) for line in lines]
