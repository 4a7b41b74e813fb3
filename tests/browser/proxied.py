"""What the proxy's tests share: a guarded page, and a plain client for what needs no browser."""

import asyncio
import socket
from contextlib import asynccontextmanager

import httpx
import pytest
import trustme

from vlagent.browser.proxy import run_proxy
from vlagent.browser.start import BrowserOptions, start
from vlagent.guard.actions import Action
from vlagent.guard.gate import RunGate

ERROR = "x-vlagent-error"
FETCH = "([url, init]) => fetch(url, init).then(r => r.status, () => 'failed')"


@pytest.fixture
def certificate(tmp_path, monkeypatch):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    return authority.issue_cert


@pytest.fixture(params=["http", "https"])
def site(request, serve, certificate):
    """`serve`, once for each scheme."""
    tls = certificate("127.0.0.1", "localhost") if request.param == "https" else None
    return lambda routes=None: serve(routes, tls=tls)


@asynccontextmanager
async def opened(server, browser=None, **options):
    gate = RunGate(server.url, **options)
    async with asyncio.timeout(60), start(gate, browser or BrowserOptions()) as context:
        page = await context.new_page()
        await page.goto(server.url)
        yield page, gate


async def until(condition):
    while not condition():
        await asyncio.sleep(0.01)


async def submit(page, gate):
    with gate.acting(Action()):
        async with page.expect_response(lambda response: response.request.method == "POST") as response:
            await page.click("button")
        return await response.value


def outcomes(gate):
    return [write.outcome for write in gate.take_writes()]


@pytest.fixture
def names(monkeypatch):
    """A resolver that knows only `names.known`, and notes each question in `names.asked`."""

    def look_up(host, port, *arguments, **keywords):
        host = host.decode() if isinstance(host, bytes) else host
        if host != "127.0.0.1":
            look_up.asked.append(host)
        if host not in look_up.known:
            raise socket.gaierror(socket.EAI_NONAME, "unknown")
        return [
            (socket.AF_INET, socket.SOCK_STREAM, 6, "", (each, port or 0)) for each in look_up.known[host]
        ]

    def connect(self, address, real=socket.socket.connect):
        assert address[0] == "127.0.0.1", "a test may not connect to another machine"
        return real(self, address)

    look_up.known, look_up.asked = {"127.0.0.1": ["127.0.0.1"]}, []
    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    monkeypatch.setattr(socket.socket, "connect", connect)
    return look_up


@asynccontextmanager
async def client(gate, **options):
    """It says that it navigates, so a write that fails gets an answer too."""
    settings = {"verify": False, "trust_env": False, "timeout": 60, "headers": {"Sec-Fetch-Mode": "navigate"}}
    async with run_proxy(gate, **options) as proxy, httpx.AsyncClient(proxy=proxy.url, **settings) as http:
        yield http
