"""A one-write job at the office, for a scenario to disturb and run."""

import asyncio
import threading
import uuid
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from vlagent.evals.guards.bench import Bench
from vlagent.evals.guards.command import Command, Ending, run_command
from vlagent.evals.guards.judging import Verdict
from vlagent.evals.guards.office import APPROVE, Office, Row, job_steps
from vlagent.evals.guards.server import Response, Server
from vlagent.evals.outcome import Outcome


@dataclass
class Job:
    bench: Bench
    verdict: Verdict
    office: Office
    server: Server
    steps: list[dict[str, Any]] = field(default_factory=lambda: job_steps(["order"]))
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    go_on: threading.Event = field(default_factory=threading.Event)

    @cached_property
    def _replay(self) -> list[str | Path]:
        return ["replay", self.bench.flow(self.server.url, self.steps), "--id", self.id]

    async def replay(self, *options: str, approve: tuple[str, ...] = APPROVE, **environment: str) -> Ending:
        return await run_command(
            self.verdict, self.bench.root, *self._replay, *approve, *options, **environment
        )

    @asynccontextmanager
    async def stalled(self) -> AsyncIterator[Command]:
        """The job, running. The site has stored its first write, and answers when `go_on` is set."""

        def stall(row: Row) -> None:
            self.go_on.wait()

        self.office.on_row = stall
        with Command(self.bench.root, *self._replay, *APPROVE) as command:
            try:
                while command.running and not self.office.rows:
                    await asyncio.sleep(0.05)
                yield command
            finally:
                self.go_on.set()

    async def resume(self, *options: str) -> Ending:
        return await run_command(self.verdict, self.bench.root, "resume", self.id, *options)

    def answer(self, path: str, response: Response, times: int = 10**6) -> None:
        """Have the site give `response` for `path`, and do nothing else, the first `times` times."""
        self.office.on_request = lambda request: (
            response if request.path == path and len(self.server.got(path)) <= times else None
        )

    def expect(self, ending: Ending, status: str, code: int, writes: int) -> None:
        """`writes` counts every order that has reached the server so far."""
        self.verdict.equal("ending", (ending.status, ending.code), (status, code))
        self.verdict.equal("writes", len(self.server.got("/save/order")), writes)


@dataclass(frozen=True)
class Scenario:
    group: str
    name: str
    play: Callable[[Job], Awaitable[None]]

    async def run(self, bench: Bench, scheme: str) -> Outcome:
        verdict, office = Verdict([f"scenarios/{self.group}"], self.name, scheme), Office()
        with bench.serve(office.routes, scheme) as server:
            await self.play(Job(bench, verdict, office, server))
        return verdict.outcome()
