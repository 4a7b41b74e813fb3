"""Seeded tables, and the score of a reading."""

import random
from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta

from vlagent.documents.charts import Chart

FORMS = (
    "bar", "negative", "grouped", "stacked", "horizontal", "hidden",
    "line", "dates", "log", "area", "pie", "ring", "scatter",
)  # fmt: skip
_LABELS = (
    ("North", "South", "East", "West", "Central", "Overseas"),
    ("Jan", "Feb", "Mar", "Apr", "May", "Jun"),
    ("2019", "2020", "2021", "2022", "2023", "2024"),
    ("Red wine", "Café", "Tea", "Milk", "Juice", "Water"),
)
_NAMES = (("Online", "Shops", "Trade"), ("Plan", "Actual", "Forecast"), ("2001", "2011", "2021"))
_SERIES = {"grouped": 3, "stacked": 3, "hidden": 3, "line": 2, "area": 2}


@dataclass
class Case:
    form: str
    labels: list[str]
    series: dict[str, list[float]]
    hidden: str = ""  # a series that the chart holds but does not show

    @classmethod
    def make(cls, form: str, seed: int) -> "Case":
        rng = random.Random(f"{form} {seed}")
        labels = list(rng.choice(_LABELS)[: rng.randint(4, 6)])
        if form == "dates":
            start = date(2024, 1, 1) + timedelta(rng.randrange(300))
            labels = [str(start + timedelta(day)) for day in sorted(rng.sample(range(120), 15))]
        elif form == "scatter":
            labels = [str(x) for x in sorted(rng.sample(range(1, 200), 12))]
        top, digits = rng.choice([(9, 2), (90, 1), (900, 0), (60_000, -1)])

        def value(at: int) -> float:
            if form == "log":
                return float(f"{10 ** (at + rng.random()):.2g}")
            return round(rng.uniform(0.1, 1) * top, digits) * (-1 if form == "negative" and at % 2 else 1)

        names = rng.choice(_NAMES)[: _SERIES.get(form, 1)]
        series = {name: [value(at) for at in range(len(labels))] for name in names}
        return cls(form, labels, series, names[1] if form == "hidden" else "")

    def score(self, charts: list[Chart], tolerance: float) -> float:
        """Cell F1. A cell needs its label, its value, and its series' name if there are several."""
        shown = {name: values for name, values in self.series.items() if name != self.hidden}
        several = len(shown) > 1
        if charts and charts[0].unit == "%" and self.form in ("pie", "ring"):  # it printed no numbers
            shown = {name: [100 * v / sum(values) for v in values] for name, values in shown.items()}
        truth = {
            (label, name * several): value
            for name, values in shown.items()
            for label, value in zip(self.labels, values, strict=True)
        }
        found = [
            ((label, name * several), value)
            for chart in charts
            for label, *values in chart.rows
            for name, value in zip(chart.columns[1:], values, strict=True)
            if value is not None
        ]
        right = Counter(k for k, v in found if k in truth and abs(v - truth[k]) <= tolerance * abs(truth[k]))
        return 2 * len(right) / (len(found) + len(truth))
