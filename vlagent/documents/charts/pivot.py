"""Series of labelled values become a table with a row for each label."""

from collections import Counter
from typing import Any, NamedTuple

from vlagent.documents.charts.table import Chart

MOST_CELLS = 2_000_000  # many series that share no labels would make a huge, empty table


class Series(NamedTuple):
    name: str
    points: list[tuple[str, float | None, float]]  # a label, a value, and a place that orders the rows


def pivot(series: list[Series], label: str = "", **fields: Any) -> Chart | None:
    """None if there is no value. A label that a series repeats, as in a scatter plot, gets more rows."""
    series = [each for each in series if any(value is not None for _, value, _ in each.points)]
    cells: dict[tuple[str, int], dict[int, float]] = {}
    places: dict[tuple[str, int], float] = {}
    for column, each in enumerate(series):
        seen: Counter[str] = Counter()
        for text, value, place in each.points:
            seen[text] += 1
            places.setdefault((text, seen[text]), place)
            if value is not None:
                whole = value == int(value) and abs(value) < 2**53
                cells.setdefault((text, seen[text]), {})[column] = int(value) if whole else value
    if not series or len(series) * len(cells) > MOST_CELLS:
        return None
    rows = [
        [key[0], *map(cells[key].get, range(len(series)))] for key in sorted(cells, key=places.__getitem__)
    ]
    names = [each.name or (f"Series {n}" if len(series) > 1 else "Value") for n, each in enumerate(series, 1)]
    return Chart(columns=[label or "Label", *names], rows=rows, **fields)
