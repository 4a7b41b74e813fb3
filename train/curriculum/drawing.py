"""Icons, shapes, charts and pictures as inline SVG."""

import math
import re
from collections.abc import Sequence
from html import escape
from pathlib import Path
from random import Random

from train.curriculum.assets import icon_files

# The ranges of hue, saturation and lightness that people call by each name.
SHADES = {
    "red": ((-8, 6), (65, 100), (38, 58)),
    "orange": ((22, 38), (85, 100), (48, 60)),
    "yellow": ((48, 61), (80, 100), (48, 68)),
    "green": ((95, 150), (40, 100), (24, 52)),
    "blue": ((205, 240), (60, 100), (35, 62)),
    "purple": ((265, 298), (45, 100), (26, 58)),
    "pink": ((325, 350), (70, 100), (68, 87)),
    "brown": ((15, 32), (35, 75), (22, 36)),
    "grey": ((190, 240), (0, 8), (40, 75)),
    "black": ((0, 360), (0, 12), (0, 12)),
    "white": ((0, 360), (0, 12), (97, 100)),
    "cyan": ((176, 190), (75, 100), (45, 68)),
    "teal": ((170, 184), (60, 100), (22, 34)),
    "magenta": ((298, 315), (80, 100), (45, 58)),
    "lime": ((78, 120), (85, 100), (48, 58)),
    "olive": ((56, 72), (55, 100), (22, 32)),
    "navy": ((220, 240), (65, 100), (16, 27)),
}
BASIC_COLOURS = list(SHADES)[:10]
BUTTON_WORDS = """
    OK Cancel Yes No Start Stop Play Pause Resume Restart Reset Next Back Previous Continue Finish Done Save Load
    Open Close Exit Quit New Add Remove Delete Edit Copy Paste Cut Undo Redo Clear Apply Submit Send Search Help
    Settings Options Menu Home Login Logout Register Buy Sell Pay Checkout Confirm Accept Decline Retry Skip
    Upload Download Export Import Print Share Refresh Zoom Draw Erase Fill Rotate Select Run Go Up Down Left Right
    On Off Info About Lock Mute
""".split()  # noqa: SIM905
FONTS = ("sans-serif", "sans-serif", "serif", "monospace", "Liberation Sans", "Liberation Serif")


def _polygon(corners: int, inner: float = 1) -> str:
    """A regular polygon; every other corner lies at `inner` times the radius."""
    polar = [(48 * (inner if n % 2 else 1), math.tau * n / corners) for n in range(corners)]
    return "M" + "L".join(f"{50 + r * math.sin(a):.0f} {50 - r * math.cos(a):.0f}" for r, a in polar) + "Z"


# Paths in a 100 × 100 box.
SHAPES = {
    "circle": ["M5 50a45 45 0 1 0 90 0a45 45 0 1 0-90 0Z"],
    "square": ["M8 8H92V92H8Z", "M18 8H82Q92 8 92 18V82Q92 92 82 92H18Q8 92 8 82V18Q8 8 18 8Z"],
    "rectangle": ["M4 26H96V74H4Z", "M4 32H96V68H4Z", "M27 4H73V96H27Z"],
    "triangle": ["M50 6L95 92H5Z", "M50 12L95 88H5Z", "M50 5L86 95H14Z", "M5 10H95L50 92Z"],
    "star": [_polygon(10, 0.4), _polygon(10, 0.5)],
    "diamond": [_polygon(4), _polygon(4, 0.7)],
    "oval": ["M4 50a46 27 0 1 0 92 0a46 27 0 1 0-92 0Z", "M22 50a28 46 0 1 0 56 0a28 46 0 1 0-56 0Z"],
    "pentagon": [_polygon(5)],
    "hexagon": [_polygon(6), "M27 10H73L96 50L73 90H27L4 50Z"],
    "heart": ["M50 92C-25 42 15-18 50 26C85-18 125 42 50 92Z"],
    "cross": ["M36 5H64V36H95V64H64V95H36V64H5V36H36Z"],
    "arrow": ["M5 37H55V14L96 50L55 86V63H5Z", "M37 95V45H14L50 4L86 45H63V95Z"],
}


def drawings_of(names: Sequence[str]) -> list[Path]:
    return [path for name in names for path in icon_files().get(name, [])]


def icon(rng: Random, path: Path, size: int) -> str:
    """The icon without the markup that names it, in a varied weight."""
    svg = re.sub(r'<!--.*?-->|\s(class|id)="[^"]*"', "", path.read_text(encoding="utf-8"), flags=re.S)
    is_stroked = "stroke-width" in svg.partition(">")[0]
    paint = f"stroke-width:{rng.uniform(1.3, 2.5):.1f}" if is_stroked else "fill:currentColor"
    return svg.strip().replace("<svg", f'<svg style="width:{size}px;height:{size}px;{paint}"', 1)


