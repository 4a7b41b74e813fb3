"""Reads the charts in a file."""

from vlagent.documents.charts.reader import charts_in_scene, look_at
from vlagent.documents.charts.table import ChartResult
from vlagent.images import ImageSource, load_image


def read_chart(image: ImageSource) -> ChartResult:
    return ChartResult(charts=charts_in_scene(look_at(load_image(image))))
