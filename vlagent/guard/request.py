"""One HTTP request from the browser, and what its headers say about it."""

import base64
import binascii
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from vlagent.guard.hosts import Origin, path_and_query

READ_METHODS = ("GET", "HEAD", "OPTIONS")
_ASSET_KINDS = ("script", "style", "font", "image")
_SCRIPTS_AND_FONTS = (".js", ".mjs", ".woff", ".woff2", ".ttf", ".otf")
_METHOD_IN_QUERY = re.compile(r"[?&]_method=(post|put|patch|delete)\b", re.IGNORECASE)
_NOT_FROM_THE_PAGE = ("host", "origin", "user-agent", "accept-encoding", "content-length", "connection")


@dataclass(frozen=True)
class Request:
    method: str
    url: str
    headers: Mapping[str, str] = field(default_factory=dict)  # names in lower case
    body: bytes = b""
    unprompted: bool = False  # the page sent it as a beacon or heartbeat

    @property
    def origin(self) -> Origin | None:
        return Origin.of(self.url)

    @property
    def intended_method(self) -> str:
        """For a CORS preflight, the method that it asks about."""
        asked = self.headers.get("access-control-request-method")
        return asked if asked and self.method == "OPTIONS" else self.method

    @property
    def overrides_method(self) -> bool:
        """A GET that asks a framework to treat it as a write."""
        asked = self.headers.get("x-http-method-override", "GET").upper()
        return asked not in READ_METHODS or bool(_METHOD_IN_QUERY.search(self.url))

    @property
    def is_write_preflight(self) -> bool:
        return self.method == "OPTIONS" and self.intended_method not in READ_METHODS

    @property
    def is_navigation(self) -> bool:
        # Chromium sends Sec-Fetch-* only over HTTPS and to loopback.
        if mode := self.headers.get("sec-fetch-mode"):
            return mode == "navigate"
        return "upgrade-insecure-requests" in self.headers

    @property
    def is_asset(self) -> bool:
        if self.method not in ("GET", "HEAD") or "upgrade" in self.headers or self.is_navigation:
            return False
        if kind := self.headers.get("sec-fetch-dest"):
            return kind in _ASSET_KINDS
        style_or_image = self.headers.get("accept", "").startswith(("text/css", "image/"))
        return style_or_image or urlsplit(self.url).path.endswith(_SCRIPTS_AND_FONTS)

    @property
    def is_needed(self) -> bool:
        """Whether a page may not work without it, as it does without a picture, font or beacon."""
        is_picture = self.headers.get("accept", "").startswith("image/")
        return not (self.is_beacon or is_picture or self.headers.get("sec-fetch-dest") == "font")

    @property
    def is_beacon(self) -> bool:
        reports = ("text/ping", "application/csp-report", "application/reports+json")
        return self.unprompted or self.headers.get("content-type") in reports

    @property
    def is_browsers_own(self) -> bool:
        """Chromium calling home, not a page: nothing started it, and it opens nothing."""
        return self.headers.get("sec-fetch-site") == "none" and not self.is_navigation

    def carried_text(self) -> str:
        """Everything in the request that a page could have put there."""
        headers = {name: value for name, value in self.headers.items() if name not in _NOT_FROM_THE_PAGE}
        if "referer" in headers:
            headers["referer"] = path_and_query(headers["referer"])
        if headers.get("authorization", "").startswith("Basic "):
            headers["authorization"] = _decode_basic(headers["authorization"])
        values = (value for name, value in headers.items() if not name.startswith(("sec-ch-", "sec-fetch-")))
        return "\n".join([path_and_query(self.url), *values, self.body.decode(errors="replace")])


def _decode_basic(header: str) -> str:
    try:
        return f"{header} {base64.b64decode(header[6:]).decode(errors='replace')}"
    except (binascii.Error, ValueError):
        return header
