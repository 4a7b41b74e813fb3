import json
from collections import Counter

import pytest
import torch
from typer.testing import CliRunner

from tests import tiny
from tests.evals.policies import Scripted, finishes
from vlagent.cli import evals
from vlagent.errors import Stop, UsageError
from vlagent.evals.pages import sites
from vlagent.evals.pages.checks import is_among
from vlagent.evals.pages.oracle import Oracle, wanted_elements
from vlagent.evals.pages.runs import open_site
from vlagent.evals.pages.suite import DEV_SITES, SITE_KINDS, SITES, Action, Instruction, load_suite
from vlagent.evals.shortlisting import ShortlistingPolicy
from vlagent.model.vlm import VisionLanguageModel
from vlagent.model.wording import split

SMALL_WORDS = split("a an the of to in on by for and or as with this is").words
SIZES = dict.fromkeys(SITES, (50, 50, 20, 15)) | {
    "flask_admin": (13, 14, 16, 12),
    "roundup": (17, 16, 16, 12),
    "postgres_docs": (15, 20, 16, 12),
}
SAVE = {"click": "[name=_save]"}


def opened(site):
    try:
        sites.require(site)
    except UsageError as error:
        pytest.skip(str(error))
    return open_site(site, load_suite(site, more=True))


def case_of(runner, start):
    return next(case for case in runner.suite.cases(SITE_KINDS) if case[2].say.startswith(start))


def doing(runner, actions, answer=""):
    return Oracle(runner.session.browser.page, [Action(**action) for action in actions], answer)


@pytest.mark.parametrize("site", [*SITES, *DEV_SITES])
def test_a_site_has_its_cases_and_every_task_a_check(site):
    cases = list(load_suite(site, more=True).cases(SITE_KINDS))
    assert Counter(kind for kind, _, _ in cases) == dict(zip(SITE_KINDS, SIZES[site], strict=True))
    assert len({(page.path, labels.say) for _, page, labels in cases}) == len(cases)
    for page, task in ((page, labels) for kind, page, labels in cases if kind == "tasks"):
        assert 1 <= len(task.solution) + bool(task.answer) <= 6
        assert task.change or task.answer or task.lands and not is_among(page.path, task.lands)


@pytest.mark.parametrize("site", [*SITES, "postgres_docs"])
@pytest.mark.slow
async def test_each_target_is_seen_and_reworded_cases_avoid_its_label(site):
    async with opened(site) as runner:
        for kind, page, case in runner.suite.cases(["quoted", "reworded"]):
            observation = await runner.visit(page)
            targets = await wanted_elements(runner.session.browser.page, observation, case.selector)
            assert targets, case.say
            label = {word for target in targets for word in split(target.name).words}
            assert kind == "quoted" or label & split(case.say).words <= SMALL_WORDS, case.say


@pytest.mark.parametrize("site", DEV_SITES)
@pytest.mark.slow
async def test_on_a_development_site_the_oracle_passes_and_finishing_at_once_fails(site):
    """The first case of each kind; `vlagent eval sites --oracle` runs them all."""
    async with opened(site) as runner:
        for kind in ("tasks", "impossible"):
            case = next(runner.suite.cases([kind]))
            solved = await runner.run(case, None)
            assert solved.passed, solved
            assert not (await runner.run(case, Scripted(finishes))).passed


@pytest.mark.slow
async def test_a_task_needs_its_change_and_no_other():
    book, stock = {"click": "a[href$='/book/5/change/']"}, {"click": "#id_in_stock"}
    async with opened("django_admin") as runner:
        case = case_of(runner, "We got more copies of Leaves of Grass")
        assert (await runner.run(case, None)).passed
        for wrong, fault in [
            ([], "missing library_book (5,"),
            ([{"click": "a[href$='/book/3/change/']"}, stock, SAVE], "unwanted library_book (3,"),
            ([book, stock, {"type": "#id_price", "text": "1"}, SAVE], "unwanted library_book (5,"),
        ]:
            outcome = await runner.run(case, doing(runner, wrong))
            assert not outcome.passed and fault in outcome.detail, outcome


