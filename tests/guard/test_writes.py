"""What counts as a write, as the same write, and as approved. No browser is needed for these."""

import base64
import json
from urllib.parse import urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from vlagent.core import Call, Decision
from vlagent.errors import Stop, UsageError
from vlagent.guard.actions import Action
from vlagent.guard.gate import Refused, RunGate
from vlagent.guard.limits import Limits
from vlagent.guard.request import Request
from vlagent.guard.secrets import Secrets
from vlagent.guard.words import is_sign_in, sounds_like_a_write

SHOP = "http://shop.test"
PAGE = {"sec-fetch-mode": "navigate", "sec-fetch-dest": "document"}
SCRIPT = {"sec-fetch-mode": "cors", "sec-fetch-dest": "empty"}


def form(path="/pay", **fields):
    return Request(
        "POST", SHOP + path, {"content-type": "application/x-www-form-urlencoded"}, urlencode(fields).encode()
    )


def upload(content, boundary):
    part = f'--{boundary}\r\nContent-Disposition: form-data; name="f"; filename="a.txt"\r\n\r\n{content}'
    kind = f"multipart/form-data; boundary={boundary}"
    return Request("POST", f"{SHOP}/up", {"content-type": kind}, f"{part}\r\n--{boundary}--\r\n".encode())


async def leaves(gate, request, **action):
    with gate.acting(Action(**action) if action else None):
        try:
            write = await (
                gate.check(request) if isinstance(request, Request) else gate.check_message(SHOP, request)
            )
        except Refused:
            return False
    if write:
        await gate.settle(write, 200)
    return True


async def approved_once(request):
    gate = RunGate(SHOP)
    assert not await leaves(gate, request)
    gate.writes.ledger.update(*gate.writes.ledger, answer="yes")
    return gate


@pytest.mark.parametrize(
    ("held", "then", "same"),
    [
        (form(csrfmiddlewaretoken="a", sum=5), form(sum=5, csrfmiddlewaretoken="b"), True),
        (form(_token="9f8a77c1e0", sum=5), form(_token="77aa01bc9d", sum=5), True),
        (upload("one", "x"), upload("one", "y"), True),
        (upload("one", "x"), upload("two", "x"), False),
        (form(sum=5), form(sum=6), False),
        (form(annonce_id=5), form(annonce_id=6), False),
        (form(payment_method_nonce="a"), form(payment_method_nonce="b"), False),
        (form(sum=5), form(sum=5, to="eve"), False),
        (form(token=20270041), form(token=20270042), False),
        (form(card_token="tok_9f8a77c1e0"), form(card_token="tok_77aa01bc9d"), False),
        (form(id="0b7e6c1a-55d1-4c1e-9d55"), form(id="9c1f00aa-55d1-4c1e-9d55"), False),
        (form("/pay?id=1"), form("/pay?id=2"), False),
        (form(note="x" * 600 + "a"), form(note="x" * 600 + "b"), False),
    ],
)
async def test_an_approval_binds_to_all_but_tokens_and_is_used_up(held, then, same):
    gate = await approved_once(held)
    assert await leaves(gate, then) is same
    assert not await leaves(gate, then)


@given(st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from([None, 0, 1])), max_size=12))
async def test_under_a_pattern_each_write_leaves_once_a_flow_step(writes):
    gate, sent = RunGate(SHOP, approve=["POST /*"]), []
    for number, (item, stage) in enumerate(writes):
        earlier = [old for thing, old in sent if thing == item]
        is_new = not earlier or stage is not None and not {None, stage} & set(earlier)
        assert await leaves(gate, form(item=item, csrf=number), step=number, stage=stage) is is_new
        sent += [(item, stage)] * is_new


async def test_a_repeat_is_found_through_unknown_tokens_but_another_row_or_text_is_not_one():
    gate, one, two = RunGate(SHOP, approve=["POST /*"]), "0b7e6c1a55d14c1e9d55", "9c1f00aa55d14c1e9d55"
    assert await leaves(gate, form(k=one), label="Book", place="row 1")
    assert not await leaves(gate, form(k=two), label="Book", place="row 1")
    assert await leaves(gate, form(k=two), label="Book", place="row 2")
    gate.actions.typed |= {one, two}
    assert all([await leaves(gate, form(iban=each), label="Add") for each in (one, two)])


async def test_always_covers_other_records_but_never_a_repeat():
    asked = []

    async def ask(write):
        asked.append(write.repeat)
        return not write.repeat and "always"

    gate = RunGate(SHOP, ask=ask)
    assert [await leaves(gate, form(f"/items/{n}/done")) for n in (1, 2, 1, 1)] == [True, True, False, False]
    assert asked == [False, True]  # and a no is not asked again


@pytest.mark.parametrize(
    ("label", "path", "fields", "expected"),
    [
        ("Log in", "/", "tenant username password", True),
        ("Continue", "/", "email password next csrf", True),
        ("Next", "/signin", "identifier", True),
        ("Confirm", "/transfers", "amount password", False),
        ("Pay", "/session/pay", "account password", False),
        ("Create account", "/users", "email password", False),
        ("OK", "/users", "user password1 password2", False),
        ("Go", "/api/sessions", "email password", True),
        ("Book", "/sessions", "name email", False),
        ("Confirm", "/payments/7/confirm", "otp", False),
        ("OK", "/payments/authorize", "account_id", False),
        ("OK", "/withdrawals", "user password", False),
    ],
)
def test_only_signing_in_may_repeat(label, path, fields, expected):
    assert is_sign_in(label, path, dict.fromkeys(fields.split(), "x")) is expected


