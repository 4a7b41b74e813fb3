"""Cuts a page into overlapping runs of lines, short enough for a small model to read."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from vlagent.documents.evidence import Box, around
from vlagent.documents.page import Page

LETTERS = 600
OVERLAP = 150


@dataclass(frozen=True)
class Passage:
    source: str  # the document's name
    page: int
    box: Box  # on the upright page
    text: str
    lines: range  # of `Page.lines`


def passages_of(page: Page, source: str = "") -> Iterator[Passage]:
    texts = page.text.split("\n") if page.lines else []
    start = 0
    while start < len(texts):
        end = _reach(texts, start, LETTERS)
        if _reach(texts, end, OVERLAP) == len(texts):
            end = len(texts)
        box = around(phrase.box for line in page.lines[start:end] for phrase in line)
        yield Passage(source, page.number, box, unhyphenated("\n".join(texts[start:end])), range(start, end))
        start = end if end == len(texts) else _reach(texts, start, LETTERS - OVERLAP)


def unhyphenated(text: str) -> str:
    return re.sub(r"(?<=[a-zß-ÿ])-\n(?=[a-zß-ÿ])", "", text)


def _reach(lines: list[str], start: int, letters: int) -> int:
    """The end of the lines from `start` that hold about so many letters."""
    end = start
    while end < len(lines) and letters > 0:
        letters -= len(lines[end]) + 1
        end += 1
    return end
