"""An open WebSocket. Each message of the page passes the gate; the server's go through as they are."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from wsproto import Connection, ConnectionType, events
from wsproto.utilities import LocalProtocolError

from vlagent.browser.proxy.pages import RECEIPT_NOTE, UNPROMPTED_NOTE, Receipts
from vlagent.browser.proxy.wire import BROKEN, LARGEST_UPLOAD, Wire
from vlagent.guard.gate import RunGate

Waiting = tuple[events.Message | events.CloseConnection, bool]  # and whether a heartbeat sent it


class Socket:
    def __init__(self, url: str, browser: Wire, server: Wire, gate: RunGate, receipts: Receipts) -> None:
        self._url, self._browser, self._server = "ws" + url.removeprefix("http"), browser, server
        self._gate, self._receipts = gate, receipts
        self._frames_in, self._frames_out = (
            Connection(ConnectionType.SERVER),
            Connection(ConnectionType.CLIENT),
        )
        self._parts: list[Any] = []  # all text, or all bytes
        self._queue: asyncio.Queue[Waiting | None] = asyncio.Queue()
        self._size = 0  # of the parts and the queue
        self._unprompted = False

    async def carry(self) -> None:
        """Until the page's side has ended, and each message that it sent has been decided."""
        async with asyncio.TaskGroup() as tasks:
            answers = tasks.create_task(self._pass_answers())
            tasks.create_task(self._listen())
            await self._judge()
            answers.cancel()
            self._browser.tcp.close()

    async def _pass_answers(self) -> None:
        with suppress(*BROKEN):
            data = self._server.take_unread()
            while data or (data := await self._server.stream.receive()):
                self._browser.stream.write(data)
                await self._browser.tcp.drain()
                data = b""
        self._browser.tcp.close()

    async def _listen(self) -> None:
        with suppress(*BROKEN):
            while self._size <= LARGEST_UPLOAD and (data := await self._browser.stream.receive()):
                self._frames_in.receive_data(data)
                for event in self._whole_events():
                    self._sort(event)
        self._queue.put_nowait(None)

    def _whole_events(self) -> Iterator[events.Event]:
        for event in self._frames_in.events():
            if not isinstance(event, events.Message):
                yield event
                continue
            self._parts.append(event.data)
            self._size += len(event.data)
            if event.message_finished:
                whole, self._parts = event.data[:0].join(self._parts), []
                yield events.Message(whole)

    def _sort(self, event: events.Event) -> None:
        if isinstance(event, events.Message) and isinstance(event.data, str) and self._take_note(event.data):
            self._size -= len(event.data)
        elif isinstance(event, events.Message | events.CloseConnection):  # a close may not overtake
            self._queue.put_nowait((event, self._unprompted))
            self._unprompted = False
        else:
            self._send(event)

    def _take_note(self, text: str) -> bool:
        """Whether it is a word from our script in the page, which no server may see."""
        if text == UNPROMPTED_NOTE:
            self._unprompted = True
        elif text.startswith(RECEIPT_NOTE):
            self._receipts.give(text)
        else:
            return False
        return True

    async def _judge(self) -> None:
        while waiting := await self._queue.get():
            event, unprompted = waiting
            if isinstance(event, events.CloseConnection):
                self._send(event)
                continue
            with suppress(Exception):  # refused, or it could not be recorded
                await self._forward(event, unprompted)
            self._size -= len(event.data)

    async def _forward(self, message: events.Message, unprompted: bool) -> None:
        write = await self._gate.check_message(self._url, message.data, unprompted)
        if not self._send(message):
            if write:
                await self._gate.withdraw(write, "the WebSocket had closed")
            return
        status = None
        try:
            await self._server.tcp.drain()
            status = None if self._server.tcp.ended else 101
        finally:
            if write:
                await self._gate.settle(write, status)

    def _send(self, event: events.Event) -> bool:
        try:
            self._server.stream.write(self._frames_out.send(event))
        except (*BROKEN, LocalProtocolError):
            return False
        return True
