"""The patterns of `--approve` and `--read`: `METHOD TARGET [field=value]...`."""

import shlex
import string
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from urllib.parse import quote

from vlagent.core import Write
from vlagent.errors import UsageError
from vlagent.guard.hosts import DEFAULT_PORTS, SCHEMES, HostPattern, Origin, path_and_query

NOT_REQUESTS = ("DIALOG", "SOCKET", "TOOL")  # their target is a page's or socket's URL, or a tool's name
METHODS = (
    "POST", "PUT", "PATCH", "DELETE", "GET", "QUERY",
    "PROPFIND", "PROPPATCH", "REPORT", "SEARCH", "MKCOL", "COPY", "MOVE", "LOCK", "UNLOCK",
    "*", *NOT_REQUESTS,
)  # fmt: skip


@dataclass(frozen=True)
class WritePattern:
    method: str
    scheme: str
    host: HostPattern | None  # None: `glob` covers the whole target
    glob: str
    fields: tuple[tuple[str, str], ...]

    @classmethod
    def parse(cls, text: str, start: Origin | None, option: str = "--approve") -> "WritePattern":
        try:
            return cls._parse(shlex.split(text), start)
        except ValueError as error:
            raise UsageError(f"{option} {text!r}: {error}") from None

    @classmethod
    def _parse(cls, words: list[str], start: Origin | None) -> "WritePattern":
        if len(words) < 2 or words[0].upper() not in METHODS:
            raise ValueError("expected a method and a path or URL, like 'POST /orders*'")
        method, target = words[0].upper(), words[1]
        for word in words[2:]:
            if "=" not in word[1:]:
                raise ValueError(f"expected field=value, not {word!r}")
        fields = tuple((name, value) for name, _, value in (word.partition("=") for word in words[2:]))
        if method == "TOOL" or (method == "DIALOG" and target == "*"):
            return cls(method, "", None, target, fields)
        scheme, host, glob = _split_target(target, start)
        return cls(method, scheme, host, quote(glob, safe=string.punctuation), fields)

    def matches(self, method: str, target: str, fields: Mapping[str, str]) -> bool:
        same_method = self.method == method or (self.method == "*" and method not in NOT_REQUESTS)
        same_fields = all(name in fields and _glob(value, fields[name]) for name, value in self.fields)
        return same_method and same_fields and self._matches_target(target)

    def covers(self, write: Write, mask: Callable[[str], str]) -> bool:
        """A pattern may give a secret as `{NAME}`."""
        named = {name: mask(value) for name, value in write.fields.items()} if self.fields else {}
        return any(self.matches(write.method, write.target, fields) for fields in (write.fields, named))

    def _matches_target(self, target: str) -> bool:
        if self.host is None:
            return _glob(self.glob, target)
        origin = Origin.of(target)
        if origin is None or origin.scheme != self.scheme or not self.host.matches(origin):
            return False
        return _glob(self.glob, path_and_query(target))


def _split_target(target: str, start: Origin | None) -> tuple[str, HostPattern, str]:
    """The origin is kept apart from the glob, so that a `*` can never reach into another host."""
    scheme, is_url, rest = target.partition("://")
    scheme = SCHEMES.get(scheme, scheme)
    if is_url and scheme in DEFAULT_PORTS:
        authority, _, path = rest.partition("/")
        host = HostPattern.parse(authority, "host")
        return scheme, HostPattern(host.host, host.port or DEFAULT_PORTS[scheme], host.subdomains), f"/{path}"
    if not (target.startswith("/") or target == "*"):
        raise ValueError("the target must start with /, http:// or https://")
    if start is None:
        raise ValueError("a path needs a start URL; give --url, or a full URL in the pattern")
    return start.scheme, HostPattern(start.host, start.port), target


def _glob(pattern: str, text: str) -> bool:
    """Only `*` is special, because `?` and `[` are common in URLs."""
    return fnmatchcase(text, pattern.replace("[", "[[]").replace("?", "[?]"))
