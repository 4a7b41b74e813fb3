"""Reads a page from its text layer where that is sound, and from its pixels where not."""

import numpy as np

from vlagent.documents.content import Content
from vlagent.documents.ocr import Phrase, read_text
from vlagent.documents.pdf import Pdf
from vlagent.documents.pictures import Pictures


def read_page(file: Pdf | Pictures, index: int) -> Content:
    if isinstance(file, Pdf) and (layer := file.layer(index)).phrases:
        return layer
    scale = 2000 / max(file.size(index))
    found = read_text(np.array(file.render(index, scale)))
    return Content([Phrase(p.text, *(v / scale for v in (*p.box, p.size)), p.angle, p.score) for p in found])
