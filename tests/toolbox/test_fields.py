import pytest

from tests.driver import SECRET, in_module_loop
from vlagent.core import Target
from vlagent.errors import ToolError

pytestmark = in_module_loop


@pytest.mark.parametrize("text", ["Ada", "안녕하세요 👩‍👩‍👧 ok", "long " * 20 + "end", ""])
async def test_type_replaces_and_sends_keys(driver, text):
    await driver.show("""<input aria-label=Name value=old onkeyup="window.heard = value">""")
    assert await driver.do("type", "Name", text=text) == ""
    assert driver.element("Name").value == await driver.page.evaluate("heard") == text


async def test_a_line_break_never_sends_the_form(driver):
    await driver.show("""<form><input aria-label=One><textarea aria-label=Many></textarea></form>
        <div contenteditable aria-label=Rich><b>old</b></div>""")
    for name in ("One", "Many", "Rich"):
        await driver.do("type", name, text="a\nb")
    assert [element.value for element in driver.seen.elements] == ["a b", "a\nb", "a\nb"]
    assert "?" not in driver.seen.url


async def test_type_by_point_in_a_frame_then_press(driver):
    driver.other.routes = {
        "/": "<form action=/find><input name=q></form>",
        "/find": lambda request: request.query,
    }
    await driver.show(f'<iframe src="{driver.other_url}"></iframe>')
    box = driver.seen.elements[0].box
    await driver.do("type", Target(point=(box.x + 5, box.y + 5)), text="tea")
    await driver.do("press", key="return")
    assert driver.seen.text == "q=tea"


@pytest.mark.parametrize(
    ("kind", "text", "value"),
    [
        ("date", "March 5, 2024", "2024-03-05"),
        ("time", "2:30 pm", "14:30"),
        ("month", "May 2024", "2024-05"),
        ("datetime-local", "25/12/2024 9:00", "2024-12-25T09:00"),
        ("color", "orange", "#ffa500"),
        ("range", "70", "70"),
        ("number", "-1.5", "-1.5"),
    ],
)
async def test_typed_inputs(driver, kind, text, value):
    await driver.show(f'<input aria-label=It type={kind} oninput="document.title = value">')
    await driver.do("type", "It", text=text)
    assert driver.element("It").value == driver.seen.title == value


async def test_a_drawn_slider_moves_by_keys(driver):
    await driver.show("""<div role=slider tabindex=0 aria-label=Level aria-valuenow=5 style="height:20px"
        onkeydown="ariaValueNow = +ariaValueNow + (event.key == 'ArrowUp' ? 1 : -1)"></div>""")
    await driver.do("type", "Level", text="2")
    assert driver.element("Level").value == "2"


async def test_what_cannot_be_typed(driver):
    await driver.show("""<input aria-label=Day type=date><input aria-label=Level type=range>
        <button>Go</button>
        <input aria-label=Count type=number><input aria-label=Fixed readonly>
        <input aria-label=Short maxlength=2>""")
    for name, text, cause in [
        ("Day", "03/04/2024", "could be 2024-03-04 or 2024-04-03"),
        ("Level", "500", "from 0 to 100"),
        ("Count", "1,5", "not a number"),
        ("Fixed", "x", "read-only"),
        ("Go", "x", "does not take text"),
    ]:
        with pytest.raises(ToolError, match=cause):
            await driver.do("type", name, text=text)
    assert 'holds "ab"' in await driver.do("type", "Short", text="abc")
    with pytest.raises(ToolError, match="no key named"):
        await driver.do("press", key="Control+Nothing")


async def test_select(driver):
    await driver.show("""<select aria-label=Size onchange="document.title = value">
        <option>Small<option value=l>Large<option disabled>Huge</select>
        <select aria-label=Extras multiple><option selected>Ham<option>Egg</select>""")
    await driver.do("select", "Size", option="large")
    await driver.do("select", "Extras", option="Egg")
    assert (driver.seen.title, driver.element("Extras").value) == ("l", "Ham, Egg")
    with pytest.raises(ToolError, match="which has 'Small', 'Large'$"):
        await driver.do("select", "Size", option="Huge")


async def test_a_secret_reaches_the_server_and_nothing_else(driver):
    await driver.show(
        """<form method=post action=/approved><input aria-label=Key name=key>
        <input aria-label=Cut maxlength=9>
        <button>Send</button></form>""",
        {"/approved": "ok"},
    )
    results = [await driver.do("type", name, text="{PW}") for name in ("Key", "Cut")]
    assert [element.value for element in driver.seen.elements] == ["{PW}", "•••", ""]
    assert SECRET[:5] not in str(results) + driver.seen.model_dump_json(exclude={"screenshot"})
    # The field looks the same whatever it holds, so the picture says nothing of the secret.
    field = driver.page.locator("[name=key]")
    shown = await field.screenshot()
    await field.evaluate("(node, text) => node.value = text", "x" * len(SECRET))
    assert await field.screenshot() == shown
    await driver.do("type", "Key", text="{PW}")
    await driver.do("click", "Send")
    assert [write.form for write in driver.site.writes] == [{"key": SECRET}]


async def test_a_secret_is_not_typed_into_another_origin(driver):
    driver.other.routes = {"/": "<input aria-label=Key>"}
    await driver.show(f'<iframe src="{driver.other_url}"></iframe>')
    with pytest.raises(ToolError, match="cannot go to http://localhost"):
        await driver.do("type", "Key", text="{PW}")
    assert driver.element("Key").value == ""
