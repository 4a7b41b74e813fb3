"""The page as a larger model sees it: a line for each element, and the same numbers on the screenshot."""

import io
import json
import re
from collections.abc import Collection, Sequence

from PIL import Image, ImageDraw, ImageFont

from vlagent.agent.effect import shorten
from vlagent.agent.larger.texts import READ_MORE, first_that_fit
from vlagent.core import Element, Observation

OPTIONS_SHOWN = 12
_COLOURS = ("#c2185b", "#1565c0", "#2e7d32", "#6a1b9a", "#bf360c", "#00695c")
_WORD = re.compile(r"\w{3,}")


def quoted(text: str, limit: int = 120) -> str:
    return json.dumps(shorten(text, limit), ensure_ascii=False)


def element_line(element: Element, options: int | None = OPTIONS_SHOWN) -> str:
    parts = [f"[{element.ref}] {element.role} {quoted(element.name)}"]
    for label, text in (("value", element.value), ("hint", element.hint), ("in", element.context)):
        parts += [f"{label} {quoted(text)}"] * bool(text)
    if element.options:
        shown = element.options[:options]
        more = len(element.options) - len(shown)
        parts.append(f"options {', '.join(map(quoted, shown))}" + f" and {more} more" * bool(more))
    return " ".join(parts + [f"({', '.join(element.state)})"] * bool(element.state))


def element_lines(elements: Sequence[Element], task: str, tokens: int) -> str:
    """In reading order. Those that can be seen, and those with the task's words, are the last to go."""
    wanted = set(_WORD.findall(task.casefold()))

    def worth(at: int) -> int:
        element = elements[at]
        shared = wanted.intersection(_WORD.findall(f"{element.name} {element.context}".casefold()))
        return 2 * _is_seen(element) + 4 * ("dialog" in element.state) + len(shared)

    ranked = sorted(range(len(elements)), key=worth, reverse=True)
    kept = first_that_fit((element_line(elements[at]) for at in ranked), tokens)
    lines = [line for _, line in sorted(zip(ranked, kept, strict=False))]
    if more := len(elements) - len(kept):
        lines.append(f'({more} more elements: {READ_MORE} handle="elements" find="WORDS")')
    return "\n".join(lines) or "(none)"


def marked_screenshot(page: Observation, refs: Collection[int]) -> Image.Image | None:
    if not page.screenshot:
        return None
    image = Image.open(io.BytesIO(page.screenshot)).convert("RGB")
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(12)
    marked = [(e, _COLOURS[e.ref % len(_COLOURS)]) for e in page.elements if e.ref in refs and _is_seen(e)]
    for element, colour in marked:
        x, y, width, height = element.box
        draw.rectangle((x, y, x + max(width, 1), y + max(height, 1)), outline=colour)
    for element, colour in marked:  # over all outlines, and on a corner, where it hides the least
        label, (x, y, width, _) = str(element.ref), element.box
        across = draw.textlength(label, font) + 4
        left, top = min(max(x + width - across / 2, 0), image.width - across), max(y - 10, 0)
        draw.rectangle((left, top, left + across, top + 12), fill=colour)
        draw.text((left + 2, top - 1), label, fill="white", font=font)
    return image


def _is_seen(element: Element) -> bool:
    return not {"offscreen", "covered"} & set(element.state)
