"""Chooses what the reading model sees: one region at a readable size, and the text of the best passages."""

from statistics import median
from typing import NamedTuple

import numpy as np
from PIL import Image

from vlagent.documents.evidence import Box, area
from vlagent.documents.page import Page
from vlagent.documents.search import Passage

TILE = 512
READABLE = 7  # pixels that a letter needs in height
MARGIN = 3  # letter heights around a passage, for a heading or a figure's edge
MOSTLY_PICTURE = 0.08  # the share of a page under text, below which all of it is shown


class View(NamedTuple):
    image: Image.Image
    longest_side: int
    box: Box

    @property
    def is_blank(self) -> bool:
        """White paper."""
        return int(np.min(self.image.getextrema())) > 245


def view_of(page: Page, passage: Passage | None) -> View:
    width, height = page.size
    box: Box = (0, 0, width, height)
    if passage is None:
        return View(page.image(longest_side=2 * TILE), TILE, box)
    letter = median(phrase.size for number in passage.lines for phrase in page.lines[number])
    if not is_mostly_picture(page):
        left, top, right, bottom = passage.box
        margin = MARGIN * letter
        # A tile is square, so a flat region may as well take in more lines.
        tall = max(margin, ((right - left) / 2 - (bottom - top)) / 2)
        box = (
            max(0, left - margin),
            max(0, top - tall),
            min(width, right + margin),
            min(height, bottom + tall),
        )
    side = TILE if letter * TILE / max(box[2] - box[0], box[3] - box[1]) >= READABLE else 2 * TILE
    return View(page.image(longest_side=2 * TILE, box=box), side, box)


def is_mostly_picture(page: Page) -> bool:
    return sum(area(phrase.box) for phrase in page.phrases) < MOSTLY_PICTURE * area((0, 0, *page.size))


def has_graphics(page: Page) -> bool:
    """Whether anything but text and plain paper is on the page."""
    scale = TILE / max(page.size)
    inked = np.array(page.image(scale)).min(axis=2) < 200
    for phrase in page.phrases:
        inked[phrase.scaled(scale).area(margin=2)] = False
    return bool(inked.mean() > 0.005)


def context_of(passages: list[Passage]) -> str:
    """In the document's order, and no line twice."""
    lines = (
        line for p in sorted(passages, key=lambda p: (p.page, p.lines.start)) for line in p.text.split("\n")
    )
    return "\n".join(dict.fromkeys(lines))
