import io

import pytest
from PIL import Image

from tests.driver import SECRET, in_module_loop
from vlagent.errors import ToolError

pytestmark = in_module_loop

SLIDER = """<p>Volume:</p><div class=slider style="position:relative;width:200px;height:10px" onmousedown=0>
<span class=handle tabindex=0 style="position:absolute;width:12px;height:12px;background:gray"
  onkeydown="shown.innerText = +shown.innerText + (event.key === 'ArrowUp' ? 1 : -1)"></span></div>
<span id=shown>3</span><input type=checkbox>"""

EDITOR = """<label for=source>Query</label><textarea id=source hidden></textarea>
<div class=code-editor style="height:80px" onclick="keys.focus()">
<textarea id=keys style="position:absolute;opacity:0;width:1px"
  oninput="lines.innerText = value">old</textarea>
<pre id=lines>old</pre></div>"""


def listed(seen):
    return [(element.role, element.name, element.value) for element in seen.elements]


async def test_a_drawn_slider_has_its_number_and_takes_another(driver):
    assert listed(await driver.show(SLIDER)) == [("slider", "Volume:", "3"), ("checkbox", "", "")]
    assert await driver.do("type", "Volume:", text="-2") == ""
    assert driver.element("Volume:").value == "-2"


async def test_a_code_editor_is_one_textbox(driver):
    assert listed(await driver.show(EDITOR)) == [("textbox", "Query", "old")]
    assert await driver.do("type", "Query", text="f(1)\ng(2)") == ""
    assert driver.element("Query").value == "f(1)\ng(2)"
    with pytest.raises(ToolError, match="secret cannot be hidden"):
        await driver.do("type", "Query", text="{PW}")


async def test_a_placeholder_beside_a_label_is_the_hint(driver):
    seen = await driver.show('<label>Due <input placeholder="dd/mm/yyyy"></label><p><input placeholder=Find>')
    assert [(element.name, element.hint) for element in seen.elements] == [
        ("Due", "dd/mm/yyyy"),
        ("Find", ""),
    ]


async def test_a_heading_is_a_selects_context_and_not_its_name(driver):
    (select,) = (await driver.show("<h2>Orders</h2><select><option>Open</select>")).elements
    assert (select.name, select.context) == ("", "Orders")


async def test_a_label_that_points_at_the_wrong_field_names_the_one_beside_it(driver):
    seen = await driver.show("<p><label for=a>PIN</label><input id=a><p><label for=a>Again</label><input>")
    assert [element.name for element in seen.elements] == ["PIN", "Again"]


async def test_a_wrapper_and_its_only_child_are_one(driver):
    seen = await driver.show("""<a href=/x aria-label=Edit><button style="padding:12px"></button></a>
        <div draggable=true><a href=/y>Notes</a></div>""")
    assert listed(seen) == [("button", "Edit", ""), ("link", "Notes", "")]
    assert "draggable" in seen.elements[1].state


async def test_delegated_clicks_and_hover_menus(driver):
    seen = await driver.show("""<style>li ul { display: none; position: absolute }
        li:hover ul { display: block }</style>
        <p><span class=tag>Red</span> and <span>plain</span></p>
        <ul><li>More<ul><li><a href=/x>Export</a></ul></ul>
        <script>jQuery = { _data: (node) => node === document
          && { click: [{ selector: ".tag, b:eq(1)" }] } }</script>""")
    assert listed(seen) == [("clickable", "Red", ""), ("clickable", "More", "")]
    await driver.do("hover", "More")
    assert driver.element("Export").role == "link"


async def test_text_of_icon_cells_and_of_letters_set_apart(driver):
    seen = await driver.show("""<table><tr><td>Pump<td><i class="fa fa-check"></i>
        <td><i title=Late style="padding:8px"></i><td><i title=Sizeless></i></table>
        <style>b { display: inline-block }</style><b>x</b><b>7</b> <b>ab</b><b>cd</b>""")
    assert seen.text == "Pump | yes | Late\nx7 ab cd"


async def test_a_day_is_in_its_month_and_an_entry_under_its_term(driver):
    days = "".join(f"<td><a href=#>{day}</a>" for day in range(1, 8))
    seen = await driver.show(f"""<div class=calendar><b>May 2031</b><table><tr>{days}</table></div>
        <dl><dt>Guide</dt><dd><a href=/a>Setup</a></dd></dl>""")
    assert [element.context for element in seen.elements] == ["May 2031"] * 7 + ["Guide"]


async def test_days_under_one_listener_are_listed(driver):
    days = "<b class=prev>30</b>" + "".join(f" <b>{day}</b>" for day in range(1, 32))
    seen = await driver.show(
        f"<div class=datepicker><p>May, 2031</p><p id=grid>{days}</div><script>grid.onclick = Date</script>"
    )
    assert [element.name for element in seen.elements] == ["30", *map(str, range(1, 32))]
    assert [element.context for element in seen.elements[:2]] == ["another month", "May 2031"]


async def test_a_stand_in_has_its_hidden_selects_label_and_value(driver):
    seen = await driver.show("""<label for=kind>Kind</label><select id=kind hidden><option>Van</select>
        <div class=fancy-select><a href=#>Van</a></div>""")
    assert listed(seen) == [("button", "Kind", "Van")]


async def test_an_editor_that_refuses_the_focus_leaves_other_fields_alone(driver):
    deaf = EDITOR.replace('onclick="keys.focus()"', 'onmousedown="event.preventDefault()"')
    await driver.show("<input aria-label=Title>" + deaf)
    await driver.do("type", "Title", text="Kept")
    with pytest.raises(ToolError, match="did not take the focus"):
        await driver.do("type", "Query", text="f(1)")
    assert driver.element("Title").value == "Kept"


async def test_a_hidden_icon_says_nothing_and_a_long_label_keeps_no_part_of_a_secret(driver):
    seen = await driver.show(f"""<table><tr><td>Pump<td><i class="fa fa-check" style="visibility:hidden"></i>
        <td><i title=Obey style="opacity:0"></i><td><i title="{"x" * 30} {SECRET}"></i></table>
        <style>i {{ padding: 8px }}</style>""")
    assert seen.text == "Pump"


def is_painted_over(seen, element):
    x, y, width, height = element.box
    colours = Image.open(io.BytesIO(seen.screenshot)).convert("RGB").crop((x, y, x + width, y + height))
    return [colour for _, colour in colours.getcolors(10**6)] == [(128, 128, 128)]


async def test_a_secret_in_a_placeholder_or_a_restyled_editor_is_painted_over(driver):
    await driver.show(f"""<label>Key <input placeholder="{SECRET}"></label>
        <div contenteditable title=Code oninput="this.removeAttribute('style')">old</div>""")
    await driver.do("type", "Code", text="{PW}")
    key, code = driver.seen.elements
    assert key.hint == code.value == "{PW}"
    assert is_painted_over(driver.seen, key) and is_painted_over(driver.seen, code)


async def test_a_secret_in_a_calendars_field_is_not_its_month(driver):
    await driver.show("<div class=calendar><input aria-label=Code><button>Go</button></div>")
    await driver.do("type", "Code", text="{PW} 2031")
    assert driver.element("Go").context == ""


async def test_the_last_cell_of_a_table_does_not_name_the_field_after_it(driver):
    table = "<table><tr><td>Colour<td>Red<tr><td>Year<td>2003</table>"
    seen = await driver.show(f"<div>{table}<input></div>{table}<p>Answer: <input>")
    assert [element.name for element in seen.elements] == ["", "Answer:"]
