import pytest

from tests.driver import in_module_loop
from vlagent.agent.cause import action_of
from vlagent.agent.refill import call_again
from vlagent.core import Call, Decision, Step, Target
from vlagent.errors import ToolError
from vlagent.toolbox.mouse import drag

pytestmark = in_module_loop

BOARD = """<div draggable=true ondragstart="event.dataTransfer.setData('text', innerText)">Report
</div><div style="margin-top:%dpx;height:60px" ondragover="event.preventDefault()"
  ondrop="document.title = event.dataTransfer.getData('text'); fetch('/bin', {method: 'POST'})"
>Delete</div>"""

# Like the libraries, it swaps as soon as the pointer enters another item.
LIST = """<style>li { padding: 8px }</style><ul class=sortable><li>A<li>B<li>C<li>D</ul><script>
let held;
document.querySelector("ul").onmousedown = (event) => { held = event.target; event.preventDefault() };
onmouseup = () => (held = null);
onmousemove = ({ target }) => {
  if (!held || target === held || target.localName !== "li") return;
  held.compareDocumentPosition(target) & 4 ? target.after(held) : target.before(held);
};
</script>"""

LOOSE = """<div><div id=it
  style="position:absolute;left:20px;top:100px;width:40px;height:40px;background:teal"></div>
<div style="margin-left:300px;width:99px;height:99px;border:1px solid">Tray</div></div><script>
it.onmousedown = () => (onmousemove = (event) => {
  Object.assign(it.style, { left: `${event.x - 20}px`, top: `${event.y - 20}px` });
});
onmouseup = () => (onmousemove = null);
</script>"""


def onto(driver, name):
    return driver.element(name).target().model_dump()


async def test_the_spec_has_an_element_and_a_side():
    to, side = drag.spec.parameters
    assert (to.kind, to.required, side.kind, drag.spec.permission) == ("element", False, "choice", "write")
    call = Call(tool="drag", arguments={"to": Target(role="clickable", name="Tray").model_dump()})
    assert str(call) == 'drag to=clickable "Tray"'


@pytest.mark.parametrize("gap", [20, 2000])
async def test_an_html5_drop_lands_and_its_write_is_held(driver, gap):
    report, place = (await driver.show(BOARD % gap)).elements
    assert "draggable" in report.state and "droppable" in place.state
    await driver.do("drag", "Report", to=onto(driver, "Delete"))
    assert driver.seen.title == "Report"
    assert [write.method for write in driver.gate.writes.ledger] == ["POST"]
    assert "POST" not in [request.method for request in driver.site.log]


@pytest.mark.parametrize(
    ("item", "side", "to", "order"),
    [
        ("A", "above", "D", "BCAD"),
        ("A", "below", "D", "BCDA"),
        ("D", "below", "A", "ADBC"),
        ("A", "centre", "C", "BCAD"),
        ("B", "below", None, "ACBD"),
    ],
)
async def test_a_side_puts_an_item_before_or_after(driver, item, side, to, order):
    seen = await driver.show(LIST)
    assert [element.state for element in seen.elements] == [("draggable",)] * 4
    await driver.do("drag", item, to=to and onto(driver, to), side=side)
    assert driver.seen.text.split() == list(order)


async def test_a_loose_box_goes_to_a_plain_box_and_stays_in_view(driver):
    before = await driver.show(LOOSE)
    assert [element.state for element in before.elements] == [("draggable",), ("droppable",)]
    await driver.do("drag", before.elements[0].target(), side="left")
    assert driver.seen.elements[0].box.centre == (1, 120)
    assert driver.seen.fingerprint != before.fingerprint
    await driver.show(LOOSE)
    await driver.do("drag", before.elements[0].target(), to=onto(driver, "Tray"))
    box, tray = driver.seen.elements
    assert box.box.centre == pytest.approx(tray.box.centre, abs=1)


async def test_boxes_are_not_drop_places_when_nothing_drags(driver):
    assert not (await driver.show(LOOSE.partition("<script>")[0])).elements


@pytest.mark.parametrize(
    ("arguments", "message"),
    [({}, "needs an element"), ({"to": {"name": "Z"}}, "no elements"), ({"to": "B"}, "drag: to")],
)
async def test_a_drag_to_nowhere_is_refused(driver, arguments, message):
    await driver.show(LIST)
    with pytest.raises(ToolError, match=message):
        await driver.do("drag", "A", **arguments)


async def test_the_guard_and_a_resume_know_where_a_drag_ends(driver):
    seen = await driver.show(BOARD % 20)
    call = Call(tool="drag", target=seen.elements[0].target(), arguments={"to": onto(driver, "Delete")})
    assert (await action_of(Decision(call=call), seen, driver.browser, 1)).awaits_write
    step = Step(observation=seen, decision=Decision(call=call))
    again = call_again(step, await driver.show("<button>New</button>" + BOARD % 20))
    assert (again.target.ref, again.arguments["to"]["ref"]) == (1, 2)
    assert call_again(step, await driver.show((BOARD % 20).replace("Delete", "Keep"))) is None
    by_point = step.model_copy(deep=True)
    by_point.decision.call.target = Target(point=(20, 20))
    assert (
        call_again(by_point, await driver.show("<a href=/>New</a>" + BOARD % 20)).arguments["to"]["ref"] == 2
    )


async def test_the_guard_tells_drags_apart_by_what_is_dragged(driver):
    seen = await driver.show("<p draggable=true>Memo</p>" + BOARD % 20)

    async def action(item, **arguments):
        call = Call(tool="drag", target=Target(name=item), arguments=arguments)
        return await action_of(Decision(call=call), seen, driver.browser, 1)

    memo, report = [await action(item, to=onto(driver, "Delete")) for item in ("Memo", "Report")]
    assert memo.label == report.label == "Delete" and memo.place != report.place
    assert (await action("Memo", side="right")).label == "Memo"
    # The tool goes by a name that comes with a point, so the guard must too.
    assert (await action("Memo", to={"name": "Delete", "point": (900, 600)})).awaits_write


async def test_a_handle_may_be_named_as_only_its_library_can(driver):
    seen = await driver.show(
        LIST
        + """<script>document.querySelector("ul").Sortable1 =
        { options: { handle: ">.grip" } }</script>"""
    )
    assert [element.name for element in seen.elements] == list("ABCD")


async def test_nothing_is_dropped_on_a_bin_that_lies_over_the_destination(driver):
    await driver.show(
        """<div draggable=true>Report</div>
        <div style="height:200px" ondragover="event.preventDefault()" ondrop="0">Shelf</div>
        <div style="position:absolute;top:90px;left:30%;width:40%;height:80px"
          ondragover="event.preventDefault()" ondrop="fetch('/drop?id=1')">Delete</div>"""
    )
    with pytest.raises(ToolError, match="covered by"):
        await driver.do("drag", "Report", to=onto(driver, "Shelf"))
    assert "/drop" not in [request.path for request in driver.site.log]
