"""HTTP authentication, which the proxy answers in the browser's place."""

import hashlib
from urllib.request import parse_http_list, parse_keqv_list

import pytest

from tests.browser.proxied import FETCH, client, opened, outcomes
from tests.servers import Response, redirect
from vlagent.browser.addresses import load
from vlagent.browser.start import BrowserOptions
from vlagent.guard.actions import Action
from vlagent.guard.gate import RunGate


def basic(request):
    if request.headers["Authorization"] == "Basic YWRhOnDDpDpzcw==":  # ada:pä:ss
        return "in"
    return Response(status=401, headers={"WWW-Authenticate": 'Negotiate, Basic realm="Digest, or not"'})


class Digest:
    """RFC 7616, with nonces that last for one request."""

    def __init__(self, algorithm="MD5"):
        self.algorithm, self.nonce = algorithm, 0

    def hash(self, *parts):
        return hashlib.new(self.algorithm.replace("-", ""), ":".join(parts).encode()).hexdigest()

    def __call__(self, request):
        scheme, _, rest = (request.headers["Authorization"] or "").partition(" ")
        stale = False
        if scheme == "Digest":
            got = parse_keqv_list(parse_http_list(rest))
            uri = request.path + f"?{request.query}" * bool(request.query)
            known = self.hash("ada", "a, b", "pä:ss"), got["nonce"], got["nc"], got["cnonce"], "auth"
            stale = got["response"] == self.hash(*known, self.hash(request.method, uri))
            if stale and got["nonce"] == str(self.nonce):
                self.nonce += 1
                return "in"
        asked = f'realm="a, b", qop="auth", algorithm={self.algorithm}, nonce="{self.nonce}", stale={stale}'
        return Response(status=401, headers={"WWW-Authenticate": f'Basic realm="a", Digest {asked}'})


@pytest.mark.parametrize("check", [basic, Digest(), Digest("SHA-256")], ids=["basic", "md5", "sha-256"])
@pytest.mark.parametrize("first", ["GET", "POST"])
async def test_reads_get_in_and_a_write_goes_once(check, first, serve):
    server = serve({"/": check})
    gate = RunGate(server.url, approve=["POST /*"])
    async with client(gate, http_auth=("ada", "pä:ss", server.url)) as http:
        for n, method in enumerate([first, "GET", "POST", "GET"]):
            assert (await http.request(method, f"{server.url}/?n={n}&q=a%20b|c")).text == "in"
    assert outcomes(gate) == ["sent"] * len(server.writes) == ["sent"] * (1 + (first == "POST"))


async def test_a_get_that_writes_is_asked_for_only_once(serve):
    check = Digest()
    server = serve({"/": check, "/delete": check})
    gate = RunGate(server.url, approve=["GET /delete"])
    async with client(gate, http_auth=("ada", "pä:ss", server.url)) as http:
        await http.get(server.url)
        with gate.acting(Action(label="Delete")):
            assert (await http.get(f"{server.url}/delete")).text == "in"
    assert [request.path for request in server.log].count("/delete") == 1


async def test_a_write_goes_once_when_nothing_else_is_protected(serve):
    server = serve({"POST /": basic})
    async with client(
        RunGate(server.url, approve=["POST /"]), http_auth=("ada", "pä:ss", server.url)
    ) as http:
        assert (await http.post(server.url)).text == "in"
    assert len(server.writes) == 1


@pytest.mark.parametrize("check", [basic, Digest()], ids=["basic", "digest"])
async def test_a_wrong_password_ends_in_a_401(check, serve):
    server = serve({"/": check})
    async with client(RunGate(server.url, approve=["POST /"]), http_auth=("ada", "no", server.url)) as http:
        assert [(await http.request(method, server.url)).status_code for method in ("GET", "POST")] == [
            401
        ] * 2
    assert [request.method for request in server.log if request.method != "OPTIONS"] == ["GET", "GET", "POST"]


async def test_the_password_goes_to_its_origin_only(site):
    bearer = Response(status=401, headers={"WWW-Authenticate": "Bearer"})
    other = site({"/": basic, "/open": ""})
    server = site({"/": basic, "/away": redirect(other.url), "/api": bearer})
    options = BrowserOptions(http_auth=("ada", "pä:ss", server.url))
    async with opened(server, options, allow=[other.host], approve=[f"POST {other.url}/"]) as (page, gate):
        assert await page.inner_text("body") == "in"
        own = "init => fetch('/api', init).then(r => r.headers.get('www-authenticate'))"
        assert await page.evaluate(own, {"headers": {"Authorization": "Bearer a"}}) == "Bearer"
        await page.goto(f"{other.url}/open")
        assert await page.evaluate(FETCH, ["/", {"method": "POST"}]) == 401
        assert await load(page, f"{server.url}/away") == 401
    assert [request.headers.get_all("Authorization") for request in server.log if request.path == "/api"] == [
        ["Bearer a"]
    ]
    assert {request.headers["Authorization"] for request in other.log} == {None}
    assert len(other.writes) == 1
    assert "pä:ss" not in repr(options)
