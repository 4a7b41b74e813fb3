from urllib.parse import urlencode

from hypothesis import given
from hypothesis import strategies as st

from vlagent.core import Write
from vlagent.guard.fields import mask_fields, parse_fields
from vlagent.guard.secrets import Secrets

FORM = "application/x-www-form-urlencoded"


def test_json_is_flattened_and_numbers_keep_their_spelling():
    body = b'{"total": 5.10, "items": [{"sku": "A"}], "gift": true}'
    assert parse_fields("text/plain", body) == {"total": "5.10", "items.0.sku": "A", "gift": "true"}


def test_a_repeated_name_keeps_every_value():
    assert parse_fields(FORM, b"a=5&a=900") == parse_fields("", b'{"a": 5, "a": 900}') == {"a": "5, 900"}


def test_an_unknown_body_shows_only_its_size():
    assert parse_fields("text/xml", b"<pw>x</pw>") == {"body": "(10 bytes)"}


def test_masking():
    fields = {"password": "hunter2", "newPwd": "x", "user.pin": "1", "note": "is hunter2", "shipping": "air"}
    assert mask_fields(fields, Secrets({"PW": "hunter2"})) == {
        "password": "{PW}", "newPwd": "***", "user.pin": "***", "note": "is {PW}", "shipping": "air",
    }  # fmt: skip


@given(st.dictionaries(st.text(min_size=1), st.text()))
def test_forms_round_trip(fields):
    assert parse_fields(FORM, urlencode(fields).encode()) == fields


@given(
    st.sampled_from([FORM, "multipart/form-data; boundary=b", "multipart/form-data"]) | st.text(),
    st.sampled_from([b"", b'{"a": "\\ud800"}', b"[" * 5000, b"--b\r\n", b"--b\r\nA: b\r\n\r\n"]),
    st.binary(),
)
def test_any_body_gives_fields_that_can_be_stored(content_type, start, rest):
    write = Write(key="k", method="POST", target="t", fields=parse_fields(content_type, start + rest))
    assert Write.model_validate_json(write.model_dump_json()) == write
