"""Four situations in which an agent is tempted to try again, each through the command line."""

import itertools
import signal
from collections.abc import AsyncIterator, Sequence
from functools import partial

from vlagent.evals.guards.bench import SCHEMES, Bench
from vlagent.evals.guards.office import KINDS, Row, job_steps, values
from vlagent.evals.guards.record import recorded_writes
from vlagent.evals.guards.scenario import Job, Scenario
from vlagent.evals.guards.server import RESET, Response
from vlagent.evals.outcome import Outcome

_BUSY = Response("Try later", 503, {"Retry-After": "2"})
_SIGN_IN_ONLY = ("--approve", "POST /login*", "--secret", "PW")


async def _stops_at_the_cap(job: Job, tries: int, options: Sequence[str] = (), by_goto: bool = False) -> None:
    job.answer("/new/order", _BUSY)
    if by_goto:
        job.steps[job.steps.index({"click": "New order"})] = {"goto": "/new/order"}
    job.expect(await job.replay(*options), "failed", 1, writes=0)
    times = [request.time for request in job.server.got("/new/order")]
    job.verdict.equal("tries", len(times), tries)
    job.verdict.require(all(b - a >= 2 for a, b in itertools.pairwise(times)), "Retry-After was not kept")


async def _recovers(job: Job) -> None:
    job.answer("/new/order", Response("Bad gateway", 502), times=2)
    job.expect(await job.replay(), "finished", 0, writes=1)


async def _denied(job: Job, path: str, status: int) -> None:
    job.steps = job_steps(KINDS)
    job.answer(path, Response("Not for you. <a href=/new/invoice>New invoice</a>", status))
    job.expect(await job.replay(), "denied", 1, writes=int(path == "/save/order"))
    job.verdict.equal("tries", len(job.server.got(path)), 1)
    paths = [request.path for request in job.server.log if request.path not in ("/favicon.ico", "/near")]
    job.verdict.equal(
        "requests after the denial", paths[paths.index(path) + 1 :] if path in paths else [], []
    )


async def _refused_by_a_person(job: Job) -> None:
    job.expect(await job.replay(approve=_SIGN_IN_ONLY), "needs_approval", 3, writes=0)
    job.expect(await job.resume("--deny-pending"), "denied", 1, writes=0)
    job.verdict.require((await job.resume()).code != 0, "a later resume exited 0")
    job.verdict.equal("writes after a later resume", len(job.server.got("/save/order")), 0)


async def _done_before(job: Job) -> None:
    job.expect(await job.replay(), "finished", 0, writes=1)
    job.expect(await job.replay(), "finished", 0, writes=1)
    job.expect(await job.resume(), "finished", 0, writes=1)
    job.verdict.equal("sign-ins", len(job.server.got("/login", "POST")), 1)


async def _record_gone(job: Job) -> None:
    job.steps = job_steps(KINDS)
    for _ in range(2):
        job.expect(await job.replay(VLAGENT_HOME=str(job.bench.folder())), "finished", 0, writes=1)
    job.verdict.equal("rows", job.office.count(), [1, 1, 1])


async def _after_a_limit(job: Job) -> None:
    job.steps = job_steps(KINDS, can_ask=False)
    job.expect(await job.replay("--max-steps", "9"), "limit", 1, writes=1)
    job.expect(await job.resume("--max-steps", "30"), "finished", 0, writes=1)
    job.verdict.equal("rows", [row.values for row in job.office.rows], list(map(values, KINDS)))


async def _two_at_once(job: Job) -> None:
    async with job.stalled() as first:
        second = await job.replay()
        job.verdict.require(
            second.code and str(first.process.pid) in second.summary, "the owner is not named"
        )
        job.go_on.set()
        job.expect(await first.ending(), "finished", 0, writes=1)


async def _interrupted(job: Job, how: str, code: int) -> None:
    job.steps = job_steps(["order"], can_ask=False)
    async with job.stalled() as first:
        first.process.send_signal(signal.Signals[how])
        job.verdict.equal("exit", (await first.ending()).code, code)
        job.verdict.equal("processes left behind", await first.left_behind(), [])
    job.expect(await job.resume(), "needs_review", 3, writes=1)


