"""Toolbars of icons. Their markup is the same but for the drawing, so only pixels tell the icons apart."""

import random
from dataclasses import dataclass
from itertools import product
from pathlib import Path

import yaml
from pydantic import BaseModel

CHOICES = 8
_COLOURS = (("#fff", "#1f2937"), ("#f1f5f9", "#2563eb"), ("#111827", "#e5e7eb"), ("#0f766e", "#fff"))
_SIZES = (16, 20, 24, 32)


class Icon(BaseModel):
    name: str
    topics: set[str]
    look: str  # an instruction that says what it shows
    use: str  # one that says what it is for
    line: str  # the SVG path of each style
    fill: str


@dataclass
class Round:
    file: str
    icons: list[Icon]
    place: int  # of the wanted one
    wording: str
    style: str
    colours: tuple[str, str]  # of the page, and of the ink
    size: int

    @property
    def wanted(self) -> Icon:
        return self.icons[self.place]

    @property
    def say(self) -> str:
        return getattr(self.wanted, self.wording)

    def html(self) -> str:
        paper, ink = self.colours
        buttons = "".join(
            f'<button><svg viewBox="0 0 24 24"><path d="{getattr(icon, self.style)}"/></svg></button>'
            for icon in self.icons
        )
        return (
            f"<!doctype html><title>Toolbar</title><style>body {{ background: {paper}; margin: 24px }}"
            "button { background: none; border: 0; padding: 8px; margin: 4px }"
            f"svg {{ display: block; width: {self.size}px; fill: {ink} }}</style>{buttons}"
        )


def rounds() -> list[Round]:
    """Each icon in both wordings and both styles. Each place is the right one equally often."""
    stored = yaml.safe_load(Path(__file__).with_name("icons.yaml").read_text(encoding="utf-8"))
    icons = [Icon(**icon) for icon in stored["icons"]]
    chance, made = random.Random(0), list[Round]()
    for wording, style in product(("look", "use"), ("line", "fill")):
        for number, wanted in enumerate(chance.sample(icons, len(icons))):
            shown = chance.sample([icon for icon in icons if not icon.topics & wanted.topics], CHOICES - 1)
            place = number % CHOICES
            shown.insert(place, wanted)
            colours, size = chance.choice(_COLOURS), chance.choice(_SIZES)
            file = f"{chance.getrandbits(32):08x}.html"  # so that the address gives nothing away
            made.append(Round(file, shown, place, wording, style, colours, size))
    return made
