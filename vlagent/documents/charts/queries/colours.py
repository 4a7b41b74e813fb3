"""Colours as people name them."""

import colorsys
from collections.abc import Iterable

from vlagent.documents.charts.scene import Colour

# Hue in degrees, saturation and lightness of a typical sample.
_NAMED = {
    "red": (358, 0.8, 0.45), "maroon": (350, 0.7, 0.25), "orange": (26, 0.9, 0.53),
    "brown": (26, 0.6, 0.33), "yellow": (50, 0.85, 0.55), "gold": (44, 0.7, 0.5),
    "beige": (42, 0.5, 0.82), "olive": (65, 0.45, 0.38), "green": (115, 0.5, 0.42),
    "teal": (177, 0.6, 0.35), "cyan": (187, 0.75, 0.55), "blue": (212, 0.7, 0.5),
    "navy": (215, 0.6, 0.17), "purple": (280, 0.45, 0.45), "violet": (272, 0.55, 0.6),
    "pink": (332, 0.7, 0.65), "magenta": (315, 0.7, 0.48), "grey": (0, 0, 0.6),
    "gray": (0, 0, 0.6), "black": (0, 0, 0.08), "white": (0, 0, 0.97),
}  # fmt: skip
_SHADES = {"light": 0.25, "lightest": 0.45, "pale": 0.3, "sky": 0.2, "dark": -0.22, "darkest": -0.45}
_COMMON = ("red", "orange", "brown", "yellow", "green", "blue", "purple", "pink", "grey", "black", "white")
WORDS = frozenset(_NAMED) | frozenset(_SHADES)


def meant_by(words: list[str], colours: Iterable[Colour]) -> Colour:
    """The colour that best fits words such as `light blue`, or `darkest`."""
    name = next((word for word in words if word in _NAMED), "")
    shade = sum(_SHADES.get(word, 0) for word in words)
    return min(colours, key=lambda colour: _unlikeness(colour, name, shade))


def name_of(colour: Colour, others: Iterable[Colour] = ()) -> str:
    """With `light` or `dark` where one of the `others` has the same name."""
    name = _plain_name(colour)
    alike = [_hsl(other)[2] for other in others if other != colour and _plain_name(other) == name]
    lightness = _hsl(colour)[2]
    if alike and lightness < min(min(alike), 0.42):
        return f"dark {name}"
    return f"light {name}" if alike and lightness > max(max(alike), 0.58) else name


def _plain_name(colour: Colour) -> str:
    return min(_COMMON, key=lambda name: _unlikeness(colour, name, 0))


def _hsl(colour: Colour) -> tuple[float, float, float]:
    hue, lightness, saturation = colorsys.rgb_to_hls(*(part / 255 for part in colour))
    return 360 * hue, saturation * min(1, (max(colour) - min(colour)) / 40), lightness


def _unlikeness(colour: Colour, name: str, shade: float) -> float:
    hue, saturation, lightness = _hsl(colour)
    if not name:
        return -shade * lightness
    its_hue, its_saturation, its_lightness = _NAMED[name]
    turn = abs((hue - its_hue + 180) % 360 - 180) / 60 if its_saturation else 0
    greyness = abs(min(saturation, 0.3) - min(its_saturation, 0.3)) * 4
    return (
        turn
        + greyness
        + 0.3 * abs(saturation - its_saturation)
        + 1.3 * abs(lightness - its_lightness - shade)
    )
