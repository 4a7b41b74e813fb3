"""A chart's numbers, and the forms in which they are handed on."""

from typing import Any, Literal

from vlagent.core import Record
from vlagent.spreadsheets import csv_text, plain

Kind = Literal["", "bar", "line", "area", "pie", "scatter"]


class Chart(Record):
    """`columns` names the labels, then each series. A row is a label, then a number or None a series."""

    title: str = ""
    columns: list[str]
    rows: list[list[Any]]
    source: Literal["data", "printed", "measured"]  # printed only when every number is
    kind: Kind = ""
    unit: str = ""  # as the chart gives it, such as `%` or `Sales in million euros`
    page: int | None = None

    def as_text(self) -> str:
        """One line a cell. Policies are trained to copy from this format, so it must not change."""
        series = self.columns[1:]
        cells = [
            (label if len(series) == 1 else f"{label}, {name}", value)
            for label, *values in self.rows
            for name, value in zip(series, values, strict=True)
            if value is not None
        ]
        if len(series) == 1 and cells:
            high, low = max(cells, key=lambda cell: cell[1]), min(cells, key=lambda cell: cell[1])
            cells += [(f"highest: {high[0]}", high[1]), (f"lowest: {low[0]}", low[1])]
        title = [f"Title: {self.title}"] if self.title else []
        return "\n".join(title + [f"{label}: {plain(value)}" for label, value in cells])

    def as_csv(self) -> str:
        return csv_text([self.columns, *self.rows])


class ChartResult(Record):
    charts: list[Chart] = []  # empty when the picture holds no chart that can be read
