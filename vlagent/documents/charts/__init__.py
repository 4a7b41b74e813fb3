"""Reads bar and line charts from their pixels."""

from vlagent.documents.charts.reader import read_chart
from vlagent.documents.charts.table import Chart, ChartResult

__all__ = ["Chart", "ChartResult", "read_chart"]
