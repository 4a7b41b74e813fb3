import csv
import hashlib
import json
from datetime import datetime

import openpyxl
import pytest
from typer.testing import CliRunner

from tests.documents.extraction.papers import invoice, pdf
from tests.documents.sheets import drawn_pdf
from vlagent import extract
from vlagent.cli import app
from vlagent.documents.extraction import batch
from vlagent.documents.extraction.document import Extraction
from vlagent.errors import UsageError
from vlagent.evals.documents.fields import score

FIELDS = ["invoice_number", "date:date", "total:number"]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "in" / "later").mkdir(parents=True)
    (tmp_path / "in" / "a.pdf").write_bytes(invoice("=1+2"))
    (tmp_path / "in" / "b.pdf").write_bytes(b"%PDF-1.4 cut short")
    (tmp_path / "in" / "later" / "c.PDF").write_bytes(pdf(["Invoice number: <b>7</b>", "Date: 03/04/2024"]))
    (tmp_path / "in" / "notes.txt").write_text("not a document")
    return tmp_path / "in"


def test_a_bad_file_does_not_stop_the_batch(folder, tmp_path):
    extract(folder, FIELDS, out=tmp_path / "out.csv")
    with (tmp_path / "out.csv").open() as file:
        a, b, c = csv.DictReader(file)
    assert a == {
        "file": str(folder / "a.pdf"), "invoice_number": "'=1+2", "date": "2024-03-15", "total": "1071",
        "review": "", "error": "", "sha256": hashlib.sha256((folder / "a.pdf").read_bytes()).hexdigest(),
    }  # fmt: skip
    assert "b.pdf" in b["error"] and not b["total"]
    assert (c["review"], c["total"]) == ("date", "")


def test_xlsx_has_real_dates_and_a_sheet_for_each_table(folder, tmp_path):
    columns = {"item": {}, "qty": {"type": "integer"}}
    schema = {"properties": {"items": {"type": "array", "items": {"properties": columns}}}}
    extract(folder / "a.pdf", FIELDS, schema=schema, out=tmp_path / "out.xlsx")
    documents, items = (list(sheet.values) for sheet in openpyxl.load_workbook(tmp_path / "out.xlsx"))
    assert documents[1][1:4] == ("=1+2", datetime(2024, 3, 15), 1071)
    assert [row[1:3] for row in items] == [("item", "qty"), ("Steel bracket", 4), ("Fitting on site", 2)]


def test_a_stopped_batch_reads_only_what_is_left_or_changed(folder, monkeypatch):
    def stop(document):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        extract(folder, FIELDS, on_document=stop)
    done, values = [], Extraction.values
    monkeypatch.setattr(Extraction, "values", lambda *given: done.append(1) or values(*given))
    assert extract(folder, FIELDS).documents[0].fields["total"].value == 1071
    assert len(done) == 1
    (folder / "a.pdf").write_bytes(invoice("NEW-1"))
    assert extract(folder, FIELDS).documents[0].fields["invoice_number"].value == "NEW-1"
    assert len(done) == 2


def test_a_new_ocr_language_is_not_hidden_by_a_kept_result(monkeypatch):
    extract(invoice(), FIELDS)
    monkeypatch.setattr(batch, "languages", lambda: ("new",))
    monkeypatch.setattr(Extraction, "values", lambda *given: {})
    assert extract(invoice(), FIELDS).documents[0].fields == {}


def test_any_fault_in_reading_a_page_stays_with_its_file(monkeypatch):
    monkeypatch.setattr(Extraction, "__init__", lambda *given: 1 / 0)
    assert "ZeroDivisionError" in extract(invoice(), FIELDS, fresh=True).documents[0].error


def test_an_encrypted_file_is_read_and_nothing_of_it_is_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("VLAGENT_HOME", str(home := tmp_path / "home"))
    (file := tmp_path / "a.pdf").write_bytes(drawn_pdf(["Invoice number: R-2041"], encrypt="pw"))
    options = ["--field", "invoice_number", "--password", "pw", "--report", str(tmp_path / "a.html")]
    assert "R-2041" in CliRunner().invoke(app, ["extract", str(file), *options]).stdout
    assert "<rect" in (tmp_path / "a.html").read_text()
    assert not [path for path in home.rglob("*") if path.is_file()]


def test_the_report_draws_boxes_and_escapes_text(folder, tmp_path):
    result = extract(folder, FIELDS, report=tmp_path / "report.html")
    html = (tmp_path / "report.html").read_text()
    boxes = sum(bool(value.box) for document in result.documents for value in document.fields.values())
    assert (html.count("<rect"), html.count("<img")) == (boxes, 2)
    assert "&lt;b&gt;7" in html and "<b>" not in html


@pytest.mark.parametrize(
    ("fields", "option", "name", "message"),
    [
        (FIELDS, "out", "a.txt", "must end in"),
        (FIELDS, "report", "in/a.pdf", "must end in"),
        (["Review"], "out", "a.csv", "rename"),
        (FIELDS, "out", "in/a.pdf/a.csv", "cannot write"),
    ],
)
def test_a_bad_output_is_refused_before_the_work(folder, tmp_path, fields, option, name, message):
    with pytest.raises(UsageError, match=message):
        extract(folder, fields, on_document=pytest.fail, **{option: tmp_path / name})


@pytest.mark.parametrize(("name", "code"), [("a.pdf", 0), (".", 1), ("b.pdf", 2), ("missing.pdf", 2)])
def test_the_command(folder, name, code):
    result = CliRunner().invoke(app, ["extract", str(folder / name), "--field", "total:number", "--json"])
    first = json.loads(result.stdout)["documents"][0]
    assert result.exit_code == code
    assert first["error"] if code == 2 else first["fields"]["total"]["value"] == 1071


def test_the_scores_of_the_evaluation():
    assert score("total", 8.6, "RM8.60") and not score("total", None, "8.60")
    assert score("date", "2018-03-01", "01/03/18") and not score("date", "2018-01-03", "01/03/18")
    assert score("company", "Mr DIY", "MR. D.I.Y.")
    assert score("address", "1 High St", "1, HIGH ROAD") == pytest.approx(2 / 3)
