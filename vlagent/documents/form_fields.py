"""Reads what was filled in on a PDF page. A text layer holds only the blank form."""

import ctypes
from collections.abc import Callable, Iterator
from typing import Any

import pypdfium2 as pdfium
from pypdfium2 import raw

from vlagent.documents.ocr import Phrase
from vlagent.documents.text_layer import to_page

TICKED, UNTICKED = "☑", "☐"
LINE_HEIGHT = 13.0  # points; a field does not tell where in it the letters stand
_PASSWORD_FLAG = 1 << 13


def read_fields(page: pdfium.PdfPage) -> Iterator[Phrase]:
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        lines = [line.strip() for line in _value(annotation, page.formenv).splitlines() if line.strip()]
        raw.FPDFAnnot_GetRect(annotation, place := raw.FS_RECTF())
        raw.FPDFPage_CloseAnnot(annotation)
        left, top, right, bottom = to_page(page).on_rect(place.left, place.bottom, place.right, place.top)
        height = (bottom - top) / max(1, len(lines))
        if bottom - top > 2.5 * LINE_HEIGHT:
            height = min(height, LINE_HEIGHT)
        for number, line in enumerate(lines if height > 0 else ()):
            start = top + number * height
            yield Phrase(line, left, start, right, start + height, min(height, LINE_HEIGHT) * 0.8)


def _value(annotation: Any, form: Any) -> str:
    if raw.FPDFAnnot_GetFlags(annotation) & (raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW):
        return ""
    subtype = raw.FPDFAnnot_GetSubtype(annotation)
    if subtype == raw.FPDF_ANNOT_FREETEXT:
        return _string(raw.FPDFAnnot_GetStringValue, annotation, b"Contents")
    if subtype != raw.FPDF_ANNOT_WIDGET or not form:
        return ""
    kind = raw.FPDFAnnot_GetFormFieldType(form, annotation)
    if kind in (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON):
        return TICKED if raw.FPDFAnnot_IsChecked(form, annotation) else UNTICKED
    if raw.FPDFAnnot_GetFormFieldFlags(form, annotation) & _PASSWORD_FLAG:
        return ""
    # A choice shows its label, and stores a code.
    chosen = [
        _string(raw.FPDFAnnot_GetOptionLabel, form, annotation, option)
        for option in range(raw.FPDFAnnot_GetOptionCount(form, annotation))
        if raw.FPDFAnnot_IsOptionSelected(form, annotation, option)
    ]
    return "\n".join(chosen) or _string(raw.FPDFAnnot_GetFormFieldValue, form, annotation)


def _string(getter: Callable[..., int], *arguments: Any) -> str:
    size = getter(*arguments, None, 0)
    buffer = (ctypes.c_ushort * (size // 2))()
    getter(*arguments, buffer, size)
    return bytes(buffer).decode("utf-16-le", "replace").rstrip("\0")
