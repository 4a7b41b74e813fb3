"""Opens a connection to a server: to its checked address or through a company's proxy, then verified TLS."""

import asyncio
import socket
import ssl
from contextlib import suppress

import aiohappyeyeballs
import h11

from vlagent.browser.certificates import verifying_context
from vlagent.browser.proxy.company import CompanyProxy, ProxySettings
from vlagent.browser.proxy.failures import Unreachable, cannot_connect
from vlagent.browser.proxy.resolver import Address, Resolver
from vlagent.browser.proxy.streams import Tcp, Tls
from vlagent.browser.proxy.wire import BROKEN, Wire
from vlagent.errors import UsageError
from vlagent.guard.hosts import AllowedHosts, Origin

CONNECT_SECONDS = 9  # three tries fit in the time that a page is given to open
_NEXT_ADDRESS_SECONDS = 0.25


class Link(Wire):
    """A connection that requests for one origin can be sent on."""

    def __init__(self, tcp: Tcp, stream: Tcp | Tls, origin: Origin, via: CompanyProxy | None = None) -> None:
        super().__init__(tcp, h11.CLIENT, stream)
        self.origin = origin
        self.via = via  # the proxy that reads each request; None for a tunnel too
        self.idle_since: float | None = None  # None until it has carried a request


class Connector:
    def __init__(self, hosts: AllowedHosts) -> None:
        self._hosts = hosts
        self._resolver = Resolver(hosts)
        self._settings = ProxySettings()
        self._trust: ssl.SSLContext | None = None  # slow to load, and an http:// run never needs it
        self._sessions: dict[Origin, ssl.SSLSession | None] = {}
        if hosts.start:  # a mistake in the settings that the first page needs is the user's to hear of now
            self._settings.proxy_for(hosts.start)
            if hosts.start.scheme == "https":
                self._trust = verifying_context()

    async def open(self, origin: Origin, upgrade: bool = False) -> Link:
        peer, tcp = origin.authority, None
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                if (proxy := self._settings.proxy_for(origin)) is None:
                    tcp = await _connect(await self._resolver.checked(origin), origin.port)
                    return Link(tcp, await self._secure(tcp, origin), origin)
                if self._hosts.only_by_wildcard(origin):
                    with suppress(socket.gaierror):  # often only the proxy can look up outside names
                        await self._resolver.checked(origin)
                peer = str(proxy)
                tcp = await _connect(await self._resolver.look_up(proxy.origin.host), proxy.origin.port)
                stream = await self._secure(tcp, proxy.origin)
                if origin.scheme == "http" and not upgrade:
                    return Link(tcp, stream, origin, proxy)
                await _tunnel(Wire(tcp, h11.CLIENT, stream), proxy, origin)
                peer = origin.authority
                return Link(tcp, await self._secure(stream, origin), origin)
        except BaseException as error:
            if tcp:
                tcp.abort()
            if isinstance(error, (*BROKEN, UnicodeError, UsageError)):
                raise cannot_connect(peer, error) from None
            raise

    def keep_session(self, link: Link) -> None:
        """The first answer brings the ticket that spares the next connection a full handshake."""
        if link.origin.scheme == "http" or type(self._trust) is not ssl.SSLContext:
            return  # truststore checks the chain after the handshake, and a resumed one has no chain
        if isinstance(link.stream, Tls) and not link.stream.is_resumed:
            self._sessions[link.origin] = link.stream.session

    async def _secure(self, stream: Tcp | Tls, origin: Origin) -> Tcp | Tls:
        if origin.scheme == "http":
            return stream
        self._trust = self._trust or verifying_context()
        return await Tls(stream, self._trust, origin.host, self._sessions.get(origin)).handshake()


def refusal(proxy: CompanyProxy, origin: Origin, status: int) -> Unreachable:
    if status == 407:
        cause = "refused the user and password" if proxy.credentials else "needs USER:PASSWORD@ in its URL"
    else:
        cause = f"answered {status}"
    return Unreachable(f"cannot connect to {origin.authority}: {proxy} {cause}", transient=status >= 500)


async def _connect(addresses: list[Address], port: int) -> Tcp:
    """The addresses race, so that a dead IPv6 route costs a moment and not a time-out."""
    candidates = [
        (
            socket.AF_INET6 if address.version == 6 else socket.AF_INET,
            socket.SOCK_STREAM,
            socket.IPPROTO_TCP,
            "",
            (str(address), port),
        )
        for address in addresses
    ]
    opened = await aiohappyeyeballs.start_connection(candidates, happy_eyeballs_delay=_NEXT_ADDRESS_SECONDS)
    return (await asyncio.get_running_loop().create_connection(Tcp, sock=opened))[1]


async def _tunnel(wire: Wire, proxy: CompanyProxy, origin: Origin) -> None:
    target = (
        f"[{origin.host}]:{origin.port}" if ":" in origin.host else f"{origin.host}:{origin.port}"
    ).encode()
    headers = [(b"Host", target), *proxy.credentials]
    wire.write(h11.Request(method="CONNECT", target=target, headers=headers), h11.EndOfMessage())
    status = (await wire.receive_answer()).status_code
    if not 200 <= status < 300:
        raise refusal(proxy, origin, status)
