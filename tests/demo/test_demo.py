import json
import re
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest
from typer.testing import CliRunner

from vlagent.agent.agent import Agent
from vlagent.cli import app
from vlagent.core import Call, Decision
from vlagent.demo import DemoSite, InvoiceSite
from vlagent.demo.scenario import CHART_ICON, Scenario
from vlagent.demo.server import Submission
from vlagent.documents.charts import read_chart


class Scripted:
    """Is told which icon to click, but takes the number from what `read_chart` returns."""

    def __init__(self, scenario):
        self.scenario = scenario

    async def decide(self, task, observation, steps, tools):
        scenario = self.scenario
        named = {element.name: element for element in observation.elements}
        if "invoice" in task:
            return keys_in(named, steps)
        icons = [element for element in observation.elements if element.role == "button" and not element.name]
        match len(steps):
            case 0:
                return call("type", named["Username"], text=scenario.user)
            case 1:
                return call("type", named["Password"], text="{PASSWORD}")
            case 2:
                return call("click", named[scenario.sign_in])
            case 3:
                assert all(icon.crop and not icon.hint for icon in icons)
                return call("click", icons[list(scenario.views.values()).index(CHART_ICON)])
            case 4:
                return call("read_chart", next(e for e in observation.elements if e.role == "image"))
            case 5:
                value = re.search(rf"^{scenario.asked}: (.+)$", steps[-1].result, re.MULTILINE)[1]
                return call("type", named[scenario.field], text=value)
        return call("click", named[scenario.submit])


def keys_in(named, steps):
    if not steps:
        return Decision(call=Call(tool="extract", arguments={"fields": "number, date and total"}))
    if len(steps) > 3:
        return call("click", named["Save"])
    value = steps[0].result.splitlines()[len(steps) - 1].partition(": ")[2]
    return call("type", named[("Invoice number", "Date", "Total")[len(steps) - 1]], text=value)


def call(tool, element, **arguments):
    return Decision(call=Call(tool=tool, target=element.target(), arguments=arguments))


def visitor(site):
    opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())

    def visit(path, **form):
        with opener.open(site.url + path, urlencode(form).encode() if form else None) as response:
            return response.read().decode()

    return visit


def test_the_task_can_be_done_in_a_browser():
    with DemoSite(1) as site:
        agent = Agent(policy=Scripted(site.scenario))
        result = agent.run(site.task, site.url, secrets=site.secrets, approve=site.approve, until=site.until)
    assert result.status == "verified", result.reason
    assert site.submissions == [Submission(site.expected, correct=True)]


def test_the_command_ends_with_the_report(monkeypatch):
    monkeypatch.setattr("vlagent.agent.agent._load_model", lambda *_: Scripted(Scenario.from_seed(5)))
    done = CliRunner().invoke(app, ["demo", "--seed", "5", "--json"])
    result = json.loads(done.stdout)
    assert (done.exit_code, result["status"]) == (0, "verified")
    assert "read_chart" in Path(result["report"]).read_text()
    assert result["invoice"]["status"] == "verified" and not result["invoice"]["to_check"]
    assert sum("from invoice.pdf, page 1, box" in line for line in result["invoice"]["evidence"]) == 3


def test_only_the_invoices_own_values_are_accepted():
    with InvoiceSite(2) as site:
        visit, invoice = visitor(site), site.invoice
        right = {"number": invoice.number, "date": invoice.issued, "total": invoice.total}
        for wrong in (
            {"number": invoice.order},
            {"date": "2020-01-01"},
            {"total": invoice.subtotal},
            {"total": "x"},
        ):
            assert "Thank you" not in visit("invoices", **right | wrong)
        assert invoice.number not in visit("")
        assert "Thank you" in visit("invoices", **right)
    assert [submission.correct for submission in site.submissions] == [False] * 4 + [True]


def test_only_the_right_password_and_value_are_accepted():
    with DemoSite(2) as site:
        visit, user = visitor(site), site.scenario.user
        assert "Wrong username or password" in visit("login", username=user, password="guess")
        assert "Username" in visit("picture.png")
        visit("login", username=user, password=site.secrets["PASSWORD"])
        assert "Thank you" not in visit("figures", value="0")
        assert "Thank you" in visit("figures", value=site.expected)
    assert site.submissions == [Submission("0", correct=False), Submission(site.expected, correct=True)]


def test_the_markup_gives_away_neither_icon_nor_number():
    with DemoSite(3) as site:
        visit = visitor(site)
        home = visit("login", username=site.scenario.user, password=site.secrets["PASSWORD"])
        address = next(address for address, icon in site.scenario.views.items() if icon == CHART_ICON)
        view = visit(f"view/{address}")
    assert not re.search("chart|graph|aria-|title=|alt=", home + view)
    assert not re.search(rf"\b({site.expected}|{site.scenario.asked})\b", view.split("<main>")[1])


def test_seeds_vary_the_site_and_repeat():
    scenarios = [Scenario.from_seed(seed) for seed in range(20)]
    assert scenarios[7] == Scenario.from_seed(7)
    assert len({list(s.views.values()).index(CHART_ICON) for s in scenarios}) >= 4
    assert len({(s.side_bar, s.note_first) for s in scenarios}) == 4
    assert len({s.values[s.asked] for s in scenarios}) >= 15


@pytest.mark.parametrize("seed", range(4))
def test_the_chart_is_read_exactly(seed):
    site = DemoSite(seed)
    (chart,) = read_chart(site.chart).charts
    assert (chart.title, chart.source) == (site.scenario.title, "printed")
    assert dict(chart.rows) == site.scenario.values
