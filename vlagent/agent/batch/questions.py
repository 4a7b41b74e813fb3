"""A batch asks its person one question at a time, and remembers the answers that cover more than a row."""

import asyncio
from functools import partial
from typing import Literal

from vlagent.core import Write
from vlagent.guard.ledger import family
from vlagent.guard.person import Ask, AskHost


class Questions:
    def __init__(self) -> None:
        self.hosts: dict[tuple[str, bool], bool] = {}  # by host, and whether only its assets were wanted
        self._always: set[str] = set()
        self._turn = asyncio.Lock()

    def shared(self, ask: Ask | None, ask_host: AskHost | None) -> tuple[Ask | None, AskHost | None]:
        return ask and partial(self._about_write, ask), ask_host and partial(self._about_host, ask_host)

    async def _about_write(self, ask: Ask, write: Write) -> bool | Literal["always"]:
        async with self._turn:
            if family(write) in self._always and not write.repeat:
                return "always"
            if (answer := await ask(write)) == "always":
                self._always.add(family(write))
            return answer

    async def _about_host(self, ask: AskHost, host: str, for_assets: bool) -> bool:
        async with self._turn:
            if (host, for_assets) not in self.hosts:
                self.hosts[host, for_assets] = await ask(host, for_assets)
            return self.hosts[host, for_assets]
