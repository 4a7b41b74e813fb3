"""A case as matplotlib draws it in a PDF."""

import io
from datetime import date

import numpy as np
from matplotlib.figure import Figure

from vlagent.evals.live_charts.cases import Case


def matplotlib_pdf(case: Case) -> bytes:
    figure, form = Figure(figsize=(8, 4.5)), case.form
    axes, places = figure.subplots(), np.arange(len(case.labels))
    shown = {name: np.array(values) for name, values in case.series.items() if name != case.hidden}
    below = np.zeros(len(places))
    for at, (name, values) in enumerate(shown.items()):
        if form in ("pie", "ring"):
            axes.pie(values, labels=case.labels, wedgeprops={"width": 0.4} if form == "ring" else None)
        elif form == "scatter":
            axes.scatter(list(map(float, case.labels)), values)
        elif form == "dates":
            axes.plot(np.array(list(map(date.fromisoformat, case.labels))), values)
            figure.autofmt_xdate()
        elif form in ("line", "log"):
            axes.plot(case.labels, values, marker="o", label=name)
        elif form == "area":
            axes.fill_between(case.labels, below, below + values, label=name)
        elif form == "horizontal":
            axes.barh(case.labels, values)
        elif form == "stacked":
            axes.bar(case.labels, values, bottom=below, label=name)
        else:
            width = 0.8 / len(shown)
            axes.bar(places + (at - (len(shown) - 1) / 2) * width, values, width, label=name)
            axes.set_xticks(places, case.labels)
        below += values
    axes.set_title("Sales")
    if form == "log":
        axes.set_yscale("log")
    if len(shown) > 1:
        axes.legend()
    pdf = io.BytesIO()
    figure.savefig(pdf, format="pdf")
    return pdf.getvalue()
