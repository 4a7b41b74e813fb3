"""Hears what a person does in each tab and frame, through DevTools sessions that no page can reach."""

import asyncio
import json
import time
import uuid
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from playwright.async_api import CDPSession, Error, Frame, Page
from pydantic import BaseModel

from vlagent.browser.frames import perception_script

WORLD = "vlagent-watch"
_ASKED_FOR = (
    "typed",
    "address_bar",
    "auto_bookmark",
    "generated",
    "keyword",
)  # how a person opens an address


class Deed(BaseModel):
    """A report of person.js, or a move that was made with the browser's own controls."""

    kind: str
    time: float
    origin: str = ""
    text: str = ""  # what was typed or chosen; a key, address, path or mouse button
    secret: str = ""  # "password" or "code"
    left: str = ""  # the address that a `goto` or `back` went from
    count: int = 1  # of files
    point: tuple[float, float] | None = None
    sight: str | None = None  # the frame just before, and the control; None when the last deed goes on
    opener: str | None = None  # a sight whose control the pointer came over, to open a menu
    moved: str | None = None  # a later sight whose control is the one meant


Heard = Callable[[Page, Deed, Awaitable[None] | None], None]


class Listener:
    """`heard` gets each deed in order, with any work that must end before the deed is complete."""

    def __init__(self, page: Page, heard: Heard) -> None:
        self._page, self._heard = page, heard
        self._names = {name: f"v{uuid.uuid4().hex}" for name in ("binding", "ask", "answer")}
        self._sessions: dict[Frame, CDPSession] = {}
        self._attaching = asyncio.Lock()
        self._entries: list[int] = []  # the tab's history, as ids
        self._position, self._url = -1, ""
        self._by_script = False  # the move through the history that is under way

    async def start(self) -> None:
        self._page.on("framenavigated", self._on_navigated)
        with suppress(Error):  # a tab that only starts a download closes at once
            for frame in self._page.frames:
                await self._attach(frame)
            await self._explain(Deed(kind="", time=0))

    async def _on_navigated(self, frame: Frame) -> None:
        if frame.parent_frame:
            await self._attach(frame)
        elif frame in self._sessions:
            deed = Deed(kind="", time=time.time())
            self._heard(self._page, deed, asyncio.create_task(self._explain(deed)))

    async def _attach(self, frame: Frame) -> None:
        """A frame from another site is in another process, and needs a session of its own."""
        async with self._attaching:
            with suppress(Error, KeyError):
                await self._sessions[frame].send("Page.getFrameTree")
                return
            with suppress(Error):  # it shares its parent's process, or has gone
                session = await self._page.context.new_cdp_session(frame)
                self._sessions[frame] = session
                await self._install(session)

    async def _install(self, session: CDPSession) -> None:
        worlds: dict[str, int] = {}  # by frame

        def note_world(event: dict[str, Any]) -> None:
            if event["context"]["name"] == WORLD:
                worlds[event["context"]["auxData"]["frameId"]] = event["context"]["id"]

        async def follow_chooser(event: dict[str, Any]) -> None:
            with suppress(Error, KeyError):
                node = {
                    "backendNodeId": event["backendNodeId"],
                    "executionContextId": worlds[event["frameId"]],
                }
                found = (await session.send("DOM.resolveNode", node))["object"]["objectId"]
                listen = {"objectId": found, "functionDeclaration": "function () { listenTo(this); }"}
                await session.send("Runtime.callFunctionOn", listen)

        session.on("Runtime.executionContextCreated", note_world)
        session.on("Runtime.bindingCalled", lambda event: self._on_report(session, event))
        session.on("Page.fileChooserOpened", follow_chooser)
        await session.send("Page.enable", {"enableFileChooserOpenedEvent": True})
        await session.send("Runtime.enable")
        await session.send(
            "Runtime.addBinding", {"name": self._names["binding"], "executionContextName": WORLD}
        )
        for script in (
            {"source": f"{perception_script()};{self._source('page.js')}", "includeCommandLineAPI": True},
            {"source": self._source("person.js"), "worldName": WORLD},
        ):
            await session.send("Page.addScriptToEvaluateOnNewDocument", script | {"runImmediately": True})

    def _source(self, name: str) -> str:
        script = Path(__file__).with_name(name).read_text(encoding="utf-8")
        return f"(\n{script})({json.dumps(self._names)})"

    def _on_report(self, session: CDPSession, event: dict[str, Any]) -> None:
        if event["name"] != self._names["binding"]:
            return
        deed = Deed.model_validate(json.loads(event["payload"]))
        if deed.kind == "scripted":
            self._by_script = True
        elif deed.kind == "upload":
            finding = asyncio.create_task(_find_file(session, event["executionContextId"], deed))
            self._heard(self._page, deed, finding)
        else:
            self._heard(self._page, deed, None)

    async def _explain(self, deed: Deed) -> None:
        """Make it a `goto` or `back` if the browser's history says that a person moved, not a page."""
        try:
            history = await self._sessions[self._page.main_frame].send("Page.getNavigationHistory")
        except (Error, KeyError):
            return
        position, entries = history["currentIndex"], [entry["id"] for entry in history["entries"]]
        entry = history["entries"][position]
        if entry["id"] not in self._entries:
            deed.kind = "goto" if entry["transitionType"] in _ASKED_FOR else ""
        elif position != self._position:
            deed.kind = "" if self._by_script else "back" if position == self._position - 1 else "goto"
            self._by_script = False
        deed.text = entry["url"] if entry["id"] in self._entries else entry["userTypedURL"] or entry["url"]
        deed.kind = deed.kind if deed.text.startswith("http") else ""
        deed.left = self._url
        self._entries, self._position, self._url = entries, position, entry["url"]


async def _find_file(session: CDPSession, world: int, deed: Deed) -> None:
    """A page knows only a file's name. That must do if the page has gone by now."""
    with suppress(Error, KeyError):
        file = await session.send("Runtime.evaluate", {"expression": "chosenFile", "contextId": world})
        deed.text = (await session.send("DOM.getFileInfo", {"objectId": file["result"]["objectId"]}))["path"]
