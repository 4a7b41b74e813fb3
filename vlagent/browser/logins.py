"""A signed-in session, kept as one file in a profile folder.

Chromium's own profile drops session cookies and admits one browser at a time. This file keeps them, and
any number of browsers can start from it.
"""

import asyncio
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Any, Literal

from filelock import FileLock
from playwright.async_api import BrowserContext, Error, Page
from pydantic import ValidationError

from vlagent.browser.state import read_storage, write_storage
from vlagent.core import Record
from vlagent.errors import UsageError
from vlagent.guard.home import write_privately
from vlagent.guard.hosts import Origin

FILE_NAME = "vlagent-login.json"
READ_SECONDS = 5.0

Item = dict[str, Any]


class Login(Record):
    version: Literal[1] = 1
    cookies: list[Item] = []
    origins: list[Item] = []  # local storage and IndexedDB, in Playwright's format
    session_storage: list[Item] = []
    allow: list[str] = []  # what a person has confirmed
    allow_assets: list[str] = []

    @property
    def hosts(self) -> list[str]:
        return [*self.allow, *self.allow_assets]

    @property
    def storage_state(self) -> dict[str, list[Item]]:
        return {"cookies": self.cookies, "origins": self.origins}


def read_login(profile: str | Path | None) -> Login | None:
    """None unless `vlagent login` has saved one there."""
    if not profile or not (path := Path(profile, FILE_NAME)).is_file():
        return None
    try:
        return Login.model_validate_json(path.read_bytes())
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None
    except ValidationError:
        raise UsageError(f"{path} is damaged or from a newer vlagent; delete it and sign in again") from None


@contextmanager
def editing(profile: Path) -> Iterator[Login]:
    """The saved login, or a new one, to change in place. Other processes wait their turn."""
    try:
        profile.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(profile / "vlagent-login.lock", mode=0o600):
            login = read_login(profile) or Login()
            yield login
            write_privately(profile / FILE_NAME, login.model_dump_json())
    except OSError as error:
        raise UsageError(f"--profile {profile}: {error.strerror}") from None


class Keeper:
    """Saves what one browser has changed and no more, so that it undoes nothing of another's."""

    def __init__(self, context: BrowserContext, profile: Path, known: Login) -> None:
        self._context, self._profile, self._known = context, profile, known

    async def save(self, thoroughly: bool = False) -> None:
        """Quietly gives up if the browser has gone. To be thorough, Playwright may open a tab."""
        now = self._known.model_copy()
        with suppress(Error, TimeoutError):
            async with asyncio.timeout(READ_SECONDS):
                now.cookies = [dict(cookie) for cookie in await self._context.cookies()]
                for page in self._context.pages:
                    await _read_tab(page, now)
                if thoroughly:
                    state = await self._context.storage_state(indexed_db=True)
                    now.origins = [dict(origin) for origin in state["origins"]]
        if now != self._known:
            with editing(self._profile) as saved:
                for part in ("cookies", "origins", "session_storage"):
                    setattr(
                        saved, part, _merged(*(getattr(each, part) for each in (saved, self._known, now)))
                    )
            self._known = now


@asynccontextmanager
async def keeping_fresh(context: BrowserContext, profile: Path, login: Login) -> AsyncIterator[None]:
    """Gives the first tab its session storage, and at the end saves the tokens that the site has renewed."""
    page = await context.new_page()
    for stored in login.session_storage:
        await write_storage(page, f"{stored['origin']}/", [{}, stored["items"]])
    try:
        yield
    finally:
        with suppress(UsageError):  # a profile that can only be read still serves
            uses_databases = any(origin.get("indexedDB") for origin in login.origins)
            await Keeper(context, profile, login).save(thoroughly=uses_databases)


async def _read_tab(page: Page, login: Login) -> None:
    origin = str(Origin.of(page.url) or "")
    if not origin or not (storage := await read_storage(page)):
        return
    local, session = storage
    origins, sessions = _by_key(login.origins), _by_key(login.session_storage)
    if local or (origin,) in origins:
        items = [{"name": name, "value": value} for name, value in sorted(local.items())]
        origins[origin,] = origins.get((origin,), {}) | {"origin": origin, "localStorage": items}
    if session or (origin,) in sessions:
        sessions[origin,] = {"origin": origin, "items": session}
    login.origins, login.session_storage = list(origins.values()), list(sessions.values())


def _by_key(items: Iterable[Item]) -> dict[tuple[str, ...], Item]:
    naming = ("origin", "domain", "path", "name", "partitionKey")
    return {tuple(item[part] for part in naming if part in item): item for item in items}


def _merged(saved: list[Item], before: list[Item], after: list[Item]) -> list[Item]:
    """`saved`, with the changes from `before` to `after`."""
    old, new = _by_key(before), _by_key(after)
    kept = {key: item for key, item in _by_key(saved).items() if key in new or old.get(key) != item}
    return list((kept | {key: item for key, item in new.items() if old.get(key) != item}).values())
