import pytest
from hypothesis import given
from hypothesis import strategies as st

from vlagent.agent.conditions import KINDS, Condition, has_words, url_matches
from vlagent.errors import UsageError


@pytest.mark.parametrize(
    ("text", "words", "expected"),
    [
        ("Status: unpaid", "paid", False),
        ("Status: PAID.", "paid", True),
        ("Thank\u00a0\nyou, Ada", "Thank you", True),
        ("Order 77", "Order 7", False),
        ("5.25 or 1,5", "5", False),
        ("It is 5.", "5", True),
        ("Total:$5", "$5", True),
        ("You’re in", "You're in", True),
        ("ご注文ありがとう", "注文", True),
        ("미결제", "결제", False),
    ],
)
def test_text_matches_whole_words(text, words, expected):
    assert has_words(text, words) == expected


@pytest.mark.parametrize(
    ("url", "pattern", "expected"),
    [
        ("http://a.test/orders/1", "*/orders/*", True),
        ("http://a.test/orders/1#top", "/orders/1", True),
        ("http://a.test/orders/1", "http://a.test/orders/*", True),
        ("http://orders.test/", "*orders*", False),
        ("http://a.test/find?q[0]=a%20b", "/find?q[0]=a b", True),
        ("http://a.test/findXq", "/find?q", False),
        ("http://a.test/#/done", "*#/done", True),
        ("http://a.test/login?next=/orders/1", "*/orders/*", False),
        ("http://a.test/login?next=%2Forders%2F1", "*/orders/*", False),
        ("http://a.test/login?next=%2Forders%2F1", "/login?next=/orders/*", True),
        ("http://a.test/login?next=/orders/1", "*next=/orders/*", True),
        ("http://a.test/a=b/c?d=/#/e", "/a=b/c*#/e", True),
    ],
)
def test_url_is_a_glob_over_path_and_query(url, pattern, expected):
    assert url_matches(url, pattern) == expected


@pytest.mark.parametrize("text", ["Thank you", "txt=a", "text=", "text= ", ""])
def test_bad_conditions_are_refused(text):
    with pytest.raises(UsageError, match="condition"):
        Condition.parse(text)


@given(st.sampled_from(KINDS), st.text().map(str.strip).filter(bool))
def test_a_value_is_kept_whole(kind, value):
    assert Condition.parse(f"{kind}={value}") == Condition(kind, value)


@given(st.text("abc1.*(\\ ", min_size=1).filter(str.strip))
def test_words_are_found_between_spaces(words):
    assert has_words(f"before {words} after", words)
