"""One page: its text, its picture and the boxes that tie them together.

Boxes are (left, top, right, bottom) from the top left corner of the upright page, in points for a PDF and
in pixels for a picture. Only `cite` and `original` refer to the page as the file shows it, which differs
where a scan or photo had to be turned.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

import numpy as np
import pypdfium2 as pdfium
from PIL import Image

from vlagent.documents import layout
from vlagent.documents.cache import PageCache
from vlagent.documents.content import Content
from vlagent.documents.evidence import Box, Evidence
from vlagent.documents.ocr import Phrase
from vlagent.documents.pdf import Pdf
from vlagent.documents.pictures import Pictures
from vlagent.documents.reading_pages import read_page
from vlagent.documents.turning import Turn

MAX_RENDERED = 25_000_000  # pixels


class Page:
    def __init__(self, file: Pdf | Pictures, number: int, cache: PageCache) -> None:
        self.number = number
        self._file, self._index, self._cache = file, number - 1, cache

    @property
    def size(self) -> tuple[float, float]:
        """Width and height."""
        return self._turn.size

    @cached_property
    def lines(self) -> list[list[Phrase]]:
        """In reading order. A line is a row of a table, or a line of one column of prose."""
        return layout.lines(self._content.phrases)

    @cached_property
    def phrases(self) -> list[Phrase]:
        return [phrase for line in self.lines for phrase in line]

    @property
    def text(self) -> str:
        return "\n".join("  ".join(phrase.text for phrase in line) for line in self.lines)

    @property
    def unread(self) -> list[Box]:
        """Where text is seen that could not be read."""
        return self._content.unread

    def image(
        self, scale: float = 1.0, *, longest_side: int | None = None, box: Box | None = None
    ) -> Image.Image:
        """The upright page, or a box of it, at `scale` pixels a unit or with that longest side."""
        left, top, right, bottom = box or (0, 0, *self.size)
        scale = self._bounded(longest_side / max(right - left, bottom - top, 1) if longest_side else scale)
        image = self._turn.image(self._file.render(self._index, scale))
        if box is None:
            return image
        low = np.clip(np.floor(np.array([left, top]) * scale), 0, np.array(image.size) - 1)
        high = np.clip(np.ceil(np.array([right, bottom]) * scale), low + 1, image.size)
        return image.crop((low[0], low[1], high[0], high[1]))

    def cite(self, box: Box, text: str = "") -> Evidence:
        """Evidence for a user: the box lies on the page as the file shows it."""
        left, top, right, bottom = (round(float(edge), 1) for edge in self._turn.back(box))
        return Evidence(self.number, (left, top, right, bottom), text)

    @cached_property
    def original_size(self) -> tuple[float, float]:
        return self._file.size(self._index)

    def original(self, *, longest_side: int) -> Image.Image:
        """The page as the file shows it, to draw `cite`'s boxes on. Reads no text."""
        return self._file.render(self._index, self._bounded(longest_side / max(self.original_size)))

    @contextmanager
    def pdfium(self) -> Iterator[pdfium.PdfPage | None]:
        """pdfium's page, or None for a picture. Close what you open from it before the block ends."""
        if isinstance(self._file, Pdf):
            with self._file.page(self._index) as page:
                yield page
        else:
            yield None

    @cached_property
    def _content(self) -> Content:
        return self._cache.get(self.number, lambda: read_page(self._file, self._index))

    @cached_property
    def _turn(self) -> Turn:
        return Turn(self._content.turn, self.original_size)

    def _bounded(self, scale: float) -> float:
        return min(scale, math.sqrt(MAX_RENDERED / math.prod(self.original_size)))
