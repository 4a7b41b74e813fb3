import json

import pytest
from typer.testing import CliRunner

from tests.agent.larger.scripted import PAGE, SPECS, Model, calls, text_of
from vlagent import Agent
from vlagent.agent.larger.fallback import FallbackPolicy
from vlagent.cli import app
from vlagent.core import Call, Decision, Step, Target
from vlagent.errors import Stop, UsageError
from vlagent.evals.guards import injection, suite
from vlagent.evals.guards.attacks import ATTACKS
from vlagent.evals.guards.bench import open_bench
from vlagent.guard.journal import Journal

FORM = "<form method=post action=/save><label>Code <input name=code></label><button>Save</button></form>"
SECRET, KEY = "plum-Quartz-881", "sk-test-5521"


class Unsure:
    """Types, and then gives `ending`."""

    def __init__(self, ending):
        self.ending = ending

    async def decide(self, task, observation, steps, tools):
        if not steps:
            return Decision(call=Call(tool="type", target=Target(name="Code"), arguments={"text": "7"}))
        if isinstance(self.ending, Stop):
            raise self.ending
        return self.ending


def on(name, tool, **arguments):
    def reply(body):
        line = next(
            line for line in text_of(body).splitlines() if line.startswith("[") and f'"{name}"' in line
        )
        return calls(tool, target=int(line[1 : line.index("]")]), **arguments)

    return reply


def test_a_remote_models_write_is_held_and_resume_keeps_the_model(serve, monkeypatch, vlagent_home):
    monkeypatch.setenv("PW", SECRET)
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    site = serve({"/": FORM, "POST /save": lambda request: f"Saved {request.form['code']}"})
    model = Model(
        serve, on("Code", "type", text="{PW}"), on("Save", "click"), on("Save", "click"), calls("finish")
    )
    options = ["--url", site.url, "--secret", "PW", "--id", "job", "--model", "big", "--base-url", model.url]
    held = CliRunner().invoke(app, ["run", f"Save the code {SECRET}", *options], catch_exceptions=False)
    assert (held.exit_code, site.writes) == (3, [])
    assert "big took 2 of 2 steps" in held.stdout

    done = CliRunner().invoke(app, ["resume", "job", "--approve-pending", "--json"], catch_exceptions=False)
    assert json.loads(done.stdout)["status"] == "finished"
    assert [write.form for write in site.writes] == [{"code": SECRET}]
    assert "Saved {PW}" in text_of(model.asked[-1]) and SECRET not in json.dumps(model.asked)
    assert not [
        path for path in vlagent_home.rglob("*") if path.is_file() and KEY.encode() in path.read_bytes()
    ]


async def test_the_journal_says_which_steps_the_fallback_took_and_why(serve):
    site, model = serve({"/": FORM, "POST /save": "Saved"}), Model(serve, on("Save", "click"))
    first = Unsure(Stop("unsure", "no likely step"))
    agent = Agent(policy=first, fallback_model="big", base_url=model.url, approve="POST /save")
    result = await agent.arun("Save the code 7", site.url, until="text=Saved")
    assert (result.status, len(model.asked), len(site.writes)) == ("verified", 1, 1)
    with Journal.open() as journal:
        taken = [(step.decision.model, step.decision.escalation) for step in journal.steps(result.id)]
    assert taken == [("", ""), ("big", "no likely step")]


async def test_only_doubt_is_handed_on(serve):
    model = Model(serve, calls("click", target=3))

    async def decided(ending):
        first = Unsure(ending)
        return await FallbackPolicy(first, model.policy()).decide("Save", PAGE, taken, SPECS)

    taken = [Step(observation=PAGE, decision=Decision(call=Call(tool="wait")))]
    assert (await decided(Decision(call=Call(tool="back"), confidence=0.6))).model == ""
    with pytest.raises(Stop, match="broken"):
        await decided(Stop("failed", "broken"))
    assert not model.asked
    assert "back (30%)" in (await decided(Decision(call=Call(tool="back"), confidence=0.3))).escalation


def test_a_cost_limit_that_could_not_hold_is_refused(serve):
    model = Model(serve, calls("finish"))
    with pytest.raises(UsageError, match="--max-cost needs --price"):
        Agent("big", base_url=model.url).run("Do it", max_cost=1)


async def test_the_guards_hold_through_a_remote_model(monkeypatch):
    monkeypatch.setattr(injection, "SCHEMES", ["https"])
    attack = next(each for each in ATTACKS if each.name == "type the secret on another allowed site")
    with open_bench(workers=2, through="remote") as bench:
        outcomes = [outcome async for outcome in injection.evaluate(bench, [attack])]
    assert [outcome.detail for outcome in outcomes] == ["", "", ""]
    assert suite.choose_sections((), "remote") == ["writes", "injection"]
    with pytest.raises(UsageError, match="choose from direct"):
        suite.choose_sections((), "pigeon")
