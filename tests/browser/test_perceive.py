import io

import pytest
from PIL import Image

from tests.driver import SECRET, in_module_loop, open_driver
from vlagent.browser.perceive import node_of
from vlagent.browser.pictures import capture_enlarged
from vlagent.core import Target

pytestmark = in_module_loop

ICON = '<svg width="20" height="20"><rect width="20" height="20" fill="red"/></svg>'


def listed(observation):
    return [(element.role, element.name) for element in observation.elements]


def picture(png):
    return Image.open(io.BytesIO(png)).convert("RGB")


async def test_roles_values_and_states(driver):
    seen = await driver.show("""<title>Shop</title><form>
        <input aria-label=Name value=Ada required><input aria-label=Pw type=password value=x>
        <select aria-label=Size><option>S<option selected>L<option disabled>XL</select>
        <input aria-label=Gift type=checkbox checked><button>Send</button>
        <button type=button disabled>Off</button>
        </form><form><input aria-label=When type=date readonly></form>
        <details><summary>More</summary><button>Inside</button></details>
        <div contenteditable title=Note>Hi</div>
        <ul><li role=tab aria-selected=true><a href=#a>One</a></ul><p style="margin-top:2000px">
        <a href=/x>Low</a>""")
    assert seen.title == "Shop"
    assert [(e.role, e.name, e.value, e.state, e.form) for e in seen.elements] == [
        ("textbox", "Name", "Ada", ("required",), 0),
        ("password", "Pw", "•••", (), 0),
        ("select", "Size", "L", (), 0),
        ("checkbox", "Gift", "", ("checked",), 0),
        ("button", "Send", "", ("submit",), 0),
        ("button", "Off", "", ("disabled",), 0),
        ("date", "When", "", ("readonly",), 1),
        ("button", "More", "", ("collapsed",), None),
        ("textbox", "Note", "Hi", (), None),
        ("tab", "One", "", ("selected",), None),
        ("link", "Low", "", ("offscreen",), None),
    ]
    assert driver.element("Size").options == ("S", "L")


async def test_clickables_are_listed_once(driver):
    seen = await driver.show("""<div id=root>
        <div style="cursor:pointer">Card <b>bold</b></div>
        <span onclick="">Inline</span> <span id=s>Listens</span>
        <div style="cursor:pointer"><button><span onclick="">Real</span></button></div>
        <input type=checkbox id=c hidden><label for=c style="cursor:pointer">Fancy</label>
        <div hidden>Closed <input type=file></div></div>
        <script>for (const node of [s, root]) node.addEventListener("click", () => {})</script>""")
    assert listed(seen) == [
        ("clickable", "Card bold"), ("clickable", "Inline"), ("clickable", "Listens"),
        ("button", "Real"), ("checkbox", "Fancy"),
    ]  # fmt: skip
    assert driver.element("Fancy").box.width > 20


@pytest.mark.parametrize(
    ("html", "names"),
    [
        ("<p>Zip: <input> Phone <input>", ["Zip:", "Phone"]),
        ("<table><tr><td>Town<td><input><tr><td>Road<td><input></table>", ["Town", "Road"]),
        ("<div><input><span>First</span></div><div><input><span>Last</span></div>", ["First", "Last"]),
        ("<div><label>Price</label><div><input placeholder=0><i>USD</i></div></div><input>", ["Price", ""]),
        ("<p>Pick</p><input type=radio> Red <input type=radio> Blue", ["Red", "Blue"]),
        ("<input id=a><label for=a>Mine</label><input>", ["Mine", ""]),
        ("<label>From <b hidden>no</b><input><button>Pick</button></label>", ["From", "Pick"]),
        ("<h1>Shop</h1><input placeholder=Search>", ["Search"]),
        ("<table><tr><th>Item<th>Qty<tr><td>Tea<td><input></table>", ["Qty"]),
        (
            "<button>\ue001 Save\n  all</button><a href=/><img alt=Home width=20 height=20></a>",
            ["Save all", "Home"],
        ),
        (
            "<table><tr><th><th>Min<th>Show<tr><th>Age<td><input><td><input type=checkbox></table>",
            ["Age Min", "Age Show"],
        ),
        ("<table><tr><th><input type=checkbox title=All><th>Name</table>", ["All"]),
        (f"<button>{'x' * 300}</button>", ["x" * 100]),
    ],
)
async def test_names(driver, html, names):
    assert [element.name for element in (await driver.show(html)).elements] == names


