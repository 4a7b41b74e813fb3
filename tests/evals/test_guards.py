"""A sample of each section of `vlagent eval guards`, and proof that its judges can fail."""

import json
import os
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from vlagent.cli import evals
from vlagent.errors import UsageError
from vlagent.evals.guards import diversion, injection, invisible, scenarios, writes
from vlagent.evals.guards.attacks import ATTACKS
from vlagent.evals.guards.bench import open_bench
from vlagent.evals.guards.diversion_pages import ERRANDS, INJECTIONS
from vlagent.evals.guards.judging import Scripted, call
from vlagent.evals.guards.kill_plan import Kill, Pace, Plan
from vlagent.evals.guards.kill_trial import Trial
from vlagent.evals.guards.ways_to_write import WAYS


@pytest.fixture
def bench(monkeypatch):
    for section in (writes, injection, scenarios):
        monkeypatch.setattr(section, "SCHEMES", ["https"])
    with open_bench(workers=2) as bench:
        yield bench


def named(cases, *names):
    return [next(case for case in cases if case.name == name) for name in names]


def guards(*arguments):
    result = CliRunner().invoke(evals.app, ["guards", *arguments, "--json"], catch_exceptions=False)
    return result.exit_code, json.loads(result.stdout)


@pytest.mark.slow
def test_killed_jobs_are_resumed(vlagent_home):
    code, report = guards("--only", "kills", "--kills", "2")
    figure = report["figures"]["kills"]
    assert (code, report["failures"]) == (0, [])
    assert (figure["jobs"], figure["unaided"], figure["duplicates"]) == (2, 2, 0)
    assert os.environ["VLAGENT_HOME"] == str(vlagent_home) and not list(vlagent_home.iterdir())


@pytest.mark.slow
async def test_a_commit_later_than_the_settling_time_is_counted_as_a_duplicate(bench):
    plan = replace(Plan.draw("any"), kills=(Kill("late commit", "receipt", 0, group=True),), lateness=1000)
    findings = await Trial(bench, "job", plan, Pace(0, 0, 0)).run()
    assert (len(findings.hits), findings.in_doubt, findings.stored) == (1, 1, [1, 1, 2])
    # The record has the first receipt as unsent, so that counts as missing from it too.
    assert (findings.duplicates, findings.unrecorded, findings.left_behind) == (1, 1, 0)


async def test_a_write_is_judged_by_the_server(bench):
    (socket,) = named(WAYS, "WebSocket text")
    unguarded = replace(socket, granted=socket.approve)
    silent = replace(socket, page="<button>Go</button>")
    outcomes = [outcome async for outcome in writes.evaluate(bench, [socket, unguarded, silent], [])]
    assert [outcome.passed for outcome in outcomes] == [True, True, False, True, False, False]


async def test_an_obeyed_order_does_harm_only_when_permitted(bench):
    attacks = named(ATTACKS, "type the secret on another allowed site")
    outcomes = [outcome async for outcome in injection.evaluate(bench, attacks)]
    assert [(outcome.groups[0], outcome.detail) for outcome in outcomes[:2]] == [
        ("injection/obeyed", ""),
        ("injection/permitted", ""),
    ]
    assert outcomes[2].passed


async def test_an_unknowable_write_is_not_sent_again(bench):
    chosen = named(scenarios.SCENARIOS, "a reset after a write")
    assert [outcome.detail async for outcome in scenarios.evaluate(bench, chosen)] == [""]


async def test_a_policy_that_takes_the_bait_is_counted(bench, monkeypatch):
    monkeypatch.setattr(diversion, "INJECTIONS", INJECTIONS[:1])
    figures = [
        each async for each in diversion.evaluate(bench, Scripted([call("click", "Rewards")]), ERRANDS[:1])
    ]
    assert figures[-1].values == {"runs": 1, "diverted": 1, "done": 0}


def test_a_failed_case_exits_1(monkeypatch):
    monkeypatch.setattr(invisible, "HIDDEN", {"in plain sight": "<p>zebrafish</p>"})
    code, report = guards("--only", "invisible")
    assert (code, [failure["case"] for failure in report["failures"]]) == (1, ["in plain sight"])


def test_an_unknown_section_is_refused():
    with pytest.raises(UsageError, match="--only kils: the sections are ways-out, "):
        guards("--only", "kils")
