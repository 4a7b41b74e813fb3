"""Origins, and the `HOST[:PORT]` patterns of `--allow` and `--allow-assets`."""

import ipaddress
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import urlsplit

import idna

from vlagent.errors import UsageError

DEFAULT_PORTS = {"http": 80, "https": 443}
SCHEMES = {"http": "http", "https": "https", "ws": "http", "wss": "https"}
_HOST_PATTERN = re.compile(r"(?P<wildcard>\*\.)?(?P<host>\[[^\]]+\]|[^:]+)(?::(?P<port>[0-9]{1,5}))?")


class Origin(NamedTuple):
    scheme: str
    host: str
    port: int

    @classmethod
    def of(cls, url: str) -> "Origin | None":
        """The origin of an http(s) or ws(s) URL; None for anything else."""
        try:
            parts = urlsplit(url)
            scheme = SCHEMES[parts.scheme]
            port = DEFAULT_PORTS[scheme] if parts.port is None else parts.port
            # A browser reads a backslash as a slash, and so would see another host than we do.
            return None if "\\" in parts.netloc else cls(scheme, _canonical(parts.hostname or ""), port)
        except (KeyError, ValueError):
            return None

    @property
    def authority(self) -> str:
        """`HOST[:PORT]`, as `--allow` takes it."""
        host = f"[{self.host}]" if ":" in self.host else self.host
        return host if self.port == DEFAULT_PORTS[self.scheme] else f"{host}:{self.port}"

    def __str__(self) -> str:
        return f"{self.scheme}://{self.authority}"


@dataclass(frozen=True)
class HostPattern:
    """With no port it covers every port. `*.example.com` covers subdomains, not `example.com`."""

    host: str
    port: int | None = None
    subdomains: bool = False

    @classmethod
    def parse(cls, text: str, option: str = "--allow") -> "HostPattern":
        error = UsageError(f"{option} {text!r}: expected HOST[:PORT], like example.com:8443 or *.example.com")
        match = _HOST_PATTERN.fullmatch(text.strip())
        if not match:
            raise error
        try:
            host = _canonical(match["host"].removeprefix("[").removesuffix("]"))
        except ValueError:
            raise error from None
        port = int(match["port"]) if match["port"] else None
        if (port is not None and not 0 < port < 65536) or (match["wildcard"] and _is_address(host)):
            raise error
        return cls(host, port, subdomains=bool(match["wildcard"]))

    def matches(self, origin: Origin) -> bool:
        same_host = origin.host.endswith(f".{self.host}") if self.subdomains else origin.host == self.host
        return same_host and self.port in (None, origin.port)


class AllowedHosts:
    """The hosts that a run may reach, and those that it tried in vain."""

    def __init__(self, start: Origin | None, allow: Iterable[str], allow_assets: Iterable[str]) -> None:
        self.start = start
        self.refused: list[str] = []
        self.added: list[tuple[str, bool]] = []  # by a person during the run; true for assets only
        self._whole = [HostPattern.parse(text) for text in allow]
        self._assets = [HostPattern.parse(text, "--allow-assets") for text in allow_assets]

    def become(self, other: "AllowedHosts") -> "AllowedHosts":
        """Take another run's rules and record, for a proxy that outlives its first run."""
        vars(self).update(vars(other))
        return self

    def allows(self, origin: Origin, asset: bool = False) -> bool:
        patterns = self._whole + self._assets if asset else self._whole
        return origin == self.start or any(pattern.matches(origin) for pattern in patterns)

    def only_by_wildcard(self, origin: Origin) -> bool:
        named = (pattern for pattern in self._whole + self._assets if not pattern.subdomains)
        return origin != self.start and not any(pattern.matches(origin) for pattern in named)

    def add(self, origin: Origin, asset: bool) -> None:
        (self._assets if asset else self._whole).append(HostPattern(origin.host, origin.port))
        self.added.append((origin.authority, asset))
        self.refused = [host for host in self.refused if host != origin.authority]

    def note_refused(self, origin: Origin) -> None:
        if origin.authority not in self.refused:
            self.refused.append(origin.authority)


def path_and_query(url: str) -> str:
    parts = urlsplit(url)
    return (parts.path or "/") + (f"?{parts.query}" if parts.query else "")


def _is_address(host: str) -> bool:
    return ":" in host or host.rpartition(".")[2].isdigit()


def _canonical(host: str) -> str:
    """A host as the browser sends it. Raises ValueError when it is not one."""
    if _is_address(host):
        return ipaddress.ip_address(host).compressed
    name = host.lower() if host.isascii() else idna.encode(host, uts46=True).decode()
    if not re.fullmatch(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*\.?", name):
        raise ValueError(f"not a host name: {host!r}")
    return name.removesuffix(".")
