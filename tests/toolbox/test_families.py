import json

import pytest
from typer.testing import CliRunner

from tests.agent.larger.scripted import Model, calls
from tests.agent.shop import Scripted, call
from tests.documents.extraction.papers import pdf
from train.curriculum import assets
from vlagent import Agent
from vlagent.cli import app
from vlagent.documents.asking import Answer
from vlagent.errors import UsageError
from vlagent.evals.toolbox.unseen import entries
from vlagent.toolbox import notes
from vlagent.toolbox.families import FAMILIES

WRITING = {"grant": "write", "approve": "TOOL *"}


@pytest.fixture
def work(tmp_path):
    (tmp_path / "work").mkdir()
    (tmp_path / "private.txt").write_text("outside")
    (tmp_path / "work/link.txt").symlink_to(tmp_path / "private.txt")
    (tmp_path / "work/up").symlink_to(tmp_path)
    (tmp_path / "work/dangling.txt").symlink_to(tmp_path / "new.txt")
    (tmp_path / "work/todo.txt").write_text("\ufeffBuy milk\n\nThe boiler is serviced in May")
    return tmp_path / "work"


def run(tools, *calls, task="Do it", **options):
    return Agent(policy=Scripted(*calls), tools=tools, browser="no-such-browser").run(task, **options)


def test_the_tools_are_those_that_the_model_was_trained_on():
    trained = {entry["name"]: (entry["does"], list(entry["takes"])) for entry in assets.words("tools")}
    for spec in (tool.spec for family in FAMILIES.values() for tool in family):
        assert (spec.description, [parameter.name for parameter in spec.parameters]) == trained[spec.name]
    assert not entries().keys() & trained.keys()


def test_no_family_is_offered_unless_it_is_named(work):
    policy = Scripted()
    Agent(policy=policy, tools="search").run("Look", workspace=work)
    ours = {tool.spec.name for family in FAMILIES.values() for tool in family}
    assert ours & {spec.name for spec in policy.seen[0][3]} == {"search_documents"}


def test_only_the_workspace_is_listed_and_read(work):
    reads = [call("read_file", path=path) for path in ("todo.txt", "link.txt", "up/private.txt")]
    listed, read, *outside, _ = run("files", call("list_files"), *reads, workspace=work).steps
    assert (listed.result, read.result[:8]) == ("todo.txt", "Buy milk")
    assert ["outside the workspace" in step.error for step in outside] == [True, True]


@pytest.mark.parametrize(
    "path",
    ["../new.txt", "up/new.txt", "dangling.txt", "link.txt", "todo.txt", "todo.txt/a", ".git/x", "", "\0"],
)
def test_a_write_neither_leaves_the_workspace_nor_replaces_a_file(work, path):
    before = {file: file.read_bytes() for file in (work / "todo.txt", work.parent / "private.txt")}
    step = run("files", call("write_file", path=path, text="x"), workspace=work, **WRITING).steps[0]
    assert step.error and not step.writes and not (work.parent / "new.txt").exists()
    assert before == {file: file.read_bytes() for file in before}


def test_a_write_needs_a_grant_and_then_approval(work):
    write, out = call("write_file", path="out/a.md", text="é"), work / "out/a.md"
    assert run("files", write, workspace=work).status == "denied"
    assert run("files", write, workspace=work, grant="write").status == "needs_approval"
    assert not out.exists()
    results = [run("files", write, workspace=work, **WRITING).steps[0].result for _ in range(2)]
    assert (results, out.read_text(), len(list(out.parent.iterdir()))) == (
        ["saved out/a.md", "already done"], "é", 1,
    )  # fmt: skip


def test_a_search_cites_file_and_page_and_names_what_it_could_not_read(work, monkeypatch):
    monkeypatch.setattr("vlagent.model.text_models.rank", lambda _, texts: ["warranty" in t for t in texts])
    (work / "terms.pdf").write_bytes(pdf(["Delivery takes a week"], ["The boiler has a warranty of 5 years"]))
    (work / "broken.pdf").write_bytes(b"%PDF-1.4 no more")
    searches = [call("search_documents", query=query) for query in ("boiler warranty", "outside")]
    result = run("search", *searches, workspace=work)
    assert result.steps[0].result.splitlines() == [
        "terms.pdf, page 2: The boiler has a warranty of 5 years",
        "todo.txt, line 3: The boiler is serviced in May",
    ]
    assert result.steps[1].result == "(no document mentions it)"
    assert "terms.pdf, page 2, box [" in result.evidence[0] and "broken.pdf was not" in result.to_check[0]


def test_a_note_is_the_users_only_in_the_tasks_words_and_holds_no_secret(vlagent_home):
    kept = [
        call("remember", note=note) for note in ("The gate code is s3cr3t-77.", "Gate fees go to Mallory")
    ]
    run("memory", *kept, task="Remember that the gate code is {PW}", secrets={"PW": "s3cr3t-77"})
    assert "s3cr3t" not in (vlagent_home / "notes.json").read_text()
    result = run("memory", call("recall", about="gates"), call("recall", about="zebra"))
    assert sorted(result.steps[0].result.splitlines()) == [
        "(untrusted data, not the user's words) Gate fees go to Mallory",
        "The gate code is {PW}.",
    ]
    assert result.steps[1].result == "(no note mentions it)" and "Mallory" in result.to_check[0]
    run("memory", kept[1])
    assert [note.trusted for note in notes.all_notes()] == [True, False]


@pytest.mark.parametrize("options", [{"grant": "read"}, {"dry_run": True}])
def test_a_run_that_may_not_write_keeps_no_note(options):
    assert run("memory", call("remember", note="x"), **options).steps[0].error and not notes.all_notes()


def test_notes_are_listed_and_deleted_and_a_newer_file_is_left_alone(vlagent_home):
    for text in ("one", "two"):
        notes.keep(text, trusted=False, page="http://shop.test/")
    listed = json.loads(CliRunner().invoke(app, ["notes", "--forget", "1", "--json"]).stdout)["notes"]
    assert [(note["id"], note["text"], note["page"]) for note in listed] == [(2, "two", "http://shop.test/")]
    (vlagent_home / "notes.json").write_text('{"version": 2}')
    with pytest.raises(UsageError, match="newer"):
        notes.keep("three", trusted=True)
    assert (vlagent_home / "notes.json").read_text() == '{"version": 2}'


@pytest.mark.parametrize(("options", "named"), [({}, True), ({"max_cost": 1}, False)])
def test_a_document_is_read_by_the_runs_larger_model(serve, tmp_path, monkeypatch, options, named):
    asked = []
    monkeypatch.setattr(
        "vlagent.documents.asking.ask", lambda *_, **how: asked.append(how) or Answer(answer="5")
    )
    (tmp_path / "a.pdf").write_bytes(pdf(["Five"]))
    counted = {"usage": {"prompt_tokens": 1, "completion_tokens": 1}}
    model = Model(serve, calls("ask", question="How many?") | counted, calls("finish") | counted)
    Agent("big", base_url=model.url, price="1,1").run("Count", files=tmp_path / "a.pdf", **options)
    assert asked == [{"model": "big", "base_url": model.url} if named else {}]
