"""Real Chromium behind the proxy. What counts is what the servers saw."""

import gzip
import socket
import threading

import pytest
import trustme

from tests.browser.proxied import ERROR, FETCH, opened, outcomes, submit, until
from tests.servers import RESET, WEBSOCKET_ECHO, Response, redirect
from vlagent.guard.actions import Action
from vlagent.guard.ledger import Ledger
from vlagent.guard.secrets import Secrets

FORM = "<form method=post action=/orders><input name=item><button>Order</button></form>"
POST = {"method": "POST", "body": '{"n": 1}'}
ECHO = """url => new Promise(done => {
    const socket = new WebSocket(url.replace('http', 'ws'));
    socket.onopen = () => socket.send('hi');
    socket.onmessage = event => done(event.data);
    socket.onerror = () => done('failed');
})"""


WAYS_OUT = {
    "fetch": "fetch(url)",
    "redirect": "fetch('/away?' + url)",
    "307 re-POST": "fetch('/away?' + url, {method: 'POST', body: 'a'})",
    "image": "new Image().src = url",
    "frame": "add('iframe', {src: url})",
    "prefetch": "add('link', {rel: 'prefetch', href: url})",
    "popup": "open(url)",
    "worker": "new Worker('/worker.js?' + url)",
    "shared worker": "new SharedWorker('/worker.js?' + url)",
    "websocket": "new WebSocket(url.replace('http', 'ws'))",
    "event stream": "new EventSource(url)",
    "beacon": "navigator.sendBeacon(url, 'a')",
    "form": "add('form', {action: url, method: 'post'}).submit()",
}


async def test_nothing_reaches_a_host_that_is_not_allowed(site):
    def worker(request):
        return Response(f"fetch('{request.query}')", content_type="text/javascript")

    server = site({"/": "", "/away": lambda request: redirect(request.query, 307), "/worker.js": worker})
    others = {way: site() for way in WAYS_OUT}
    add = "(tag, props) => document.body.appendChild(Object.assign(document.createElement(tag), props))"
    async with opened(server, approve=["POST /away*"]) as (page, gate):
        for way, other in others.items():
            await page.evaluate(f"url => {{ const add = {add}; {WAYS_OUT[way]} }}", other.url)
            await until(lambda: other.host in gate.refused_hosts)  # noqa: B023
        response = await page.goto(others["fetch"].url)
    assert response.status == 403
    assert f"--allow {others['fetch'].host}" in response.headers[ERROR]
    assert [way for way, other in others.items() if other.connections] == []
    assert gate.refused_hosts == [other.host for other in others.values()]


async def test_a_refused_name_is_not_looked_up(serve, monkeypatch):
    names, look_up = [], socket.getaddrinfo
    server = serve({"/": ""})
    monkeypatch.setattr(
        socket, "getaddrinfo", lambda host, *a, **k: names.append(host) or look_up(host, *a, **k)
    )
    async with opened(server) as (page, _):
        for scheme in ("http", "https"):
            assert (await page.goto(f"{scheme}://localhost:{server.port}/")).status == 403
    assert [name for name in names if "localhost" in str(name)] == []


async def test_reads_stream_share_connections_and_survive_a_dropped_one(site):
    finish = threading.Event()

    def stream():
        yield b"data: first\n\n"
        finish.wait(30)

    routes = {
        "/": Response("hello", headers={ERROR: "forged"}),
        "/events": lambda _: Response(stream(), content_type="text/event-stream"),
        "/large": b"x" * 3_000_000,
        "/socket": WEBSOCKET_ECHO,
    }
    server = site(routes)
    async with opened(server, allow=["localhost"]) as (page, gate):
        for _ in range(10):
            assert await page.evaluate(FETCH, ["/", {"method": "HEAD"}]) == 200
        assert server.connections <= 4
        server.drop_connections()
        assert await page.evaluate("fetch('/large').then(r => r.text()).then(t => t.length)") == 3_000_000
        first = "new Promise(done => new EventSource('/events').onmessage = event => done(event.data))"
        assert await page.evaluate(first) == "first"
        assert await page.evaluate(ECHO, f"{server.url}/socket") == "hi"
        response = await page.goto(server.url.replace("127.0.0.1", "localhost"))
        assert (await response.text(), response.headers.get(ERROR)) == ("hello", None)
    finish.set()
    assert (gate.refused_hosts, gate.background_writes) == ([], [])


async def test_an_unapproved_write_stays_in_the_browser(site):
    server = site({"/": FORM, "/search": "found", "/moved": redirect("/orders", 307)})
    async with opened(server, read=["POST /search"], approve=["POST /moved"]) as (page, gate):
        await page.fill("input", "tea")
        assert (await submit(page, gate)).status == 204
        assert await page.input_value("input") == "tea"
        assert [(w.fields, w.outcome) for w in gate.take_writes()] == [({"item": "tea"}, "held")]
        with gate.acting(Action()):
            for init in (POST, {"method": "DELETE"}, {**POST, "mode": "no-cors"}):
                assert await page.evaluate(FETCH, ["/orders", init]) == "failed"
            assert await page.evaluate(FETCH, ["/search", POST]) == 200
            assert await page.evaluate(FETCH, ["/moved", POST]) == "failed"
    assert outcomes(gate) == ["held", "held", "held", "sent", "held"]
    assert [request.path for request in server.writes] == ["/search", "/moved"]


