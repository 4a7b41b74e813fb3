"""Tasks that take only clicks."""

from train.curriculum.live.miniwob.moves import (
    click,
    clicks,
    having,
    place,
    quoted,
    said,
    submit,
    tick,
    where,
)
from train.curriculum.live.play import Expert, Scene
from vlagent.core import Call


def _listed(scene: Scene) -> list[str]:
    return said(scene, r"Select (?:words similar to )?(.*) and click Submit")[0].split(", ")


async def _named_boxes(scene: Scene) -> list[Call]:
    boxes = having(scene, "checkbox")
    return tick(boxes, [box for box in boxes if box.name in _listed(scene)]) or await submit(scene)


async def _similar_boxes(scene: Scene) -> list[Call]:
    ask = "words => SYNONYMS.filter(group => group.some(word => words.includes(word))).flat()"
    similar = await scene.tab.evaluate(ask, _listed(scene))
    boxes = having(scene, "checkbox")
    return tick(boxes, [box for box in boxes if box.name in similar]) or await submit(scene)


async def _named_option(scene: Scene) -> list[Call]:
    wanted = [option for option in having(scene, "radio") if option.name in _listed(scene)]
    return tick(wanted[:1], wanted) or await submit(scene)


async def _shades(scene: Scene) -> list[Call]:
    wanted = await scene.all(f"[data-color={said(scene, r'shades of ([a-z]+)')[0]}]")
    return tick(await scene.all("[data-color]"), wanted) or await submit(scene)


async def _odd_or_even(scene: Scene) -> list[Call]:
    parity = "node.closest('.row')?.querySelector('.display-number').innerText % 2 ? '.odd' : '.even'"
    wanted = await where(scene, f"node.matches({parity})")
    return tick(wanted, wanted) or await submit(scene)


async def _named_button(scene: Scene) -> list[Call]:
    (name,) = quoted(scene) or said(scene, r"button (\w+)")
    name = "Close" if name == "x" else name
    return clicks([button for button in having(scene, "button") if button.name == name])


async def _close_dialog(scene: Scene) -> list[Call]:
    return await click(scene, ".ui-dialog-titlebar-close")


async def _focus(scene: Scene) -> list[Call]:
    fields = having(scene, "textbox")
    return clicks([fields[place(scene) if len(fields) > 1 else 0]])


async def _figure(scene: Scene) -> list[Call]:
    tag, text = await scene.tab.eval_on_selector("#area_svg > *", "node => [node.tagName, node.textContent]")
    shapes = {"rect": "rectangle", "circle": "circle", "polygon": "triangle"}
    return await click(scene, f"[data-type={shapes.get(tag, 'digit' if text.isdigit() else 'letter')}]")


async def _expand_and_submit(scene: Scene) -> list[Call]:
    return await click(scene, "h3[aria-expanded=false]") or clicks(
        [element for element in scene.observation.elements if element.name == "Submit"][::-1]
    )


async def _link_in_sections(scene: Scene) -> list[Call]:
    links = [link for link in await scene.all(".alink") if link.name == quoted(scene)[0]]
    seen = {e.name for step in scene.steps for e in step.observation.elements if "expanded" in e.state}
    closed = await scene.all("h3[aria-expanded=false]")
    return clicks(links or [section for section in closed if section.name not in seen] or closed)


async def _file_in_tree(scene: Scene) -> list[Call]:
    found = [entry for entry in await scene.all("#tree") if entry.name == quoted(scene)[0]]
    return clicks(found) or await click(scene, ".expandable-hitarea") + await click(
        scene, ".expandable > span"
    )


EXPERTS: dict[str, Expert] = {
    "click-checkboxes": _named_boxes,
    "click-checkboxes-large": _named_boxes,
    "click-checkboxes-soft": _similar_boxes,
    "click-checkboxes-transfer": _named_boxes,
    "click-collapsible": _expand_and_submit,
    "click-collapsible-nodelay": _expand_and_submit,
    "click-collapsible-2": _link_in_sections,
    "click-collapsible-2-nodelay": _link_in_sections,
    "click-dialog": _close_dialog,
    "click-dialog-2": _named_button,
    "click-option": _named_option,
    "click-shades": _shades,
    "click-test-2": _named_button,
    "click-test-transfer": _named_button,
    "focus-text": _focus,
    "focus-text-2": _focus,
    "identify-shape": _figure,
    "navigate-tree": _file_in_tree,
    "odd-or-even": _odd_or_even,
    "unicode-test": _named_button,
}
