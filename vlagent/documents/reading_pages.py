"""Reads a page from its text layer where that is sound, and from its pixels where not."""

from collections import Counter
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cache

import numpy as np
import pypdfium2 as pdfium
from pypdfium2 import raw

from vlagent.documents.content import Content
from vlagent.documents.evidence import Box, area, covered, scaled
from vlagent.documents.form_fields import read_fields
from vlagent.documents.ocr import Phrase
from vlagent.documents.ocr.scans import read_line, read_scan
from vlagent.documents.pdf import Pdf
from vlagent.documents.pictures import Pictures
from vlagent.documents.text_layer import MISMAPPED, UNKNOWN, read_layer
from vlagent.documents.turning import Turn

SCAN_PIXELS = 6_000_000  # A4 at 250 dpi
FEW_PAGES = 5  # an invoice or a letter: even its logo is worth reading
FEW_LETTERS = 500
CHECKED_SCALE = 2.5


def read_page(file: Pdf | Pictures, index: int) -> Content:
    width, height = file.size(index)
    scale = (SCAN_PIXELS / (width * height)) ** 0.5
    if isinstance(file, Pictures):
        return _scan(file, index, min(1.0, scale), [])
    with file.page(index) as page:
        fonts, fields = read_layer(page), list(read_fields(page))
        letters = sum(len(phrase.text) for phrases in fonts.values() for phrase in phrases)
        short = file.count <= FEW_PAGES
        pictures, curves = _graphics(page) if short or letters < FEW_LETTERS else (0, 0)
    # Letters may be in a picture, or drawn as curves.
    more = pictures > (0.003 if short else 0.2) or curves > (100 if short else 3000) or not letters
    unsound = _unsound(file, index, fonts)
    sound = [phrase for phrases in fonts.values() for phrase in phrases if phrase not in unsound] + fields
    turn = Turn(-_direction(sound), (width, height))
    if not (more or unsound):
        return _turned(Content(sound), turn)
    if pictures > 0.3 and letters < FEW_LETTERS / 5 and not fields and not unsound:
        return _stamped_scan(file, index, scale, sound)
    seen = _scan(file, index, scale, sound)
    lost = [p.box for p in unsound if not _lies_under(p.box, [*seen.unread, *(s.box for s in seen.phrases)])]
    if not sound:
        return replace(seen, unread=seen.unread + ([] if seen.turn else lost))
    # A detected box is so loose around small print that the scan may not see that it is known.
    boxes = [phrase.box for phrase in sound]
    new = [phrase for phrase in seen.phrases if not _lies_under(phrase.box, boxes)]
    return _turned(Content(sound + new, seen.unread + lost), turn)


def _scan(file: Pdf | Pictures, index: int, scale: float, known: list[Phrase]) -> Content:
    pixels = np.array(file.render(index, scale))
    if pixels.min() == pixels.max():
        return Content([])
    return read_scan(pixels, [scaled(phrase.box, scale) for phrase in known]).scaled(1 / scale)


def _stamped_scan(file: Pdf, index: int, scale: float, stamp: list[Phrase]) -> Content:
    """A stamp or a page number says nothing of which way up the scan under it is."""
    seen = _scan(file, index, scale, [])
    stamp = _turned(Content(stamp), Turn(seen.turn, file.size(index))).phrases
    boxes = [phrase.box for phrase in stamp]
    phrases = [phrase for phrase in seen.phrases if not _lies_under(phrase.box, boxes)]
    return Content(phrases + stamp, [box for box in seen.unread if not _lies_under(box, boxes)], seen.turn)


def _lies_under(box: Box, others: list[Box]) -> bool:
    return sum(covered(box, other) for other in others) > 0.4


def _graphics(page: pdfium.PdfPage) -> tuple[float, int]:
    """The share of the page under pictures, and the number of segments in its intricate paths."""
    pictures, curves = 0.0, 0
    for part in page.get_objects():
        if part.type == raw.FPDF_PAGEOBJ_IMAGE:
            pictures += _area_of(part)
        elif part.type == raw.FPDF_PAGEOBJ_PATH and (segments := raw.FPDFPath_CountSegments(part)) > 8:
            curves += segments
    width, height = page.get_size()
    return pictures / area((0, 0, width, height)), curves


def _area_of(picture: pdfium.PdfObject) -> float:
    """A picture's matrix maps the unit square, through the forms that contain it."""
    size, part = 1.0, picture
    while part is not None:
        matrix = part.get_matrix()
        size *= abs(matrix.a * matrix.d - matrix.b * matrix.c)
        part = part.container
    return size


def _unsound(file: Pdf, index: int, fonts: dict[str, list[Phrase]]) -> set[Phrase]:
    """Phrases whose characters are not the ones drawn. One line of each font is compared with its pixels."""
    pixels = cache(lambda: np.array(file.render(index, scale)))
    scale = min(CHECKED_SCALE, 2500 / max(file.size(index)))
    unsound = set()
    for font, phrases in fonts.items():
        sample = max(phrases, key=lambda phrase: (phrase.angle == 0) * len(phrase.text))
        if font not in file.sound_fonts and sample.angle == 0 and len(sample.text) >= 8:
            seen = read_line(pixels(), scaled(sample.box, scale))
            file.sound_fonts[font] = not seen or _agree(seen, sample.text)
        unsound |= {p for p in phrases if not file.sound_fonts.get(font, True) or _has_gaps(p.text)}
    return unsound


def _agree(seen: str, text: str) -> bool:
    seen, text = ("".join(filter(str.isalnum, line.casefold())) for line in (seen, text))
    matched = SequenceMatcher(None, seen, text, autojunk=False).get_matching_blocks()
    return sum(block.size for block in matched if block.size > 1) >= 0.4 * len(seen) or len(seen) < 6


def _has_gaps(text: str) -> bool:
    """One unknown sign is a bullet or an icon."""
    return text.count(UNKNOWN) > max(2, 0.2 * len(text)) or bool(MISMAPPED.search(text))


def _direction(phrases: list[Phrase]) -> float:
    """The quarter turn at which most of the text stands, as a table set sideways does."""
    letters = Counter[float]()
    for phrase in phrases:
        letters[90 * round(phrase.angle / 90)] += len(phrase.text)
    return next((angle for angle, count in letters.items() if count > 0.85 * letters.total()), 0.0)


def _turned(content: Content, turn: Turn) -> Content:
    phrases = []
    for phrase in content.phrases:
        if text := phrase.text.strip(f"{UNKNOWN} "):
            angle = (phrase.angle + turn.degrees + 180) % 360 - 180
            box = turn.box(phrase.box) if turn.degrees else phrase.box
            phrases.append(Phrase(text, *box, phrase.size, angle, phrase.score))
    return replace(content, phrases=phrases, unread=list(map(turn.box, content.unread)), turn=turn.degrees)
