"""Finds the charts in a picture, whatever their kinds."""

import numpy as np

from vlagent.documents.charts.bar_chart import read_bars
from vlagent.documents.charts.line_chart import read_lines
from vlagent.documents.charts.panels import split
from vlagent.documents.charts.pie_chart import read_pie
from vlagent.documents.charts.plot import Plot
from vlagent.documents.charts.scatter import read_scatter
from vlagent.documents.charts.scene import Scene
from vlagent.documents.charts.table import Chart
from vlagent.documents.charts.tabulate import tabulate
from vlagent.documents.charts.text import mended
from vlagent.documents.ocr import read_text

MAX_PHRASES = 1500  # a page with more is a table or small print


def look_at(pixels: np.ndarray) -> Scene:
    return Scene(pixels, read_text(pixels))


def charts_in_scene(scene: Scene) -> list[Chart]:
    return [plot.chart() for plot in plots_in(scene)]


def plots_in(scene: Scene) -> list[Plot]:
    """In reading order."""
    return _plots(mended(scene)) if 2 <= len(scene.phrases) <= MAX_PHRASES else []


def _plots(scene: Scene) -> list[Plot]:
    parts = [_plots(side) for side in split(scene) or ()]
    found = [plot for plots in parts for plot in plots]
    if len(found) > 1:
        return found
    return [plot] if (plot := _plot(scene)) else found


def _plot(scene: Scene) -> Plot | None:
    if pie := read_pie(scene):
        return pie
    marks = read_bars(scene) or read_scatter(scene) or read_lines(scene)
    return tabulate(scene, marks) if marks else None
