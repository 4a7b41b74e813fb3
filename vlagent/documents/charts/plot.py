"""A chart as it was read from a picture: each number with its place and colour."""

from dataclasses import dataclass

from vlagent.documents.charts.scene import Colour
from vlagent.documents.charts.table import Chart, Kind
from vlagent.documents.evidence import Box
from vlagent.spreadsheets import plain

ONLY_SERIES = "Value"


@dataclass(frozen=True)
class Cell:
    row: int
    label: str
    series: str
    value: float
    colour: Colour
    box: Box
    printed: bool = False

    def __str__(self) -> str:
        name = self.label if self.series == ONLY_SERIES else f"{self.label}, {self.series}"
        return f"{name}: {plain(self.value)}"


@dataclass(frozen=True)
class Plot:
    kind: Kind
    labels: list[str]  # one a row; a row may have no cells
    series: list[str]
    cells: list[Cell]
    title: str = ""
    unit: str = ""

    def chart(self) -> Chart:
        values = {(c.row, c.series): int(c.value) if c.value % 1 == 0 else c.value for c in self.cells}
        return Chart(
            title=self.title,
            columns=["Label", *self.series],
            rows=[
                [label, *(values.get((row, name)) for name in self.series)]
                for row, label in enumerate(self.labels)
            ],
            source="printed" if all(cell.printed for cell in self.cells) else "measured",
            kind=self.kind,
            unit=self.unit,
        )
