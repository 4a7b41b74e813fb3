import gzip

import pytest
import pytest_asyncio

from tests.driver import in_module_loop
from tests.servers import Response, Server
from vlagent.agent.agent import Agent
from vlagent.agent.options import RunOptions
from vlagent.agent.session import Session
from vlagent.core import Call, Decision, Target
from vlagent.demo.invoice import Invoice
from vlagent.documents.asking import Answer
from vlagent.documents.evidence import Evidence
from vlagent.documents.extraction.results import Extracted, ExtractResult, Value
from vlagent.errors import ToolError
from vlagent.evals.live_charts.cases import Case
from vlagent.evals.live_charts.plots import matplotlib_pdf
from vlagent.toolbox.field_lists import typed_fields
from vlagent.toolbox.sources import document_for

INVOICE = Invoice.from_seed(1)
PDF = INVOICE.as_pdf()


class Calls:
    """Makes its calls in turn, then finishes with the last result."""

    def __init__(self, *calls):
        self.calls, self.offered = calls, []

    async def decide(self, task, observation, steps, tools):
        self.offered.append({tool.name: tool for tool in tools})
        if len(steps) == len(self.calls):
            return Decision(call=Call(tool="finish", arguments={"answer": steps[-1].result}))
        tool, arguments = self.calls[len(steps)]
        return Decision(call=Call(tool=tool, arguments=arguments))


@pytest.fixture
def invoice(tmp_path):
    (tmp_path / "invoice.pdf").write_bytes(PDF)
    return tmp_path / "invoice.pdf"


def run(files, *calls, **options):
    """With a browser that cannot start, so the run must do without one."""
    return Agent(policy=Calls(*calls), browser="no-such-browser").run("Read it", files=files, **options)


def test_a_file_is_read_with_no_browser(invoice):
    result = run([invoice], ("extract", {"fields": "total, number and date"}))
    assert result.answer == f"total: {float(INVOICE.total)}\nnumber: {INVOICE.number}\ndate: {INVOICE.issued}"
    assert (result.status, result.to_check) == ("finished", [])
    assert result.evidence[1].startswith(f"number: {INVOICE.number}, from invoice.pdf, page 1, box [16")


