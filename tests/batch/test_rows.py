import csv
import io
import json
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from vlagent.agent.batch.rows import read_rows
from vlagent.errors import UsageError

NAMES = ["ref", "full_name"]
CLEAN = [{"ref": "007", "full_name": "Ada, Countess"}, {"ref": "1.10", "full_name": "서울"}]


def cells(path, content=None, names=NAMES):
    if content is not None:
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return [row.cells for row in read_rows(path, names)]


def workbook(path, *sheets):
    book = Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append([cell[0] if isinstance(cell, tuple) else cell for cell in row])
            for at, cell in enumerate(row, 1):
                if isinstance(cell, tuple):
                    sheet.cell(sheet.max_row, at).number_format = cell[1]
    book.save(path)
    return path


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", 'ref,full_name\n007,"Ada, Countess"\n1.10,서울'),
        ("a.CSV", "\ufeffREF;Full Name\r\n007;Ada, Countess\r\n\r\n;\r\n1.10;서울\r\n"),
        ("a.csv", 'Orders, "May\n\n ref , Full-name,\n007, "Ada, Countess",\nref,Full-name,\n1.10,서울,\n'),
        ("a.tsv", "Ref\nref\tfull_name\r007\tAda, Countess\r1.10\t서울\r"),
        ("a.jsonl", '{"Ref": "007", "full name": "Ada, Countess"}\n\n{"ref": 1.10, "full_name": "서울"}\n'),
        ("a.json", json.dumps(CLEAN)),
    ],
)
def test_files_as_people_save_them_give_the_same_rows(tmp_path, name, content):
    assert cells(tmp_path / name, content) == CLEAN


@given(
    st.lists(
        st.lists(st.text('a0 ,;"\t|\n').map(lambda text: f"<{text}>"), min_size=2, max_size=2), min_size=1
    ),
    st.sampled_from(",;\t|"),
)
def test_any_text_survives_any_separator(tmp_path_factory, rows, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([NAMES, *rows])
    found = cells(tmp_path_factory.getbasetemp() / "any.csv", text.getvalue())
    assert [list(row.values()) for row in found] == rows


def test_a_total_under_the_table_waits_for_a_person(tmp_path):
    (tmp_path / "a.csv").write_text("ref,full_name,sum\n1,Total Oil,5\nTotal,,5.00\n")
    assert [bool(row.problem) for row in read_rows(tmp_path / "a.csv", NAMES)] == [False, True]


def test_one_column_keeps_its_commas(tmp_path):
    assert cells(tmp_path / "a.csv", 'ref\n1,5\n"a;b"\n', ["ref"]) == [{"ref": "1,5"}, {"ref": "a;b"}]


def test_a_workbook_gives_what_its_cells_show(tmp_path):
    shown = {(7, "000"): "007", (1.1, "#,##0.00"): "1.10", (1.239, "0.00"): "1.239", (0.07, "0%"): "7%"}
    shown |= {0.1 + 0.2: "0.3", -5: "-5", date(2024, 1, 2): "2024-01-02", 123456789012: "123456789012"}
    rows = [["Title"], [], ["Ref", "Full name"], *([value, "x"] for value in [*shown, "#N/A", "=1+1"])]
    *good, error, formula = read_rows(workbook(tmp_path / "a.xlsx", [["Notes"]], rows), NAMES)
    assert [row.cells["ref"] for row in good] == list(shown.values()) and good[0].line == 4
    assert "#N/A" in error.problem and "never calculated" in formula.problem
    with pytest.raises(UsageError, match="both have the columns"):
        read_rows(workbook(tmp_path / "a.xlsx", rows, rows), NAMES)


def test_the_output_of_extract_brings_hashes_and_flags(tmp_path):
    fields = [
        {"ref": {"value": "=A"}, "full_name": {"value": 12.0, "review": flag}} for flag in (False, True)
    ]
    documents = [{"file": "a.pdf", "sha256": f"h{n}", "fields": each} for n, each in enumerate(fields)]
    (tmp_path / "a.json").write_text(json.dumps({"documents": documents}))
    table = "file,ref,full_name,review,error,sha256\na.pdf,'=A,12,,,h0\na.pdf,'=A,12,full_name,,h1\n"
    (tmp_path / "a.csv").write_text(table)
    first, second = rows = read_rows(tmp_path / "a.csv", NAMES)
    assert (first.source, first.problem, first.cells["ref"]) == ("h0", "", "=A")
    assert "flagged full_name" in second.problem
    assert [row.cells for row in read_rows(tmp_path / "a.json", NAMES)] == [row.cells for row in rows]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "ref,name\n1,2\n", "no column 'full_name'; it has ref, name"),
        ("a.csv", "ref,full_name\n", "no rows"),
        ("a.csv", "", "no rows"),
        ("a.csv", "ref,full_name,Ref\n1,2,3\n", "two columns"),
        ("a.csv", "ref,full_name\n1,Ada, Countess\n", "line 2: more cells"),
        ("a.csv", 'ref,full_name\n1,a\n2,"Ada\n3,Bo\n', "line 3: not valid CSV"),
        ("a.csv", "ref,full_name\n1,é".encode("latin-1"), "UTF-8"),
        ("a.jsonl", '{"ref": 1}\n{"ref"\n', "line 2: not valid JSON"),
        ("a.jsonl", "[1]", "not an object"),
        ("a.xlsx", "ref,full_name", "not an xlsx"),
        ("a.xls", "", "save it as"),
    ],
)
def test_a_file_that_cannot_be_read_for_sure_is_refused(tmp_path, name, content, message):
    with pytest.raises(UsageError, match=message):
        cells(tmp_path / name, content)