def test_names_of_controls_that_write():
    assert all(
        map(sounds_like_a_write, ["DELETE", "Yes, pay €5", "Konto löschen", "삭제", "Place your order"])
    )
    assert not any(
        map(
            sounds_like_a_write,
            ["Payments", "Sent", "Cancel", "게시판", "Purchase orders", "How to send a parcel", ""],
        )
    )


async def test_a_get_from_a_delete_control_is_a_write_however_it_comes_again():
    gate, poll = RunGate(SHOP, approve=["GET /rm?id=1"]), Request("GET", f"{SHOP}/poll", SCRIPT)
    first, second = (Request("GET", f"{SHOP}/rm?id={n}", PAGE) for n in (1, 2))
    assert await leaves(gate, poll, label="Open")
    assert await leaves(gate, poll, label="Delete")
    assert await leaves(gate, Request("GET", f"{SHOP}/x.js", {"sec-fetch-dest": "script"}))
    assert not await leaves(gate, Request("GET", f"{SHOP}/rm?id=3", {"sec-fetch-dest": "image"}))
    assert not await leaves(gate, second)
    assert await leaves(gate, first, label="Delete")
    assert await leaves(gate, Request("GET", f"{SHOP}/list", PAGE))
    assert [await leaves(gate, request, label="Reload") for request in (first, second)] == [False, False]


@pytest.mark.parametrize(
    ("body", "reads"),
    [
        ({"query": "{ mutation }", "variables": {"a": 1}}, True),
        ([{"query": "query A { a }"}, {"query": "# mutation\n{ b }"}], True),
        ({"query": "query A { a } mutation B { b }", "operationName": "B"}, False),
        ([{"query": "{ a }"}, {"extensions": {"hash": "x"}}], False),
        ({"query": "{ a }", "amount": 5}, False),
        ({"query": "DELETE FROM {t"}, False),
    ],
)
async def test_graphql_queries_pass(body, reads):
    assert (
        await leaves(RunGate(SHOP), Request("POST", f"{SHOP}/graphql", {}, json.dumps(body).encode()))
        is reads
    )


@pytest.mark.parametrize(
    ("message", "passes"),
    [
        ("2", True),
        ('{"type": "ping", "at": 1}', True),
        ("hello", True),
        ('{"id": "1", "type": "subscribe", "payload": {"query": "{ a }"}}', True),
        ('{"id": "1", "type": "subscribe", "payload": {"query": "mutation { a }"}}', False),
        ('42["buy", 1]', False),
        (b"\x00\x01", False),
    ],
)
async def test_an_actions_socket_message_is_a_write(message, passes):
    gate = RunGate(SHOP, approve=["* *"])
    assert await gate.check_message(SHOP, "hello") is None  # before any action
    assert await leaves(gate, message, label="Buy") is passes


async def test_a_person_may_allow_a_host_and_is_asked_once():
    asked = []

    async def ask_host(host, for_assets):
        asked.append((host, for_assets))
        return host == "cdn.test"

    gate, script = RunGate(SHOP, ask_host=ask_host), {"sec-fetch-dest": "script"}
    for _ in range(2):
        assert await leaves(gate, Request("GET", "http://cdn.test/a.js", script))
        assert not await leaves(gate, Request("GET", "http://ads.test/", SCRIPT))
    assert (asked, gate.refused_hosts) == ([("cdn.test", True), ("ads.test", False)], ["ads.test"])


@given(
    st.binary(max_size=5),
    st.binary(max_size=5),
    st.sampled_from([base64.b64encode, base64.urlsafe_b64encode]),
)
async def test_a_secret_inside_other_encoded_data_stays_home(before, after, encode):
    secrets = Secrets({"PW": "tr0ub4dor>>?horse"}, start_origin=SHOP)
    gate, data = RunGate(SHOP, allow=["*.test"], secrets=secrets), before + b"tr0ub4dor>>?horse" + after
    for url in (f"http://o.test/?q={encode(data).decode()}", f"http://{data.hex()}.test/"):
        assert not await leaves(gate, Request("GET", url, PAGE))
    assert await leaves(gate, Request("GET", f"{SHOP}/?q={encode(data).decode()}", PAGE))


def test_a_secret_of_many_lines_is_found_as_a_form_sends_it():
    secrets = Secrets({"KEY": "first line\nsecond line\n"})
    assert secrets.mask(urlencode({"key": "first line\r\nsecond line"})) == "key={KEY}"


async def test_a_page_that_repeats_a_write_during_a_wait_or_after_the_end_is_refused():
    gate = RunGate(SHOP, approve=["POST /*"])
    assert await leaves(gate, form(), stage=0)
    assert not await leaves(gate, form(), stage=1, deliberate=False)
    gate.writes.closed = True
    assert not await leaves(gate, form(new=1))


def test_limits_stop_the_call_that_would_pass_them():
    click = Decision(call=Call(tool="click"), cost=0.4)
    for limits, message in ((Limits(["click=2"], None, ["click"]), "2 calls"), (Limits([], 1, []), "cost")):
        limits.spend(click), limits.spend(click)
        with pytest.raises(Stop, match=message):
            limits.spend(click)
    for text in ("clik=2", "click", "click=-1"):
        with pytest.raises(UsageError, match="--tool-limit"):
            Limits([text], None, ["click"])
