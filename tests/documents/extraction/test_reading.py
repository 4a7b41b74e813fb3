from datetime import date

import pytest
from babel.dates import format_date
from babel.numbers import format_decimal
from hypothesis import given
from hypothesis import strategies as st

from vlagent.documents.extraction.dates import dates_in
from vlagent.documents.extraction.habits import habits_of
from vlagent.documents.extraction.numbers import numbers_in

LOCALES = st.sampled_from(["en_US", "en_GB", "en_IN", "de_DE", "de_CH", "fr_FR", "nl_NL", "ko_KR"])


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("RM8.60", [8.6]), ("1 234,56 €", [1234.56]), ("€ 12,-", [12]), ("1,234,567원", [1234567]),
        ("1억 2천만원", [120_000_000]), ("3만 5,000원", [35_000]), ("($5.00)", [-5]), ("5.00-", [-5]),
        ("-$5.00", [-5]), ("EUR -5,00", [-5]), ("9. 00", [9]), ("10-20", [10, 20]), ("Total - 5.00", [5]),
        ("Net: (5.00)", [-5]), ("(1,234)", [-1234]), ("(5,00 €)", [-5]), ("($500)", [-500]), ("(030)", [30]),
        ("1,234-", [-1234]), ("Solde : - 12,50", [-12.5]), ("3.5만원", [35_000]), ("-3만원", [-30_000]),
        ("1조 2천억원", [1.2e12]), ("1.2.3.4", []), ("9" * 400, []),
    ],
)  # fmt: skip
def test_numbers(text, values):
    assert [number.value for number in numbers_in(text)] == values


@pytest.mark.parametrize(
    ("text", "values", "doubtful"),
    [
        ("CHF 1 234.56", [1234.56], False),
        ("Total: -1 234.56", [-1234.56], False),
        ("1 234,56", [1234.56], False),
        ("2 100.00", [2, 100], True),
        ("Discount (5.00)", [5], True),
        ("12345678901234567890", [1.2345678901234567e19], True),
    ],
)
def test_a_number_that_could_be_another_is_doubted(text, values, doubtful):
    assert [(n.value, bool(n.doubt)) for n in numbers_in(text, ".")] == [(v, doubtful) for v in values]


@given(st.integers(-(10**11), 10**11), LOCALES)
def test_any_amount_reads_back(cents, locale):
    [number] = numbers_in(format_decimal(cents / 100, "#,##0.00", locale=locale))
    assert (number.value, number.doubt) == (cents / 100, "")


@given(st.dates(date(1970, 1, 1), date(2060, 1, 1)), LOCALES, st.sampled_from(["medium", "long", "full"]))
def test_any_date_reads_back(day, locale, width):
    [found] = dates_in(format_date(day, width, locale=locale))
    assert found.read("dmy") == (day, "")


@given(st.text("0123456789.,-/ ()'$원만년월일:May"))
def test_what_is_found_lies_in_the_text(text):
    assert all(
        0 <= f.start < f.end <= len(text)
        for f in [*numbers_in(text), *numbers_in(text, "."), *dates_in(text)]
    )


@pytest.mark.parametrize(
    ("rest", "value", "doubtful"),
    [
        ("Total 5,20", 1234, False),
        ("Total 5.20", 1.234, False),
        ("Rechnung für Sie", 1234, False),
        ("", 1.234, True),
    ],
)
def test_the_document_settles_a_separator(rest, value, doubtful):
    [number] = numbers_in("1.234", habits_of(["1.234", rest]).decimal)
    assert (number.value, bool(number.doubt)) == (value, doubtful)


@pytest.mark.parametrize(
    ("printed", "rest", "day"),
    [
        ("03/04/2024", "Due 25/04/2024", "2024-04-03"),
        ("03/04/2024", "Due 04/25/2024", "2024-03-04"),
        ("03/04/2024", "Sent on 4 March 2024", "2024-03-04"),
        ("03/04/2024", "Facture pour vous", "2024-04-03"),
        ("03-04-2024", "Factuur voor uw bestelling", "2024-04-03"),
        ("03/04/2024", "Austin, TX 78701\nSales tax $4.00", "2024-03-04"),
        ("03/04/2024", "VAT £4.00", "2024-04-03"),
        ("24.03.04", "합계 금액", "2024-03-04"),
        ("04/04/2024", "", "2024-04-04"),
        ("25/12/20188:13:39", "", "2018-12-25"),
        ("03/04/2024", "Acme Ltd\nTotal $4.00", None),
        ("03/04/2024", "25/04/2024 and 04/25/2024", None),
    ],
)
def test_the_document_settles_the_order_of_a_date_or_it_is_doubted(printed, rest, day):
    found, doubt = dates_in(printed)[0].read(habits_of([printed, *rest.splitlines()]).order)
    assert (None if doubt else found.isoformat()) == day
