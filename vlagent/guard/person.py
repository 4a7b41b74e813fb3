"""The person who may be asked during a run, one question at a time."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Literal

from vlagent.core import Write
from vlagent.guard.hosts import AllowedHosts, Origin

Ask = Callable[[Write], Awaitable[bool | Literal["always"]]]
AskHost = Callable[[str, bool], Awaitable[bool]]  # the host, and whether only its assets are wanted


class Person:
    def __init__(self, ask: Ask | None, ask_host: AskHost | None) -> None:
        self._ask, self._ask_host = ask, ask_host
        self._offered: set[tuple[str, bool]] = set()
        self.turn = asyncio.Lock()

    async def free(self) -> None:
        async with self.turn:
            pass

    async def answer(self, write: Write) -> Literal["", "yes", "always", "no"]:
        """Empty when there is nobody to ask. The caller holds `turn`."""
        if self._ask is None:
            return ""
        answer = await self._ask(write)
        return "always" if answer == "always" else "yes" if answer and not isinstance(answer, str) else "no"

    async def offer(
        self, hosts: AllowedHosts, origin: Origin, asset: bool, mask: Callable[[str], str]
    ) -> None:
        """Ask whether to allow a host, once."""
        if self._ask_host is None:
            return
        async with self.turn:
            asked = {(origin.authority, asset), (origin.authority, False)} & self._offered
            self._offered.add((origin.authority, asset))
            if not asked and await self._ask_host(mask(origin.authority), asset):
                hosts.add(origin, asset)
