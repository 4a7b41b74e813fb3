"""Reads the charts in a file: from a PDF's drawing where there is one, and else from pixels."""

import heapq
import math
from collections.abc import Iterator

import numpy as np
from PIL import Image
from pypdfium2 import raw

from vlagent.documents.charts import vector
from vlagent.documents.charts.reader import charts_in_scene, look_at
from vlagent.documents.charts.scene import Scene, opened
from vlagent.documents.charts.table import Chart, ChartResult
from vlagent.documents.charts.transcript import transcribe
from vlagent.documents.evidence import Box, area
from vlagent.documents.loading import DocumentSource, Page, open_document
from vlagent.documents.text_layer import to_page
from vlagent.images import MAX_SIDE, load_image
from vlagent.model.reader import Reader, load_reader

SMALLEST_PICTURE = 100 * 70  # square points; a smaller one on a PDF page is an icon or a logo
PICTURE_SIDE = 1200
MOST_PICTURES = 24  # of one page, since each takes seconds


def read_chart(
    source: DocumentSource | Image.Image,
    page: int | None = None,
    *,
    password: str | None = None,
    model: str | None = None,
    base_url: str | None = None,
    device: str | None = None,
) -> ChartResult:
    """The table behind each chart in a picture or a PDF, or on one page of it.

    If a model is named, it is asked for the drawings that geometry cannot read.
    """
    reader = load_reader(model, base_url, device) if model or base_url else None
    if isinstance(source, Image.Image):
        return ChartResult(charts=_in_pixels(load_image(source), reader))
    with open_document(source, password) as document:
        pages = document if page is None else [document.page(page)]
        charts = [chart.model_copy(update={"page": p.number}) for p in pages for chart in _on_page(p, reader)]
    return ChartResult(charts=charts)


def _on_page(page: Page, reader: Reader | None) -> list[Chart]:
    with page.pdfium() as source:
        is_picture = source is None
    if is_picture:
        return _in_pixels(
            np.array(page.original(longest_side=min(MAX_SIDE, round(max(page.original_size))))), reader
        )
    drawn, boxes = vector.charts_in(page), list(dict.fromkeys(_pictures(page)))
    boxes = sorted(heapq.nlargest(MOST_PICTURES, boxes, key=area), key=boxes.index)
    pictured = [chart for box in boxes for chart in _in_pixels(_cropped(page, box), reader)]
    if drawn or pictured or sum(map(area, boxes)) > 0.7 * math.prod(page.original_size):
        return drawn + pictured
    if not _has_drawing(np.array(page.original(longest_side=800))):
        return []
    scale = MAX_SIDE / max(page.size)
    return _in_scene(Scene(np.array(page.image(scale)), [p.scaled(scale) for p in page.phrases]), reader)


def _in_pixels(pixels: np.ndarray, reader: Reader | None) -> list[Chart]:
    return _in_scene(look_at(pixels), reader) if _has_drawing(pixels) else []


def _in_scene(scene: Scene, reader: Reader | None) -> list[Chart]:
    return charts_in_scene(scene) or (transcribe(scene, reader) if reader else [])


def _has_drawing(pixels: np.ndarray) -> bool:
    """Spares a page of plain text the OCR: a chart has a patch of colour, or a line longer than letters."""
    if min(pixels.shape[:2]) < 32:
        return False
    scene, length = Scene(pixels, []), max(pixels.shape) // 25
    return bool(
        opened(scene.ink, length, 1).any()
        or scene.fills
        or np.ptp(pixels[scene.ink], axis=1).max(initial=0) > 60
    )


def _pictures(page: Page) -> Iterator[Box]:
    """The larger pictures on a PDF page. A matrix maps the unit square, through the forms around it."""
    with page.pdfium() as source:
        assert source is not None
        for item in source.get_objects(filter=[raw.FPDF_PAGEOBJ_IMAGE]):
            box: Box = (0, 0, 1, 1)
            while item is not None:
                box, item = item.get_matrix().on_rect(*box), item.container
            if area(box := to_page(source).on_rect(*box)) > SMALLEST_PICTURE:
                yield box


def _cropped(page: Page, box: Box) -> np.ndarray:
    side, whole = max(box[2] - box[0], box[3] - box[1]), max(page.original_size)
    image = page.original(longest_side=round(max(MAX_SIDE, min(PICTURE_SIDE / side, 3) * whole)))
    left, top, right, bottom = (max(0, round(edge * max(image.size) / whole)) for edge in box)
    return np.array(image)[top:bottom, left:right].copy()
