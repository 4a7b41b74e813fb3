"""Reads a run's sources afresh, for the reviewer. What the run itself wrote is no source."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from vlagent.browser.absent import NoBrowser
from vlagent.browser.workspace import uploadable
from vlagent.documents.loading import is_document, open_document
from vlagent.documents.ocr.phrase import Phrase
from vlagent.errors import ToolError
from vlagent.toolbox.context import Context
from vlagent.toolbox.documents import off_the_loop
from vlagent.toolbox.text_files import text_of

MOST_PAGES = 4  # of a site; the last that the run saw
LONGEST_TEXT = 200_000
_ROWS_A_PAGE = 60
_LETTER, _ROW = 5.0, 15.0  # the width and height, in points, at which a text is laid out
_BETWEEN_CELLS = re.compile(r" \| |\t+| {2,}")


@dataclass
class Source:
    name: str
    pages: dict[int, list[Phrase]]
    text: str


async def sources_of(context: Context) -> list[Source]:
    sources = []
    for file in _files(context):
        try:
            sources.append(await off_the_loop(from_file, file))
        except ToolError as error:
            context.to_check.append(f"the reviewer could not read {file.name}: {error}")
    for url in [] if isinstance(context.browser, NoBrowser) else _addresses(context):
        with suppress(ToolError):
            async with context.browser.aside():  # in a tab of its own, so a filled form stays as it is
                await context.browser.goto(context.secrets.unmask(url))
                await context.browser.settle()
                sources.append(from_text(url, (await context.browser.observe("never")).text))
    return sources


def from_file(file: Path) -> Source:
    if is_document(file):
        with open_document(file) as document:
            read = [(page.number, page.phrases, page.text) for page in document]
        return Source(file.name, {n: own for n, own, _ in read}, "\n".join(text for *_, text in read))
    text = text_of(file, LONGEST_TEXT)
    if file.suffix.lower() == ".csv":
        with suppress(csv.Error):
            text = "\n".join(map(" | ".join, csv.reader(text.splitlines(), csv.Sniffer().sniff(text, ",;"))))
    return from_text(file.name, text)


def from_text(name: str, text: str) -> Source:
    """Lays the text out in rows and columns, since values are found by where their labels stand."""
    text = text[:LONGEST_TEXT]
    rows = [_BETWEEN_CELLS.split(line.strip()) for line in text.splitlines()]
    pages = (rows[start : start + _ROWS_A_PAGE] for start in range(0, len(rows), _ROWS_A_PAGE))
    return Source(name, {number: list(_laid_out(page)) for number, page in enumerate(pages, 1)}, text)


def _laid_out(rows: list[list[str]]) -> Iterator[Phrase]:
    widths: dict[int, int] = {}
    for cells in (cells for cells in rows if len(cells) > 1):
        widths |= {at: max(widths.get(at, 0), len(cell)) for at, cell in enumerate(cells)}
    for number, cells in enumerate(rows):
        left, top = 50.0, 50 + _ROW * number
        for at, cell in enumerate(cells):
            if cell:
                yield Phrase(cell, left, top, left + _LETTER * len(cell), top + 2 * _LETTER, 2 * _LETTER)
            left += _LETTER * (widths.get(at, 0) + 5)


def _files(context: Context) -> list[Path]:
    """Those that were given or downloaded, and those of the workspace that a tool has read."""
    calls = [step.decision.call for step in context.steps if not step.error]
    named = [call.arguments.get("path") for call in calls if call.tool == "read_file"]
    cited = " ".join(line for step in context.steps for line in (*step.evidence, *step.to_check))
    named += [file.name for file in context.workspace.glob("*") if is_document(file) and file.name in cited]
    written = {(context.workspace / c.arguments["path"]).resolve() for c in calls if c.tool == "write_file"}
    files = [*context.files]
    for name in (*map(str, context.downloads), *named):
        with suppress(ToolError):
            files.append(uploadable(str(name), context.workspace, context.files))
    return [file for file in dict.fromkeys(files) if file.resolve() not in written]


def _addresses(context: Context) -> list[str]:
    """A page that a write led to shows what was written, unless that write only signed in."""
    steps = context.steps
    seen = [*(step.observation.url for step in steps), context.observation.url]
    echoes = {
        url
        for step, url in zip(steps, seen[1:], strict=True)
        if any(not getattr(write, "signs_in", False) for write in step.writes)
    }
    latest_first = dict.fromkeys(
        url for url in reversed(seen) if url.startswith("http") and url not in echoes
    )
    return list(latest_first)[:MOST_PAGES]