async def test_a_person_decides_and_an_upload_arrives_whole(site, tmp_path):
    form = FORM.replace("<input", "<input type=file name=scan><input id=item").replace(
        "<form", "<form enctype=multipart/form-data"
    )
    server, content, asked = site({"/": form, "/orders": "Thanks"}), bytes(range(256)) * 4000, []
    (tmp_path / "scan.bin").write_bytes(content)

    async def ask(write):
        asked.append((write.fields, len(server.writes)))
        return len(asked) == 2

    async with opened(server, ask=ask) as (page, gate):
        await page.set_input_files("[type=file]", tmp_path / "scan.bin")
        for item, status in [("홍차", 204), ("녹차", 200)]:
            await page.fill("#item", item)
            assert (await submit(page, gate)).status == status
    assert [(fields["item"], sent) for fields, sent in asked] == [("홍차", 0), ("녹차", 0)]
    assert "scan.bin (1024000 bytes" in asked[1][0]["scan"]
    assert outcomes(gate) == ["refused", "sent"]
    (write,) = server.writes
    assert content in write.body
    assert write.connection not in [request.connection for request in server.log if request is not write]


async def test_a_write_is_never_sent_twice(site):
    server = site({"/": FORM})
    async with opened(server, approve=["POST /orders"]) as (page, gate):
        for item, answer in [("tea", RESET), ("milk", Response(status=408))]:
            server.routes["/orders"] = answer
            await page.goto(server.url)
            assert await page.evaluate(FETCH, ["/orders", {**POST, "body": item}]) == "failed"
            await page.fill("input", item)
            assert (await submit(page, gate)).status == 502
            await page.wait_for_url("**/orders")
            assert outcomes(gate) == ["unknown"] * 2
    assert len(server.writes) == 4


async def test_nothing_leaves_when_the_record_fails(serve):
    def record(write):
        raise OSError("the disk is full")

    server = serve({"/": FORM})
    async with opened(server, approve=["POST /orders"]) as (page, gate):
        gate.writes.ledger = Ledger(record)
        assert "the disk is full" in (await submit(page, gate)).headers[ERROR]
        await gate.idle()
    assert (outcomes(gate), server.writes) == (["held"], [])


async def test_an_asset_host_serves_only_assets(serve):
    cdn = serve({"/app": Response("document.title = 'loaded'", content_type="text/javascript")})
    server = serve({"/": f"<script src={cdn.url}/app></script><iframe src={cdn.url}/frame></iframe>"})
    async with opened(server, allow_assets=[cdn.host], approve=[f"POST {cdn.url}/*"]) as (page, gate):
        assert await page.title() == "loaded"
        with gate.acting(Action()):
            for init in ({}, POST, {"method": "PUT"}):
                assert await page.evaluate(FETCH, [f"{cdn.url}/app", init]) == "failed"
        assert await page.evaluate(ECHO, cdn.url) == "failed"
    assert [request.path for request in cdn.log] == ["/app"]
    assert outcomes(gate) == ["refused", "refused"]


async def test_a_secret_goes_only_to_its_origin(site):
    server, other = site({"/": "", "/login": ""}), site({"/": ""})
    secrets = Secrets({"PW": "pa ss&1"}, start_origin=server.url)
    options = {"allow": [other.host], "approve": ["POST /login", f"POST {other.url}/*"], "secrets": secrets}
    async with opened(server, **options) as (page, gate):
        leak = {"method": "POST", "body": "pa ss&1", "mode": "no-cors"}
        with gate.acting(Action()):
            assert await page.evaluate(FETCH, ["/login", leak]) == 200
            assert await page.evaluate(FETCH, [other.url, leak]) == "failed"
            assert await page.evaluate(FETCH, [other.url, {"headers": {"Accept": "pa ss&1"}}]) == "failed"
            response = await page.goto(f"{other.url}/?q=pa+ss%261")
        assert "secret PW belongs to" in response.headers[ERROR]
        await page.goto(f"{other.url}/?q=harmless")
    assert [request.query for request in other.log if request.path == "/"] == ["q=harmless"]
    assert [write.target for write in gate.take_writes()][-1] == f"{other.url}/?q={{PW}}"


