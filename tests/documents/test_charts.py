import io

import numpy as np
import pytest
from matplotlib.figure import Figure
from PIL import Image, ImageDraw, ImageFont

from tests.documents.plots import plot, random_chart
from vlagent.documents.charts import read_chart

MONTHS = ["Jan", "Feb", "Mar", "Apr"]
PLACES = ["France", "New Zealand", "Kenya", "South Korea"]
ONE = {"Value": [42, 17, 68, 30]}
TWO = {"Sales": [42, 17, 68, 30], "Retail costs": [20, 45, 33, 57]}
SIGNED = {"Value": [4200, -1700, 6800, -3050]}


def only_chart(picture):
    (chart,) = read_chart(picture).charts
    return chart


def assert_table(chart, labels, series, share):
    """Each value is within `share` of the largest."""
    assert [row[0] for row in chart.rows] == labels
    assert chart.columns[1:] == list(series)
    expected = np.array(list(series.values()), float).T
    found = np.array([row[1:] for row in chart.rows], float)
    assert found == pytest.approx(expected, abs=share * np.abs(expected).max())


def drawn(draw, panels=1):
    figure = Figure(figsize=(2.4 + 4 * panels, 4.4), layout="constrained")
    draw(figure.subplots(ncols=panels))
    png = io.BytesIO()
    figure.savefig(png)
    return png.getvalue()


@pytest.mark.parametrize(
    ("kind", "labels", "series", "options"),
    [
        ("bar", ["A", "B", "C", "D"], ONE, {"numbers": "percent", "style": "ggplot"}),
        ("bar", PLACES, SIGNED, {"numbers": "short", "rotation": 45, "grid": True}),
        ("bar", PLACES, TWO, {"style": "dark_background", "rotation": 90}),
        ("barh", ["2019", "2020", "2021", "2022"], TWO, {"file": "jpeg"}),
        ("bar", MONTHS, {"Value": [-42, -17, -68, -30]}, {"style": "grayscale"}),
        ("stacked", MONTHS, TWO, {}),
        ("line", MONTHS, SIGNED, {"numbers": "money", "grid": True}),
        ("line", PLACES, TWO, {"marker": "o", "rotation": 30}),
    ],
)
def test_measures_values_against_the_axis(kind, labels, series, options):
    chart = only_chart(plot(kind, labels, series, title="Results by period", **options))
    assert_table(chart, labels, series, share=0.015)
    assert (chart.title, chart.source) == ("Results by period", "measured")


@pytest.mark.parametrize(
    ("kind", "series", "options"),
    [
        ("bar", {"Value": [4217, -1703, 6851, 0]}, {"numbers": "comma"}),
        ("barh", {"Value": [42.5, 17.1, 68.3, 30.9]}, {"numbers": "percent", "axis": False}),
        ("bar", TWO, {"axis": False}),
        ("line", {"Value": [421, 475, 683, 702]}, {"marker": "o"}),
    ],
)
def test_printed_values_are_exact(kind, series, options):
    chart = only_chart(plot(kind, MONTHS, series, printed=True, **options))
    assert_table(chart, MONTHS, series, share=0)
    assert chart.source == "printed"


@pytest.mark.parametrize("seed", [1, 2])
def test_charts_of_mixed_styles(seed):
    spec = random_chart(seed)
    series = spec["series"] if len(spec["series"]) > 1 else {"Value": next(iter(spec["series"].values()))}
    assert_table(only_chart(plot(**spec)), spec["labels"], series, share=0.03)


def test_a_printed_value_that_contradicts_its_bar_is_not_believed():
    chart = only_chart(drawn(lambda axes: axes.bar_label(axes.bar(MONTHS, ONE["Value"]), [42, 71, 68, 30])))
    assert_table(chart, MONTHS, ONE, share=0.01)
    assert chart.source == "measured"


def test_axis_titles_wrapped_labels_and_a_multiplier():
    def draw(axes):
        labels = ["North\nAmerica", "South\nAsia", "Europe", "Africa", "Oceania"]
        axes.bar(labels, [4e6, 2e6, 3e6, 5e6, 1e6], color=["C0", "C1", "C2", "C3", "C4"], edgecolor="black")
        axes.set(xlabel="Region", ylabel="Visitors")

    labels = ["North America", "South Asia", "Europe", "Africa", "Oceania"]
    assert_table(only_chart(drawn(draw)), labels, {"Value": [4e6, 2e6, 3e6, 5e6, 1e6]}, share=0.01)


def test_black_and_dashed_lines():
    def draw(axes):
        axes.plot(MONTHS, TWO["Sales"], "k", label="Sales")
        axes.plot(MONTHS, TWO["Retail costs"], "r--", label="Retail costs")
        axes.set(xlabel="Month", ylim=(0, 80))
        axes.legend()

    assert_table(only_chart(drawn(draw)), MONTHS, TWO, share=0.02)


