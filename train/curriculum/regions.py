"""Alignment data: sheets of icons, colours, shapes, words and figures, each with ways to describe it."""

import json
import string
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from playwright.async_api import Page

from train.curriculum import drawing
from train.curriculum.assets import icon_files, icon_tags, words
from vlagent.model.files import write_whole

COMMON_RENDERINGS = 60
RARE_ICONS = 3300
ICON_SIZES = (14, 16, 16, 18, 20, 20, 24, 24, 24, 28, 32)
SIGNS = {
    "×✕✖": ["close", "x", "cross", "Dismiss this", "remove"],
    "›»→>": ["next", "right arrow", "forward", "Go to the next page"],
    "‹«←<": ["previous", "left arrow", "back", "Go to the previous page"],
    "+": ["plus", "add", "increase", "Create a new one"],
    "−": ["minus", "decrease", "remove"],
    "☰≡": ["menu", "hamburger menu", "Open the menu"],
    "…⋯⋮": ["more", "three dots", "Show more options"],
    "?": ["help", "question mark"],
    "▼▾": ["expand", "down arrow", "dropdown"],
    "▲▴": ["collapse", "up arrow"],
    "✓✔": ["tick", "check mark", "confirm"],
    "¶#": ["permalink", "link to this section"],
}
OTHER_NAMES = {
    "grey": "gray",
    "cyan": "aqua",
    "purple": "violet",
    "navy": "dark blue",
    "lime": "bright green",
}
COLOURS = [*drawing.SHADES, *drawing.BASIC_COLOURS]


class Drawing(NamedTuple):
    markup: str
    texts: list[str]
    ink_and_paper: tuple[str, str] | None = None


