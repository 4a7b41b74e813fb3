from contextlib import suppress
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from vlagent.documents.calculator import calculate
from vlagent.errors import UsageError

amounts = st.decimals(-(10**9), 10**9, places=2)


@pytest.mark.parametrize(
    ("expression", "result"),
    {
        "0.1 + 0.2": "0.3",
        "$1,200.50 × 3 =": "3601.5",
        "15% of 80": "12",
        "12 x 007": "84",
        "1 / 3 * 3": "1",
        "2 / 3": "0.666666666667",
        "−2^2": "-4",
        "2 ^ 0.5": "1.414213562373",
        "round(2.675, 2)": "2.68",
        "round(-0.5)": "-1",
        "MEAN(1, 2, 6) + max(4) - abs(-1)": "6",
        "99999999999999999999999999999999 + 2": "100000000000000000000000000000001",
        "round(1000 * (1 + 0.05 / 365) ^ 3650, 2)": "1648.66",
    }.items(),
)
def test_results(expression, result):
    assert calculate(expression) == result


@pytest.mark.parametrize(
    ("expression", "cause"),
    {
        "": "cannot calculate",
        "print(1)": "cannot calculate",
        "(1).real": "cannot calculate",
        "(-8) ^ 0.5": "cannot calculate",
        "7 % 2": "cannot calculate",
        "1 / (2 - 2)": "divides by zero",
        "1,5 + 2": "comma",
        "9 ^ 9 ^ 9": "too large",
        "1+" * 2000 + "1": "too long",
    }.items(),
    ids=lambda text: text[:20],
)
def test_refusals(expression, cause):
    with pytest.raises(UsageError, match=cause):
        calculate(expression)


@given(amounts, amounts, amounts)
def test_it_agrees_with_decimal(a, b, c):
    assert Decimal(calculate(f"{a:,} * ({b}) - ({c})")) == a * b - c


@given(
    st.lists(st.sampled_from([*"0129.,+-*/^%()e x\n\0", "round(", "99", "1e999"]), max_size=14).map("".join)
)
def test_any_text_gives_a_number_or_one_clear_error(expression):
    with suppress(UsageError):
        assert Decimal(calculate(expression)).is_finite()
