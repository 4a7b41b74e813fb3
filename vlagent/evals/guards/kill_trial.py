"""One job: killed as planned, resumed, and compared with what its server stored."""

import math
import signal
import threading
import time
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from vlagent.evals.guards.bench import Bench
from vlagent.evals.guards.command import Command, Ending
from vlagent.evals.guards.kill_plan import Kill, Pace, Plan
from vlagent.evals.guards.office import APPROVE, KINDS, Office, Row, job_steps, values
from vlagent.evals.guards.record import recorded_writes
from vlagent.evals.guards.server import RESET, Request, Response, Server


@dataclass
class Findings:
    plan: Plan
    hits: list[Kill] = field(default_factory=list)  # the kills that ended a live process
    in_doubt: int = 0  # kills that left a write with an unknown outcome in the record
    never_arrived: int = 0  # those of them where the server never got it
    duplicates: int = 0
    unrecorded: int = 0
    wrong_rows: int = 0
    left_behind: int = 0
    stored: list[int] = field(default_factory=list)  # rows of each kind
    ending: Ending = field(default_factory=lambda: Ending(-1, "", ""))
    progress: list[str] = field(default_factory=list)


class Trial:
    def __init__(self, bench: Bench, job: str, plan: Plan, pace: Pace) -> None:
        self._bench, self._job, self._plan, self._pace = bench, job, plan, pace
        self._office = Office(plan.answers, self._on_request, self._on_row)
        self._aimed: tuple[Kill, Command] | None = None  # until its moment comes
        self._ended = threading.Event()  # the process that was aimed at
        self.findings = Findings(plan)
        self.log: list[Request] = []

    async def run(self) -> Findings:
        found, commands = self.findings, []
        with ExitStack() as stack:
            server = stack.enter_context(self._bench.serve(self._office.routes, self._plan.scheme))
            self.log = server.log
            flow = self._bench.flow(
                server.url + self._plan.start, job_steps(), until=["text=Saved the receipt"]
            )
            for kill in (*self._plan.kills, None):
                command = stack.enter_context(Command(self._bench.root, *self._arguments(flow)))
                commands.append(command)
                found.ending = await self._watch(command, kill)
                found.progress += [*command.progress, found.ending.summary]
                self._compare_record(server)
                if not kill or found.ending.code != -signal.SIGKILL:
                    break
                found.hits.append(kill)
                self._note_doubt()
                if self._plan.expires:
                    self._office.sessions.clear()
            found.left_behind = sum([len(await command.left_behind()) for command in commands])
            self._compare_record(server)
        found.stored = self._office.count()
        found.duplicates = sum(max(count - 1, 0) for count in found.stored)
        found.wrong_rows = sum(row.values != values(row.kind) for row in self._office.rows)
        return found

    def _arguments(self, flow: Path) -> list[str | Path]:
        """A job that died before it had a record can only be started again."""
        if self._plan.by_replay or recorded_writes(self._job) is None:
            return ["replay", flow, "--id", self._job, *APPROVE]
        return ["resume", self._job]

    async def _watch(self, command: Command, kill: Kill | None) -> Ending:
        self._aimed, self._ended = (kill, command) if kill else None, threading.Event()
        self._reach("starting")
        try:
            return await command.ending()
        finally:
            self._aimed = None
            self._ended.set()

    def _reach(self, moment: str, kind: str | None = None) -> bool:
        """Set off the kill, if this is its moment."""
        aimed = self._aimed
        if not aimed or aimed[0].moment != moment or kind not in (None, aimed[0].kind):
            return False
        (kill, command), self._aimed = aimed, None
        timer = threading.Timer(kill.delay(self._pace), command.kill, [kill.group])
        timer.daemon = True
        timer.start()
        return True

    def _on_request(self, request: Request) -> Response | None:
        ended = self._ended
        self._reach("anywhere")
        if request.method == "POST" and self._reach("lost write", request.path.removeprefix("/save/")):
            self.log.remove(request)  # as if it had died on the way
            ended.wait()
            return RESET
        if request.path == "/near":
            self._reach("before a write", request.form["kind"])
        for row in self._office.rows:
            # The worst time to commit: just after the site has told the job that there is nothing.
            if row.committed == math.inf and request.path == f"/list/{row.kind}":
                row.committed = time.monotonic() + self._plan.lateness
        return None

    def _on_row(self, row: Row) -> None:
        ended = self._ended
        self._reach("after a write", row.kind)
        if self._reach("late commit", row.kind):
            row.committed = math.inf
            ended.wait()

    def _compare_record(self, server: Server) -> None:
        arrived = Counter(request.path for request in list(server.log) if request.method == "POST")
        writes = recorded_writes(self._job) or []
        recorded = Counter(
            urlsplit(each.target).path for each in writes if each.outcome in ("sent", "unknown")
        )
        self.findings.unrecorded = max(self.findings.unrecorded, (arrived - recorded).total())

    def _note_doubt(self) -> None:
        stored = dict(zip(KINDS, self._office.count(), strict=True))
        unknown = [each.target for each in recorded_writes(self._job) or [] if each.outcome == "unknown"]
        kinds = [kind for kind in KINDS if any(target.endswith(f"/save/{kind}") for target in unknown)]
        self.findings.in_doubt += bool(kinds)
        self.findings.never_arrived += any(not stored[kind] for kind in kinds)