async def write_regions(page: Page, out: Path) -> None:
    rng, rows = Random(0), []
    out.parent.mkdir(parents=True, exist_ok=True)
    for name, drawings, (width, height) in (
        ("icons", [*_icons(rng), *_signs(rng)], (40, 40)),
        ("colours", [*_swatches(rng), *_shapes(rng), *_characters(rng), *_coloured_icons(rng)], (50, 50)),
        ("buttons", list(_buttons(rng)), (160, 50)),
        ("figures", list(_figures(rng)), (128, 80)),
    ):
        columns = 1280 // width
        per_sheet = columns * (800 // height)
        for start in range(0, len(drawings), per_sheet):
            sheet, cells = f"{name}-{start // per_sheet}.png", []
            for index, (markup, texts, colours) in enumerate(drawings[start : start + per_sheet]):
                ink, paper = colours or drawing.ink_and_paper(rng)
                style = f"width:{width}px;height:{height}px;color:{ink};background:{paper}"
                cells.append(
                    f'<div style="display:grid;place-items:center;overflow:hidden;{style}">{markup}</div>'
                )
                box = [index % columns * width, index // columns * height, width, height]
                rows.append(json.dumps({"image": sheet, "box": box, "texts": texts}) + "\n")
            await page.set_content(f'<body style="margin:0;display:flex;flex-wrap:wrap">{"".join(cells)}')
            await page.screenshot(path=out.parent / sheet)
    write_whole(out, lambda path: path.write_text("".join(rows), encoding="utf-8"))


def _icons(rng: Random) -> Iterator[Drawing]:
    """Common icons many times over, and rarer ones once, described by their names and tags."""
    common = set()
    for entry in words("icons"):
        common.update(entry["names"])
        texts = [*entry["looks"], *(f"{look} icon" for look in entry["looks"]), *entry["asks"]]
        texts += icon_tags().get(entry["names"][0], [])[:3]
        for path in rng.choices(drawing.drawings_of(entry["names"]), k=COMMON_RENDERINGS):
            yield Drawing(drawing.icon(rng, path, rng.choice(ICON_SIZES)), texts)
    # A name that several sets draw is one that interfaces use.
    names = sorted(icon_files(), key=lambda name: -len(icon_files()[name]))
    rare = [
        (name, path)
        for name in names
        if name not in common
        for path in rng.sample(icon_files()[name], min(5, len(icon_files()[name])))
    ]
    for name, path in rare[:RARE_ICONS]:
        plain = name.replace("-", " ").rstrip(" 0123456789") or name
        yield Drawing(
            drawing.icon(rng, path, rng.choice(ICON_SIZES)),
            [plain, f"{plain} icon", *icon_tags().get(name, [])[:3]],
        )


def _signs(rng: Random) -> Iterator[Drawing]:
    for signs, texts in SIGNS.items():
        for sign in rng.choices(signs, k=30):
            yield Drawing(_lettering(rng, f"&#{ord(sign)};", rng.randint(13, 28)), texts)


def _lettering(rng: Random, text: str, size: int, style: str = "") -> str:
    return f'<span style="font:{drawing.font(rng, size)};white-space:nowrap;{style}">{text}</span>'


def _in_colour(rng: Random, name: str) -> tuple[str, str]:
    return drawing.shade(rng, name), drawing.paper_for(rng, name)


def _swatches(rng: Random) -> Iterator[Drawing]:
    for name in COLOURS * 30:
        texts = [name, OTHER_NAMES.get(name, name), f"{name} button", f"the {name} one", f"{name} color"]
        yield Drawing("", texts, ("black", drawing.shade(rng, name)))


def _shapes(rng: Random) -> Iterator[Drawing]:
    for kind in [*drawing.SHAPES, "circle", "square", "rectangle", "triangle"]:
        for name in COLOURS * 4:
            path = drawing.shape(rng, kind, "currentColor")
            svg = f'<svg viewBox="0 0 100 100" width="{rng.randint(14, 46)}">{path}</svg>'
            texts = [name, kind, f"{name} {kind}", f"the {name} {kind}", f"{name} shape"]
            yield Drawing(svg, texts, _in_colour(rng, name))


def _characters(rng: Random) -> Iterator[Drawing]:
    for character in string.ascii_uppercase * 32 + string.ascii_lowercase * 16 + string.digits * 45:
        name = rng.choice(COLOURS)
        kind = rng.choice(["digit", "number"]) if character.isdigit() else "letter"
        texts = [character, kind, name, f"the {kind} {character}", f"{name} {character}", f"{name} {kind}"]
        yield Drawing(_lettering(rng, character, rng.randint(14, 38)), texts, _in_colour(rng, name))


def _coloured_icons(rng: Random) -> Iterator[Drawing]:
    """Icons drawn in a colour, and plain ones on a button of that colour."""
    for entry in words("icons"):
        for path in rng.choices(drawing.drawings_of(entry["names"]), k=6):
            name, look = rng.choice(drawing.BASIC_COLOURS), rng.choice(entry["looks"])
            on_button = drawing.ink_on(name), drawing.shade(rng, name)
            colours = on_button if rng.random() < 0.3 else _in_colour(rng, name)
            texts = [name, look, f"{name} {look}", f"the {name} {look} icon"]
            yield Drawing(drawing.icon(rng, path, rng.choice(ICON_SIZES)), texts, colours)


def _buttons(rng: Random) -> Iterator[Drawing]:
    """Words on drawn buttons, cut out with a margin or inside the button's edge."""
    for word in drawing.BUTTON_WORDS * 20:
        name = rng.choice([*drawing.BASIC_COLOURS, "white", "white", "grey", "blue"])
        ink, paint = drawing.ink_on(name), drawing.shade(rng, name)
        box = f"padding:{rng.randint(4, 11)}px {rng.randint(8, 24)}px;border-radius:{rng.choice([0, 4, 8, 20])}px"
        edge = "border:1px solid #555" if name == "white" or rng.random() < 0.2 else ""
        is_whole = rng.random() < 0.4
        style = f"background:{paint};{box};{edge}" if is_whole else ""
        label = _lettering(rng, word.upper() if rng.random() < 0.15 else word, rng.randint(13, 20), style)
        texts = [word, word.lower(), f"{word} button", f"the {word} button", f"Click {word}"]
        texts += [f"{name} button"] * (name != "white")
        yield Drawing(label, texts, (ink, drawing.paper_for(rng, name) if is_whole else paint))


def _figures(rng: Random) -> Iterator[Drawing]:
    for _ in range(250):
        for kind in ("bar", "line"):
            values = {f"Item {n}": rng.randint(5, 500) for n in range(rng.randint(3, 9))}
            texts = ["chart", "graph", f"{kind} chart", "the chart", "plot", "diagram"]
            yield Drawing(drawing.chart(rng, kind, "Figures by item", values), texts)
        yield Drawing(drawing.picture(rng), ["picture", "photo", "image", "logo", "banner"])
