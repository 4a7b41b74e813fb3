"""The gate of one run: which requests, messages and writes may leave."""

import uuid
from collections.abc import Awaitable, Callable, Iterable
from contextlib import AbstractContextManager

from vlagent.core import Write
from vlagent.errors import UsageError
from vlagent.guard import graphql, messages
from vlagent.guard.actions import Action, Actions
from vlagent.guard.fields import parse_fields, query_fields
from vlagent.guard.hosts import AllowedHosts, Origin
from vlagent.guard.patterns import NOT_REQUESTS, WritePattern
from vlagent.guard.person import Ask, AskHost, Person
from vlagent.guard.request import READ_METHODS, Request
from vlagent.guard.secrets import Secrets
from vlagent.guard.writes import Writes


class Refused(Exception):
    """A request or message may not leave. The message is one line that says why."""

    def __init__(self, reason: str, is_write: bool = False) -> None:
        super().__init__(reason)
        self.is_write = is_write


class RunGate:
    """Tells reads from writes, and checks hosts and secrets. `writes` decides on each write."""

    def __init__(
        self,
        start_url: str | None,
        allow: Iterable[str] = (),
        allow_assets: Iterable[str] = (),
        approve: Iterable[str] = (),
        read: Iterable[str] = (),
        secrets: Secrets | None = None,
        ask: Ask | None = None,
        ask_host: AskHost | None = None,
        read_only: bool = False,
        dry_run: bool = False,
    ) -> None:
        start = Origin.of(start_url) if start_url else None
        if start_url and (start is None or not start_url.lower().startswith("http")):
            raise UsageError(f"{start_url!r} is not an http:// or https:// URL")
        self._secrets = secrets or Secrets()
        self._reads = [WritePattern.parse(text, start, "--read") for text in read]
        self._person = Person(ask, ask_host)
        self.hosts = AllowedHosts(start, allow, allow_assets)
        self.actions = Actions()
        approved = [WritePattern.parse(text, start) for text in approve]
        self.writes = Writes(approved, self._secrets, self.actions, self._person, read_only, dry_run)
        self.late_work: Callable[[], Awaitable[None]] | None = None  # waits for what actions left to come

    @property
    def refused_hosts(self) -> list[str]:
        """Each as `--allow` takes it."""
        return [self._secrets.mask(host) for host in self.hosts.refused]

    @property
    def background_writes(self) -> list[Write]:
        return list(self.writes.background.values())

    def allows(self, origin: str) -> bool:
        parsed = Origin.of(origin)
        return parsed is not None and self.hosts.allows(parsed)

    def acting(self, action: Action | None = None) -> AbstractContextManager[None]:
        """Wraps a tool call and its settling. The writes in it, and just after, are the action's."""
        return self.actions.acting(action)

    def take_writes(self) -> list[Write]:
        return self.writes.take()

    async def idle(self) -> None:
        """Return when nothing is waiting for a person, and no write for a server.

        Outside `acting`, as before a verdict, it also waits for the timers that actions set: a page may say
        "Saved" and send the write a moment later. Steps do not pay for that wait.
        """
        if not self.actions.under_way:
            await self.finish_timers()
        await self._person.free()
        await self.writes.idle()

    async def finish_timers(self) -> None:
        if self.late_work:
            with self.acting():
                await self.late_work()

    async def check(self, request: Request) -> Write | None:
        """Raise `Refused`, or let a request go: a read as None, a write as what to `settle` afterwards."""
        if request.is_browsers_own and not (request.method in READ_METHODS and self.allows(request.url)):
            raise Refused("the browser's own calls are turned off")
        if "service-worker" in request.headers:
            raise Refused("service workers are turned off")  # one could answer for a write that never left
        write = self._as_write(request)
        if reason := await self._host_refusal(request) or self._secret_refusal(request, write):
            if write:
                self.writes.refuse(write, reason, request.is_beacon, request.is_navigation)
            raise Refused(reason, is_write=bool(write))
        # A preflight stands for its write: when it is refused, the write itself never comes.
        if write is None or request.method == "OPTIONS":
            self.actions.note_read(request)
            return None
        await self._admitted(write, request.is_beacon, request.is_navigation)
        if request.is_navigation:
            self.actions.note_read(request)
        return write

    async def check_message(self, url: str, data: str | bytes, unprompted: bool = False) -> Write | None:
        """As `check`, for what a page sends on a WebSocket. It is a write if an action caused it."""
        write = _write("SOCKET", url, messages.message_fields(data))
        text = data if isinstance(data, str) else data.decode(errors="replace")
        if name := self._secrets.misplaced(text, url):
            self.writes.refuse(write, reason := self._secrets.refusal(name, url), unprompted)
            raise Refused(reason, is_write=True)
        if messages.changes_nothing(write.fields) or self.is_read(write) or self.actions.is_habit(url + text):
            return None
        if not unprompted and (not self.actions.recent or self.actions.last.reconnected):
            self.actions.note_habit(url + text)  # a page that has just loaded greets its server
            return None
        return await self._admitted(write, unprompted)

    async def admit(self, write: Write) -> bool:
        """Whether a dialog or a tool may go ahead. For a tool, `settle` must follow."""
        return await self.writes.admit(write)

    async def settle(self, write: Write, status: int | None, location: str = "") -> None:
        """Record the server's answer to an admitted write; None when there was none."""
        if location:
            self.actions.note_redirect(write.target, location)
        self.writes.settle(write, status, location)

    async def withdraw(self, write: Write, reason: str) -> None:
        """Record that no byte of an admitted write left."""
        self.writes.withdraw(write, reason)

    def added_headers(self, write: Write) -> dict[str, str]:
        key = self.writes.idempotency_key(write)
        return {"Idempotency-Key": key} if key else {}

    def is_read(self, write: Write) -> bool:
        return any(pattern.covers(write, self._secrets.mask) for pattern in self._reads)

    async def _admitted(self, write: Write, beacon: bool, navigates: bool = False) -> Write:
        if not await self.writes.admit(write, beacon, navigates):
            target = self._secrets.mask(write.target)
            raise Refused(f"{write.method} {target} is not approved; see --approve", is_write=True)
        return write

    def _as_write(self, request: Request) -> Write | None:
        method = request.intended_method
        if method in NOT_REQUESTS:
            raise Refused(f"{method} is not an HTTP method")
        if method not in READ_METHODS:
            fields = parse_fields(request.headers.get("content-type", ""), request.body)
            write = _write(method, request.url, fields)
            is_query = graphql.only_reads(fields) and "query" not in query_fields(request.url)
            return None if (method == "POST" and is_query) or self.is_read(write) else write
        fields = query_fields(request.url)
        write, kinds = _write(method, request.url, fields), graphql.operations(fields)
        caused = self.actions.makes_write_of(request) and not kinds
        writes = caused or "mutation" in kinds or request.overrides_method or self.writes.knows(write)
        return write if writes and not self.is_read(write) else None

    async def _host_refusal(self, request: Request) -> str | None:
        origin = request.origin
        if origin is None:
            return "only http:// and https:// addresses can be opened"
        if not self.hosts.allows(origin, request.is_asset) and request.is_needed:
            await self._person.offer(self.hosts, origin, request.is_asset, self._secrets.mask)
        if self.hosts.allows(origin, request.is_asset):
            return None
        self.hosts.note_refused(origin)
        host, for_assets = self._secrets.mask(origin.authority), self.hosts.allows(origin, asset=True)
        return f"{host} is {'allowed only for assets' if for_assets else 'not allowed'}; add --allow {host}"

    def _secret_refusal(self, request: Request, write: Write | None) -> str | None:
        if not self._secrets.any_foreign_to(request.url):
            return None
        # A wildcard lets a page choose the name that is looked up.
        chosen = request.origin.host if request.origin and self.hosts.only_by_wildcard(request.origin) else ""
        name = self._secrets.misplaced(request.carried_text(), request.url, chosen)
        if not name:
            return None
        reason = self._secrets.refusal(name, request.url)
        if write is None:
            self.writes.refuse(
                _write(request.method, request.url, {}),
                reason,
                not request.is_navigation,
                request.is_navigation,
            )
        return reason


def _write(method: str, target: str, fields: dict[str, str]) -> Write:
    """Not validated, because that would copy the fields and drop the files behind them."""
    return Write.model_construct(key=uuid.uuid4().hex, method=method, target=target, fields=fields)
