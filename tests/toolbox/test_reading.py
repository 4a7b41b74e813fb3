import io

import pytest
from matplotlib.figure import Figure
from PIL import Image

from tests.driver import in_module_loop
from tests.servers import Response
from vlagent.errors import ToolError
from vlagent.toolbox import reading

pytestmark = in_module_loop


async def test_wait_and_read_page(driver, monkeypatch):
    await driver.show("<p id=p>Soon")
    await driver.page.evaluate("setTimeout(() => p.innerText = 'All done', 300)")
    await driver.do("wait", text="all DONE")
    assert await driver.do("read_page") == "All done"
    await driver.page.evaluate("setTimeout(() => p.innerText = 'Again', 300)")
    await driver.do("wait")
    assert driver.seen.text == "Again"
    monkeypatch.setattr(reading, "WAIT_SECONDS", 0.1)
    with pytest.raises(ToolError, match="'never' did not appear"):
        await driver.do("wait", text="never")


async def test_screenshots(driver):
    await driver.show('<canvas title=Plot width=200 height=100 style="margin-top:2000px;background:blue">')
    results = [
        await driver.do("screenshot"),
        await driver.do("screenshot", region=[10, 10, 30, 20]),
        await driver.do("screenshot", "Plot"),
    ]
    images = [Image.open(driver.browser.workspace / result.removeprefix("saved ")) for result in results]
    assert [image.size for image in images] == [(1280, 800), (30, 20), (200, 100)]
    assert images[2].getcolors() == [(20_000, (0, 0, 255))]
    for region in ([1, 2], [0, 0, -1, 5], [9000, 0, 5, 5]):
        with pytest.raises(ToolError, match="region"):
            await driver.do("screenshot", region=region)


async def test_read_a_chart_that_is_out_of_view(driver):
    figure, png = Figure(figsize=(5, 3)), io.BytesIO()
    axes = figure.subplots()
    axes.bar_label(axes.bar(["North", "South", "East"], [31, 47, 12]))
    figure.savefig(png, format="png")
    await driver.show(
        '<img alt=Sales src=/c.png style="margin-top:1500px">',
        {"/c.png": Response(png.getvalue(), content_type="image/png")},
    )
    text = await driver.do("read_chart", "Sales")
    assert "South" in text and "47" in text
