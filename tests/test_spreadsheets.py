import csv
import io
from datetime import date, datetime

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from vlagent.errors import UsageError
from vlagent.spreadsheets import csv_text, inert, restored, write_csv, write_xlsx

FORMULAS = ["=1+1", " =SUM(A1)", "+cmd", "-2+3", "@name", "\t=1"]


def test_a_csv_cell_never_starts_like_a_formula():
    [row] = csv.reader(io.StringIO(csv_text([[*FORMULAS, "-5.5", -5.5, 1e21, None, True, "합계"]])))
    assert row == [*(f"'{text}" for text in FORMULAS), "-5.5", "-5.5", "1" + "0" * 21, "", "true", "합계"]


@given(st.text("'=+-@ 1a\t"))
def test_the_apostrophe_can_be_taken_off_again(text):
    assert restored(inert(text)) == text


def test_xlsx_keeps_text_as_text_and_other_types_as_they_are(tmp_path):
    rows = [["=head"], [*FORMULAS, "#N/A", "a\x00b", 1.5, date(2024, 3, 4)]]
    write_xlsx(tmp_path / "a.xlsx", {"a/b": rows})
    sheet = openpyxl.load_workbook(tmp_path / "a.xlsx")["a b"]
    assert [cell.value for cell in sheet[2]] == [*FORMULAS, "#N/A", "ab", 1.5, datetime(2024, 3, 4)]
    assert {cell.data_type for cell in [sheet["A1"], *sheet[2][:-2]]} == {"s"}


def test_a_path_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(UsageError, match="cannot write .*a.csv"):
        write_csv(tmp_path / "file" / "a.csv", [])