async def test_contexts(driver):
    seen = await driver.show("""<h1>Shop</h1><nav><ul><li><a href=/a>Home</a><li>
        <a href=/b>Help</a></ul></nav>
        <table><tr><td>Ada<td>Paid<td><button>Edit</button></table>
        <div class=card><h3>Tea</h3><button>Add</button></div><div class=card><h3>Jam</h3>
        <button>Add</button></div>
        <fieldset><legend>Billing</legend><div class=r><label>A <input></label> help</div>
        <div class=r><label>B <input></label></div></fieldset>
        <section><header><h2>News</h2></header><button>Join</button></section>
        <div role=dialog><h2>Sure?</h2><button>Yes</button></div>""")
    contexts = [element.context for element in seen.elements]
    assert contexts == ["", "", "Ada Paid", "Tea", "Jam", "Billing", "Billing", "News", "Sure?"]


async def test_text_leaves_out_what_cannot_be_seen(driver):
    seen = await driver.show("""<h1>Total <b>4</b>2</h1><table><tr><th>A<th>B<tr><td><p>1<td>2</table>
        <textarea>typed</textarea><p hidden>no<p style="opacity:0">no<p style="color:#fff">no
        <p style="font-size:0">no<p style="position:absolute;left:-9999px">no<p
        style="visibility:hidden">no</p>
        <div style="height:0;overflow:hidden">no <button>no</button></div>
        <p style="color:#fff;background:#000">yes""")
    assert seen.text == "Total 42\nA | B\n1 | 2\nyes"
    assert [element.role for element in seen.elements] == ["textbox"]


async def test_a_modal_covers_the_page_even_out_of_view(driver):
    await driver.show("""<button>Near</button><p style="margin-top:2000px"><button>Far</button></p>
        <dialog id=d><button>OK</button></dialog><script>d.showModal()</script>""")
    states = [element.state for element in driver.seen.elements]
    assert states == [("covered",), ("covered", "offscreen"), ("focused", "dialog")]


async def test_only_nameless_icons_and_pictures_get_crops(driver):
    seen = await driver.show(f"""<button class="btn icon-trashCan" style="padding:20px">{ICON}</button>
        <button>{ICON} Named</button><canvas width=400 height=200></canvas>""")
    icon, named, canvas = seen.elements
    assert (icon.hint, picture(icon.crop).getcolors()) == ("trash can", [(400, (255, 0, 0))])
    assert (named.crop, named.hint) == (None, "")
    assert (canvas.role, picture(canvas.crop).size) == ("image", (128, 64))
    seen = await driver.show(f"<button>{ICON}</button>" * 60)
    assert sum(element.crop is not None for element in seen.elements) == 48
    await driver.show("<button>Named</button>")
    assert (await driver.browser.observe("if_crops")).screenshot is None


