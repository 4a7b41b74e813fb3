"""A write is what the gate calls one, whatever its method."""

import h11
from hypothesis import given
from hypothesis import strategies as st

from tests.browser.proxied import ERROR, FETCH, client, opened, outcomes
from tests.servers import RESET, Response, redirect
from vlagent.browser.proxy import relay
from vlagent.browser.proxy.wire import tidied
from vlagent.guard.actions import Action
from vlagent.guard.gate import RunGate

KEEP = {"Cache-Control": "max-age=600", "ETag": '"1"'}


async def follow(page, gate, path):
    """Click a link named Delete, and give the status that the browser got."""
    await page.evaluate("href => document.querySelector('a').href = href", path)
    with gate.acting(Action(label="Delete")):
        async with page.expect_response(lambda response: response.url.endswith(path)) as response:
            await page.click("a", no_wait_after=True)
        status = (await response.value).status
        if status != 204:
            await page.wait_for_url(f"**{path}")
        return status


async def test_a_get_that_writes_goes_once_and_no_cache_hides_it(site):
    hints = {"Accept-CH": "Sec-CH-UA-Model", "Critical-CH": "Sec-CH-UA-Model"}
    routes = {"/reset": RESET, "/busy": Response("no", 503), "/late": Response("no", 408)}
    routes |= {"/done": Response("<a>x</a>", headers=KEEP | hints), "/held": Response(headers=KEEP)}
    server = site({"/": "<a>Delete</a><link rel=prefetch href=/done>", **routes})
    async with opened(server, approve=[f"GET {path}" for path in routes if path != "/held"]) as (page, gate):
        await page.goto(f"{server.url}/held")
        await page.go_back()
        assert await follow(page, gate, "/held") == 204
        assert await follow(page, gate, "/done") == 200
        await page.go_back()
        await page.go_forward()
        assert await follow(page, gate, "/done") == 204
        for path, status in [("/reset", 502), ("/busy", 503), ("/late", 502)]:
            with gate.acting(Action()):
                await page.goto(server.url)
            assert await follow(page, gate, path) == status
    assert outcomes(gate) == ["held", "sent", "held", "unknown", "unknown", "unknown"]
    reached = [request for request in server.log if request.path in routes]
    assert [request.path for request in reached] == ["/held", "/done", "/reset", "/busy", "/late"]
    assert all(sum(r.connection == write.connection for r in server.log) == 1 for write in reached[1:])


async def test_a_write_gets_its_key_and_its_redirect_is_recorded(serve):
    server = serve({"/orders": redirect("/orders/7")})
    async with client(gate := RunGate(server.url, approve=["POST /orders"])) as http:
        with gate.acting(Action(idempotency_key="k1")):
            await http.post(f"{server.url}/orders", headers={"Idempotency-Key": "the page's"})
            await http.get(f"{server.url}/orders")
    assert [request.headers.get_all("Idempotency-Key") for request in server.log] == [["k1"], None]
    assert [(entry.status, entry.location) for entry in gate.writes.ledger] == [
        (303, f"{server.url}/orders/7")
    ]


async def test_an_upload_past_the_limit_is_refused(serve, monkeypatch):
    monkeypatch.setattr(relay, "LARGEST_UPLOAD", 1_000_000)
    server = serve({"/": ""})
    async with client(gate := RunGate(server.url, approve=["POST /"])) as http:
        with gate.acting():
            assert "larger than" in (await http.post(server.url, content=bytes(3_000_000))).headers[ERROR]
            assert (await http.post(server.url, content=bytes(1_000_000))).status_code == 200
    assert (outcomes(gate), len(server.writes)) == (["refused", "sent"], 1)


async def test_a_write_whose_answer_breaks_off_is_not_sent_again(serve):
    server = serve(
        {"/": "", "/pay": Response(iter([b"not a chunk\r\n"]), headers={"Transfer-Encoding": "chunked"})}
    )
    async with opened(server, approve=["POST /pay"]) as (page, gate):
        await page.evaluate(FETCH, ["/pay", {"method": "POST"}])
    assert (outcomes(gate), len(server.writes)) == (["sent"], 1)


@given(st.lists(st.binary(min_size=1, max_size=20).map(lambda line: b"X" + b"".join(line.splitlines()))))
def test_no_stray_line_spoils_a_head(junk):
    lines = [
        b"HTTP/1.1  200",
        b"Content-Length: none",
        b"Transfer-Encoding: identity",
        *junk,
        b"A : b",
        b"\tc",
    ]
    parser = h11.Connection(h11.CLIENT)
    parser.receive_data(tidied(b"\n".join(lines) + b"\n\n"))
    assert list(parser.next_event().headers)[-1] == (b"a", b"b c")
