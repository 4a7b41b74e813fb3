"""Tasks that drag things."""

from itertools import pairwise

from train.curriculum.live.miniwob.moves import click, fill, place, quoted, said, submit, where
from train.curriculum.live.play import Expert, Scene, call
from vlagent.core import Call, Element

_SIDES = {"up": "above", "down": "below", "left": "left", "right": "right"}
_TAGS = {"rectangles": "rect", "circles": "circle", "triangles": "polygon"}
_BOX = "#shape-container"
_SHAPE = f"svg > :not({_BOX})"


def _drop(element: Element, to: Element, **arguments: str) -> Call:
    return call("drag", element, to=to.target().model_dump(), **arguments)


def _is_in(shape: Element, container: Element) -> bool:
    (x, y), box = shape.box.centre, container.box
    return 0 < x - box.x < box.width and 0 < y - box.y < box.height


async def _box_in_box(scene: Scene) -> list[Call]:
    if await scene.tab.evaluate("smallBoxContained()"):
        return await submit(scene)
    small, large = await scene.all("#draggableSmall, #draggableLarge")
    return [_drop(large, small) if "covered" in small.state else _drop(small, large)]


async def _move_item(scene: Scene) -> list[Call]:
    name, way, rest = said(scene, r"Drag (.*) (up|down|to) (.*)\.")
    items = await scene.all("#sortable li")
    item = next(item for item in items if item.name == name)
    if way != "to":
        return [call("drag", item, side=_SIDES[way])]
    to = items[0 if rest == "the top" else -1 if rest == "the bottom" else place(scene)]
    return [_drop(item, to, side="above" if to.ref < item.ref else "below")]


async def _sort_numbers(scene: Scene) -> list[Call]:
    pairs = pairwise(await scene.all("#sortable li"))
    too_low = [item for above, item in pairs if int(item.name) < int(above.name)]
    return [call("drag", item, side="above") for item in too_low] or await submit(scene)


async def _sort_shapes(scene: Scene) -> list[Call]:
    (kind,) = said(scene, r"Drag all (\w+)")
    asked = await scene.all(f"{_SHAPE}:is({_TAGS.get(kind, f'[fill={kind}]')})")
    first, *others = await scene.all(_BOX)
    right = []
    for shape in await scene.all(_SHAPE):
        if homes := [first] if shape in asked else others:
            right += [_drop(shape, home) for home in homes if not _is_in(shape, home)]
        elif _is_in(shape, first):
            right.append(call("drag", shape, side="below" if first.box.y < 90 else "above"))
    return right or await submit(scene)


async def _move_shape(scene: Scene) -> list[Call]:
    (way,), (shape,) = said(scene, r"item (\w+)"), await scene.all(_SHAPE)
    at_first = scene.steps[0].observation if scene.steps else scene.observation
    start = next(element.box for element in at_first.elements if "draggable" in element.state)
    x, y = shape.box.centre
    beyond = {
        "left": start.x - x,
        "right": x - start.x - start.width,
        "up": start.y - y,
        "down": y - start.y - start.height,
    }
    return await submit(scene) if beyond[way] > 0 else [call("drag", shape, side=_SIDES[way])]


async def _line_through_dot(scene: Scene) -> list[Call]:
    # The page measures from the dot's top left corner, so these two ways pass nearest.
    side = "left" if "horizontal" in scene.task else "above"
    if scene.steps and (last := scene.steps[-1]).decision.call in last.correction and not last.error:
        return await submit(scene)
    return [call("drag", dot, side=side) for dot in await scene.all("#circ")]


async def _calendar_event(scene: Scene) -> list[Call]:
    amount, unit, hour, half = said(scene, r"a ([\d.]+) (\w+) event.* between (\d+)([AP]M)")
    length = round(float(amount) / (30 if unit == "mins" else 0.5))
    opens = 2 * (int(hour) % 12 + 12 * (half == "PM"))
    starts = range(opens, opens + 9 - length)
    if field := await scene.all("#event-name"):
        made = await scene.tab.eval_on_selector("#newEvent", "node => ({...node.dataset})")
        if int(made["start"]) not in starts or int(made["duration"]) != length:
            return await click(scene, ".cancel")
        return fill(field, quoted(scene)) or await click(scene, ".create")
    if length == 1:  # a drag cannot end on the element where it began
        return []
    is_under_event = """[...document.querySelectorAll('.event')].map(event => event.getBoundingClientRect())
        .some(box => Math.abs(box.y + box.height / 2 - node.getBoundingClientRect().y - 10) < box.height / 2)"""
    slots, taken = await scene.all(".half-hour"), await where(scene, is_under_event)
    runs = (slots[start : start + length] for start in starts)
    return [_drop(run[0], run[-1]) for run in runs if not any(slot in taken for slot in run)][:1]


EXPERTS: dict[str, Expert] = {
    "daily-calendar": _calendar_event,
    "drag-box": _box_in_box,
    "drag-items": _move_item,
    "drag-shapes": _sort_shapes,
    "drag-shapes-2": _sort_shapes,
    "drag-single-shape": _move_shape,
    "drag-sort-numbers": _sort_numbers,
    "draw-line": _line_through_dot,
}
