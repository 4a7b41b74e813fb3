import io

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.figure import Figure
from typer.testing import CliRunner

from tests.documents.sheets import drawn_pdf
from vlagent.cli import app
from vlagent.documents.charts import live
from vlagent.documents.charts.vector import charts_in
from vlagent.documents.loading import open_document
from vlagent.evals.live_charts.cases import FORMS, Case
from vlagent.evals.live_charts.plots import matplotlib_pdf

LABELS = ["North", "South", "East"]


def read(source):
    if isinstance(source, Figure):
        source.savefig(pdf := io.BytesIO(), format="pdf")
        source = pdf.getvalue()
    with open_document(source) as document:
        return charts_in(document.page(1))


@pytest.mark.parametrize("form", FORMS)
def test_each_form(form):
    case = Case.make(form, 1)
    charts = read(matplotlib_pdf(case))
    assert case.score(charts, 0.001) == 1
    assert (charts[0].title, charts[0].page) == ("Sales", 1)


def test_the_charts_of_a_page_stay_apart():
    figure = Figure(figsize=(10, 8), layout="constrained")
    (bars, pie), (line, sideways) = figure.subplots(2, 2)
    bars.bar(LABELS, [61, 0, 75.5], color=["red", "green", "blue"])
    pie.pie([30, 50, 120], labels=LABELS, autopct=lambda share: f"{2 * share:.0f}", explode=[0, 0.1, 0])
    line.plot([2020, 2021, 2022, 2023], [1.5e7, 4.25e7, 3e7, 2e7])
    line.set_xticks([2020, 2021, 2022, 2023])
    sideways.barh(LABELS, [61, 58, 75.5])
    sideways.set_xlim(50, 80)
    assert [dict(chart.rows) for chart in read(figure)] == [
        {"North": 61, "South": 0, "East": 75.5},
        {"North": 30, "South": 50, "East": 120},
        {"2020": 1.5e7, "2021": 4.25e7, "2022": 3e7, "2023": 2e7},
        {"North": 61, "South": 58, "East": 75.5},
    ]


def test_the_command_on_an_encrypted_drawing(tmp_path, monkeypatch):
    def bars(canvas):
        for step in range(4):
            canvas.drawRightString(70, 57 + 50 * step, f"{10 * step}")
            canvas.line(75, 60 + 50 * step, 340, 60 + 50 * step)
        canvas.setFillColor("blue")
        for at, (label, value) in enumerate([("=North", 12), ("South", 25.5), ("East", 7)]):
            canvas.rect(100 + 80 * at, 60, 40, 5 * value, stroke=False, fill=True)
            canvas.drawCentredString(120 + 80 * at, 45, label)

    monkeypatch.setenv("VLAGENT_HOME", str(home := tmp_path / "home"))
    (file := tmp_path / "a.pdf").write_bytes(drawn_pdf(bars, encrypt="pw"))
    options = ["--password", "pw", "--out", str(tmp_path / "a.xlsx")]
    assert "South: 25.5" in CliRunner().invoke(app, ["chart", str(file), *options]).stdout
    rows = list(openpyxl.load_workbook(tmp_path / "a.xlsx")["Chart 1"].values)
    assert rows == [("Label", "Value"), ("=North", 12), ("South", 25.5), ("East", 7)]
    assert not [path for path in home.rglob("*") if path.is_file()]


def test_two_value_axes_give_no_table():
    figure = Figure()
    axes = figure.subplots()
    axes.bar(LABELS, [1, 2, 3])
    axes.twinx().plot(LABELS, [500, 100, 300])
    assert read(figure) == []


def test_a_ruled_table_is_no_chart():
    figure = Figure()
    axes = figure.subplots()
    axes.axis("off")
    cells = [[name, 40 - 10 * at, 7 * at] for at, name in enumerate([*LABELS, "West"])]
    axes.table(cells, cellColours=[["white", "pink", "pink"]] * 4, colLabels=["Area", "A", "B"], loc="center")
    assert read(figure) == []


anything = st.recursive(
    st.none() | st.floats() | st.text(), lambda inner: st.lists(inner, max_size=3), max_leaves=5
)
pixels = st.sampled_from([0, 10, 50, 90, 100]) | st.floats(-1e8, 1e8)
points = st.tuples(pixels, pixels)
shapes = st.fixed_dictionaries({
    "points": st.lists(points, min_size=2, max_size=6),
    "curves": st.lists(st.tuples(points, points, points), max_size=2),
    "fill": st.sampled_from(["", "red"]), "stroke": st.sampled_from(["", "blue"]),
})  # fmt: skip


def text(words, x, y):
    return {
        "text": words,
        "left": x - 5,
        "top": y - 4,
        "right": x + 5,
        "bottom": y + 4,
        "size": 8,
        "angle": 0,
    }


@given(
    st.lists(shapes, max_size=8),
    st.lists(st.builds(text, st.text("019e-A", max_size=3), pixels, pixels), max_size=4),
)
def test_any_drawing_gives_a_sound_table_or_none(shapes, phrases):
    axes = [text(str(n), -10, 100 - n) for n in (0, 50, 100)] + [text("A", 10, 115), text("B", 90, 115)]
    for chart in live.from_svg({"shapes": shapes, "phrases": axes + phrases}):
        assert chart.as_text() and all(len(row) == len(chart.columns) for row in chart.rows)


@given(anything, anything)
def test_any_answer_of_a_page_gives_one_line_a_cell_or_nothing(label, value):
    series = [{"name": "", "points": [[label, value, 0]]}]
    for chart in live.from_library({"title": "", "label": "", "kind": "x", "series": series}):
        assert len(chart.as_text().splitlines()) == 3
    assert live.from_library(label) == live.from_svg(value) == []


def test_an_axis_with_dots_for_thousands():
    axes = (figure := Figure()).subplots()
    axes.bar(LABELS, [1200, 2750, 600])
    axes.set_yticks([0, 1000, 2000, 3000], ["0", "1.000", "2.000", "3.000"])
    assert dict(read(figure)[0].rows) == {"North": 1200, "South": 2750, "East": 600}
