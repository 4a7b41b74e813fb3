import pytest

from tests.driver import in_module_loop
from vlagent.core import Target
from vlagent.errors import ToolError

pytestmark = in_module_loop

MARK = "onclick=\"this.innerText = event.isTrusted ? 'Done' : 'Fake'\""


@pytest.mark.parametrize(
    ("how", "event"), [("left", "click"), ("double", "dblclick"), ("right", "contextmenu")]
)
async def test_kinds_of_click(driver, how, event):
    await driver.show(f'<button on{event}="document.title = event.type">Go</button>')
    await driver.do("click", driver.element("Go").target(), how=how)
    assert driver.seen.title == event


async def test_click_far_down_a_cross_origin_frame_and_in_a_shadow_root(driver):
    driver.other.routes = {"/": f'<p style="margin-top:900px"><button {MARK}>Far</button>'}
    await driver.show(f"""<div><template shadowrootmode=open><button {MARK}>Shade</button></template></div>
        <iframe src="{driver.other_url}" style="margin-top:1500px"></iframe>""")
    await driver.do("click", "Far")
    await driver.do("click", "Shade")
    assert driver.seen.text == "Done\nDone"


async def test_never_clicks_through_a_cover(driver):
    driver.other.routes = {"/": f"<button {MARK}>Framed</button>"}
    await driver.show(f"""<button {MARK}>Buy</button><iframe src="{driver.other_url}"></iframe>
        <div id=consent style="position:fixed;inset:0;background:#0008"
        onclick="remove()">We use cookies</div>""")
    for name in ("Buy", "Framed"):
        assert "covered" in driver.element(name).state
        with pytest.raises(ToolError, match='covered by div#consent "We use cookies"'):
            await driver.do("click", name)
    assert driver.seen.text == "Buy\nWe use cookies\nFramed"


async def test_scrolls_out_from_under_a_sticky_bar(driver):
    await driver.show(f"""<div style="position:fixed;bottom:0;height:100px;width:100%;background:red"></div>
        <p style="margin:750px 0"><button {MARK}>Go</button>""")
    await driver.do("click", "Go")
    assert driver.seen.text == "Done"


async def test_a_row_is_not_clicked_on_its_button(driver):
    await driver.show(f"""<div style="cursor:pointer;text-align:center" onclick="document.title = 'row'">
        <button {MARK} style="width:300px">Delete</button>
        <span style="position:absolute;left:9px">Ada</span></div>""")
    await driver.do("click", Target(ref=0))
    assert (driver.seen.title, driver.seen.elements[1].name) == ("row", "Delete")


async def test_finds_a_redrawn_target_but_not_a_missing_one(driver):
    await driver.show(f"<p id=p><button {MARK}>Go</button>")
    await driver.page.evaluate("p.innerHTML = '<button>New</button>' + p.innerHTML")
    await driver.do("click", Target(ref=0))
    assert [element.name for element in driver.seen.elements] == ["New", "Done"]
    await driver.page.evaluate("p.remove()")
    with pytest.raises(ToolError, match="no longer"):
        await driver.do("click", Target(ref=0))


async def test_bad_targets(driver):
    await driver.show("<button disabled>Off</button><button>Two</button><button>Two</button>")
    for target, cause in [("Off", "disabled"), ("Two", "2 elements"), (Target(point=(5000, 1)), "outside")]:
        with pytest.raises(ToolError, match=cause):
            await driver.do("click", target)


async def test_hover_opens_a_menu(driver):
    await driver.show(f"""<style>ul {{ display: none }} div:hover ul {{ display: block }}</style>
        <div style="margin-top:400px"><a href=#>Menu</a><ul><button {MARK}>Item</button></ul></div>""")
    await driver.do("hover", "Menu")
    await driver.do("click", "Item")
    assert "Done" in driver.seen.text


async def test_scroll_the_page_and_a_list(driver):
    await driver.show("""<div id=box style="height:100px;overflow:auto"><p style="height:900px">
        <a href=#>Item</a></div>
        <p style="height:3000px">""")
    await driver.do("scroll", "Item")
    assert await driver.page.evaluate("[box.scrollTop, scrollY]") == [80, 0]
    await driver.do("scroll", direction="bottom")
    assert await driver.page.evaluate("scrollY") > 2000
    assert "cannot scroll further" in await driver.do("scroll")


async def test_scroll_finds_the_pane_of_a_page_that_does_not_scroll(driver):
    await driver.show('<main id=pane style="position:fixed;inset:0;overflow:auto"><p style="height:3000px">')
    await driver.do("scroll")
    assert await driver.page.evaluate("pane.scrollTop") == 640


async def test_click_at_hits_a_spot_of_a_canvas(driver):
    await driver.show(
        """<canvas aria-label=Map width=400 height=200 style="margin:30px"
        onclick="document.title = [event.offsetX, event.offsetY]"></canvas>"""
    )
    for arguments, spot in [({"x": 120, "y": 35}, (120, 35)), ({"place": "bottom left"}, (20, 190))]:
        await driver.do("click_at", "Map", **arguments)
        assert tuple(map(int, driver.seen.title.split(","))) == pytest.approx(spot, abs=1)
    with pytest.raises(ToolError, match="400×200"):
        await driver.do("click_at", "Map", x=400, y=10)
