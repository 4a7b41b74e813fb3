"""What the browser is told: a server's answer, made safe to show it, or the proxy's own."""

import re
from collections.abc import Callable

import h11

from vlagent.browser.proxy.upstream import Answer
from vlagent.browser.proxy.wire import UPGRADE, Head, Headers, Wire, forwarded, values
from vlagent.guard.request import READ_METHODS, Request

ERROR_HEADER = "X-Vlagent-Error"  # on the proxy's own responses, and never on a server's

# fetch() resolves on any status, and Chromium resends after a hang-up. It gives up on this response.
_NETWORK_ERROR = b"HTTP/1.1 502 Not Sent\r\nContent-Length: 0\r\nContent-Length: 1\r\n\r\n"
# Critical-CH makes Chromium send a navigation again, with more headers.
_WITHHELD = (ERROR_HEADER.lower().encode(), b"alt-svc", b"critical-ch")
_BROWSERS_SCHEMES = re.compile(rb"(?i)(^|,)\s*(basic|digest|ntlm|negotiate)\b")


async def pass_on(browser: Wire, answer: Answer, copy: Callable[[bytes], None], cacheable: bool) -> None:
    head, server = answer
    headers = _shown(head)
    if not cacheable:
        # The next click on this address may be a write, and the gate must see it. Back still uses the cache.
        headers.append((b"Cache-Control", b"no-cache"))
    status = 504 if head.status_code == 408 else head.status_code  # Chromium answers a 408 by resending
    events: list[h11.Event] = [h11.Response(status_code=status, headers=headers, reason=head.reason)]
    while True:
        try:
            while isinstance(event := server.next_event(), h11.Data):
                events.append(event)
                copy(event.data)
            if event is not h11.NEED_DATA:
                events.append(h11.EndOfMessage())
                return
        finally:
            browser.write(*events)  # even if the body is broken: a hang-up with no head invites a resend
        events.clear()
        await browser.tcp.drain()
        server.http.receive_data(await server.stream.receive())


def switch(browser: Wire, head: Head) -> None:
    browser.write(h11.InformationalResponse(status_code=101, headers=_shown(head) + UPGRADE))


def invite(browser: Wire, preflight: Request) -> None:
    """Let the write itself come and be refused: only it has fields, and says whether it is a beacon."""
    allowed = {
        "Origin": preflight.headers.get("origin", "null"),
        "Methods": preflight.intended_method,
        "Headers": preflight.headers.get("access-control-request-headers", ""),
        "Credentials": "true",
    }
    headers = [(f"Access-Control-Allow-{name}", value) for name, value in allowed.items()]
    browser.write(h11.Response(status_code=204, headers=headers), h11.EndOfMessage())


def fail(browser: Wire, request: Request, status: int, reason: str, is_write: bool) -> None:
    if is_write or request.method not in READ_METHODS:
        if not request.is_navigation:
            browser.stream.write(_NETWORK_ERROR)
            return
        if status == 403:
            status = 204  # the browser stays on the filled form
    line = " ".join(reason.split()).encode("ascii", "backslashreplace")
    body = b"" if status == 204 or request.method == "HEAD" else line
    headers = [
        (ERROR_HEADER.encode(), line),
        (b"Content-Type", b"text/plain"),
        (b"X-Content-Type-Options", b"nosniff"),
        (b"Cache-Control", b"no-store"),
        (b"Content-Length", b"%d" % len(body)),
    ]
    if body:
        headers.append((b"X-Frame-Options", b"DENY"))  # in a frame, it would pass for the page's text
    browser.write(h11.Response(status_code=status, headers=headers), h11.Data(body), h11.EndOfMessage())


def _shown(head: Head) -> Headers:
    chunked = [b"content-length"] if values(head, b"transfer-encoding") else []
    headers = forwarded(head.headers.raw_items(), *_WITHHELD, *chunked)
    if head.status_code != 401:
        return headers
    # Shown a challenge, Chromium would wait for a password, or send the request again with one of its own.
    return [(n, v) for n, v in headers if n.lower() != b"www-authenticate" or not _BROWSERS_SCHEMES.search(v)]
