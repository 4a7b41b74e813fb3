import base64
import html
import json
from urllib.parse import quote, quote_plus

import pytest
from hypothesis import given
from hypothesis import strategies as st

from vlagent.errors import ToolError, UsageError
from vlagent.guard.secrets import Secrets

HOME, OTHER = "https://shop.test", "https://pay.test"
ENCODERS = [
    str, quote, quote_plus, html.escape,
    lambda text: quote(quote_plus(text)),
    lambda text: json.dumps(text)[1:-1],
    lambda text: json.dumps(text, ensure_ascii=False)[1:-1],
    lambda text: base64.b64encode(text.encode()).decode().rstrip("="),
]  # fmt: skip


def test_fill_only_at_the_secrets_own_origin():
    secrets = Secrets({"PW": "hunter2", "PIN": "9911"}, {"PIN": OTHER}, f"{HOME}/login")
    assert secrets.fill("{PW} {unknown}", f"{HOME}:443/a") == "hunter2 {unknown}"
    assert secrets.fill("{PIN}", OTHER) == "9911"
    for text, origin in [("{PW}", OTHER), ("{PIN}", HOME), ("{PW}", "http://shop.test"), ("{PW}", "null")]:
        with pytest.raises(ToolError, match="--secret") as error:
            secrets.fill(text, origin)
        assert "hunter2" not in str(error.value)


def test_a_secret_with_no_origin_goes_nowhere():
    with pytest.raises(ToolError, match="has no origin"):
        Secrets({"PW": "hunter2"}).fill("{PW}", "about:blank")


def test_mask_prefers_the_longer_secret_and_leaves_placeholders():
    secrets = Secrets({"A": "PW", "PW": "PW-long"})
    assert secrets.mask(secrets.mask("PW-long PW")) == "{PW} {A}"
    assert "long" not in repr(secrets)


@pytest.mark.parametrize(
    ("values", "origins"), [({"A": ""}, {}), ({"a b": "x"}, {}), ({"A": "x"}, {"A": "x"})]
)
def test_bad_secrets(values, origins):
    with pytest.raises(UsageError, match="secret"):
        Secrets(values, origins)


@given(st.text("aZ09 %+&<'\"\\/.*(\n한😀", min_size=6, max_size=20), st.sampled_from(ENCODERS))
def test_every_encoding_is_masked_and_kept_from_other_origins(value, encode):
    secrets, text = Secrets({"PW": value}, start_origin=HOME), f"q={encode(value)}#"
    assert secrets.mask(text) == "q={PW}#"
    assert secrets.misplaced(text, OTHER) == "PW"
    assert secrets.misplaced(text, HOME) is None
