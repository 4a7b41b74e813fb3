"""The real libraries are tried by `vlagent eval live-charts`; these pages need none."""

import pytest

from tests.driver import SECRET, in_module_loop
from vlagent.errors import ToolError

pytestmark = in_module_loop

# What is read of a Chart.js pie, held where only a closure reaches it.
BUNDLED = """<canvas title=Sales width=300 height=200></canvas><script>(() => {
  const canvas = document.querySelector("canvas"), labels = %s, values = labels.map((_, at) => at + 0.5);
  const chart = {
    canvas, options: {}, config: {type: "doughnut"}, data: {labels, datasets: [{}, {}]},
    isDatasetVisible: (at) => at === 0,
    getDatasetMeta: () => ({data: values, controller: {getParsed: (at) => values[at]}}),
  };
  canvas.$chartjs = {};
  canvas.onresize = () => chart;
})()</script>"""
TICKS = "".join(
    f"<path d='m35 {210 - 2 * n}h5' stroke='#000'/>"
    f"<text x='30' y='{214 - 2 * n}' text-anchor='end'>{n}%</text>"
    for n in range(0, 101, 25)
)
SVG = f"""<div style="width: 500px; margin-top: 1500px">
<svg aria-label=Share viewBox="0 0 250 240" width=500 font-size=11>
{TICKS}<text x=70 y=226>Tea</text><text x=170 y=226>Milk</text>
<g transform="translate(60 210) scale(1 -2)"><rect width=40 height=12.34 fill=red />
<rect x=100 width=40 height=61 fill=red />
<rect y=12.34 width=40 height=30 fill=blue /><rect x=100 y=61 width=40 height=0.5 fill=blue />
<rect x=100 y=61.5 width=40 height=20 fill=green visibility=hidden /></g></svg><br>
<i style="display: inline-block; width: 12px; height: 12px; background: red"></i> Hot
<i style="display: inline-block; width: 12px; height: 12px; background: blue"></i> Cold</div>"""


async def test_a_bundled_chart_in_a_frame_of_another_site(driver):
    driver.other.routes = {"/": BUNDLED % f'["Tea\\nMilk: 99", "{"x" * 110}{SECRET}"]'}
    await driver.show(f"<iframe src={driver.other_url} width=400 height=300></iframe>")
    lines = (await driver.do("read_chart", "Sales")).splitlines()
    assert lines[:2] == ["Tea Milk: 99: 0.5", f"{'x' * 110}{{PW}}: 1.5"] and len(lines) == 4


async def test_a_long_table_is_cut_and_a_huge_one_refused(driver):
    await driver.show(BUNDLED % "Array.from({length: 5000}, (_, at) => `Day ${at}`)")
    text = await driver.do("read_chart", "Sales")
    assert len(text) < 20_200 and text.endswith("highest: Day 4999: 4999.5\nlowest: Day 0: 0.5")
    await driver.show(BUNDLED % "Array(30000).fill('Day')")
    with pytest.raises(ToolError, match="too many points"):
        await driver.do("read_chart", "Sales")


async def test_an_svg_is_read_exactly_with_its_html_legend(driver):
    await driver.show(SVG)
    text = await driver.do("read_chart", "Share")
    assert text.splitlines() == ["Tea, Hot: 12.34", "Tea, Cold: 30", "Milk, Hot: 61", "Milk, Cold: 0.5"]