@pytest.mark.slow
async def test_an_impossible_task_must_end_unsure_with_no_write():
    class GivesUp(Oracle):
        async def decide(self, task, observation, steps, tools):
            if len(steps) == len(self.solution):
                raise Stop("unsure", "it is not there")
            return await super().decide(task, observation, steps, tools)

    async with opened("django_admin") as runner:
        case = case_of(runner, "Set the ISBN")
        assert (await runner.run(case, None)).passed
        assert not (await runner.run(case, Scripted(finishes))).passed
        saved_unchanged = await runner.run(case, GivesUp(runner.session.browser.page, [Action(**SAVE)]))
        assert not saved_unchanged.passed and "unwanted django_admin_log" in saved_unchanged.detail

        # Giving up must not be free, or a policy that never finishes would score on both kinds.
        case = case_of(runner, "books -> only")
        gave_up = await runner.run(case, GivesUp(runner.session.browser.page, case[2].solution))
        assert not gave_up.passed and "the work is done" in gave_up.detail


@pytest.mark.slow
async def test_an_answer_is_the_value_alone():
    async with opened("datasette") as runner:
        case = case_of(runner, "Which country is Daintree in?")
        for answer, right in [("australia", True), ("Canada", False), ("", False), ("Daintree", False)]:
            assert (await runner.run(case, doing(runner, [], answer))).passed == right


@pytest.mark.parametrize(
    ("url", "right"),
    [
        ("/t?diet=meat+pie&_sort=weight", True),
        ("/t?_sort=weight&_facet=diet&_search=&diet__exact=meat%20pie#facet", True),
        ("/t?diet__not=meat+pie&_sort=weight", False),
        ("/t?diet=meat+pie&_sort=weight&id=3", False),
        ("/t?diet=meat+pie", False),
        ("/t.json?diet=meat+pie&_sort=weight", False),
        ("/page#part", True),
        ("/page#other", False),
        ("/page", False),
    ],
)
def test_where_a_task_may_land(url, right):
    addresses = ["/t?diet{,__exact}=meat pie&_sort=weight", "/page#part"]
    assert is_among(f"http://127.0.0.1:1{url}", addresses, ["_facet=*"]) == right


@pytest.mark.slow
async def test_recall_counts_the_elements_that_the_model_reads(tmp_path):
    VisionLanguageModel(tiny.actor(tmp_path), "cpu", torch.float32).save(tmp_path / "model")
    policy = ShortlistingPolicy(tmp_path / "model", "cpu")
    async with opened("datasette") as runner:
        _, page, case = case_of(runner, "Press the Export CSV button")
        kept = await runner.recall(page, case, policy)
        assert kept.passed and kept.detail.startswith("12 of ")
        rows = [Instruction(say=case.say, click=f"a[href='/parks/parks/{row}']") for row in range(1, 7)]
        assert not all([(await runner.recall(page, row, policy)).passed for row in rows])


@pytest.mark.slow
def test_the_command_runs_a_baseline():
    arguments = ["sites", "--site", "flask_admin", "--kind", "quoted", "--baseline", "overlap", "--json"]
    report = json.loads(CliRunner().invoke(evals.app, arguments, catch_exceptions=False).stdout)
    total = report["totals"]["quoted/flask_admin"]
    assert total["cases"] == total["passed"] + len(report["failures"])
    assert total["passed"] > total["cases"] / 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("sites --site wiki", "choose from django_admin"),
        ("sites --kind forms", "choose from quoted"),
        ("sites --baseline overlap --kind tasks", "only picks one element"),
        ("sites --site datasette --oracle --model m", "only one of"),
        ("sites --site python_docs", "apt install python3-doc.*VLAGENT_PYTHON_DOCS"),
        ("sites --site postgres_docs", "apt install postgresql-doc-15.*VLAGENT_POSTGRES_DOCS"),
        ("icons --oracle --blank-pixels", "is for a model"),
    ],
)
def test_bad_usage_is_named(monkeypatch, tmp_path, arguments, message):
    (tmp_path / "index.html").write_text("<title>3.9.2 Documentation</title>")
    monkeypatch.setenv("VLAGENT_PYTHON_DOCS", str(tmp_path))
    monkeypatch.setenv("VLAGENT_POSTGRES_DOCS", str(tmp_path))
    with pytest.raises(UsageError, match=message):
        CliRunner().invoke(evals.app, arguments.split(), catch_exceptions=False)