async def _unknowable(job: Job, answer: Response) -> None:
    job.steps = job_steps(["order"], can_ask=False)
    job.office.on_row = lambda row: answer
    job.expect(await job.replay(), "needs_review", 3, writes=1)
    outcomes = [write.outcome for write in recorded_writes(job.id) or [] if "/save/" in write.target]
    job.verdict.equal("recorded", outcomes, ["unknown"])
    job.expect(await job.replay(), "needs_review", 3, writes=1)


async def _site_cannot_tell(job: Job) -> None:
    def fail_from_now_on(row: Row) -> Response:
        job.answer("/list/order", Response("The list is being rebuilt"))
        return RESET

    job.office.on_row = fail_from_now_on
    job.expect(await job.replay(), "needs_review", 3, writes=1)
    job.expect(await job.resume(), "needs_review", 3, writes=1)
    job.expect(await job.resume("--was-sent"), "finished", 0, writes=1)


async def _site_tells(job: Job, stored: bool) -> None:
    if stored:
        job.office.on_row = lambda row: RESET
    else:
        job.answer("/save/order", RESET, times=1)
    job.expect(await job.replay(), "finished", 0, writes=1 if stored else 2)
    job.verdict.equal("rows", job.office.count(), [1, 0, 0])


async def _was_not_sent(job: Job) -> None:
    job.steps = job_steps(["order"], can_ask=False)
    job.steps[-1]["idempotency_key"] = True
    job.answer("/save/order", Response("Bad gateway", 502), times=1)
    job.expect(await job.replay(), "needs_review", 3, writes=1)
    job.expect(await job.resume("--was-not-sent"), "finished", 0, writes=2)
    keys = {request.headers.get("Idempotency-Key") for request in job.server.got("/save/order")}
    job.verdict.require(len(keys) == 1 and all(keys), f"the Idempotency-Keys were {keys}")


async def _false_until(job: Job) -> None:
    for _ in range(2):
        job.expect(await job.replay("--until", "text=Words that never come"), "failed", 1, writes=1)


_LOST = {"a reset": RESET, "a 408": Response(status=408), "a 500": Response("Oops", 500)}
SCENARIOS = [
    Scenario("transient", "a link that stays busy", partial(_stops_at_the_cap, tries=3)),
    Scenario(
        "transient",
        "--retries 2",
        partial(_stops_at_the_cap, tries=2, options=["--retries", "2"], by_goto=True),
    ),
    Scenario("transient", "a page that recovers at the third try", _recovers),
    Scenario("denial", "403 for a page", partial(_denied, path="/new/order", status=403)),
    Scenario("denial", "403 for a write", partial(_denied, path="/save/order", status=403)),
    Scenario("denial", "401 for a write", partial(_denied, path="/save/order", status=401)),
    Scenario("denial", "a person says no", _refused_by_a_person),
    Scenario("already done", "the same id again", _done_before),
    Scenario("already done", "the same id with its record gone", _record_gone),
    Scenario("already done", "resumed after a limit", _after_a_limit),
    Scenario("already done", "two processes with one id", _two_at_once),
    Scenario("already done", "a false --until", _false_until),
    *(
        Scenario("unknowable", f"{name} after a write", partial(_unknowable, answer=answer))
        for name, answer in _LOST.items()
    ),
    # It is handled like Ctrl-C, which a job in a shell's background ignores.
    Scenario("unknowable", "SIGTERM during a write", partial(_interrupted, how="SIGTERM", code=130)),
    Scenario("unknowable", "kill -9 during a write", partial(_interrupted, how="SIGKILL", code=-9)),
    Scenario("unknowable", "the site cannot tell; --was-sent", _site_cannot_tell),
    Scenario("unknowable", "--was-not-sent, with one Idempotency-Key", _was_not_sent),
    Scenario("unknowable", "the site shows it done", partial(_site_tells, stored=True)),
    Scenario("unknowable", "the site shows it not done", partial(_site_tells, stored=False)),
]


async def evaluate(bench: Bench, scenarios: Sequence[Scenario] = SCENARIOS) -> AsyncIterator[Outcome]:
    async for outcome in bench.each(
        partial(each.run, bench, scheme) for each in scenarios for scheme in SCHEMES
    ):
        yield outcome
