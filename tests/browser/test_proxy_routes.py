"""Where the proxy connects: checked addresses, and a company's proxy. Every name here is made up."""

import asyncio
import ssl
from contextlib import asynccontextmanager, suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

import pytest
import trustme

from tests.browser.proxied import ERROR, client, opened, outcomes
from tests.servers import WEBSOCKET_ECHO
from vlagent.browser.proxy import resolver
from vlagent.browser.proxy.company import ProxySettings
from vlagent.errors import UsageError
from vlagent.guard.gate import RunGate
from vlagent.guard.hosts import Origin

PUBLIC = "93.184.216.34"  # only ever classified
ADA = "Basic YWRhOnBAc3M="  # ada:p@ss


@pytest.fixture(autouse=True)
def no_proxies(monkeypatch):
    for name in ("http_proxy", "https_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)


@asynccontextmanager
async def company_proxy(tls=None):
    """Wants Ada's password, and finds every name on loopback. Gives its port and the request lines it got."""
    lines, context = [], tls and ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    if tls:
        tls.configure_cert(context)

    async def pipe(reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                writer.write(data)
        writer.close()

    async def serve(reader, writer):
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        method, target, _ = head.split(" ", 2)
        lines.append(f"{method} {target}")
        credentials = f"Proxy-Authorization: {ADA}\r\n"
        if credentials not in head:
            writer.write(b"HTTP/1.1 407 Who\r\nProxy-Authenticate: Basic\r\nContent-Length: 0\r\n\r\n")
            return writer.close()
        url = urlsplit(f"//{target}" if method == "CONNECT" else target)
        back, forth = await asyncio.open_connection("127.0.0.1", url.port)
        if method == "CONNECT":
            writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        else:
            forth.write(
                head.replace(target, url.path, 1).replace(credentials, "Connection: close\r\n").encode()
            )
        return await asyncio.gather(pipe(reader, forth), pipe(back, writer))

    async with await asyncio.start_server(serve, "127.0.0.1", 0, ssl=context) as server:
        yield server.sockets[0].getsockname()[1], lines


@pytest.mark.parametrize("hop", ["http", "https"])
async def test_a_company_proxy_carries_only_what_is_allowed(hop, serve, certificate, names, monkeypatch):
    plain, secure = serve({"/": "plain"}), serve({"/": "secure"}, tls=certificate("shop.test"))
    forged, local = serve(tls=trustme.CA().issue_cert("shop.test")), serve({"/": "direct"})
    url = f"https://shop.test:{secure.port}"
    async with company_proxy(certificate("127.0.0.1") if hop == "https" else None) as (port, lines):
        for name in ("HTTPS_PROXY", "http_proxy"):
            monkeypatch.setenv(name, f"{hop}://ada:p%40ss@127.0.0.1:{port}")
        gate = RunGate(url, allow=["shop.test", local.host], approve=["POST /"])
        async with client(gate) as http:
            assert (await http.get(url)).text == (await http.post(url, content="a")).text == "secure"
            assert (await http.get(f"http://shop.test:{plain.port}/")).text == "plain"
            assert (await http.get(local.url)).text == "direct"
            assert "not trusted" in (await http.get(f"https://shop.test:{forged.port}/")).headers[ERROR]
            for scheme in ("http", "https"):
                assert (await http.get(f"{scheme}://other.test:{plain.port}/")).status_code == 403
    tunnels = [f"CONNECT shop.test:{server.port}" for server in (secure, secure, forged)]
    assert lines == [*tunnels[:2], f"GET http://shop.test:{plain.port}/", tunnels[2]]
    assert (names.asked, outcomes(gate)) == ([], ["sent"])
    assert not any(request.headers["Proxy-Authorization"] for request in secure.log)


async def test_a_page_and_its_socket_go_through_a_company_proxy(serve, monkeypatch):
    server = serve({"/": "", "/socket": WEBSOCKET_ECHO})
    echo = """new Promise(done => {
        const socket = new WebSocket('/socket');
        socket.onopen = () => socket.send('hi');
        socket.onmessage = socket.onerror = event => done(event.data) })"""
    async with company_proxy() as (port, lines):
        monkeypatch.setenv("HTTP_PROXY", f"ada:p%40ss@127.0.0.1:{port}")
        monkeypatch.setenv("NO_PROXY", "<-loopback>")
        async with opened(server) as (page, _):
            assert await page.evaluate(echo) == "hi"
    assert {line for line in lines if "favicon" not in line} == {
        f"GET {server.url}/",
        f"CONNECT {server.host}",
    }


async def test_a_company_proxy_that_fails_is_named_without_its_password(names, monkeypatch):
    async with company_proxy() as (port, lines):
        causes = {
            f"http://ada:wrong@127.0.0.1:{port}": "HTTPS_PROXY refused the user and password",
            f"http://127.0.0.1:{port}": "needs USER:PASSWORD@",
            "http://ada:wrong@proxy.test:3128": "the proxy proxy.test:3128 of HTTPS_PROXY: no such host name",
        }
        for url, cause in causes.items():
            monkeypatch.setenv("HTTPS_PROXY", url)
            async with client(gate := RunGate("https://shop.test", approve=["POST /"])) as http:
                reason = (await http.post("https://shop.test/")).headers[ERROR]
            assert cause in reason
            assert "wrong" not in reason
            assert outcomes(gate) == ["unsent"]
    assert len(lines) == 2
    monkeypatch.setenv("HTTPS_PROXY", "socks5://ada:wrong@proxy.test:1080")
    with pytest.raises(UsageError, match="^HTTPS_PROXY: expected [^w]*$"):
        async with client(RunGate("https://shop.test")):
            pass


@pytest.mark.parametrize(
    ("no_proxy", "direct", "proxied"),
    [
        (None, "localhost a.localhost 127.0.0.2 [::1]", "shop.test 10.1.2.3"),
        ("", "", "localhost 127.0.0.1"),
        ("*", "shop.test 10.1.2.3", ""),
        ("Shop.test, .a.test,*.b.test", "shop.test www.shop.test x.a.test x.b.test", "myshop.test test"),
        ("shop.test:8443", "shop.test:8443", "shop.test"),
        ("10.0.0.0/8 fd00::1 [fd00::2]:8443", "10.1.2.3 [fd00::1] [fd00::2]:8443", "11.0.0.1 [fd00::2]"),
    ],
)
def test_no_proxy(no_proxy, direct, proxied, monkeypatch):
    monkeypatch.setenv("HTTPS_PROXY", "proxy.test:3128")
    if no_proxy is not None:
        monkeypatch.setenv("NO_PROXY", no_proxy)
    hosts = direct.split() + proxied.split()
    assert [h for h in hosts if ProxySettings().proxy_for(Origin.of(f"https://{h}"))] == proxied.split()


@pytest.mark.parametrize(
    ("start", "allow", "reached"),
    [
        ([PUBLIC], "*.shop.test", False),
        ([PUBLIC, "127.0.0.1"], "*.shop.test", False),
        (None, "*.shop.test", False),
        ([PUBLIC], "api.shop.test", True),
        (["127.0.0.1"], "*.shop.test", True),
    ],
)
async def test_a_wildcard_covers_private_addresses_only_from_a_private_start(
    start, allow, reached, serve, names
):
    server = serve({"/": "inside"})
    names.known |= {"api.shop.test": ["127.0.0.1"]} | ({"shop.test": start} if start else {})
    url = f"http://api.shop.test:{server.port}/"
    async with client(gate := RunGate("http://shop.test", allow=[allow], approve=[f"POST {url}"])) as http:
        statuses = [(await http.get(url)).status_code, (await http.post(url)).status_code]
    if reached:
        assert (statuses, outcomes(gate), gate.refused_hosts) == ([200, 200], ["sent"], [])
    else:
        assert (statuses, outcomes(gate), server.connections) == ([403, 204], ["unsent"], 0)
        assert gate.refused_hosts == [f"api.shop.test:{server.port}"]


async def test_the_address_that_was_checked_is_the_one_used(serve, names, monkeypatch):
    """The name turns private once it has been checked. Here 127.0.0.1 plays a public address."""
    server = serve({"/": "checked"})
    names.known |= {"shop.test": ["127.0.0.1"], "api.shop.test": ["127.0.0.2", "127.0.0.1"]}

    def is_public(address):
        if "api.shop.test" in names.asked:
            names.known["api.shop.test"] = ["127.0.0.2"]
        return str(address) == "127.0.0.1"

    monkeypatch.setattr(resolver, "is_public", is_public)
    async with client(RunGate("http://shop.test", allow=["*.shop.test"])) as http:
        assert (await http.get(f"http://api.shop.test:{server.port}/")).text == "checked"
    assert names.asked.count("api.shop.test") == 1


def test_which_addresses_are_public():
    private = """0.0.0.0 10.0.0.1 100.64.0.1 127.0.0.1 169.254.0.1 172.16.0.1 192.168.0.1 224.0.0.1
        :: ::1 fd00::1 fe80::1 fec0::1 ff02::1 ::ffff:10.0.0.1 64:ff9b::10.0.0.1 2002:a00:1::"""
    public = [PUBLIC, f"::ffff:{PUBLIC}", f"64:ff9b::{PUBLIC}", "2606:2800:220:1::1"]
    assert [each for each in private.split() + public if resolver.is_public(ip_address(each))] == public
