"""Stands in for the browser of a run that works on files, until a tool needs a real one."""

from types import SimpleNamespace

from vlagent.browser.pdfs import Pdfs
from vlagent.core import Observation


class _NoPage:
    url, frames = "", ()

    async def evaluate(self, *_: object) -> None:
        """No script finds anything."""


class NoBrowser:
    """What the loop asks of a `Browser` around each step, answered for one that shows nothing."""

    def __init__(self) -> None:
        self.page, self.pdfs = _NoPage(), Pdfs()
        self.answers = SimpleNamespace(take_failure=lambda: None)

    async def observe(self, *_: object) -> Observation:
        return Observation()

    async def settle(self) -> None:
        """Nothing is ever under way."""

    def take_notices(self) -> list[str]:
        return []

    def take_downloads(self) -> list[str]:
        return []
