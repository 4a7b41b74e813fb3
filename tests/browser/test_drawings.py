import io

from PIL import Image

from tests.driver import in_module_loop

pytestmark = in_module_loop

CANVAS = """<canvas id=c width=400 height=200 style="border:2px solid;margin:30px" %s></canvas><script>
const pen = c.getContext("2d");
function draw(x) {
  pen.clearRect(0, 0, 400, 200);
  pen.fillStyle = "red"; pen.fillRect(x, 20, 40, 40);
  pen.fillStyle = "black"; pen.font = "18px sans-serif"; pen.fillText("Big island, north", 200, 40);
  pen.beginPath(); pen.arc(100, 140, 30, 0, 7); pen.stroke();
  pen.strokeRect(200, 120, 100, 36); pen.fillText("Start", 230, 145);
}
draw(20);
</script>"""
NOTE_PLACE = 'onclick="document.title = [event.offsetX, event.offsetY].map(n => Math.round(n / 10))"'


def having(seen, state):
    return [element for element in seen.elements if state in element.state]


def middle_pixel(element):
    image = Image.open(io.BytesIO(element.crop))
    return image.getpixel((image.width // 2, image.height // 2))


async def test_regions_of_a_canvas_are_listed_last_and_clicked(driver):
    seen = await driver.show(CANVAS % NOTE_PLACE + "<button>After</button>")
    assert [element.role for element in seen.elements] == ["image", "button", *["clickable"] * 4]
    square, label, *others = having(seen, "drawn")
    assert middle_pixel(square) == (255, 0, 0) and label.box.width > 100
    places = set()
    for region in (square, *others):
        await driver.do("click", region.target())
        places.add(driver.seen.title)
    assert places == {"4,4", "10,14", "25,14"}


async def test_a_canvas_that_does_not_listen_is_only_a_picture(driver):
    assert [element.role for element in (await driver.show(CANVAS % "")).elements] == ["image"]


async def test_a_region_is_dragged_and_the_fingerprint_follows_it(driver):
    before = await driver.show(CANVAS % 'onmouseup="draw(event.offsetX - 20)"')
    assert (await driver.browser.observe("never")).fingerprint == before.fingerprint
    square = having(before, "drawn")[0]
    await driver.do("drag", square.target(), side="right")
    assert having(driver.seen, "drawn")[0].box.x == square.box.x + 50
    assert driver.seen.fingerprint != before.fingerprint


SHAPES = """<svg width=300 height=200 %s><rect width=300 height=200 fill=white />
<circle cx=60 cy=60 r=40 fill=none stroke=black /><rect x=150 y=20 width=40 height=40 fill=blue />
<text x=150 y=150>Q</text></svg>"""


async def test_shapes_of_an_svg_that_listens(driver):
    _, ring, square, letter = (await driver.show(SHAPES % NOTE_PLACE)).elements
    assert middle_pixel(square) == (0, 0, 255)
    assert letter.name == "Q" and letter.crop and ring.crop
    await driver.do("click", ring.target())
    assert driver.seen.title == "6,6"


async def test_an_outline_that_alone_listens_is_clicked_on_its_stroke(driver):
    seen = await driver.show((SHAPES % "").replace("<circle", "<circle onclick=document.title=1"))
    await driver.do("click", seen.elements[1].target())
    assert driver.seen.title == "1"


async def test_plain_charts_icons_and_crowds_have_no_shapes(driver):
    dots = "".join(f"<circle cx={5 + 7 * at} cy=50 r=3 />" for at in range(40))
    seen = await driver.show(f"""{SHAPES % "onmousemove=0"}<svg width=300 height=99 onclick=0>{dots}</svg>
        <svg width=24 height=24 onclick=0><circle cx=9 cy=9 r=8 /><rect width=5 height=5 /></svg>""")
    assert [element.role for element in seen.elements] == ["image", "image", "clickable"]


async def test_coloured_buttons_get_equal_swatches(driver):
    fills = {
        "Stop": "#f00",
        "Delete everything": "#fd0102",
        "Go": "linear-gradient(#0a0, #0a0)",
        "Dull": "#888",
    }
    buttons = "".join(
        f'<button style="background:{fill};padding:6px">{name}</button>' for name, fill in fills.items()
    )
    box = '<div onclick=0 style="width:14px;height:14px;background:#00f"></div>'
    stop, delete, go, dull, plain = (await driver.show(buttons + box)).elements
    assert having(driver.seen, "swatch") == [stop, delete, go]
    assert stop.crop == delete.crop and middle_pixel(go) == (0, 170, 0) and dull.crop is None
    assert middle_pixel(plain) == (0, 0, 255)


async def test_no_screenshot_is_taken_for_grey_buttons(driver):
    await driver.show("<button>Plain</button>")
    assert (await driver.browser.observe("if_crops")).screenshot is None
    await driver.show("<style>html, button { background: gold }</style><button>As the page</button>")
    assert (await driver.browser.observe("if_crops")).elements[0].crop is None