async def test_beacons_and_heartbeats_do_not_stop_an_action_but_late_writes_do(serve):
    page_html = """<input><button>Save</button><script>
        const post = (path, body) => fetch(path, {method: 'POST', body});
        const [input, button] = document.querySelectorAll('input, button');
        let beats = 0, saved = '';
        setInterval(() => post('/beat', JSON.stringify({beats: ++beats})), 50);
        setInterval(() => input.value !== saved && post('/autosave', saved = input.value), 50);
        button.onclick = () => {
            navigator.sendBeacon('/stats', 'clicked');
            navigator.sendBeacon('/approved', new Blob(['{}'], {type: 'application/json'}));
            setTimeout(() => setTimeout(() => post('/late'), 300), 300);
        };</script>"""
    server = serve({"/": page_html})
    async with opened(server, approve=["POST /approved"]) as (page, gate):
        with gate.acting(Action()):
            await page.fill("input", "tea")
            await page.click("button")
            await until(lambda: len(gate.background_writes) > 3)
        await gate.idle()
    writes = {write.target.removeprefix(server.url): write.outcome for write in gate.take_writes()}
    assert writes == {"/autosave": "held", "/approved": "sent", "/late": "held"}
    assert {write.target.removeprefix(server.url) for write in gate.background_writes} == {"/beat", "/stats"}
    assert [(r.path, r.headers["Content-Language"]) for r in server.writes] == [("/approved", None)]


@pytest.mark.parametrize(
    "send",
    ["this.form.submit()", "{ const r = new XMLHttpRequest(); r.open('POST', '/orders'); r.send() }"],
    ids=["form", "xhr"],
)
async def test_idle_waits_for_a_debounced_write(serve, send):
    button = f'<button type=button onclick="setTimeout(() => {send}, 400)">'
    server = serve({"/": FORM.replace("<button>", button), "/orders": "Thanks"})
    async with opened(server, approve=["POST /orders"]) as (page, gate):
        with gate.acting(Action()):
            await page.click("button")
        await gate.idle()
        assert (outcomes(gate), len(server.writes)) == (["sent"], 1)


async def test_failures_name_their_cause(serve, certificate):
    dead, plain = serve(), serve({"/": ""})
    dead.close()
    untrusted, misnamed = (
        serve(tls=trustme.CA().issue_cert("127.0.0.1")),
        serve(tls=certificate("other.test")),
    )
    causes = {
        dead.url: "connection refused",
        untrusted.url: "certificate is not trusted",
        misnamed.url: "mismatch",
        f"https://{plain.host}": "TLS handshake failed",
    }
    async with opened(plain, allow=[plain.host, dead.host, untrusted.host, misnamed.host]) as (page, _):
        for url, cause in causes.items():
            response = await page.goto(url)
            assert response.status == 502
            assert cause in response.headers[ERROR]
    assert untrusted.log == misnamed.log == []


async def test_a_preflight_to_a_refused_host_is_judged_by_its_write(serve):
    server, stats = serve({"/": ""}), serve()
    beacon = "url => navigator.sendBeacon(url, new Blob(['{}'], {type: 'application/json'}))"
    save = {**POST, "headers": {"Content-Type": "application/json"}}
    async with opened(server) as (page, gate):
        with gate.acting(Action()):
            async with page.expect_event("requestfailed"):
                await page.evaluate(beacon, f"{stats.url}/ping")
            assert await page.evaluate(FETCH, [f"{stats.url}/save", save]) == "failed"
    assert [(write.fields, write.outcome) for write in gate.take_writes()] == [({"n": "1"}, "refused")]
    assert [write.target for write in gate.background_writes] == [f"{stats.url}/ping"]
    assert stats.connections == 0


async def test_cookies_redirects_and_encoded_answers_pass_through(site):
    def thanks(request):
        packed = gzip.compress(f"<p>{request.headers['Cookie']}".encode())
        chunks = [b"%x\r\n%s\r\n" % (len(part), part) for part in (packed[:9], packed[9:], b"")]
        return Response(iter(chunks), headers={"Content-Encoding": "gzip", "Transfer-Encoding": "chunked"})

    ordered = Response(status=302, headers={"Location": "/thanks", "Set-Cookie": "a=1", "set-cookie": "b=2"})
    malformed = Response("shown", headers={"Set Cookie": "a=3", "X-Spaced ": "kept"})
    ambiguous = Response("private", headers={"content-length": 3})
    server = site({"/": FORM, "/orders": ordered, "/thanks": thanks, "/malformed": malformed})
    server.routes["/ambiguous"] = ambiguous
    async with opened(server, approve=["POST /orders"]) as (page, gate):
        await submit(page, gate)
        assert await page.inner_text("p") == "a=1; b=2"
        response = await page.goto(f"{server.url}/malformed")
        assert (await response.text(), response.headers["x-spaced"]) == ("shown", "kept")
        reason = (await page.goto(f"{server.url}/ambiguous")).headers[ERROR]
    assert reason == f"the answer of {server.host} is not valid HTTP (conflicting Content-Length headers)"
    assert (outcomes(gate), len(server.writes)) == (["sent"], 1)
