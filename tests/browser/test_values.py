from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from vlagent.browser.addresses import web_address
from vlagent.browser.values import picked_value
from vlagent.browser.workspace import new_file, safe_name
from vlagent.errors import ToolError

LAYOUTS = ["%Y-%m-%d", "%Y/%m/%d", "%d %B %Y", "%b %d, %Y", "%Y년 %m월 %d일"]
DATES = st.dates(date(1900, 1, 1), date(2100, 1, 1))


@given(DATES, st.sampled_from(LAYOUTS))
def test_clear_dates_are_read(day, layout):
    assert picked_value("date", day.strftime(layout)) == day.isoformat()


@given(DATES, st.sampled_from(["%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y"]))
def test_day_and_month_are_never_guessed(day, layout):
    if day.day > 12 or day.day == day.month:
        assert picked_value("date", day.strftime(layout)) == day.isoformat()
    else:
        with pytest.raises(ToolError, match="could be"):
            picked_value("date", day.strftime(layout))


@pytest.mark.parametrize("text", ["March 2024", "5 March", "soon", "2024-02-30", "9" * 40])
def test_partial_dates_are_refused(text):
    with pytest.raises(ToolError, match="not a whole date"):
        picked_value("date", text)


@given(st.text())
def test_any_suggested_name_stays_a_plain_name(suggested):
    name = safe_name(suggested)
    assert name and not name.startswith(".") and not set(name) & set("/\\:\0") and len(name.encode()) < 250


def test_a_new_file_never_follows_a_link(tmp_path):
    (tmp_path / "a.txt").symlink_to(tmp_path / "elsewhere")
    assert new_file(tmp_path, "../a.txt") == tmp_path / "a-2.txt"
    assert not (tmp_path / "elsewhere").exists()


@given(st.sampled_from(["", "file:", "data:", "//", "view-source:http://", " javascript:"]), st.text())
def test_only_web_addresses_come_out(scheme, rest):
    with suppress(ToolError):
        assert web_address(scheme + rest, "http://a.test/").lower().startswith(("http://", "https://"))
