"""Extracted values as one HTML file, with each value's box drawn on its page."""

import base64
import io
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from vlagent.documents.extraction.results import Extracted, Value
from vlagent.documents.loading import DocumentSource, open_document
from vlagent.errors import UsageError
from vlagent.report.writing import write_html
from vlagent.spreadsheets import plain

_LONGEST_SIDE = 1400


class Shown(NamedTuple):
    number: int
    picture: str  # a data URL
    size: tuple[float, float]  # in the units of the boxes
    marks: list[tuple[int, Value]]  # each with its field's number, which is 0 for a table's cell


def write_documents_report(
    path: Path, documents: Sequence[tuple[DocumentSource, Extracted]], password: str | None = None
) -> None:
    """Pages are drawn one at a time, as the file is written."""
    shown = [(found, _pages(source, found, password)) for source, found in documents]
    write_html(path, "documents.html", documents=[found for _, found in documents], shown=shown, plain=plain)


def _pages(source: DocumentSource, found: Extracted, password: str | None) -> Iterator[Shown]:
    marks = list(enumerate(found.fields.values(), 1))
    marks += [
        (0, cell) for value in found.fields.values() for row in value.cells or () for cell in row.values()
    ]
    try:
        with open_document(source, password) as document:
            for number in sorted({value.page for _, value in marks if value.page}) or [1]:
                page, jpeg = document.page(number), io.BytesIO()
                page.original(longest_side=_LONGEST_SIDE).save(jpeg, "JPEG", quality=70)
                picture = f"data:image/jpeg;base64,{base64.b64encode(jpeg.getvalue()).decode()}"
                yield Shown(
                    number, picture, page.original_size, [mark for mark in marks if mark[1].page == number]
                )
    except UsageError:  # the file has gone since it was read; its values are still listed
        return
