"""The next proxy on the way out, as HTTPS_PROXY, HTTP_PROXY and NO_PROXY name it."""

import base64
import os
from ipaddress import ip_address, ip_network
from typing import NamedTuple
from urllib.parse import unquote, urlsplit
from urllib.request import getproxies_environment

from vlagent.browser.proxy.resolver import is_loopback
from vlagent.browser.proxy.wire import Headers
from vlagent.errors import UsageError
from vlagent.guard.hosts import Origin

_LOOPBACK_TOO = "<-loopback>"  # Chromium's word for it


class CompanyProxy(NamedTuple):
    origin: Origin
    variable: str
    credentials: Headers

    def __str__(self) -> str:
        return f"the proxy {self.origin.authority} of {self.variable}"


class ProxySettings:
    def __init__(self) -> None:
        self._urls = getproxies_environment()
        listed = os.environ.get("no_proxy", os.environ.get("NO_PROXY"))
        self._direct = (listed or "").lower().replace(",", " ").split()
        self._loopback_too = listed == "" or _LOOPBACK_TOO in self._direct

    def proxy_for(self, origin: Origin) -> CompanyProxy | None:
        url = self._urls.get(origin.scheme)
        if not url or (is_loopback(origin.host) and not self._loopback_too):
            return None
        if any(_covers(entry, origin) for entry in self._direct):
            return None
        return _parse(url.strip(), f"{origin.scheme.upper()}_PROXY")


def basic(user: str, password: str) -> bytes:
    return b"Basic " + base64.b64encode(f"{user}:{password}".encode())


def _parse(url: str, variable: str) -> CompanyProxy:
    url = url if "://" in url else f"http://{url}"
    origin = Origin.of(url)
    if origin is None or not url.lower().startswith("http"):
        # Not quoted: it may hold a password.
        raise UsageError(f"{variable}: expected http://[USER:PASSWORD@]HOST:PORT, or https://; not SOCKS")
    parts = urlsplit(url)
    token = basic(unquote(parts.username or ""), unquote(parts.password or ""))
    return CompanyProxy(origin, variable, [(b"Proxy-Authorization", token)] if parts.username else [])


def _covers(entry: str, origin: Origin) -> bool:
    """An entry is `*`, an address or network, or a name with its subdomains; it may end in a port."""
    entry = entry.removesuffix(f":{origin.port}") if entry.count(":") == 1 or "]" in entry else entry
    try:
        return ip_address(origin.host) in ip_network(entry.removeprefix("[").removesuffix("]"), strict=False)
    except ValueError:
        return entry == "*" or f".{origin.host}".endswith(f".{entry.lstrip('*.')}")
