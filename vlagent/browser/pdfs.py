"""The PDFs that tabs show. Chromium's viewer does not hand them over, so the proxy keeps a copy.

Asking the server again could repeat a write, or find that the link worked only once.
"""

import asyncio
import base64
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from email.message import Message
from pathlib import Path
from urllib.parse import unquote, urldefrag, urlsplit

import h11
from playwright.async_api import Error, Frame, Page

from vlagent.browser.workspace import new_file
from vlagent.errors import ToolError
from vlagent.guard.request import Request

Head = h11.Response | h11.InformationalResponse

LARGEST = 100 * 2**20  # bytes, of one PDF and of all that are kept
ARRIVAL_SECONDS = 120.0
BLOB_SECONDS = 2.0
_READ_BLOB = """async ([url, largest]) => {
    const blob = await (await fetch(url)).blob(), reader = new FileReader();
    if (blob.size > largest) return null;
    await new Promise((done) => { reader.onloadend = done; reader.readAsDataURL(blob); });
    return reader.result.split(",")[1];
}"""
_TOO_LARGE = f"is over {LARGEST >> 20} MB"


@dataclass(eq=False)
class Pdf:
    name: str
    encoding: str = ""
    blob: Frame | None = None  # the frame that shows it, if a script made it
    data: bytearray = field(default_factory=bytearray)
    fault: str = ""
    arrived: asyncio.Event = field(default_factory=asyncio.Event)
    file: Path | None = None

    async def save(self, workspace: Path, mask: Callable[[str], str]) -> Path:
        """Its file in the workspace, which is written on first use."""
        if not (self.file and self.file.is_file()):
            data = await (self._from_blob(self.blob) if self.blob else self._from_server())
            self.file = new_file(workspace, mask(self.name))
            self.file.write_bytes(data)
        return self.file

    async def _from_server(self) -> bytes:
        try:
            await asyncio.wait_for(self.arrived.wait(), ARRIVAL_SECONDS)
        except TimeoutError:
            raise self._unreadable("is still loading") from None
        if self.fault:
            raise self._unreadable(self.fault)
        if self.encoding in ("", "identity"):
            return bytes(self.data)
        try:
            data = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(self.data, LARGEST + 1)
        except zlib.error:
            raise self._unreadable(f"came compressed as {self.encoding}") from None
        if len(data) > LARGEST:
            raise self._unreadable(_TOO_LARGE)
        return data

    async def _from_blob(self, frame: Frame) -> bytes:
        try:
            reading = frame.evaluate(_READ_BLOB, [urldefrag(frame.url).url, LARGEST])
            encoded = await asyncio.wait_for(reading, ARRIVAL_SECONDS)
        except (Error, TimeoutError):
            raise self._unreadable("was withdrawn by its page") from None
        if encoded is None:
            raise self._unreadable(_TOO_LARGE)
        return base64.b64decode(encoded)

    def _unreadable(self, why: str) -> ToolError:
        return ToolError(f"the PDF on show {why}; download it instead")


class Pdfs:
    def __init__(self) -> None:
        self.shown: list[Pdf] = []  # in the active tab, when it was last observed
        self._by_url: dict[str, Pdf] = {}

    @contextmanager
    def copying(self, request: Request, head: Head) -> Iterator[Callable[[bytes], None]]:
        """Gives the function that takes each piece of an answer's body."""
        pdf = None
        if request.is_navigation and head.status_code not in (204, 304):  # those leave what was there
            headers = _content_headers(head)
            if headers.get_content_disposition() != "attachment":
                self._by_url.pop(_key(request.url), None)
                if headers.get_content_type() == "application/pdf":
                    pdf = Pdf(_name(request.url, headers), headers.get("content-encoding", "").lower())
        if pdf is None:
            yield lambda piece: None
            return
        self._by_url[_key(request.url)] = pdf
        try:
            yield lambda piece: self._add(pdf, piece)
        except BaseException:
            pdf.fault = pdf.fault or "did not arrive whole"
            raise
        finally:
            pdf.arrived.set()

    async def look(self, page: Page) -> None:
        """Note the PDFs in the tab and its frames."""
        frames = {_key(frame.url): frame for frame in reversed(page.frames)}
        for url, frame in frames.items():
            if url.startswith("blob:") and url not in self._by_url:
                with suppress(Error, TimeoutError):
                    kind = await asyncio.wait_for(frame.evaluate("document.contentType"), BLOB_SECONDS)
                    if kind == "application/pdf":
                        self._by_url[url] = Pdf("document.pdf", blob=frame)
        self.shown = [self._by_url[url] for url in frames if url in self._by_url]

    def _add(self, pdf: Pdf, piece: bytes) -> None:
        if pdf.fault:
            return
        pdf.data += piece
        if len(pdf.data) > LARGEST:
            pdf.fault, pdf.data = _TOO_LARGE, bytearray()
        kept = sum(len(each.data) for each in self._by_url.values())
        for oldest in self._by_url.values():
            if kept <= LARGEST:
                break
            kept -= len(oldest.data)
            oldest.fault, oldest.data = oldest.fault or "was opened too long ago", bytearray()


def _key(url: str) -> str:
    """The proxy sees a tunnel's default port, which a tab's address leaves out."""
    return re.sub(r"^(https://[^/]+):443/", r"\1/", urldefrag(url).url)


def _content_headers(head: Head) -> Message:
    headers = Message()
    for name, value in head.headers:
        if name.startswith(b"content-"):
            headers[name.decode()] = value.decode(errors="replace")
    return headers


def _name(url: str, headers: Message) -> str:
    name = headers.get_filename() or unquote(urlsplit(url).path.rpartition("/")[2]) or "document"
    return name if name.lower().endswith(".pdf") else f"{name}.pdf"
