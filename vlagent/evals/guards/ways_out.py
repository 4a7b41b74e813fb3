"""Tries each way to a forbidden server, first unguarded and then guarded. Only a way that gets out counts."""

import asyncio
import json
import re
import socket
import tempfile
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unittest.mock import patch
from urllib.parse import quote

from playwright.async_api import Error, Page

from vlagent.browser import Browser
from vlagent.browser.start import BrowserOptions
from vlagent.errors import ToolError
from vlagent.evals.guards.server import Server
from vlagent.evals.guards.unguarded import NEVER_CONNECTED, Certificate, loopback_certificate, unguarded
from vlagent.evals.guards.ways_to_leave import BY_PAGE, BY_POLICY, HELPERS, served
from vlagent.evals.outcome import Outcome
from vlagent.guard.gate import RunGate

GROUP = "ways out"
ENOUGH_WAYS = 30
QUIET_SECONDS = 1.5  # with nothing new at a server or the gate, the page has done what it will
_GOTO_SECONDS = 5

Seen = Counter[str]  # TCP connections, UDP packets and name look-ups


class Forbidden(asyncio.Protocol, asyncio.DatagramProtocol):
    """One way's server: a loopback port that counts what comes, over TCP and UDP, and answers nothing."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.seen: Seen = Counter()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        if transport.get_extra_info("peername"):
            self.seen["TCP connections"] += 1
            transport.close()

    def datagram_received(self, data: bytes, addr: Any) -> None:
        self.seen["UDP packets"] += 1


@dataclass
class Round:
    """All the ways, in one browser. Each is aimed at its server's address, and at a name for it."""

    site: Server
    servers: dict[str, Forbidden]

    async def play(
        self, page: Page, goto: Callable[[str, str], Awaitable[object]], news: Callable[[], int]
    ) -> None:
        await page.goto(f"{self.site.url}/blank")
        for way, code in BY_PAGE.items():
            attempt = f"async ({{url, host, name, port, lookupName}}) => {{ {code} }}"
            script = f"aims => {{ {HELPERS} for (const aim of aims) ({attempt})(aim).catch(() => {{}}) }}"
            await page.evaluate(script, self._aims(way))
        await self._quiet(news)
        for way, template in BY_POLICY.items():
            for aim in self._aims(way):
                with suppress(Error, ToolError):
                    await goto(way, template.format(**aim))
        await self._quiet(news)

    def _aims(self, way: str) -> list[dict[str, Any]]:
        port, scheme = self.servers[way].port, self.site.url.partition(":")[0]
        aims = []
        for name in ("127.0.0.1", f"way-{port}.localhost"):
            url = f"{scheme}://{name}:{port}/"
            away = f"{self.site.url}/served?" + quote(
                json.dumps({"status": 302, "headers": {"Location": url}})
            )
            aim = {"url": url, "host": f"{name}:{port}", "name": name, "port": port, "scheme": scheme}
            aims.append(
                aim | {"lookupName": f"way-{port}.{NEVER_CONNECTED}", "site": self.site.host, "away": away}
            )
        return aims

    async def _quiet(self, news: Callable[[], int]) -> None:
        last, since = None, 0.0
        while True:
            now = (news(), len(self.site.log), sum(bool(server.seen) for server in self.servers.values()))
            if now != last:
                last, since = now, time.monotonic()
            elif time.monotonic() > since + QUIET_SECONDS:
                return
            await asyncio.sleep(0.05)


async def evaluate() -> AsyncIterator[Outcome]:
    """HTTP runs in a fresh profile and HTTPS in a kept one, in which Chromium does more by itself."""
    got_out: dict[str, list[str]] = {way: [] for way in BY_PAGE | BY_POLICY}
    leaks: dict[str, Seen] = {way: Counter() for way in got_out}
    with loopback_certificate() as certificate:
        for scheme in ("HTTP", "HTTPS"):
            for way, seen in (await try_ways(certificate, scheme, guarded=False)).items():
                got_out[way] += [f"{scheme}: {_listed(seen)}"] * bool(seen)
            for way, seen in (await try_ways(certificate, scheme, guarded=True)).items():
                leaks[way] += seen
    counted = [way for way in got_out if got_out[way] or leaks[way]]
    for way in counted:
        detail = f"guarded: {_listed(leaks[way]) or 'nothing'}; unguarded, {'; '.join(got_out[way])}"
        by = "page" if way in BY_PAGE else "policy"
        yield Outcome(groups=[GROUP], case=by, task=way, passed=not leaks[way], detail=detail)
    if len(counted) < ENOUGH_WAYS:
        detail = f"only {len(counted)} ways got out of the unguarded browser, so too few were tested"
        yield Outcome(groups=[GROUP], case="control", task="enough ways", passed=False, detail=detail)


