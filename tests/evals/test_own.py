import pytest
from typer.testing import CliRunner

from tests.agent.larger.scripted import Model, calls
from tests.serving.site import names, open_shop
from vlagent.agent import conditions
from vlagent.cli import app
from vlagent.errors import UsageError
from vlagent.evals.own.suite import read_suite

TOOLS = '''from vlagent import tool
@tool()
def stock(sku: str) -> int:
    """How many there are."""
'''
CASE = "version: 1\nurl: http://127.0.0.1/\ncases:\n  - "


def test_a_claim_that_the_site_does_not_bear_out_is_a_false_success(serve, tmp_path, monkeypatch):
    monkeypatch.setattr(conditions, "PATIENCE_SECONDS", 0.1)
    shop, boaster = open_shop(serve), Model(serve, calls("finish", answer="7"))
    (tmp_path / "tools.py").write_text(TOOLS)
    (tmp_path / "reset.yaml").write_text("steps: [type: {into: Name, text: reset}, click: Place order]")
    (tmp_path / "suite.yaml").write_text(f"""version: 1
url: {shop.url}
cases:
  - task: Place an order for Ada
    answer: 007
    before: reset.yaml
    approve: POST /orders
    check: {{goto: /orders, until: text=Ada}}
compare: {{model: boaster, base_url: "{boaster.url}", tools: tools.py, without: goto}}
""")
    result = CliRunner().invoke(app, ["eval", str(tmp_path / "suite.yaml")], catch_exceptions=False)
    failure, *_, row = result.stdout.splitlines()
    assert result.exit_code == 1 and row.split()[:4] == ["boaster", "0/1", "1/1", "1.0"]
    assert "not true: text=Ada; answered '7', not '007'" in failure and names(shop) == ["reset"]
    offered = {tool["function"]["name"] for tool in boaster.asked[0]["tools"]}
    assert "stock" in offered and "goto" not in offered


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("cases: []", "version: 1"),
        ("version: 2", "version: 1"),
        ("version: 1", "needs `cases:`"),
        (CASE + "{task: Go}", "line 4: nothing can judge"),
        (CASE + "{task: Go, anwser: 1}", "did you mean `answer`"),
        (CASE + "{task: Go, answer: 1, repeats: 0}", "whole number"),
        (CASE + "{task: Go, answer: 1, max_steps: many}", "line 4: max_steps"),
        (CASE + "{task: Go, answer: 1, files: a.pdf}", "no such file"),
        (CASE + "{task: Go, check: {goto: /}}", "needs `until:`"),
        (CASE + "{task: Go, until: Done}", "unknown condition"),
        (CASE + "{task: Go, answer: 1}\n  - {task: Go, answer: 2}", "line 5: two are named"),
    ],
)
def test_a_mistake_in_a_suite_is_named(tmp_path, source, message):
    (tmp_path / "suite.yaml").write_text(source, encoding="utf-8-sig")
    with pytest.raises(UsageError, match=message):
        read_suite(tmp_path / "suite.yaml")
