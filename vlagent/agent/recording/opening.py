"""Opens the first page for a person."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from vlagent.agent.options import RunOptions
from vlagent.browser.watching.browser import PersonsBrowser
from vlagent.errors import ToolError, UsageError
from vlagent.guard.secrets import Secrets
from vlagent.guard.witness import Witness


@asynccontextmanager
async def persons_browser(
    url: str,
    options: RunOptions,
    witness: Witness,
    secrets: Secrets | None = None,
    workspace: Path | None = None,
) -> AsyncIterator[PersonsBrowser]:
    async with PersonsBrowser.open(witness, options.for_browser(url), secrets, workspace) as browser:
        assert isinstance(browser, PersonsBrowser)
        try:
            await browser.goto(url)
        except ToolError as error:
            raise UsageError(str(error)) from None
        yield browser
