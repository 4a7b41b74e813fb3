"""Icons, charts and pictures as inline SVG."""

import re
from collections.abc import Sequence
from html import escape
from pathlib import Path
from random import Random

from train.curriculum.assets import icon_files


def drawings_of(names: Sequence[str]) -> list[Path]:
    return [path for name in names for path in icon_files().get(name, [])]


def icon(rng: Random, path: Path, size: int) -> str:
    """The icon without the markup that names it, in a varied weight."""
    svg = re.sub(r'<!--.*?-->|\s(class|id)="[^"]*"', "", path.read_text(encoding="utf-8"), flags=re.S)
    paint = f"stroke-width:{rng.uniform(1.3, 2.5):.1f}" if "stroke-width" in svg else "fill:currentColor"
    return svg.strip().replace("<svg", f'<svg style="width:{size}px;height:{size}px;{paint}"', 1)


def colour(rng: Random, lightness: tuple[int, int]) -> str:
    return f"hsl({rng.randrange(360)} {rng.choice([0, 15, 50, 80])}% {rng.randint(*lightness)}%)"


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
