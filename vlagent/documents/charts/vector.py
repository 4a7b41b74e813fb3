"""The charts that a PDF page draws as paths."""

import ctypes
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import pypdfium2 as pdfium
from pypdfium2 import raw

from vlagent.documents.charts.table import Chart
from vlagent.documents.charts.vector_shapes import Drawing, Point, Shape
from vlagent.documents.charts.vector_table import charts_in_drawing
from vlagent.documents.ocr import Phrase
from vlagent.documents.text_layer import read_layer, to_page
from vlagent.spreadsheets import plain

if TYPE_CHECKING:
    from vlagent.documents.loading import Page

MOST_POINTS = 200_000  # a page with more is a map or a plan, and is left to the pixels
DEEPEST_FORM = 15


def charts_in(page: "Page") -> list[Chart]:
    """Empty for a picture or a scan, and where the labels are drawn as outlines."""
    shapes, points = [], 0
    with page.pdfium() as source:
        if source is None:
            return []
        for path, matrix in _paths(source):
            points += raw.FPDFPath_CountSegments(path)
            if points > MOST_POINTS:
                return []
            shapes += _shapes(path, matrix)
        # Not `page.phrases`, which may come from OCR, on a page that was turned for it.
        phrases = [_with_power(phrase) for font in read_layer(source).values() for phrase in font]
    charts = charts_in_drawing(Drawing(shapes, phrases), "measured")
    return [chart.model_copy(update={"page": page.number}) for chart in charts]


def _with_power(phrase: Phrase) -> Phrase:
    """A log axis's 10³ is stored as `103`, but stands taller than digits do."""
    power = re.fullmatch(r"10(-?\d\d?)", phrase.text.replace(" ", "").replace("−", "-"))
    if power and not phrase.angle and phrase.bottom - phrase.top > 0.97 * phrase.size:
        return replace(phrase, text=plain(10.0 ** int(power[1])))
    return phrase


def _paths(page: pdfium.PdfPage) -> Iterator[tuple[pdfium.PdfObject, pdfium.PdfMatrix]]:
    """Each with the way from its own coordinates to the page's, through the forms that hold it."""
    outer = [to_page(page)]
    for item in page.get_objects(max_depth=DEEPEST_FORM):
        if item.type in (raw.FPDF_PAGEOBJ_FORM, raw.FPDF_PAGEOBJ_PATH):
            matrix = item.get_matrix().multiply(outer[item.level])
            outer[item.level + 1 :] = [matrix]
            if item.type == raw.FPDF_PAGEOBJ_PATH:
                yield item, matrix


def _shapes(path: pdfium.PdfObject, matrix: pdfium.PdfMatrix) -> list[Shape]:
    fills, strokes = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(path, fills, strokes)
    fill = _colour(raw.FPDFPageObj_GetFillColor, path) if fills.value else ""
    stroke = _colour(raw.FPDFPageObj_GetStrokeColor, path) if strokes.value else ""
    outlines: list[tuple[list[Point], list[tuple[Point, Point, Point]]]] = []
    handles: list[Point] = []
    for kind, point in _segments(path, matrix):
        if kind == raw.FPDF_SEGMENT_MOVETO or not outlines:
            outlines.append(([point], []))
            continue
        points, curves = outlines[-1]
        if kind == raw.FPDF_SEGMENT_BEZIERTO:
            if len(handles) < 2:
                handles.append(point)
                continue
            x, y = (
                (a + 3 * b + 3 * c + d) / 8 for a, b, c, d in zip(points[-1], *handles, point, strict=True)
            )
            curves.append((points[-1], (x, y), point))
        points.append(point)
        handles = []
    return [
        Shape(points, fill, stroke, curves) for points, curves in outlines if points[1:] and (fill or stroke)
    ]


def _segments(path: pdfium.PdfObject, matrix: pdfium.PdfMatrix) -> Iterator[tuple[int, Point]]:
    x, y = ctypes.c_float(), ctypes.c_float()
    for index in range(raw.FPDFPath_CountSegments(path)):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        yield raw.FPDFPathSegment_GetType(segment), matrix.on_point(x.value, y.value)


def _colour(get: Any, path: pdfium.PdfObject) -> str:
    *rgb, alpha = (ctypes.c_uint() for _ in range(4))
    return ",".join(str(part.value) for part in rgb) if get(path, *rgb, alpha) and alpha.value else ""
