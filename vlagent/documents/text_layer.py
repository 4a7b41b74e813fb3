"""Reads the text that a PDF page holds as characters."""

import ctypes
import math
import re
import unicodedata
from collections import deque
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field

import pypdfium2 as pdfium
from pypdfium2 import raw

from vlagent.documents.evidence import Box, around, covered
from vlagent.documents.ocr import Phrase

GAP = 0.9  # in ems: a wider space than this ends a phrase
UNKNOWN = "\ufffd"
_ACCENTS = dict(zip("´`¨ˆ˜ˇ˚", "\u0301\u0300\u0308\u0302\u0303\u030c\u030a", strict=True))
_LEFTWARD = "\u0590-\u065f\u066e-\u06ef\ufb1d-\ufdff\ufe70-\ufefc"  # without the digits
_RIGHT_TO_LEFT = re.compile(f"[{_LEFTWARD}][{_LEFTWARD} ]*(?<! )")
MISMAPPED = re.compile(
    f"[{_LEFTWARD}][\u02b0-\u03ff]|[\u02b0-\u03ff][{_LEFTWARD}]"
)  # glyph numbers in a word
_LIGATURES = re.compile("[\ufb00-\ufdff\ufe70-\ufefc]+")  # and the joined forms of Arabic letters


@dataclass
class _Run:
    """Characters that follow each other on a line."""

    font: str
    em: float
    angle: float
    letters: list[str] = field(default_factory=list)
    boxes: list[Box] = field(default_factory=list)  # one for each letter; a space repeats the last

    def reaches(self, box: Box) -> bool:
        last = self.boxes[-1]
        across = max(box[0] - last[2], last[0] - box[2])
        down = max(box[1] - last[3], last[1] - box[3])
        if 10 < abs(self.angle) % 90 < 80:
            return max(across, down) < GAP * self.em
        along, aside, edge = (down, across, 0) if 45 < abs(self.angle) < 135 else (across, down, 1)
        # A comma and a quotation mark do not overlap, but two lines' letters are further apart.
        shift = min(abs(box[edge] - last[edge]), abs(box[edge + 2] - last[edge + 2]))
        return along < GAP * self.em and (aside < 0 or shift < 0.7 * self.em)

    def add(self, letter: str, box: Box) -> None:
        accented = self.letters and self.letters[-1] in _ACCENTS and letter.isalpha()
        if accented and box[0] < self.boxes[-1][2] - 0.05 * self.em:
            letter = letter.replace("ı", "i") + _ACCENTS[self.letters.pop()]  # TeX draws them apart
            box = around([box, self.boxes.pop()])
        self.letters.append(letter)
        self.boxes.append(box)

    def phrase(self) -> Phrase:
        text = self._logical().encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        text = _LIGATURES.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
        text = " ".join(unicodedata.normalize("NFC", text).split())
        return Phrase(text, *around(self.boxes), 0.85 * self.em, self.angle)

    def _logical(self) -> str:
        """Arabic and Hebrew are often stored in the order drawn, which is backwards."""
        letters = self.letters.copy()
        for found in _RIGHT_TO_LEFT.finditer("".join(letter[0] for letter in letters)):
            start, end = found.span()
            if self.boxes[start][0] <= self.boxes[end - 1][0]:
                letters[start:end] = reversed(letters[start:end])
        return "".join(letters)


def read_layer(page: pdfium.PdfPage) -> dict[str, list[Phrase]]:
    """The phrases on the page, by the name of the font that they start in."""
    fonts: dict[str, list[Phrase]] = {}
    drawn: dict[str, deque[Box]] = {}
    sheet = (0, 0, page.get_width(), page.get_height())
    with closing(page.get_textpage()) as text:
        for run in _runs(text, to_page(page)):
            phrase = run.phrase()
            alike = drawn.setdefault(phrase.text, deque(maxlen=20))
            twice = any(covered(phrase.box, box) > 0.7 for box in alike)  # for boldness, or as a shadow
            if covered(phrase.box, sheet) > 0 and not twice:
                alike.append(phrase.box)
                fonts.setdefault(run.font, []).append(phrase)
    return fonts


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


def _runs(text: pdfium.PdfTextPage, matrix: pdfium.PdfMatrix) -> Iterator[_Run]:
    run = None
    handle, (a, b, c, d, e, f) = text.raw, matrix.get()
    left, right, bottom, top = edges = [ctypes.c_double() for _ in range(4)]
    for index in range(text.count_chars()):
        letter = _letter(raw.FPDFText_GetUnicode(handle, index))
        if letter.isspace():
            if run and not _is_false_space(text, index, run.em):
                run.add(" ", run.boxes[-1])
            continue
        # The helpers of pypdfium2 would take three times as long here.
        raw.FPDFText_GetCharBox(handle, index, *edges)
        x0, x1 = a * left.value + c * bottom.value + e, a * right.value + c * top.value + e
        y0, y1 = b * left.value + d * bottom.value + f, b * right.value + d * top.value + f
        box = min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)
        if run is None or not run.reaches(box):
            if run:
                yield run
            run = _start(handle, index, matrix, box)
        run.add(letter, box)
    if run:
        yield run


def _is_false_space(text: pdfium.PdfTextPage, index: int, em: float) -> bool:
    """pdfium makes up spaces, and does so even between letters that touch where the text is scaled."""
    if not raw.FPDFText_IsGenerated(text, index) or index + 1 == text.count_chars():
        return False
    before, after = (text.get_charbox(index + step, loose=True) for step in (-1, 1))
    return (
        abs(after[0] - before[2]) < 0.05 * em and after[2] > after[0] and abs(after[1] - before[1]) < 0.1 * em
    )


def _letter(code: int) -> str:
    if code in (0x02, 0xAD, 0xFFFE):  # a hyphen at the end of a line
        return "-"
    if (
        code > 0x10FFFF
        or 0xE000 <= code <= 0xF8FF
        or 0x7F <= code < 0xA0
        or (code < 32 and code not in b"\t\r\n")
    ):
        return UNKNOWN
    return chr(code)


def _start(text: raw.FPDF_TEXTPAGE, index: int, page: pdfium.PdfMatrix, box: Box) -> _Run:
    raw.FPDFText_GetMatrix(text, index, own := raw.FS_MATRIX())
    matrix = pdfium.PdfMatrix.from_raw(own).multiply(page)
    size = raw.FPDFText_GetFontSize(text, index)
    em = abs(size) * math.hypot(matrix.c, matrix.d)
    drawn = max(box[2] - box[0], box[3] - box[1])
    raw.FPDFText_GetFontInfo(text, index, name := ctypes.create_string_buffer(128), len(name), None)
    angle = round(math.degrees(math.atan2(-matrix.b * size, matrix.a * size)), 1) + 0.0
    # Bitmap fonts state no true size.
    return _Run(name.value.decode("latin-1"), em if em > 0.5 * drawn else 1.4 * drawn, angle)