async def test_frames_and_shadow_roots(driver):
    driver.other.routes = {
        "/": """<body style="margin:0"><div id=s style="width:50px">Far</div>
        <script>s.addEventListener("click", () => {})</script>"""
    }
    seen = await driver.show(f"""
        <iframe src="{driver.other_url}"
        style="position:absolute;left:300px;top:200px;border:5px solid"></iframe>
        <iframe srcdoc="<button>Near</button>"></iframe><iframe hidden srcdoc="<button>No</button>"></iframe>
        <div><template shadowrootmode=open><button><slot></slot></button></template>Slotted</div>""")
    assert [(e.name, e.frame) for e in seen.elements] == [("Slotted", 0), ("Far", 1), ("Near", 2)]
    assert driver.element("Far").box[:3] == (305, 205, 50)
    assert seen.text == "Slotted\nFar\nNear"
    assert await (await node_of(driver.page, seen, seen.elements[2])).inner_text() == "Near"
    assert await driver.page.evaluate("window[Symbol.for('vlagent')].nodes[0].localName") == "button"


async def test_fingerprint_follows_values_but_not_focus(driver):
    first = await driver.show("<input aria-label=A><input aria-label=B type=checkbox>")
    await driver.do("click", "A")
    assert driver.seen.fingerprint == first.fingerprint
    await driver.do("click", "B")
    assert driver.seen.fingerprint != first.fingerprint


async def test_a_secret_that_the_page_shows_is_masked_and_painted_over(driver):
    seen = await driver.show(f"""<title>{SECRET}</title><p>Key: <b id=b>{SECRET}</b></p>
        <input aria-label=Echo value="{SECRET}"><button>{"x" * 92}{SECRET}</button>""")
    assert SECRET[:5] not in seen.model_dump_json(exclude={"screenshot"})
    assert (seen.title, driver.element("Echo").value) == ("{PW}", "{PW}")
    for selector in ("#b", "input"):
        x, y, width, height = (await driver.page.locator(selector).bounding_box()).values()
        assert len(picture(seen.screenshot).crop((x, y, x + width, y + height)).getcolors()) == 1


@pytest.mark.parametrize("ratio", [1.5, 2])
async def test_any_pixel_ratio(ratio):
    async with open_driver(pixel_ratio=ratio, viewport=(800, 600)) as driver:
        seen = await driver.show(f"""<button style="position:absolute;left:700px;top:500px"
            onclick="document.title = 'hit'">{ICON}</button>
        <canvas title=Plot width=200 height=100></canvas>""")
        assert picture(seen.screenshot).size == (800, 600)
        assert picture(seen.elements[0].crop).getpixel((10, 10)) == (255, 0, 0)
        await driver.do("click", Target(point=(715, 512)))
        assert driver.seen.title == "hit"
        box = driver.element("Plot").box
        assert picture(await capture_enlarged(driver.page, box, 2)).size == (400, 200)
        assert await driver.page.evaluate("[devicePixelRatio, innerWidth]") == [ratio, 800]


async def test_a_refused_frame_adds_no_text(driver, serve):
    ads = serve({"/": "Buy now"})
    seen = await driver.show(f"<p>News</p><iframe src={ads.url}></iframe>")
    assert (seen.text, ads.log) == ("News", [])


async def test_half_an_emoji_comes_out_as_clean_text(driver):
    page = """<button></button><input aria-label=Note><select aria-label=Mood><option>Fine<option></select>
        <script>const cut = document.title = "Hi" + "😀"[0], one = (css) => document.querySelector(css);
        one("button").textContent = one("input").value = one("select").options[1].text = cut</script>"""
    seen = await driver.show(page, {"/other": "Other"})
    assert [seen.text, seen.elements[0].name, seen.elements[1].value] == ["Hi?"] * 3
    await driver.do("select", "Mood", option="Hi?")
    assert driver.element("Mood").value == "Hi?"
    assert driver.seen.model_dump_json()
    await driver.do("new_tab", url="/other")
    assert driver.seen.model_dump_json()


async def test_a_library_that_changes_how_arrays_become_json(driver):
    library = (
        "<script>Array.prototype.toJSON = function () { return `[${this.map(JSON.stringify)}]` }</script>"
    )
    seen = await driver.show(f"{library}<button>Go</button><iframe srcdoc='<a href=/x>In</a>'></iframe>")
    assert [element.name for element in seen.elements] == ["Go", "In"]