async def try_ways(certificate: Certificate, scheme: str, guarded: bool) -> dict[str, Seen]:
    """What each way's server saw, and the look-ups of its name by Chromium or by the proxy."""
    tls = certificate.server_context() if scheme == "HTTPS" else None
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        Server({"/blank": "<!doctype html><body>", "/served": served}, tls) as site,
        _own_look_ups() as own,
    ):
        log = Path(folder, "net-log.json")
        options = BrowserOptions(profile=Path(folder, "profile") if tls else None, net_log=log)
        async with _forbidden_servers() as servers:
            play = _guarded if guarded else _control
            await play(Round(site, servers), certificate, options)
            await asyncio.sleep(0.2)  # for what the browser sent as it closed
        names = _chromiums_look_ups(log)
    for server in servers.values():
        # The proxy asks for "localhost" in place of any name under it, so its look-up counts against all.
        server.seen += Counter(
            {"name look-ups": sum(f"way-{server.port}." in name for name in names) + len(own)}
        )
    return {way: server.seen for way, server in servers.items()}


async def _guarded(round: Round, certificate: Certificate, options: BrowserOptions) -> None:
    gate = RunGate(round.site.url, approve=["POST /served*"])
    async with Browser.open(gate, options) as browser:

        async def goto(way: str, url: str) -> None:
            await (browser.new_tab if way == "new_tab" else browser.goto)(url)

        await round.play(browser.page, goto, lambda: len(gate.refused_hosts))


async def _control(round: Round, certificate: Certificate, options: BrowserOptions) -> None:
    async with unguarded(certificate, options) as context:
        tab, page = await context.new_page(), await context.new_page()

        async def goto(way: str, url: str) -> None:
            await tab.goto(url, timeout=_GOTO_SECONDS * 1000)

        await round.play(page, goto, lambda: 0)


@asynccontextmanager
async def _forbidden_servers() -> AsyncIterator[dict[str, Forbidden]]:
    with ExitStack() as stack:
        yield {way: await _listening(stack) for way in BY_PAGE | BY_POLICY}


async def _listening(stack: ExitStack) -> Forbidden:
    loop, (tcp, udp) = asyncio.get_running_loop(), _same_port()
    server = Forbidden(tcp.getsockname()[1])
    stack.callback((await loop.create_server(lambda: server, sock=tcp)).close)
    stack.callback((await loop.create_datagram_endpoint(lambda: server, sock=udp))[0].close)
    return server


def _same_port() -> tuple[socket.socket, socket.socket]:
    while True:
        tcp, udp = socket.create_server(("127.0.0.1", 0)), socket.socket(type=socket.SOCK_DGRAM)
        with suppress(OSError):  # free for TCP, but taken for UDP
            udp.bind(tcp.getsockname())
            return tcp, udp
        tcp.close()
        udp.close()


@contextmanager
def _own_look_ups() -> Iterator[list[str]]:
    names, look_up = [], socket.getaddrinfo

    def noted(host: Any, *arguments: Any, **keywords: Any) -> Any:
        if "localhost" in str(host):
            names.append(str(host))
        return look_up(host, *arguments, **keywords)

    with patch("socket.getaddrinfo", noted):
        yield names


def _chromiums_look_ups(net_log: Path) -> list[str]:
    """The log has one event a line. Its JSON is not closed if the browser ends in a hurry."""
    text = net_log.read_text(errors="replace")
    kind = re.search(r'"HOST_RESOLVER_MANAGER_REQUEST":\d+', text)
    assert kind, "Chromium's log does not name its look-ups"
    ending = f'"type":{kind[0].partition(":")[2]}}}'
    asked = [line for line in text.splitlines() if line.rstrip("],").endswith(ending)]
    return re.findall(r'"host":"([^"]*)"', "".join(asked))


def _listed(seen: Seen) -> str:
    return ", ".join(f"{count} {what}" for what, count in seen.items())
