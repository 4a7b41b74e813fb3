"""The gate of one run: which requests and writes may leave, and a record of those that tried."""

import asyncio
import time
import uuid
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager

from vlagent.core import Write
from vlagent.errors import UsageError
from vlagent.guard.fields import mask_fields, parse_fields
from vlagent.guard.hosts import HostPattern, Origin
from vlagent.guard.patterns import NOT_REQUESTS, WritePattern
from vlagent.guard.request import READ_METHODS, Request
from vlagent.guard.secrets import Secrets

LATE_SECONDS = 10.0  # for this long after an action, a new write is taken to be its late effect


class Refused(Exception):
    """A request may not leave. The message is one line that says why."""


class RunGate:
    """`record` gets each write before it leaves, and again at its outcome. If it raises, nothing leaves."""

    def __init__(
        self,
        start_url: str | None,
        allow: Iterable[str] = (),
        allow_assets: Iterable[str] = (),
        approve: Iterable[str] = (),
        read: Iterable[str] = (),
        secrets: Secrets | None = None,
        ask: Callable[[Write], Awaitable[bool]] | None = None,
        record: Callable[[Write], None] | None = None,
    ) -> None:
        self._start = Origin.of(start_url) if start_url else None
        if start_url and (self._start is None or not start_url.lower().startswith("http")):
            raise UsageError(f"{start_url!r} is not an http:// or https:// URL")
        self._hosts = [HostPattern.parse(text) for text in allow]
        self._asset_hosts = [HostPattern.parse(text, "--allow-assets") for text in allow_assets]
        self._approved = [WritePattern.parse(text, self._start) for text in approve]
        self._reads = [WritePattern.parse(text, self._start, "--read") for text in read]
        self._secrets = secrets or Secrets()
        self._ask = ask
        self._record = record or (lambda write: None)

        self.refused_hosts: list[str] = []  # each as `--allow` takes it
        self.background_writes: list[Write] = []  # refused, and caused by no action; repeats listed once
        self.reasons: dict[str, str] = {}  # by key: why a write was refused without a question
        self.late_work: Callable[[], Awaitable[None]] | None = None  # waits for what actions left to come
        self._writes: list[Write] = []
        self._pending: dict[str, Write] = {}  # waiting for a person or a server
        self._idle = asyncio.Event()
        self._one_question = asyncio.Lock()
        self._actions = 0
        self._late_until = 0.0

    def allows(self, origin: str) -> bool:
        parsed = Origin.of(origin)
        return parsed is not None and (parsed == self._start or any(h.matches(parsed) for h in self._hosts))

    @contextmanager
    def acting(self) -> Iterator[None]:
        """Wraps a tool call and its settling. The writes in it, and just after, are the action's."""
        self._actions += 1
        try:
            yield
        finally:
            self._actions -= 1
            self._late_until = time.monotonic() + LATE_SECONDS

    def take_writes(self) -> list[Write]:
        """The writes since the last take that an action caused or a pattern let through."""
        writes, self._writes = self._writes, []
        return writes

    async def idle(self) -> None:
        """Return when no write is waiting for a person or a server.

        Outside `acting`, as before a verdict, it also waits for the timers that actions set: a page may say
        "Saved" and send the write a moment later. Steps do not pay for that wait.
        """
        if self.late_work and not self._actions:
            with self.acting():
                await self.late_work()
        while self._pending:
            self._idle.clear()
            await self._idle.wait()

    async def check(self, request: Request) -> Write | None:
        """Raise `Refused`, or let a request go: a read as None, a write as what to `settle` afterwards."""
        if request.is_browsers_own and not (request.method in READ_METHODS and self.allows(request.url)):
            raise Refused("the browser's own calls are turned off")
        if "service-worker" in request.headers:
            raise Refused("service workers are turned off")  # one could answer for a write that never left
        write = self._as_write(request)
        if reason := self._host_refusal(request) or self._secret_refusal(request):
            if write:
                self._refuse(write, reason, request.is_beacon)
            raise Refused(reason)
        if write is None or request.method in READ_METHODS:
            return None
        if not await self.admit(write, beacon=request.is_beacon):
            raise Refused(f"{write.method} {self._secrets.mask(write.target)} is not approved; see --approve")
        return write

    async def admit(self, write: Write, beacon: bool = False) -> bool:
        """Whether a write may go ahead. If so, and it is not a dialog, `settle` must follow."""
        shown = self._masked(write)
        approved = self._matches(self._approved, write)
        if not approved and self._is_background(shown, beacon):
            self._list_background(shown)
            return False
        self._writes.append(shown)
        self._pending[shown.key] = shown
        try:
            if approved or await self._person_approves(shown):
                # Nothing answers a dialog: accepting it is all there is.
                self._set_outcome(shown, "sent" if shown.method == "DIALOG" else "unknown")
            else:
                self._set_outcome(shown, "refused" if self._ask else "held")
        finally:
            if shown.outcome != "unknown":
                self._release(shown.key)
        return shown.outcome in ("sent", "unknown")

    async def settle(self, write: Write, status: int | None) -> None:
        """Record the server's answer to an admitted write; None when there was none."""
        if shown := self._release(write.key):
            shown.status = status
            # After a time-out or a server error, the work may or may not have been done.
            if status is not None and status != 408 and status < 500:
                shown.outcome = "sent"
            self._record(shown.model_copy())

    def _as_write(self, request: Request) -> Write | None:
        """A preflight stands for its write: when it is refused, the write itself never comes."""
        if request.intended_method in READ_METHODS:
            return None
        fields = parse_fields(request.headers.get("content-type", ""), request.body)
        write = Write(key=uuid.uuid4().hex, method=request.intended_method, target=request.url, fields=fields)
        if write.method in NOT_REQUESTS:
            raise Refused(f"{write.method} is not an HTTP method")
        return None if self._matches(self._reads, write) else write

    def _host_refusal(self, request: Request) -> str | None:
        origin = request.origin
        if origin is None:
            return "only http:// and https:// addresses can be opened"
        for_assets = any(host.matches(origin) for host in self._asset_hosts)
        if self.allows(request.url) or (for_assets and request.is_asset):
            return None
        host = self._secrets.mask(origin.authority)
        if host not in self.refused_hosts:
            self.refused_hosts.append(host)
        return f"{host} is {'allowed only for assets' if for_assets else 'not allowed'}; add --allow {host}"

    def _secret_refusal(self, request: Request) -> str | None:
        name = self._secrets.values and self._secrets.misplaced(request.carried_text(), request.url)
        if not name:
            return None
        reason = self._secrets.refusal(name, request.url)
        if request.intended_method in READ_METHODS:
            read = Write(key=uuid.uuid4().hex, method=request.method, target=request.url)
            self._refuse(read, reason, beacon=not request.is_navigation)
        return reason

    def _refuse(self, write: Write, reason: str, beacon: bool) -> None:
        shown = self._masked(write)
        if self._is_background(shown, beacon):
            self._list_background(shown)
        else:
            self.reasons[shown.key] = reason
            self._writes.append(shown)
            self._set_outcome(shown, "refused")

    def _is_background(self, shown: Write, beacon: bool) -> bool:
        if beacon or self._actions:
            return beacon
        return time.monotonic() >= self._late_until or self._is_listed(shown)

    def _is_listed(self, shown: Write) -> bool:
        request = (shown.method, shown.target, shown.fields)
        return any((old.method, old.target, old.fields) == request for old in self.background_writes)

    def _list_background(self, shown: Write) -> None:
        if not self._is_listed(shown):
            shown.outcome = "refused"
            self.background_writes.append(shown)

    def _matches(self, patterns: list[WritePattern], write: Write) -> bool:
        """A pattern may give a secret as `{NAME}`."""
        named = {name: self._secrets.mask(value) for name, value in write.fields.items()}
        return any(p.matches(write.method, write.target, f) for p in patterns for f in (write.fields, named))

    def _masked(self, write: Write) -> Write:
        target, fields = self._secrets.mask(write.target), mask_fields(write.fields, self._secrets)
        return Write(key=write.key, method=write.method, target=target, fields=fields)

    async def _person_approves(self, shown: Write) -> bool:
        if self._ask is None:
            return False
        async with self._one_question:
            return await self._ask(shown.model_copy())

    def _set_outcome(self, shown: Write, outcome: str) -> None:
        """On record first: if that fails, the write stays held."""
        recorded = shown.model_copy(update={"outcome": outcome})
        self._record(recorded)
        shown.outcome = recorded.outcome

    def _release(self, key: str) -> Write | None:
        self._idle.set()
        return self._pending.pop(key, None)
