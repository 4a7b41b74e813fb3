import asyncio

import pytest

from vlagent.core import Write
from vlagent.errors import UsageError
from vlagent.guard import actions
from vlagent.guard.gate import Refused, RunGate
from vlagent.guard.ledger import Ledger
from vlagent.guard.request import Request
from vlagent.guard.secrets import Secrets

SHOP = "http://shop.test"


def post(path="/orders", body=b"a=1", **options):
    return Request(
        "POST", SHOP + path, {"content-type": "application/x-www-form-urlencoded"}, body, **options
    )


async def passes(gate, request):
    try:
        await gate.check(request)
    except Refused:
        return False
    return True


def outcomes(gate):
    return [write.outcome for write in gate.take_writes()]


@pytest.mark.parametrize("url", ["file:///etc/hosts", "shop.test", "ws://shop.test", "http://"])
def test_the_start_url_must_be_http(url):
    with pytest.raises(UsageError, match="http"):
        RunGate(url)


@pytest.mark.parametrize(
    ("status", "outcome"),
    [(200, "sent"), (422, "sent"), (408, "unknown"), (500, "unknown"), (None, "unknown")],
)
async def test_a_write_is_recorded_before_it_leaves_and_after(status, outcome):
    records, secrets = [], Secrets({"PW": "hunter2"}, start_origin=SHOP)
    gate = RunGate(SHOP, approve=["POST /orders pw={PW}"], secrets=secrets)
    gate.writes.ledger = Ledger(records.append)
    write = await gate.check(post(body=b"pw=hunter2"))
    assert [(r.outcome, r.fields) for r in records] == [("unknown", {"pw": "{PW}"})]
    await gate.settle(write, status)
    assert (records[1].key, records[1].outcome, records[1].status) == (records[0].key, outcome, status)
    assert gate.take_writes() == records[1:]


async def test_idle_waits_for_the_person_and_then_the_server():
    answer = asyncio.Future()
    gate = RunGate(SHOP, ask=lambda write: answer)
    with gate.acting():
        checking, idle = asyncio.create_task(gate.check(post())), asyncio.create_task(gate.idle())
        await asyncio.sleep(0)
    answer.set_result(True)
    write = await checking
    assert not idle.done()
    await gate.settle(write, 200)
    await idle
    assert outcomes(gate) == ["sent"]


async def test_a_late_write_is_the_actions_but_a_known_heartbeat_is_not():
    gate = RunGate(SHOP)
    assert not await passes(gate, post("/beat"))
    with gate.acting():
        assert not await passes(gate, post("/stats", unprompted=True))
    assert not await passes(gate, post("/beat"))
    assert not await passes(gate, post("/orders"))
    assert [(w.target, w.outcome) for w in gate.take_writes()] == [(f"{SHOP}/orders", "held")]
    assert [w.target for w in gate.background_writes] == [f"{SHOP}/beat", f"{SHOP}/stats"]


async def test_long_after_an_action_a_write_is_background(monkeypatch):
    monkeypatch.setattr(actions, "LATE_SECONDS", 0)
    gate = RunGate(SHOP)
    with gate.acting():
        pass
    assert not await passes(gate, post())
    assert (outcomes(gate), len(gate.background_writes)) == ([], 1)


@pytest.mark.parametrize(("approve", "outcome"), [("DIALOG *", "sent"), ("* *", "held")])
async def test_dialogs_need_their_own_approval(approve, outcome):
    gate = RunGate(SHOP, approve=[approve])
    with gate.acting():
        admitted = await gate.admit(Write(key="k", method="DIALOG", target=SHOP, fields={"message": "Sure?"}))
    await gate.idle()
    assert (admitted, outcomes(gate)) == (outcome == "sent", [outcome])


@pytest.mark.parametrize(
    ("path", "headers", "expected"),
    [
        ("/app.js?v=1", {"accept": "*/*"}, True),
        ("/logo", {"accept": "image/avif,*/*"}, True),
        ("/api", {"accept": "*/*"}, False),
        ("/app.js", {"upgrade-insecure-requests": "1"}, False),
    ],
)
async def test_assets_over_plain_http_have_no_fetch_metadata(path, headers, expected):
    gate = RunGate(SHOP, allow_assets=["cdn.test"])
    assert await passes(gate, Request("GET", f"http://cdn.test{path}", headers)) is expected
