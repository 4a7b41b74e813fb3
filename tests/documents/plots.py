"""Draws varied charts whose numbers are known."""

import io
import random

import matplotlib.style
import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, FuncFormatter

LABELS = [
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct"],
    [str(year) for year in range(2012, 2022)],
    ["France", "Japan", "Brazil", "New Zealand", "Kenya", "Canada", "South Korea", "Peru", "Italy", "India"],
    ["Q1", "Q2", "Q3", "Q4"],
    ["A", "B", "C", "D", "E", "F", "G"],
]
STYLES = ["default", "default", "ggplot", "dark_background", "seaborn-v0_8", "bmh", "fivethirtyeight"]
FORMATS = {"plain": "{:g}", "comma": "{:,.0f}", "percent": "{:g}%", "money": "${:,.0f}", "short": "{:,.0f}"}


def plot(kind, labels, series, *, style="default", printed=False, numbers="plain", rotation=0, grid=False,
         axis=True, title="", size=(6.4, 4.4), dpi=100, marker=None, font="DejaVu Sans",
         file="png"):  # fmt: skip
    """`kind` is bar, barh, stacked or line; `series` maps names to values."""
    show = FORMATS[numbers].format
    with matplotlib.style.context([style, {"font.family": font}], after_reset=True):
        figure = Figure(figsize=size, dpi=dpi, layout="constrained")
        axes = figure.subplots()
        places, below = np.arange(len(labels)), np.zeros(len(labels))
        width = 0.8 / len(series)
        for index, (name, values) in enumerate(series.items()):
            if kind == "line":
                axes.plot(places, values, label=name, marker=marker)
                for point in zip(places, values, strict=True) if printed else ():
                    axes.annotate(show(point[1]), point, (0, 7), textcoords="offset points", ha="center")
                continue
            if kind == "stacked":
                bars = axes.bar(places, values, 0.6, below, label=name)
                below = below + values
            else:
                bars = getattr(axes, kind)(places - 0.4 + width * (index + 0.5), values, width, label=name)
            if printed:
                where = "center" if kind == "stacked" else "edge"
                axes.bar_label(bars, map(show, values), padding=2, label_type=where, fontsize=9)
        across, along = (axes.yaxis, axes.xaxis) if kind == "barh" else (axes.xaxis, axes.yaxis)
        slant = {"rotation": rotation, "ha": "right" if rotation < 90 else "center"} if rotation else {}
        across.set_ticks(places, labels, **slant)
        along.set_major_formatter(
            EngFormatter(sep="") if numbers == "short" else FuncFormatter(lambda value, _: show(value))
        )
        along.set_visible(axis)
        axes.margins(**{"x" if kind == "barh" else "y": 0.12})
        if kind == "barh":
            axes.invert_yaxis()
        if grid:
            axes.grid(True)
        if len(series) > 1:
            axes.legend(**({"loc": "upper left", "bbox_to_anchor": (1, 1)} if kind != "line" else {}))
        axes.set_title(title)
        picture = io.BytesIO()
        figure.savefig(picture, format=file)
    return picture.getvalue()


def random_chart(seed):
    """The arguments of `plot` for a chart of any kind."""
    rng = random.Random(seed)
    kind = rng.choice(["bar", "bar", "bar", "barh", "barh", "line", "line", "line", "stacked"])
    count = rng.choice([2, 3] if kind == "stacked" else [1, 1, 2, 3])
    labels = rng.choice(LABELS)[: rng.randint(3, 10 if count == 1 else 6)]
    numbers, top = rng.choice(
        [("plain", 9), ("plain", 80), ("percent", 60), ("comma", 9000), ("money", 700), ("short", 80000)]
    )
    low = -top / 2 if kind != "stacked" and rng.random() < 0.2 else top / 7
    series = {
        name: [round(rng.uniform(low, top), 1 if top < 70 else 0) for _ in labels]
        for name in rng.sample(["Sales", "Costs", "Online", "Retail stores", "Forecast"], count)
    }
    printed = rng.random() < 0.5 and (count == 1 or top < 100)
    crowded = sum(map(len, labels)) > 26 or len(labels) > 8
    return {
        "kind": kind, "labels": labels, "series": series, "numbers": numbers, "printed": printed,
        "style": rng.choice(STYLES), "grid": rng.random() < 0.3, "marker": rng.choice([None, "o", "s"]),
        "rotation": rng.choice([30, 45, 90]) if crowded and kind != "barh" else 0,
        "axis": not printed or kind == "line" or rng.random() < 0.7,
        "title": rng.choice(["", "Results by period", "Revenue in 2023"]),
        "size": rng.choice([(6.4, 4.4), (8, 4.5), (7, 6)]), "dpi": rng.choice([80, 100, 100, 150]),
        "font": rng.choice(["DejaVu Sans", "DejaVu Sans", "DejaVu Serif", "STIXGeneral"]),
        "file": rng.choice(["png", "png", "png", "jpeg"]),
    }  # fmt: skip
