import pytest
from hypothesis import given
from hypothesis import strategies as st

from vlagent.documents.charts.numbers import readings, tick_values


@pytest.mark.parametrize(
    ("text", "meanings"),
    [
        ("−12.5%", [-12.5]),
        ("$4.1M", [4_100_000]),
        ("-$20k", [-20_000]),
        ("(300)", [-300]),
        ("1 234 567", [1_234_567]),
        ("1.234,5 €", [1234.5]),
        ("1,250", [1250, 1.25]),
        ("1.250", [1.25, 1250]),
        ("0,125", [0.125]),
        ("Q1", []),
        ("2019 2020", []),
        ("1.2.3", []),
    ],
)
def test_readings(text, meanings):
    assert readings(text) == meanings


@given(st.integers(-(10**12), 10**12), st.sampled_from(["{:,}", "{}%", "${:,}", "{:,.2f}"]))
def test_formatted_numbers_read_back(number, style):
    assert readings(style.format(number))[0] == number


@given(st.text("0123456789.,' -k%$") | st.text())
def test_any_text_gives_numbers_or_nothing(text):
    assert all(isinstance(number, float) for number in readings(text))


@pytest.mark.parametrize(
    ("ticks", "last"),
    [
        ("0 1.000 2.000", 2000),
        ("2.500€ 5.000€ 7.500€", 7500),
        ("0 1,000 2,000", 2000),
        ("1.000 2.000 3,000", 3000),
        ("0.000 1.000 2.000", 2),
        ("0.500 1.000 1.500", 1.5),
        ("1.000 1.125 1.250", 1.25),
    ],
)
def test_an_axis_settles_what_its_dots_mean(ticks, last):
    assert tick_values(ticks.split(), readings)[0][-1] == last
