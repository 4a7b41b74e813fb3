import csv
import io
from datetime import date, datetime

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from vlagent.errors import UsageError
from vlagent.spreadsheets import csv_text, inert, restored, write_csv, write_file, write_xlsx

FORMULAS = ["=1+1", " =SUM(A1)", "+cmd", "-2+3", "@name", "\t=1"]


def test_a_csv_cell_never_starts_like_a_formula():
    [row] = csv.reader(io.StringIO(csv_text([[*FORMULAS, "-5.5", -5.5, 1e21, None, True, "합계"]])))
    assert row == [*(f"'{text}" for text in FORMULAS), "-5.5", "-5.5", "1" + "0" * 21, "", "true", "합계"]


@given(st.text("'=+-@ 1a\t"))
def test_the_apostrophe_can_be_taken_off_again(text):
    assert restored(inert(text)) == text


def test_xlsx_keeps_text_as_text_and_other_types_as_they_are(tmp_path):
    rows = [["=head"], [*FORMULAS, "#N/A", "a\x00\ufffeb", 1.5, date(2024, 3, 4)]]
    write_xlsx(tmp_path / "a.xlsx", {"a/b": rows})
    sheet = openpyxl.load_workbook(tmp_path / "a.xlsx")["a b"]
    assert [cell.value for cell in sheet[2]] == [*FORMULAS, "#N/A", "ab", 1.5, datetime(2024, 3, 4)]
    assert {cell.data_type for cell in [sheet["A1"], *sheet[2][:-2]]} == {"s"}


def test_a_path_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(UsageError, match="cannot write .*a.csv"):
        write_csv(tmp_path / "file" / "a.csv", [])


def test_a_file_is_replaced_whole_or_not_at_all_and_stays_private(tmp_path):
    def stopped():
        yield b"half"
        raise KeyboardInterrupt

    write_file(path := tmp_path / "a.csv", b"old", 0o600)
    with pytest.raises(KeyboardInterrupt):
        write_file(path, stopped())
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"old", [path])
    (link := tmp_path / "link.csv").symlink_to(path)
    write_file(link, b"new")
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"new", 0o600)
