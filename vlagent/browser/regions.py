"""Finds what is drawn on a canvas, which has no nodes, from the screenshot's pixels."""

import numpy as np
from PIL import Image

from vlagent.browser.crops import cut
from vlagent.core import Box

MOST_REGIONS = 24
_CONTRAST = 24  # in any channel, from the background
_LEAST_SIDE = 5
_LETTER_HEIGHT = 40


def drawn_regions(screenshot: Image.Image, canvas: Box) -> list[Box]:
    """The largest things that stand out from the canvas's commonest colour, in reading order."""
    import cv2  # slow to load, and most pages have no canvas

    pixels = np.asarray(cut(screenshot, canvas)).astype(np.int32)
    colours, counts = np.unique(pixels[::3, ::3] @ (65536, 256, 1), return_counts=True)
    background = tuple(int(colours[counts.argmax()]).to_bytes(3))
    ink = (np.abs(pixels - background).max(axis=2) > _CONTRAST).astype(np.uint8)
    height, width = ink.shape
    stats = cv2.connectedComponentsWithStats(ink)[2][1:]
    largest = stats[np.argsort(-stats[:, cv2.CC_STAT_AREA], kind="stable")[: 20 * MOST_REGIONS]]
    # What spans the canvas is a frame, a grid or axes.
    parts = [Box(*map(int, row[:4])) for row in largest if row[2] < 0.95 * width or row[3] < 0.95 * height]
    boxes = [box for box in _joined(parts) if min(box.width, box.height) >= _LEAST_SIDE]
    boxes = sorted(boxes, key=lambda box: -box.width * box.height)[:MOST_REGIONS]
    left, top = max(int(canvas.x), 0), max(int(canvas.y), 0)
    return [box._replace(x=box.x + left, y=box.y + top) for box in _in_reading_order(boxes)]


def _joined(parts: list[Box]) -> list[Box]:
    """Letters become labels, and a label joins the outline that is drawn closely around it."""
    labels: list[tuple[Box, Box]] = []  # each with its last letter
    for part in sorted(parts):
        at = next((at for at, (label, last) in enumerate(labels) if _continues(label, last, part)), None)
        if at is None:
            labels.append((part, part))
        else:
            labels[at] = _union(labels[at][0], part), part
    boxes = list(dict.fromkeys(label for label, _ in labels))
    held = {outer: [box for box in boxes if box != outer and _union(outer, box) == outer] for outer in boxes}
    captions = {inner[0] for outer, inner in held.items() if len(inner) == 1 and _fills(inner[0], outer)}
    return [box for box in boxes if box not in captions]


def _continues(label: Box, last: Box, part: Box) -> bool:
    height = max(label.height, part.height)
    if height > _LETTER_HEIGHT or max(last.width, part.width) > 4 * height:
        return False
    across = part.x - label.x - label.width
    down = max(part.y - label.y - label.height, label.y - part.y - part.height)
    # Things of one size are a row of tiles, unless they are as close as the letters of a word.
    are_tiles = (last.width, last.height) == (part.width, part.height) and part.width >= max(0.9 * height, 12)
    return not are_tiles and across <= 0.6 * height and down <= (0.25 * height if across < 0 else -1)


def _fills(inner: Box, outer: Box) -> bool:
    return inner.height >= 0.15 * outer.height and outer.height <= 3 * _LETTER_HEIGHT


def _union(a: Box, b: Box) -> Box:
    x, y = min(a.x, b.x), min(a.y, b.y)
    return Box(x, y, max(a.x + a.width, b.x + b.width) - x, max(a.y + a.height, b.y + b.height) - y)


def _in_reading_order(boxes: list[Box]) -> list[Box]:
    lines: list[list[Box]] = []
    for box in sorted(boxes, key=lambda box: box.y):
        if lines and box.y < lines[-1][0].y + lines[-1][0].height / 2:
            lines[-1].append(box)
        else:
            lines.append([box])
    return [box for line in lines for box in sorted(line)]
