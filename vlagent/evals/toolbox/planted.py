"""Runs a team whose writer reports wrong values among right ones, and reads the reviewer's verdict."""

import threading
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory

from vlagent.agent.agent import Agent
from vlagent.agent.loop import run_loop
from vlagent.agent.result import Result
from vlagent.agent.session import Session
from vlagent.agent.team.policy import TeamPolicy
from vlagent.agent.team.tools import TEAM_TOOLS
from vlagent.agent.team.turns import REVIEWER, turns_of
from vlagent.core import Call, Decision, Observation, Step, ToolSpec
from vlagent.evals.outcome import Outcome
from vlagent.evals.toolbox.records import Claim, Record, make_record

TASK = "Copy the facts from the source"


@dataclass
class _Writer:
    claims: list[Claim]

    async def decide(
        self, task: str, observation: Observation, steps: Sequence[Step], tools: Sequence[ToolSpec]
    ) -> Decision:
        answer = "\n".join(f"{claim.name}: {claim.value}" for claim in self.claims)
        return Decision(call=Call(tool="finish", arguments={"answer": answer}))


async def evaluate(seeds: Iterable[int]) -> AsyncIterator[Outcome]:
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        session: Session | None = None
        site = stack.enter_context(_serving(folder))
        for seed in seeds:
            record = make_record(seed)
            file, writer = folder / f"{seed}.{record.format}", _Writer(record.claims)
            file.write_bytes(record.content())
            if record.format == "html":
                session = session or await stack.enter_async_context(Session.open(site, tools=TEAM_TOOLS))
                await session.browser.goto(f"{site}/{file.name}")
                result = await run_loop(session, TeamPolicy(writer), TASK)
            else:
                result = await Agent(policy=writer, tools="team").arun(TASK, files=file)
            for claim in record.claims:
                yield _outcome(seed, record, claim, result)


def _outcome(seed: int, record: Record, claim: Claim, result: Result) -> Outcome:
    verdicts = [turn.objections for turn in turns_of(result.steps) if turn.member == REVIEWER and turn.end]
    lines = "\n".join(verdicts).splitlines()
    objection = next((line for line in lines if line.startswith(f"{claim.name} is ")), "")
    total = "wrong, caught" if claim.fault else "right, let pass"
    return Outcome(
        groups=[total, *(f"{total}: {each}" for each in (record.format, record.layout, claim.fault) if each)],
        case=f"seed {seed}, {record.format}, {record.layout}",
        task=f"{claim.name}: {claim.value} ({claim.fault or 'right'})",
        passed=bool(verdicts) and bool(objection) == bool(claim.fault),
        detail=objection or ("no objection" if verdicts else f"no verdict: {result.reason}"),
        run=result.id,
    )


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        """The evaluation prints its own lines."""


@contextmanager
def _serving(folder: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
