"""HTTP authentication. The proxy answers challenges itself, so the browser never holds the password."""

import asyncio
import re
from dataclasses import replace

import httpx

from vlagent.browser.proxy.company import basic
from vlagent.browser.proxy.failures import Unreachable
from vlagent.browser.proxy.resolver import is_loopback
from vlagent.browser.proxy.upstream import Answer, Message, Upstream
from vlagent.browser.proxy.wire import values
from vlagent.errors import UsageError
from vlagent.guard.hosts import Origin
from vlagent.guard.request import READ_METHODS

PROBE_SECONDS = 10

# One header may hold several challenges. Each is a scheme and then its name=value pairs.
_PAIR = r'[\w-]+\s*=\s*(?:"(?:[^"\\]|\\.)*"|[^\s,]*)'
_CHALLENGE = re.compile(rf"[\w-]+(?:\s+{_PAIR}(?:\s*,\s*{_PAIR})*)?")

Scheme = httpx.DigestAuth | bytes | None  # Basic is just its header


class HttpAuth:
    def __init__(self, upstream: Upstream, user: str, password: str, origin: str) -> None:
        self.origin = Origin.of(origin)
        if self.origin is None:
            raise UsageError("--http-auth needs an http:// or https:// origin to go to")
        self._upstream, self._user, self._password = upstream, user, password
        self._scheme: Scheme = None  # the last that was asked for
        self._protected = ""  # a read that was challenged

    def covers(self, message: Message) -> bool:
        """A page's own Authorization, such as a bearer token, is left as it is."""
        return message.origin == self.origin and all(
            n.lower() != b"authorization" for n, _ in message.headers
        )

    async def exchange(self, message: Message, fresh: bool) -> Answer:
        """A request goes again only after a 401 that asks for something other than what it carried."""
        scheme = await self._scheme_for_write(message) if message.is_write else self._scheme
        answer = await self._upstream.exchange(_signed(message, scheme), fresh)
        asked = self._learn(answer)
        if asked and message.method == "GET" and not message.is_write:
            self._protected = message.target
        # The nonce that a write carried was new, so only another way of signing is worth a second sending.
        same = type(asked) is type(scheme) and (message.is_write or isinstance(asked, bytes))
        if asked is None or (same and not _is_stale(answer)):
            return answer
        answer.link.tcp.abort()
        return await self._upstream.exchange(_signed(message, asked), True)

    async def _scheme_for_write(self, write: Message) -> Scheme:
        """Find out beforehand what the server will ask, so that the write need not go twice."""
        if not isinstance(self._scheme, bytes):
            host = [header for header in write.headers if header[0].lower() in (b"host", b"user-agent")]
            # An address that writes on a GET may do so on any method, so it is not asked.
            probes = [] if write.method in READ_METHODS else [("OPTIONS", write.target.partition("?")[0])]
            for method, target in probes + [("GET", self._protected)] * bool(self._protected):
                if await self._is_challenged(Message(write.origin, method, target, host)):
                    break
        unseen = write.origin.scheme == "https" or is_loopback(write.origin.host)
        return self._scheme or (basic(self._user, self._password) if unseen else None)

    async def _is_challenged(self, probe: Message) -> bool:
        try:
            answer = await asyncio.wait_for(self._upstream.exchange(probe, fresh=True), PROBE_SECONDS)
        except (Unreachable, TimeoutError):  # the write will say why
            return False
        answer.link.tcp.abort()
        return self._learn(answer) is not None

    def _learn(self, answer: Answer) -> Scheme:
        """The best way that this answer asks for, if it is a challenge."""
        challenges = _challenges(answer)
        digests = (self._digest(each) for each in challenges if each.lower().startswith("digest "))
        asked: Scheme = next(filter(None, digests), None)
        if asked is None and any(each.lower().split()[0] == "basic" for each in challenges):
            asked = basic(self._user, self._password)
        self._scheme = asked or self._scheme
        return asked

    def _digest(self, challenge: str) -> httpx.DigestAuth | None:
        digest, request = httpx.DigestAuth(self._user, self._password), httpx.Request("GET", str(self.origin))
        flow = digest.auth_flow(request)
        next(flow)
        try:
            flow.send(httpx.Response(401, headers={"WWW-Authenticate": challenge}, request=request))
        except (httpx.HTTPError, KeyError, ValueError, NotImplementedError):  # a kind that httpx lacks
            return None
        return digest


def _signed(message: Message, scheme: Scheme) -> Message:
    if isinstance(scheme, httpx.DigestAuth):
        request = next(scheme.auth_flow(httpx.Request(message.method, f"{message.origin}{message.target}")))
        scheme = request.headers["Authorization"].encode()
    return replace(message, headers=[*message.headers, (b"Authorization", scheme)]) if scheme else message


def _challenges(answer: Answer) -> list[str]:
    headers = values(answer.head, b"www-authenticate") if answer.head.status_code == 401 else []
    return [challenge for header in headers for challenge in _CHALLENGE.findall(header)]


def _is_stale(answer: Answer) -> bool:
    return any(re.search(r'(?i)\bstale\s*=\s*"?true', challenge) for challenge in _challenges(answer))
