"""Reads the tables behind charts, and answers questions about them."""

from vlagent.documents.charts.files import read_chart
from vlagent.documents.charts.table import Chart, ChartResult

__all__ = ["Chart", "ChartResult", "read_chart"]