def colour(rng: Random, lightness: tuple[int, int]) -> str:
    return f"hsl({rng.randrange(360)} {rng.choice([0, 15, 50, 80])}% {rng.randint(*lightness)}%)"


def shade(rng: Random, name: str) -> str:
    hue, saturation, lightness = (rng.randint(*span) for span in SHADES[name])
    return f"hsl({hue % 360} {saturation}% {lightness}%)"


def paper_for(rng: Random, *inks: str) -> str:
    """A background that the named colours show up on."""
    if "white" in inks or (rng.random() < 0.2 and not {"black", "navy", "brown"} & set(inks)):
        return f"hsl({rng.randrange(360)} {rng.randint(0, 20)}% {rng.randint(4, 16)}%)"
    return rng.choice(["white", colour(rng, (94, 99))])


def ink_on(name: str) -> str:
    """The colour of a label that can be read on the named one."""
    return "black" if name in ("yellow", "pink", "white", "cyan", "lime") else "white"


def font(rng: Random, size: int) -> str:
    return f"{rng.choice([400, 700])} {size}px {rng.choice(FONTS)}"


def shape(rng: Random, kind: str, paint: str) -> str:
    """A path in a 100 × 100 box: filled, filled and edged, or outlined."""
    filled, edged = f'fill="{paint}"', f'fill="{paint}" stroke="#222" stroke-width="{rng.randint(2, 4)}"'
    outlined = f'fill="transparent" stroke="{paint}" stroke-width="{rng.randint(4, 8)}"'
    return f'<path d="{rng.choice(SHAPES[kind])}" {rng.choice([filled, filled, filled, edged, outlined])}/>'


def ink_and_paper(rng: Random) -> tuple[str, str]:
    if rng.random() < 0.3:
        return colour(rng, (65, 100)), colour(rng, (5, 30))
    return colour(rng, (0, 45)), rng.choice(["white", colour(rng, (85, 100))])


def chart(rng: Random, kind: str, title: str, values: dict[str, int]) -> str:
    """A `bar` or `line` chart, in a 480 × 300 view box."""
    (ink, paper), paint = ink_and_paper(rng), colour(rng, (35, 65))
    pitch, top = 420 / len(values), max(values.values()) * rng.uniform(1.05, 1.4)
    points = [(50 + pitch * (i + 0.5), 265 - 220 * value / top) for i, value in enumerate(values.values())]
    parts = [f'<rect width="480" height="300" fill="{paper}"/><text x="240" y="22">{escape(title)}</text>']
    grid, printed, half = rng.choice([4, 420]), rng.random() < 0.5, pitch * rng.uniform(0.2, 0.45)
    for tick in range(5):
        level = 265 - 55 * tick
        parts.append(f'<text x="28" y="{level}">{top * tick / 4:.0f}</text>')
        parts.append(f'<path d="M50 {level}h{grid if tick else 420}" stroke="{ink}" opacity=".4"/>')
    for (x, y), (name, value) in zip(points, values.items(), strict=True):
        if kind == "bar":
            parts.append(
                f'<rect x="{x - half}" y="{y}" width="{2 * half}" height="{265 - y}" fill="{paint}"/>'
            )
        parts.append(f'<text x="{x}" y="285">{escape(name)}</text>')
        parts.append(f'<text x="{x}" y="{y - 6}">{value}</text>' * printed)
    if kind == "line":
        path = " ".join(f"{x},{y}" for x, y in points)
        parts.append(f'<polyline points="{path}" fill="none" stroke="{paint}" stroke-width="3"/>')
    return _svg(f'<g fill="{ink}" font-size="12" text-anchor="middle">{"".join(parts)}</g>')


def picture(rng: Random) -> str:
    """Something that is not a chart: soft blobs, as in a small photo, or a word as in a logo."""
    parts = [f'<rect width="480" height="300" fill="{colour(rng, (10, 95))}"/>']
    for _ in range(rng.randint(1, 14)):
        centre = f'cx="{rng.randrange(480)}" cy="{rng.randrange(300)}"'
        radii = f'rx="{rng.randint(20, 160)}" ry="{rng.randint(20, 120)}"'
        parts.append(f'<ellipse {centre} {radii} fill="{colour(rng, (10, 90))}" opacity=".7"/>')
    if rng.random() < 0.4:
        word = "".join(rng.choices("ABCDEGKLMNOPRSTaeiou", k=5))
        parts.append(f'<text x="60" y="180" font-size="110" fill="{colour(rng, (0, 100))}">{word}</text>')
    return _svg("".join(parts))


def _svg(content: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 480 300">{content}</svg>'
