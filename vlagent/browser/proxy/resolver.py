"""From a name to the addresses that may be connected to."""

import asyncio
import socket
import time
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from vlagent.browser.proxy.failures import PrivateAddress
from vlagent.guard.hosts import AllowedHosts, Origin

KEPT_SECONDS = 60
_CARRY_IPV4 = [ip_network(network) for network in ("::ffff:0:0/96", "::/96", "64:ff9b::/96")]

Address = IPv4Address | IPv6Address


class Resolver:
    def __init__(self, hosts: AllowedHosts) -> None:
        self._hosts = hosts
        self._answers: dict[str, tuple[float, asyncio.Task[list[Address] | Exception]]] = {}
        self._start_is_private: bool | None = None  # by its first answer, so a later one cannot widen it

    async def checked(self, origin: Origin) -> list[Address]:
        """Connect to one of these, and never to the name: its next answer may be another."""
        addresses = await self.look_up(origin.host)
        public = [address for address in addresses if is_public(address)]
        if public == addresses or not self._hosts.only_by_wildcard(origin) or await self._starts_private():
            return addresses
        if not public:
            self._hosts.note_refused(origin)
            host = origin.authority
            raise PrivateAddress(
                f"{host} has a private address, which no wildcard allows; add --allow {host}"
            )
        return public

    async def look_up(self, host: str) -> list[Address]:
        asked, answer = self._answers.get(host, (0.0, None))
        if answer is None or time.monotonic() > asked + KEPT_SECONDS:
            answer = asyncio.create_task(_ask(host))
            self._answers[host] = (time.monotonic(), answer)
        addresses = await asyncio.shield(answer)  # other connections wait for the same answer
        if isinstance(addresses, Exception):
            self._answers.pop(host, None)
            raise addresses
        if self._start_is_private is None and self._hosts.start and host == self._hosts.start.host:
            self._start_is_private = not any(map(is_public, addresses))
        return addresses

    async def _starts_private(self) -> bool:
        if self._start_is_private is None and self._hosts.start:
            try:
                await self.look_up(self._hosts.start.host)
            except socket.gaierror:
                return False
        return bool(self._start_is_private)


def is_public(address: Address) -> bool:
    if isinstance(address, IPv6Address):
        if any(address in network for network in _CARRY_IPV4):
            return is_public(IPv4Address(address.packed[-4:]))
        if address.is_site_local or (address.sixtofour and not is_public(address.sixtofour)):
            return False
    return address.is_global and not address.is_multicast


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.rpartition(".")[2] == "localhost"


async def _ask(host: str) -> list[Address] | Exception:
    try:
        return [ip_address(host)]
    except ValueError:
        # Browsers send *.localhost to this machine; the system's resolver may not.
        name = "localhost" if is_loopback(host) else host
    try:
        found = await asyncio.get_running_loop().getaddrinfo(name, None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError) as error:
        return error
    return list(dict.fromkeys(ip_address(entry[4][0]) for entry in found))
