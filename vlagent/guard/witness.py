"""The gate while a person works the browser. It lets everything pass, and judges it afterwards.

Word of a click may come later than its request, so only afterwards is it known what caused what.
"""

import asyncio
import time
import uuid
from contextlib import suppress
from dataclasses import dataclass, field

from vlagent.core import Write
from vlagent.guard.actions import Action
from vlagent.guard.gate import Refused, RunGate
from vlagent.guard.hosts import Origin
from vlagent.guard.request import READ_METHODS, Request
from vlagent.guard.secrets import Secrets

ANSWER_SECONDS = 10.0


@dataclass
class _Passed:
    what: Request | Write | tuple[str, str | bytes, bool]  # a request, a dialog or a socket's message
    time: float = field(default_factory=time.time)
    answer: asyncio.Future[tuple[int | None, str]] | None = None  # its status, and where it redirected


async def _yes(write: Write) -> bool:
    return True


class Witness(RunGate):
    def __init__(self, start_url: str, secrets: Secrets | None = None, keep: bool = True) -> None:
        """With `keep` false, it notes only hosts."""
        super().__init__(start_url, secrets=secrets, ask=_yes)
        self._only_assets: dict[Origin, bool] = {}
        self._passed: list[_Passed] = []
        self._answers: dict[str, asyncio.Future[tuple[int | None, str]]] = {}
        self._asked: dict[str, float] = {}
        self._keep = keep

    def hosts_seen(self, for_assets: bool) -> list[str]:
        """As `--allow` or `--allow-assets` takes them. Those that got only beacons are left out."""
        return [origin.authority for origin, only in self._only_assets.items() if only == for_assets]

    def asked_at(self, url: str) -> float | None:
        return self._asked.get(url)

    def allows(self, origin: str) -> bool:
        return True

    async def check(self, request: Request) -> Write | None:
        if request.is_browsers_own or "service-worker" in request.headers or not (origin := request.origin):
            raise Refused("the browser's own calls and service workers are turned off")
        if request.is_navigation and not self.hosts.allows(origin):
            self.hosts.add(origin, asset=False)  # otherwise a public page may not reach a private address
        if not request.is_beacon:
            self._only_assets[origin] = request.is_asset and self._only_assets.get(origin, True)
        if request.is_asset or request.method == "OPTIONS":
            return None
        self._asked[request.url] = time.time()
        return self._note(request, awaited=request.method not in READ_METHODS)

    async def check_message(self, url: str, data: str | bytes, unprompted: bool = False) -> Write | None:
        return self._note((url, data, unprompted))

    async def admit(self, write: Write) -> bool:
        self._note(write)
        return True

    async def settle(self, write: Write, status: int | None, location: str = "") -> None:
        if answer := self._answers.pop(write.key, None):
            answer.set_result((status, location))

    async def withdraw(self, write: Write, reason: str) -> None:
        await self.settle(write, None)

    async def judge(self, action: Action, until: float, patient: bool = True) -> list[Write]:
        """The writes among what has passed up to a time, as a run's gate would have put them on record."""
        with self.acting(action):
            while self._passed and self._passed[0].time < until:
                passed = self._passed.pop(0)
                if passed.answer and patient:
                    await asyncio.wait([passed.answer], timeout=ANSWER_SECONDS)
                with suppress(Refused):  # the page sent it by itself
                    await self._judge(passed)
        return self.take_writes()

    async def _judge(self, passed: _Passed) -> None:
        what, answer = passed.what, passed.answer
        if isinstance(what, Write):
            await super().admit(what)
            return
        write = await (super().check(what) if isinstance(what, Request) else super().check_message(*what))
        if write and answer:
            await super().settle(write, *(answer.result() if answer.done() else (None, "")))
        elif write:
            self.writes.settle(write, None, "")
            entry = next(entry for entry in self.writes.ledger if entry.key == write.key)
            self.writes.ledger.update(entry, outcome="sent")  # its answer was not looked at

    def _note(
        self, what: Request | Write | tuple[str, str | bytes, bool], awaited: bool = False
    ) -> Write | None:
        """An `awaited` request goes as a write, so the proxy sends it once and tells of its answer."""
        passed, key = _Passed(what), uuid.uuid4().hex
        if self._keep:
            self._passed.append(passed)
        if not awaited:
            return None
        passed.answer = self._answers[key] = asyncio.get_running_loop().create_future()
        return Write(key=key, method="", target="")

    async def _host_refusal(self, request: Request) -> str | None:
        return None

    def _secret_refusal(self, request: Request, write: Write | None) -> str | None:
        return None
