"""A rich-text editor: write in it, and use its toolbar."""

from train.curriculum.live.play import Scene, call
from train.curriculum.live.widgets.exercise import GIVE_UP, IMPOSSIBLE, clicks, mount
from train.curriculum.live.widgets.part import Part, labelled, state
from train.curriculum.site import Site
from vlagent.core import Call

LABELS = ("Message", "Description", "Body", "Notes", "Comment", "Content", "Summary", "Reply")
# Quill's formats. The first kind needs a selection; the second applies to the line with the caret.
OF_SELECTION: dict[tuple[str, object], str] = {
    ("bold", True): "(make {it} bold|put {it} in bold|bold {it})",
    ("italic", True): "(make {it} italic|italicize {it}|put {it} in italics)",
    ("underline", True): "(underline {it}|make {it} underlined)",
    ("strike", True): "(strike {it} through|cross {it} out|apply strikethrough to {it})",
}
OF_LINE: dict[tuple[str, object], str] = {
    ("list", "bullet"): "(make {it} a|turn {it} into a|format {it} as a) (bulleted list|bullet point)",
    ("list", "ordered"): "(make {it} a|turn {it} into a|format {it} as a) numbered list",
    ("blockquote", True): "(make {it} a|turn {it} into a|format {it} as a) (quote|blockquote)",
    ("code-block", True): "(format {it} as code|make {it} a code block)",
    ("align", "center"): "(center {it}|align {it} to the center)",
    ("align", "right"): "(right-align {it}|align {it} to the right)",
}
FORMATS = OF_SELECTION | OF_LINE


def editor_part(site: Site) -> Part:
    rng, writer, key = site.rng, site.writer, "editor"
    label, text = rng.choice(LABELS), writer.value(rng.choice(["sentence", "catch_phrase"]))
    style = rng.choice(list(FORMATS)) if rng.random() < 0.75 else None
    is_written = style is not None and rng.random() < 0.35
    is_missing = style is not None and rng.random() < IMPOSSIBLE
    offered = [each for each in FORMATS if (not is_missing if each == style else rng.random() < 0.75)]
    toolbar = [name if value is True else {name: value} for name, value in offered]
    options = mount(
        "quill",
        toolbar=[[*toolbar, "clean"]],
        text=text * is_written,
        selected=rng.random() < 0.5,
        placeholder=writer.say("(|Write something...|Compose)"),
        named=is_missing or rng.random() < 0.65,
    )
    asks = []
    if not is_written:
        write = "(write|type|enter|put) {text} (in the editor|in the {label}|as the {label}|into {label})"
        asks.append(writer.say(write, text=writer.quoted(text), label=writer.named(label)))
    if style:
        it = writer.say("the (text|text|whole text|existing text)" if is_written else "(it|it|the text)")
        asks.append(writer.say(FORMATS[style], it=it))

    def button(name: str, value: object) -> str:
        return f"#{key}-toolbar .ql-{name}" + ("" if value is True else f"[value={value}]")

    async def moves(scene: Scene) -> list[Call] | None:
        held, formats, selected = await state(scene, key)
        if is_missing:
            return GIVE_UP
        if held != text:
            boxes = [] if is_written else await scene.all(f"#{key} .ql-editor")
            return [call("type", box, text=text) for box in boxes]
        if style and not (style[0] in formats and style[1] in (True, formats[style[0]])):
            if style in OF_LINE or (selected or 0) >= len(text):
                return await clicks(scene, button(*style))
            if selected is None:  # the editor does not have the focus
                return await clicks(scene, f"#{key} .ql-editor")
            return [call("press", key="Control+a")]
        unwanted = [each for each in formats.items() if not style or each[0] != style[0]]
        return await clicks(scene, button(*unwanted[0])) if unwanted else None

    control = f'<div><div id="{key}" style="height:110px" {options}></div></div>'
    return Part(
        labelled(site, key, label, control), writer.in_turn(asks), moves, ["quill/dist/quill.snow.css"]
    )
