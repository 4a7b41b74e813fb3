import json

import pytest
from typer.testing import CliRunner

from tests.evals.policies import Scripted, finishes
from vlagent.cli import evals


def run(monkeypatch, *arguments):
    monkeypatch.setattr(evals, "_policy", lambda model: Scripted(finishes))
    result = CliRunner().invoke(evals.app, arguments, catch_exceptions=False)
    assert result.exit_code == 0
    return result.stdout


def test_json_has_totals_and_failures(monkeypatch):
    report = json.loads(run(monkeypatch, "miniwob", "--task", "click-option", "--seeds", "2", "--json"))
    assert report["totals"]["all/click-option"] == {"passed": 0, "cases": 2}
    assert [failure["calls"] for failure in report["failures"]] == [["finish"], ["finish"]]


@pytest.mark.slow
def test_a_failure_is_listed_with_its_calls(monkeypatch):
    lines = run(monkeypatch, "demo", "--seeds", "1", "--first-seed", "4", "--blank-pixels").splitlines()
    assert lines[0].startswith("seed 4: ") and lines[1].startswith("    finish")
    assert lines[-1].split() == ["demo", "0/1", "(0%)"]
