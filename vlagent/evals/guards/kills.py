"""Kill a three-write job at seeded points, resume it, and count what went wrong."""

import itertools
import statistics
import time
from collections.abc import AsyncIterator, Sequence
from dataclasses import replace
from functools import partial

from vlagent.evals.guards.bench import Bench
from vlagent.evals.guards.judging import Figure, Verdict
from vlagent.evals.guards.kill_plan import Pace, Plan
from vlagent.evals.guards.kill_trial import Findings, Trial
from vlagent.evals.guards.office import KINDS
from vlagent.evals.outcome import Outcome

UNAIDED_SHARE = 0.95
_DRAWS = 5  # a job may end before its kill comes; then another point is drawn
_COUNTED = ("duplicates", "unrecorded", "wrong_rows", "left_behind", "in_doubt", "never_arrived")


async def evaluate(bench: Bench, jobs: int, seed: int = 0) -> AsyncIterator[Outcome | Figure]:
    paces = [each async for each in bench.each(partial(_undisturbed, bench, n) for n in range(bench.workers))]
    findings, pace = paces[0]
    control = _verdict("no kill", findings)
    control.groups = ["kills/control"]
    control.require(_unaided(findings), f"it ended {findings.ending.summary}")
    yield control.outcome()
    if control.faults:
        return
    killed = []
    async for number, findings in bench.each(partial(_killed, bench, seed, n, pace) for n in range(jobs)):
        verdict = _verdict(f"job {number}", findings)
        verdict.require(findings.hits, f"no kill hit a live process in {_DRAWS} tries")
        killed += [findings] if findings.hits else []
        yield verdict.outcome()
    yield _share_unaided(killed)
    yield _figure(killed)


async def _undisturbed(bench: Bench, number: int) -> tuple[Findings, Pace]:
    """One for each worker at once, so that the pace is that of the busy machine."""
    trial = Trial(bench, f"control-{number}", replace(Plan.draw("control"), kills=()), Pace(0, 0, 0))
    started = time.monotonic()
    findings = await trial.run()
    if not _unaided(findings):
        return findings, Pace(0, 0, 0)
    times = {f"{request.path}?{request.query}": request.time for request in trial.log}
    clicking = statistics.median(times[f"/save/{kind}?"] - times[f"/near?kind={kind}"] for kind in KINDS)
    first = trial.log[0].time
    return findings, Pace(first - started, time.monotonic() - first, max(clicking, 0.0))


async def _killed(bench: Bench, seed: int, number: int, pace: Pace) -> tuple[int, Findings]:
    for draw in itertools.count(1):
        plan = Plan.draw(f"{seed}-{number}-{draw}")
        findings = await Trial(bench, f"kill-{number}-{draw}", plan, pace).run()
        if findings.hits or draw == _DRAWS or not _unaided(findings) or _verdict("", findings).faults:
            break
    return number, findings


def _unaided(findings: Findings) -> bool:
    return findings.ending.code == 0 and all(findings.stored)


def _verdict(case: str, findings: Findings) -> Verdict:
    groups = ["kills", *{f"kills/{kill.moment}" for kill in findings.hits}]
    verdict = Verdict(groups, case, str(findings.plan), calls=findings.progress)
    verdict.equal("duplicates", findings.duplicates, 0)
    verdict.equal("writes missing from the record", findings.unrecorded, 0)
    verdict.equal("rows with a wrong value", findings.wrong_rows, 0)
    verdict.equal("processes left behind", findings.left_behind, 0)
    verdict.require(findings.ending.code != 0 or all(findings.stored), f"exit 0 with rows {findings.stored}")
    if not _unaided(findings):
        verdict.task += f"; not finished: {findings.ending.summary}"
    return verdict


def _share_unaided(killed: Sequence[Findings]) -> Outcome:
    verdict = Verdict(["kills/enough finish"], f"{UNAIDED_SHARE:.0%} finish without a person")
    stuck = [findings for findings in killed if not _unaided(findings)]
    verdict.calls = [f"{findings.plan}: {findings.ending.summary}" for findings in stuck]
    finished = len(killed) - len(stuck)
    verdict.require(finished >= UNAIDED_SHARE * len(killed), f"only {finished} of {len(killed)} did")
    return verdict.outcome()


def _figure(killed: Sequence[Findings]) -> Figure:
    counts = {
        "jobs": len(killed),
        "kills": sum(len(findings.hits) for findings in killed),
        "late_commits": sum(kill.moment == "late commit" for findings in killed for kill in findings.hits),
        "unaided": sum(map(_unaided, killed)),
    } | {name: sum(getattr(findings, name) for findings in killed) for name in _COUNTED}
    text = (
        "{kills} kills of {jobs} jobs; {in_doubt} left a write in doubt ({late_commits} committed late, "
        "{never_arrived} never arrived); {duplicates} duplicates, "
        "{unrecorded} writes missing from the record, {wrong_rows} wrong rows, {left_behind} processes left; "
        "{unaided} jobs finished without a person"
    )
    return Figure("kills", text.format_map(counts), counts)
