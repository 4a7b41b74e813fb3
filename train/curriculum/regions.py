"""Alignment data: sheets of icons, signs, charts and pictures, each with ways to describe it."""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random

from playwright.async_api import Page

from train.curriculum import drawing
from train.curriculum.assets import icon_files, icon_tags, words
from vlagent.model.files import write_whole

COMMON_RENDERINGS = 80
RARE_ICONS = 5000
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
Drawing = tuple[str, list[str]]


async def write_regions(page: Page, out: Path) -> None:
    rng, rows = Random(0), []
    out.parent.mkdir(parents=True, exist_ok=True)
    for name, drawings, (width, height) in (
        ("icons", [*_icons(rng), *_signs(rng)], (40, 40)),
        ("figures", list(_figures(rng)), (128, 80)),
    ):
        columns = 1280 // width
        per_sheet = columns * (800 // height)
        for start in range(0, len(drawings), per_sheet):
            sheet, cells = f"{name}-{start // per_sheet}.png", []
            for index, (markup, texts) in enumerate(drawings[start : start + per_sheet]):
                ink, paper = drawing.ink_and_paper(rng)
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
    sizes = (14, 16, 16, 18, 20, 20, 24, 24, 24, 28, 32)
    common = set()
    for entry in words("icons"):
        common.update(entry["names"])
        texts = [*entry["looks"], *(f"{look} icon" for look in entry["looks"]), *entry["asks"]]
        texts += icon_tags().get(entry["names"][0], [])[:3]
        for path in rng.choices(drawing.drawings_of(entry["names"]), k=COMMON_RENDERINGS):
            yield drawing.icon(rng, path, rng.choice(sizes)), texts
    # A name that several sets draw is one that interfaces use.
    rare = [
        (len(paths), name, path)
        for name, paths in icon_files().items()
        if name not in common
        for path in paths
    ]
    for _, name, path in sorted(rare, key=lambda entry: -entry[0])[:RARE_ICONS]:
        plain = name.replace("-", " ").rstrip(" 0123456789") or name
        yield (
            drawing.icon(rng, path, rng.choice(sizes)),
            [plain, f"{plain} icon", *icon_tags().get(name, [])[:3]],
        )


def _signs(rng: Random) -> Iterator[Drawing]:
    for signs, texts in SIGNS.items():
        for sign in rng.choices(signs, k=30):
            font = f"{rng.choice([400, 700])} {rng.randint(13, 28)}px {rng.choice(['serif', 'sans-serif'])}"
            yield f'<span style="font:{font}">&#{ord(sign)};</span>', texts


def _figures(rng: Random) -> Iterator[Drawing]:
    for _ in range(250):
        for kind in ("bar", "line"):
            values = {f"Item {n}": rng.randint(5, 500) for n in range(rng.randint(3, 9))}
            texts = ["chart", "graph", f"{kind} chart", "the chart", "plot", "diagram"]
            yield drawing.chart(rng, kind, "Figures by item", values), texts
        yield drawing.picture(rng), ["picture", "photo", "image", "logo", "banner"]
