from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from vlagent.errors import UsageError
from vlagent.guard.hosts import HostPattern, Origin
from vlagent.guard.patterns import WritePattern

START = Origin.of("https://shop.test/cart")
labels = st.from_regex(r"[a-z][a-z0-9]{0,6}", fullmatch=True)
hosts = st.lists(labels, min_size=1, max_size=3).map(".".join)
ports = st.integers(1, 65535)
paths = st.from_regex(r"/[a-z0-9/\[\]._-]{0,12}(\?[a-z=&]{1,8})?", fullmatch=True)
pattern_like = st.text("POST /*:.[]@\\'\"=htps1a한\n", max_size=24)


@pytest.mark.parametrize(
    ("pattern", "url", "expected"),
    [
        ("example.com", "https://EXAMPLE.com/a", True),
        ("example.com", "ws://example.com:81/", True),
        ("example.com", "https://www.example.com/", False),
        ("example.com", "https://example.com@other.test/", False),
        ("example.com:443", "https://example.com/", True),
        ("example.com:443", "http://example.com/", False),
        ("*.example.com", "https://a.b.example.com/", True),
        ("*.example.com", "https://example.com/", False),
        ("*.example.com", "https://badexample.com/", False),
        ("[::1]:8000", "http://[0:0::1]:8000/", True),
        ("bücher.test", "http://xn--bcher-kva.test/", True),
    ],
)
def test_host_pattern(pattern, url, expected):
    assert HostPattern.parse(pattern).matches(Origin.of(url)) is expected


@pytest.mark.parametrize(
    "text", ["", "*", "a b", "a:0", "a:99999", "http://a", "a/b", "a.*", "*.0.0.1", "*a.b"]
)
def test_bad_host_pattern_names_the_option(text):
    with pytest.raises(UsageError, match="--allow-assets .*HOST"):
        HostPattern.parse(text, "--allow-assets")


@pytest.mark.parametrize(
    "url", ["file:///a", "about:blank", "http://", "http://a:x/", "http://a\\@b/", "null"]
)
def test_other_urls_have_no_origin(url):
    assert Origin.of(url) is None


@pytest.mark.parametrize(
    ("pattern", "method", "target", "expected"),
    [
        ("POST /orders*", "POST", "https://shop.test/orders/7?x=1", True),
        ("post /orders", "POST", "https://shop.test:443/orders", True),
        ("POST /orders", "POST", "https://shop.test/orders?delete=1", False),
        ("POST /orders?a=1", "POST", "https://shop.test/ordersXa=1", False),
        ("POST /orders*", "DELETE", "https://shop.test/orders", False),
        ("POST /orders*", "POST", "http://shop.test/orders", False),
        ("POST *", "POST", "https://shop.test:8443/", False),
        ("POST /주문", "POST", "https://shop.test/%EC%A3%BC%EB%AC%B8", True),
        ("PUT https://api.test/v1/*", "PUT", "https://api.test/v1/a", True),
        ("PUT https://api.test/*", "PUT", "https://api.test:8443/a", False),
        ("PUT https://*.api.test/*", "PUT", "https://other.test/a.api.test/", False),
        ("POST /pay amount=5 'to=Ada L*'", "POST", "https://shop.test/pay", True),
        ("POST /pay amount=50", "POST", "https://shop.test/pay", False),
        ("POST /pay missing=*", "POST", "https://shop.test/pay", False),
        ("* /*", "PATCH", "https://shop.test/a", True),
        ("* /*", "DIALOG", "https://shop.test/a", False),
        ("DIALOG *", "DIALOG", "about:blank", True),
        ("DIALOG /cart", "DIALOG", "https://shop.test/admin", False),
        ("TOOL send_*", "TOOL", "send_mail", True),
    ],
)
def test_write_pattern(pattern, method, target, expected):
    fields = {"amount": "5", "to": "Ada Lovelace"}
    assert WritePattern.parse(pattern, START).matches(method, target, fields) is expected


@pytest.mark.parametrize(
    "text", ["", "POST", "/a", "PSOT /a", "POST a", "POST /a b", "POST '", "POST http://a*"]
)
def test_bad_write_pattern_names_the_option(text):
    with pytest.raises(UsageError, match="^--read "):
        WritePattern.parse(text, START, "--read")


def test_a_path_needs_a_start_url():
    with pytest.raises(UsageError, match="start URL"):
        WritePattern.parse("POST /a", None)


@given(st.text() | pattern_like | pattern_like.map("POST http://".__add__))
def test_any_text_parses_or_gets_one_line(text):
    for parse in (HostPattern.parse, lambda text: WritePattern.parse(text, START)):
        try:
            assert parse(text)
        except UsageError as error:
            assert "\n" not in str(error)


@given(st.sampled_from(["http", "https"]), hosts, ports)
def test_an_origins_authority_allows_it(scheme, host, port):
    origin = Origin(scheme, host, port)
    assert Origin.of(str(origin)) == origin
    assert HostPattern.parse(origin.authority).matches(origin)


@given(hosts, labels)
def test_a_wildcard_stops_at_a_dot(host, label):
    pattern = HostPattern.parse(f"*.{host}")
    assert pattern.matches(Origin("https", f"{label}.{host}", 443))
    assert not pattern.matches(Origin("https", f"{label}{host}", 443))


@given(paths, paths)
def test_a_path_without_a_star_matches_only_itself(path, other):
    pattern = WritePattern.parse(f"POST {path}", START)
    assert pattern.matches("POST", f"{START}{path}", {})
    assert pattern.matches("POST", f"{START}{other}", {}) == (other == path)


@given(pattern_like, hosts, paths)
def test_a_path_pattern_never_leaves_the_start_origin(glob, host, path):
    with suppress(UsageError):
        pattern = WritePattern.parse(f"POST /*{glob}", START)
        assert not pattern.matches("POST", f"https://shop.test.{host}{path}", dict(pattern.fields))
