"""One sign-in for all the workers of a batch."""

import asyncio
from dataclasses import dataclass
from typing import Any
from urllib.parse import urljoin

from playwright.async_api import Page

from vlagent.browser.state import Storage, read_storage, write_storage


@dataclass(frozen=True)
class Snapshot:
    """What a browser knows a site by. It is kept only in memory."""

    context: Any  # cookies, local storage and IndexedDB
    root: str
    tab: Storage

    @classmethod
    async def of(cls, page: Page) -> "Snapshot":
        context = await page.context.storage_state(indexed_db=True)
        return cls(context, urljoin(page.url, "/"), [{}, *(await read_storage(page))[1:]])

    async def put_into(self, page: Page) -> None:
        await page.context.set_storage_state(self.context)
        await write_storage(page, self.root, self.tab)


class Login:
    """Whoever holds `turn` signs in. The others wait, and then take `latest`."""

    def __init__(self) -> None:
        self.latest: Snapshot | None = None
        self.turn = asyncio.Lock()
        self.skips_password = False  # with it, the start page has been seen to ask for none
        self.profile_user: object = None  # Chromium lets only one browser open a profile