def test_rounded_bars_with_ticks_above_the_gridlines_and_a_legend_below():
    image, font = Image.new("RGBA", (640, 420)), ImageFont.load_default(13)
    draw = ImageDraw.Draw(image)
    for tick in range(0, 81, 20):
        draw.line((20, 340 - 3.5 * tick, 620, 340 - 3.5 * tick), "#dddddd")
        draw.text((20, 336 - 3.5 * tick), str(tick), "#555555", font, anchor="ls")
    series = dict(zip(["2022", "2023"], TWO.values(), strict=True))
    for side, (name, colour) in enumerate(zip(series, ["#9ad0f5", "#ffb1c1"], strict=True)):
        for index, value in enumerate(series[name]):
            x = 80 + 135 * index + 46 * side
            draw.rounded_rectangle((x, 340 - 3.5 * value, x + 42, 340), 6, colour)
        draw.ellipse((250 + 80 * side, 388, 262 + 80 * side, 400), colour)
        draw.text((268 + 80 * side, 394), name, "#333333", font, anchor="lm")
    for index, month in enumerate(MONTHS):
        draw.text((124 + 135 * index, 360), month, "#333333", font, anchor="ms")
    assert_table(only_chart(image), MONTHS, series, share=0.015)


def test_a_ring_with_its_amounts_and_a_pie_with_a_legend_on_one_page():
    def draw(panels):
        labels = [f"{place}\n{value}" for place, value in zip(PLACES, ONE["Value"], strict=True)]
        panels[0].pie(ONE["Value"], labels=labels, wedgeprops={"width": 0.4, "edgecolor": "white"})
        panels[1].pie([40, 10, 30, 20], startangle=90, counterclock=False)
        panels[1].legend(MONTHS, loc="center left", bbox_to_anchor=(1, 0.5))

    ring, pie = read_chart(drawn(draw, panels=2)).charts
    assert (dict(ring.rows), ring.source) == (dict(zip(PLACES, ONE["Value"], strict=True)), "printed")
    assert_table(pie, MONTHS, {"Value": [40, 10, 30, 20]}, share=0.01)
    assert (pie.kind, pie.unit, pie.source) == ("pie", "%", "measured")


def test_stacked_areas_are_read_at_each_year_between_the_ticks():
    def draw(axes):
        axes.stackplot(range(2001, 2009), *(values * 2 for values in TWO.values()), labels=list(TWO))
        axes.set_xticks([2002, 2004, 2006, 2008])
        axes.legend(loc="upper left", bbox_to_anchor=(1, 1))

    series = {name: values * 2 for name, values in TWO.items()}
    assert_table(only_chart(drawn(draw)), [str(year) for year in range(2001, 2009)], series, share=0.02)


def test_a_log_axis_and_its_title():
    def draw(axes):
        axes.bar(MONTHS, [3, 45, 700, 12000])
        axes.set(yscale="log", ylabel="Cases a week")

    chart = only_chart(drawn(draw))
    assert [value for _, value in chart.rows] == pytest.approx([3, 45, 700, 12000], rel=0.05)
    assert chart.unit == "Cases a week"


def test_scattered_points():
    points = np.array([[1.2, 30], [2.5, 11], [3.1, 52], [4.4, 47], [6.8, 19], [8.0, 64]])
    chart = only_chart(drawn(lambda axes: axes.scatter(*points.T)))
    assert np.array(chart.rows, float) == pytest.approx(points, rel=0.02)


def test_a_line_over_bars_uses_the_second_axis():
    def draw(axes):
        bars = axes.bar(MONTHS, TWO["Sales"], label="Sales")
        lines = axes.twinx().plot(MONTHS, [200, 450, 330, 570], "o-", color="C1", label="Staff")
        axes.figure.legend(handles=[bars, *lines], loc="outside lower center", ncols=2)

    assert_table(
        only_chart(drawn(draw)), MONTHS, {"Sales": TWO["Sales"], "Staff": [200, 450, 330, 570]}, 0.01
    )


def test_lines_named_at_their_ends():
    def draw(axes):
        for (name, values), colour in zip(TWO.items(), ("C0", "C3"), strict=True):
            axes.plot(MONTHS, values, colour)
            axes.text(3.06, values[-1], name, color=colour, va="center")
        axes.spines[["top", "right"]].set_visible(False)

    assert_table(only_chart(drawn(draw)), MONTHS, dict(reversed(TWO.items())), share=0.02)


@pytest.mark.parametrize(
    "draw",
    [
        lambda axes: axes.axis("off"),
        lambda axes: axes.grid(True),
        lambda axes: axes.figure.colorbar(axes.imshow(np.random.default_rng(0).random((5, 6)))),
        lambda axes: axes.boxplot(np.random.default_rng(0).random((30, 4)), patch_artist=True),
        lambda axes: axes.imshow(np.random.default_rng(0).random((60, 80, 3))),
        lambda axes: (axes.axis("off"), axes.table([[30, "a"], [20, "b"], [10, "c"]], loc="center")),
        lambda axes: (axes.plot(MONTHS, ONE["Value"]), axes.twinx().plot(MONTHS, [400, 100, 300, 900], "r")),
    ],
    ids=["blank", "empty axes", "heat map", "boxes", "noise", "table", "two scales"],
)
def test_other_pictures_give_no_table(draw):
    assert read_chart(drawn(draw)).charts == []


@pytest.mark.parametrize("size", [(1, 1), (3000, 2), (20, 20)])
def test_tiny_pictures_give_no_table(size):
    assert read_chart(Image.new("L", size)).charts == []


def test_an_axis_with_dots_for_thousands():
    def draw(axes):
        axes.bar(MONTHS, [1200, 2750, 600, 1900])
        axes.set_yticks([0, 1000, 2000, 3000], ["0", "1.000", "2.000", "3.000"])

    assert_table(only_chart(drawn(draw)), MONTHS, {"Value": [1200, 2750, 600, 1900]}, share=0.015)
