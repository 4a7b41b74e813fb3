"""Tasks with sliders, a colour picker or a text editor."""

import re

from PIL import ImageColor

from train.curriculum.live.miniwob.moves import click, fill, having, place, said, submit, tick
from train.curriculum.live.play import Expert, Scene, call
from vlagent.core import Call

_STYLES = {"bold": "bold", "italics": "italic", "underlined": "underline"}


async def _sliders(scene: Scene) -> list[Call]:
    right = fill(having(scene, "slider"), re.findall(r"-?\d+\b", scene.task))
    if boxes := having(scene, "checkbox"):
        right += tick(boxes, [boxes[place(scene)]])
    return right or await submit(scene)


async def _colour(scene: Scene) -> list[Call]:
    code = bytes(ImageColor.getrgb(said(scene, r"Select (\w+)")[0])).hex()
    field, button = await scene.all("#col, #subbtn")
    if field.value.lower() != code:
        return fill([field], [code])
    if "covered" in button.state:  # by the picker, which Escape leaves open
        return [call("press", key="Enter" if "focused" in button.state else "Tab")]
    return await submit(scene)


async def _style_everything(scene: Scene) -> list[Call]:
    if "everything" not in scene.task:  # no tool selects one word
        return []
    if any(step.decision.call.tool == "type" and not step.error for step in scene.steps):  # the text is lost
        return []
    kind, name = said(scene, r"the (style|color) (\w+)")
    ask = "() => [editor.getFormat(0, editor.getLength() - 1), editor.getSelection(), editor.getLength() - 1]"
    formats, selection, length = await scene.tab.evaluate(ask)
    shades = await scene.tab.evaluate("name => COLOR_MAP[name] ?? []", name)
    extra = [style for style in _STYLES.values() if style in formats and style != _STYLES.get(name)]
    is_styled = formats.get("color") in shades if kind == "color" else _STYLES[name] in formats
    if is_styled and not extra:
        return await submit(scene)
    if shades and (swatches := await click(scene, ", ".join(f"[data-value='{s}']" for s in shades))):
        return swatches
    if not selection:
        return await click(scene, ".ql-editor")
    if selection["length"] < length:
        return [call("press", key="Control+a")]
    if extra:
        return await click(scene, f".ql-{extra[0]}")
    return await click(scene, ".ql-picker-label" if shades else f".ql-{_STYLES[name]}")


EXPERTS: dict[str, Expert] = {
    "form-sequence": _sliders,
    "text-editor": _style_everything,
    "use-colorwheel": _colour,
    "use-slider": _sliders,
    "use-slider-2": _sliders,
}
