"""Tries are counted in the server's log."""

import asyncio
from collections import Counter
from types import SimpleNamespace

import h11
import pytest
import trustme

from tests.browser.proxied import ERROR, FETCH, client, opened, outcomes
from tests.servers import RESET, Response
from vlagent.browser.addresses import load
from vlagent.browser.proxy import retries
from vlagent.guard.gate import RunGate


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """They are noted, and not waited."""
    asked = []
    monkeypatch.setattr(
        retries, "asyncio", SimpleNamespace(sleep=lambda s: asked.append(s) or asyncio.sleep(0))
    )
    return asked


def in_turn(*answers):
    left = list(answers)
    return lambda request: left.pop(0)


async def test_chromium_adds_no_tries_of_its_own(site):
    routes = {
        f"/{status}": Response("no", status) for status in (401, 403, 404, 408, 429, 500, 502, 503, 504)
    }
    routes |= {"/reset": RESET, "/empty": Response(status=503)}
    server = site({"/": "", **routes, "/picture": Response(status=503)})
    async with opened(server) as (page, _):
        await page.evaluate("Promise.all([1, 2, 3, 4].map(n => fetch('/?' + n)))")  # connections to reuse
        fetched = [await page.evaluate(FETCH, [path]) for path in routes]
        await page.evaluate("new Promise(onerror => Object.assign(new Image(), {onerror, src: '/picture'}))")
        assert [await load(page, f"{server.url}{path}?page") for path in ("/408", "/empty")] == [504, 503]
    assert fetched == [401, 403, 404, 504, 429, 500, 502, 503, 504, 502, 503]
    counts = Counter(r.path + r.query for r in server.log if r.path not in ("/", "/favicon.ico"))
    once = dict.fromkeys(["/401", "/403", "/404", "/picture"], 1)
    assert counts == dict.fromkeys([*routes, "/408page", "/emptypage"], 3) | once


@pytest.mark.parametrize("tries", [1, 2, 5])
async def test_the_last_answer_goes_to_the_page(tries, serve, pauses):
    server = serve({"/": in_turn(*(Response(f"try {n + 1}", 503) for n in range(9)))})
    async with client(RunGate(server.url), tries=tries) as http:
        assert (await http.get(server.url)).text == f"try {tries}"
    assert (len(server.log), len(pauses)) == (tries, tries - 1)
    assert pauses == sorted(pauses)


async def test_a_read_recovers_and_a_write_is_not_retried(serve):
    server = serve({"/search": in_turn(RESET, Response(status=502), "found"), "/pay": Response(status=503)})
    async with client(gate := RunGate(server.url, read=["POST /search"], approve=["POST /pay"])) as http:
        assert (await http.post(f"{server.url}/search", content="tea")).text == "found"
        assert (await http.post(f"{server.url}/pay")).status_code == 503
    assert [request.body for request in server.log] == [b"tea"] * 3 + [b""]
    assert outcomes(gate) == ["unknown"]


@pytest.mark.parametrize(
    ("value", "waited"),
    [
        ("3", [3, 3]),
        ("15", [15]),
        ("21", []),
        ("9" * 400, []),
        ("Fri, 01 Jan 2100 00:00:00 GMT", []),
        ("Sun, 06 Nov 1994 08:49:37 GMT", [0, 0]),
        ("soon", [0, 0]),
    ],
    ids=lambda value: str(value)[:12],
)
async def test_retry_after_is_kept_or_ends_the_tries(value, waited, serve, pauses, monkeypatch):
    monkeypatch.setattr(retries, "FIRST_PAUSE_SECONDS", 0)
    server = serve({"/": Response(status=429, headers={"Retry-After": value})})
    async with client(RunGate(server.url)) as http:
        assert (await http.get(server.url)).status_code == 429
    assert (pauses, len(server.log)) == (waited, len(waited) + 1)


def test_a_date_is_read_against_the_servers_clock():
    dates = [("Date", "Sun, 06 Nov 1994 08:49:37 GMT"), ("Retry-After", "Sun, 06 Nov 1994 08:49:44 GMT")]
    assert retries.retry_after(h11.Response(status_code=503, headers=dates)) == 7


async def test_only_a_connection_that_may_work_next_time_is_tried_again(serve, names, pauses):
    dead, untrusted = serve(), serve(tls=trustme.CA().issue_cert("127.0.0.1"))
    dead.close()
    gate = RunGate(dead.url, allow=[untrusted.host, "none.test"], approve=["POST /"])
    async with client(gate) as http:
        assert "not trusted" in (await http.get(untrusted.url)).headers[ERROR]
        assert "no such host" in (await http.get("http://none.test")).headers[ERROR]
        assert "refused" in (await http.post(dead.url)).headers[ERROR]
        assert (pauses, untrusted.connections, names.asked, outcomes(gate)) == (
            [],
            1,
            ["none.test"],
            ["unsent"],
        )
        assert "refused" in (await http.get(dead.url)).headers[ERROR]
    assert len(pauses) == 2
    assert sum(pauses) < 1
