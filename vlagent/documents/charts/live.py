"""Charts from what a web page says of them. A page may say anything, so all of it is checked and bounded."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Any, get_args

from pydantic import BaseModel, Field, FiniteFloat, ValidationError

from vlagent.documents.charts.pivot import Series, pivot
from vlagent.documents.charts.table import Chart, Kind
from vlagent.documents.charts.vector_shapes import Drawing, Shape
from vlagent.documents.charts.vector_table import charts_in_drawing
from vlagent.documents.ocr import Phrase

LONGEST_LABEL = 120
MOST_ITEMS = 100_000

Mask = Callable[[str], str]
_KINDS = {"column": "bar", "histogram": "bar", "spline": "line", "doughnut": "pie", "donut": "pie"}
_Many = Field(max_length=MOST_ITEMS)
_Pixel = Annotated[float, Field(gt=-1e9, lt=1e9)]
_Point = tuple[_Pixel, _Pixel]


class _Series(BaseModel):
    name: str
    points: Annotated[list[tuple[str, FiniteFloat | None, FiniteFloat]], _Many]


class _Table(BaseModel):
    title: str
    label: str
    kind: str
    series: Annotated[list[_Series], _Many]


class _Shape(BaseModel):
    points: Annotated[list[_Point], Field(min_length=2, max_length=MOST_ITEMS)]
    curves: Annotated[list[tuple[_Point, _Point, _Point]], _Many]
    fill: str
    stroke: str


class _Text(BaseModel):
    text: str
    left: _Pixel
    top: _Pixel
    right: _Pixel
    bottom: _Pixel
    size: Annotated[float, Field(ge=1, lt=1e9)]
    angle: _Pixel


class _Drawing(BaseModel):
    shapes: Annotated[list[_Shape], _Many]
    phrases: Annotated[list[_Text], _Many]


def from_library(data: Any, mask: Mask = str) -> list[Chart]:
    """`data` is from `chart_data.library_data`. `mask` takes secrets out, before any text is cut."""
    try:
        table = _Table.model_validate(data)
    except ValidationError:
        return []
    series = [
        Series(_line(each.name, mask), [(_line(text, mask), value, at) for text, value, at in each.points])
        for each in table.series
    ]
    kind = table.kind if table.kind in get_args(Kind) else _KINDS.get(table.kind, "")
    chart = pivot(series, _line(table.label, mask), title=_line(table.title, mask), kind=kind, source="data")
    return [chart] if chart else []


def from_svg(data: Any, mask: Mask = str) -> list[Chart]:
    """`data` is from `chart_data.svg_drawing`."""
    try:
        drawing = _Drawing.model_validate(data)
    except ValidationError:
        return []
    shapes = [Shape(each.points, each.fill, each.stroke, each.curves) for each in drawing.shapes]
    phrases = [replace(Phrase(**vars(each)), text=_line(each.text, mask)) for each in drawing.phrases]
    return charts_in_drawing(Drawing(shapes, [phrase for phrase in phrases if phrase.text]), "data")


def _line(text: str, mask: Mask) -> str:
    """A line break in a label would let it pass for another cell."""
    return " ".join(mask(text.encode(errors="replace").decode()).split())[:LONGEST_LABEL]
