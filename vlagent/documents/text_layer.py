"""Reads the text that a PDF page holds as characters."""

import ctypes
import math
from collections.abc import Iterator
from contextlib import closing

import numpy as np
import pypdfium2 as pdfium
from pypdfium2 import raw

from vlagent.documents.content import Content
from vlagent.documents.ocr import Phrase

GAP = 0.9  # in ems: a wider space than this ends a phrase


def read_layer(page: pdfium.PdfPage) -> Content:
    matrix = to_page(page)
    with closing(page.get_textpage()) as text:
        return Content(list(_phrases(text, matrix)))


def to_page(page: pdfium.PdfPage) -> pdfium.PdfMatrix:
    """From the PDF's own coordinates to those of the page as shown: cropped, rotated, and y downwards."""
    left, bottom, right, top = page.get_bbox()
    return pdfium.PdfMatrix(
        *{
            0: (1, 0, 0, -1, -left, top),
            90: (0, 1, 1, 0, -bottom, -left),
            180: (-1, 0, 0, 1, right, -bottom),
            270: (0, -1, -1, 0, top, right),
        }[page.get_rotation()]
    )


def _phrases(text: pdfium.PdfTextPage, matrix: pdfium.PdfMatrix) -> Iterator[Phrase]:
    letters, boxes, em = "", [], 0.0
    for index in range(text.count_chars()):
        letter = chr(raw.FPDFText_GetUnicode(text, index))
        if letter.isspace():
            letters = letters.rstrip() + " " if letters else ""
            continue
        box = matrix.on_rect(*text.get_charbox(index))
        if boxes and (abs(box[0] - boxes[-1][2]) > GAP * em or abs(box[3] - boxes[-1][3]) > 0.8 * em):
            yield _phrase(letters, boxes, em)
            letters, boxes = "", []
        if not boxes:
            m = raw.FS_MATRIX()
            raw.FPDFText_GetMatrix(text, index, ctypes.byref(m))
            em = raw.FPDFText_GetFontSize(text, index) * math.hypot(m.c, m.d)
        letters += letter
        boxes.append(box)
    if boxes:
        yield _phrase(letters, boxes, em)


def _phrase(letters: str, boxes: list, em: float) -> Phrase:
    corners = np.array(boxes)
    return Phrase(letters.strip(), *corners.min(0)[:2].tolist(), *corners.max(0)[2:].tolist(), 0.85 * em)