@pytest.mark.parametrize("resumed", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_doubtful_and_missing_values_are_to_be_checked(invoice, monkeypatch, resumed):
    doubtful = Value(value=12.0, text="l2", page=2, box=(1, 2, 30, 40), review=True, reason="misread")
    fields = {"total": doubtful, "date": Value(), "note": Value(value="hunter2\ntotal: 9", page=1)}
    found = ExtractResult(documents=[Extracted(file="invoice.pdf", fields=fields)])
    monkeypatch.setattr("vlagent.documents.extraction.extract", lambda *_, **__: found)
    agent = Agent(policy=Calls(("extract", {"fields": "total, date, note"})), secrets={"PW": "hunter2"})
    result = agent.run("Read it", files=[invoice], max_steps=1 if resumed else 2)
    assert result.status == ("limit" if resumed else "finished")
    result = agent.resume(result.id) if resumed else result
    assert result.answer == "total: 12\ndate: (not found)\nnote: {PW} total: 9"
    assert result.to_check == [
        'step 1: total: 12, from invoice.pdf, page 2, box [1, 2, 30, 40] ("l2"), is doubtful: misread',
        "step 1: date was not found in invoice.pdf",
    ]
    assert result.evidence == ["note: {PW} total: 9, from invoice.pdf, page 1"]


@pytest.mark.parametrize(
    ("answer", "review", "shown", "is_sound"),
    [
        ("42", False, "42", True),
        ("42", True, "42", False),
        (None, False, "(the document does not say)", False),
    ],
)
def test_an_answer_is_evidence_only_when_sound(invoice, monkeypatch, answer, review, shown, is_sound):
    found = Answer(answer=answer, review=review, evidence=[Evidence(3, (1, 2, 3, 4), "42 t")])
    monkeypatch.setattr("vlagent.documents.asking.ask", lambda *_: found)
    result = run([invoice], ("ask", {"question": "How much?"}))
    assert (result.answer, bool(result.evidence), bool(result.to_check)) == (shown, is_sound, not is_sound)
    assert not answer or "page 3, box [1, 2, 3, 4]" in (result.evidence + result.to_check)[0]


def test_bad_calls_fail_the_step_and_not_the_run(invoice, tmp_path):
    for name in ("broken.pdf", "private.pdf"):
        (tmp_path / name).write_bytes(PDF[:40] if name == "broken.pdf" else PDF)
    calls = [
        ("extract", {"fields": "total"}),
        ("extract", {"fields": "total", "file": str(tmp_path / "private.pdf")}),
        ("calculate", {"expression": "0.1 + 0.2"}),
        ("extract", {"fields": "total", "file": "broken.pdf"}),
        ("calculate", {"expression": "1 / 0"}),
    ]
    several, outside, sum_, broken, zero, _ = run([invoice, tmp_path / "broken.pdf"], *calls).steps
    assert "name one as file: invoice.pdf, broken.pdf" in several.error
    assert "was not given with --file" in outside.error
    assert sum_.result == "0.3" and "broken.pdf" in broken.error and "zero" in zero.error


def test_read_chart_reads_a_document_when_there_is_no_picture(tmp_path):
    case = Case.make("bar", 0)
    (tmp_path / "report.pdf").write_bytes(matplotlib_pdf(case))
    policy = Calls(("read_chart", {"page": 1}))
    result = Agent(policy=policy).run("Read it", files=[tmp_path / "report.pdf"])
    assert f"{case.labels[1]}: {next(iter(case.series.values()))[1]:g}\n" in result.answer
    assert "read_page" not in policy.offered[0]
    assert policy.offered[0]["read_chart"].target == "none" and "report.pdf, page 1" in result.evidence[0]


def test_the_browser_starts_when_a_tool_needs_it(invoice, serve):
    site = serve({"/": "<p>Hello"})
    policy = Calls(("goto", {"url": site.url}), ("read_page", {}))
    assert Agent(policy=policy).run("Look", files=[invoice], allow=[site.host]).answer == "Hello"


@pytest.mark.parametrize(
    ("words", "fields"),
    [
        ("this invoice's number, date, and total.", ["number", "date:date", "total:number"]),
        ("VAT number; amount due & due date", ["VAT number", "amount due:number", "due date:date"]),
        ("Rechnungsnummer und Datum, total:text", ["Rechnungsnummer", "Datum:date", "total:text"]),
    ],
)
def test_fields_in_plain_words(words, fields):
    assert typed_fields(words) == fields


def test_no_fields():
    with pytest.raises(ToolError, match="name the fields"):
        typed_fields(" , ")


def pdf(**headers):
    return Response(PDF, content_type="application/pdf", headers={"Cache-Control": "no-store", **headers})


PAGE = """<a href=/a.pdf#page=1>Open</a> <a href=/zipped target=_blank>Tab</a> <a href=/framed>Framed</a>
<a href=/attached>Attached</a> <form method=post action=/print><button>Print</button></form>
<button onclick="fetch('/a.pdf').then(r => r.blob()).then(b => window.open(window.URL.createObjectURL(b)))">
Blob</button>"""
ROUTES = {
    "/": Response(PAGE, headers={"Set-Cookie": "session=1; HttpOnly"}),
    "/a.pdf": lambda request: pdf() if request.headers["Cookie"] == "session=1" else "Sign in",
    "/zipped": Response(
        gzip.compress(PDF), content_type="application/pdf", headers={"Content-Encoding": "gzip"}
    ),
    "/framed": "<embed src=/a.pdf width=600 height=400>",
    "/attached": pdf(**{"Content-Disposition": "attachment; filename=bill.pdf"}),
    "POST /print": pdf(),
}


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def opened(tmp_path_factory):
    site = Server(ROUTES)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("VLAGENT_HOME", str(tmp_path_factory.mktemp("home")))
        async with Session.open(site.url, RunOptions(approve=["POST /print"])) as session:
            yield site, session
    site.close()


@in_module_loop
@pytest.mark.parametrize(
    "control",
    [
        "Print",
        "Attached",
        *(pytest.param(c, marks=pytest.mark.slow) for c in ("Open", "Tab", "Framed", "Blob")),
    ],
)
async def test_a_pdf_that_the_browser_opens_is_fetched_once(opened, control):
    site, session = opened
    await session.step(Decision(call=Call(tool="goto", arguments={"url": site.url})))
    assert not {"extract", "ask"} & {tool.name for tool in session.tools}
    site.log.clear()
    await session.step(Decision(call=Call(tool="click", target=Target(name=control))))
    assert {"extract", "ask"} <= {tool.name for tool in session.tools}
    assert (await document_for(session.context, "")).read_bytes() == PDF
    assert len([request for request in site.log if request.path not in ("/framed", "/favicon.ico")]) == 1
