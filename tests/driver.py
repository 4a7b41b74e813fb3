"""One guarded Chromium a test module, and a short way to call tools on pages served to it."""

from contextlib import asynccontextmanager

import pytest
import pytest_asyncio

from tests.servers import Server
from vlagent.browser import Browser
from vlagent.browser.start import BrowserOptions
from vlagent.core import Call, Target, find
from vlagent.guard.actions import Action
from vlagent.guard.gate import RunGate
from vlagent.guard.ledger import Ledger
from vlagent.guard.secrets import Secrets
from vlagent.toolbox import TOOLS
from vlagent.toolbox.context import Context

SECRET = "tr0ub4dor&horse"
in_module_loop = pytest.mark.asyncio(loop_scope="module")


class Driver:
    """`site` is the start origin. `other` is allowed too; at `other_url` it is cross-site."""

    def __init__(self, browser, gate, site, other):
        self.browser, self.gate, self.site, self.other = browser, gate, site, other
        self.other_url = f"http://localhost:{other.port}"
        self.files = ()

    @property
    def page(self):
        return self.browser.page

    async def show(self, html, routes=None):
        while len(self.browser.context.pages) > 1:
            await self.browser.close_tab()
        self.gate.writes.ledger = Ledger()  # each page is a job of its own
        self.site.routes = {"/": f"<!doctype html><body>{html}", **(routes or {})}
        await self.browser.goto(self.site.url)
        self.site.log.clear()
        return await self.look()

    async def look(self):
        await self.browser.settle()
        self.seen = await self.browser.observe()
        self.notices = self.browser.take_notices()
        return self.seen

    def element(self, name, **more):
        return find(Target(name=name, **more), self.seen)

    async def do(self, tool, target=None, **arguments):
        """A text target is a name."""
        target = Target(name=target) if isinstance(target, str) else target
        context = Context(self.browser, self.seen, self.browser.secrets, self.browser.workspace, self.files)
        with self.gate.acting(Action()):
            try:
                chosen = next(each for each in TOOLS if each.spec.name == tool)
                return await chosen.run(Call(tool=tool, target=target, arguments=arguments), context)
            finally:
                await self.look()


@asynccontextmanager
async def open_driver(**options):
    site, other = Server({}), Server({})
    secrets = Secrets({"PW": SECRET}, start_origin=site.url)
    approve = ["POST /approved", "DIALOG * message=Approved*"]
    gate = RunGate(site.url, allow=[f"localhost:{other.port}"], approve=approve, secrets=secrets)
    try:
        async with Browser.open(gate, BrowserOptions(**options), secrets=secrets) as browser:
            yield Driver(browser, gate, site, other)
    finally:
        site.close()
        other.close()


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def driver():
    async with open_driver() as opened:
        yield opened
