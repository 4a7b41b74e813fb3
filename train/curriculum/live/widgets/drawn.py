"""Controls known only by their looks: drawn on a canvas or in an SVG, or told apart by colour."""

import re
import string
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import get_args

from train.curriculum import drawing
from train.curriculum.assets import words
from train.curriculum.live.play import Scene, call
from train.curriculum.live.widgets.exercise import (
    FINISH,
    GIVE_UP,
    IMPOSSIBLE,
    Exercise,
    act,
    acts,
    clicks,
    drag,
    mount,
)
from train.curriculum.site import Site
from vlagent.core import Call, Element
from vlagent.toolbox.mouse import Place

COLOURLESS = ("grey", "black", "white")  # a named button in one of these gets no swatch
CELL = (140, 96)
COMMON_SHAPES = ["circle", "square", "triangle", "star"]
CHARACTERS = [each for each in string.ascii_uppercase + string.digits * 2 if each not in "OI"]
CLICK = "(click|click|click on|press|select|tap|pick|choose|hit)"


@dataclass
class Thing:
    markup: str
    width: int
    height: int
    names: list[str]  # each is true of it, and may be of other things too
    asks: tuple[str, ...] = ()
    x: int = 0
    y: int = 0


def click_drawn(site: Site) -> Exercise:
    rng, writer = site.rng, site.writer
    colours = _palette(rng)
    things = rng.choice([_shapes, _shapes, _buttons, _icons, _characters, _mixture])(rng, colours)
    wanted = things[0]
    name = rng.choice(wanted.names)
    if rng.random() < IMPOSSIBLE * 0.7:
        things = [thing for thing in things if name not in thing.names] or things
    right = [at for at, thing in enumerate(things) if name in thing.names]
    article = "the" if len(right) < 2 else rng.choice(["an" if name[0] in "aeiou" else "a", "any"])
    task = writer.say(f"{CLICK} {article} {{name}} (||||on the canvas|in the picture)", name=name)
    if wanted.asks and right == [0] and rng.random() < 0.3:
        task = rng.choice(wanted.asks)

    async def expert(scene: Scene) -> list[Call]:
        if not right:
            return GIVE_UP
        if any(int(made) in right for made in (await acts(scene))[-1:]):
            return FINISH
        return [call("click", element) for at in right for element in await _elements(scene, things[at])]

    return Exercise(task, writer.words(), _surface(site, things, colours, movable=False), expert)


def click_spot(site: Site) -> Exercise:
    rng, say = site.rng, site.writer.say
    colours = _palette(rng)
    x, y, place = str(rng.randrange(400)), str(rng.randrange(280)), rng.choice(get_args(Place))
    surface = say("(canvas|canvas|picture|map|board|drawing area|image)")
    if rng.random() < 0.5:
        spot = say(
            "x={x}, y={y}", "[{x}, {y}]", "x {x} and y {y}", "{y} pixels down and {x} across", x=x, y=y
        )
        spot, arguments = spot.replace("[", "(").replace("]", ")"), {"x": x, "y": y}
        task = say("(click|tap|put a mark) (at|the point|position) {s} (on|in|of) the {c}", s=spot, c=surface)
    else:
        said = {"centre": "(centre|center|middle)"}.get(place, place.replace("top", "(top|top|upper)"))
        said += " (corner|corner|)" if " " in place else " (edge|side)" * (place != "centre")
        task, arguments = say(f"(click|tap) (|on|in) the {said} of the {{c}}", c=surface), {"place": place}

    async def expert(scene: Scene) -> list[Call]:
        if scene.steps and scene.steps[-1].decision.call in scene.steps[-1].correction:
            return FINISH
        return [call("click_at", element, **arguments) for element in (await scene.all("canvas"))[:1]]

    things = _shapes(rng, colours)[: rng.choice([0, 0, 2, 5])]
    return Exercise(task, site.writer.words(), _surface(site, things, colours, False, "canvas"), expert)


def drag_drawn(site: Site) -> Exercise:
    rng, writer = site.rng, site.writer
    colours = _palette(rng)
    while True:
        things = rng.choice([_shapes, _shapes, _mixture])(rng, colours)
        every = [name for thing in things for name in set(thing.names)]
        own = [[name for name in thing.names if every.count(name) == 1] for thing in things[:2]]
        if all(own):
            break
    task = writer.say(
        "(drag|move) the {a} (onto|to|on top of|over|into) the {b}",
        "(drop|put|place) the {a} on the {b}",
        a=rng.choice(own[0]),
        b=rng.choice(own[1]),
    )

    async def expert(scene: Scene) -> list[Call]:
        if made := await acts(scene):
            return FINISH if made == ["0>1"] else []
        held, onto = await _elements(scene, things[0]), await _elements(scene, things[1])
        return [drag(element, to) for element in held for to in onto]

    return Exercise(task, writer.words(), _surface(site, things, colours, movable=True), expert)


def coloured_buttons(site: Site) -> Exercise:
    rng, writer = site.rng, site.writer
    names = rng.sample(list(drawing.SHADES)[:11], rng.randint(4, 7))
    names.sort(key=lambda name: name in COLOURLESS)
    wanted, word = names[0], rng.choice(drawing.BUTTON_WORDS)
    labels = rng.choice([[""] * 7, [word] * 7, *[rng.sample(drawing.BUTTON_WORDS, 7)] * 2])
    size = (
        "padding:8px 16px"
        if labels[0]
        else f"padding:0;width:{(side := rng.randint(24, 56))}px;height:{side}px"
    )
    look = f"{size};border:1px solid #888;border-radius:{rng.choice([0, 4, 8, 30])}px"
    buttons = [
        f'<button style="background:{drawing.shade(rng, name)};color:{drawing.ink_on(name)};{look}" '
        f"{act(writer, name, '(Selected.|Done.||)')}>{label}</button>"
        for name, label in zip(names, labels, strict=False)
    ][rng.random() < IMPOSSIBLE :]
    rng.shuffle(buttons)
    noun = "(button|button|one|{label} button)" if labels[0] else "(button|swatch|one|color|box|tile)"
    task = writer.say(
        f"{CLICK} the {{colour}} {noun}",
        f"{CLICK} the {{colour}} {noun}",
        f"{CLICK} the (button|one) (that is|colored|in) {{colour}}",
        colour=wanted,
        label=labels[0],
    )

    async def expert(scene: Scene) -> list[Call]:
        is_done = (await acts(scene))[-1:] == [wanted]
        return FINISH if is_done else await clicks(scene, f"[data-act={wanted}]") or GIVE_UP

    html = f'<div style="display:flex;gap:10px">{"".join(buttons)}</div>'
    return Exercise(task, writer.words(), html, expert, theme="")  # a theme would colour the site's buttons


def _palette(rng: Random) -> list[str]:
    return rng.sample(drawing.BASIC_COLOURS, rng.randint(3, 6))


def _shapes(rng: Random, colours: list[str]) -> list[Thing]:
    # A square is a rectangle too, so one picture has only one of the two.
    kinds = sorted({*rng.sample(COMMON_SHAPES, 2), *rng.sample(list(drawing.SHAPES), 2)})
    kinds = [kind for kind in kinds if kind != "rectangle" or "square" not in kinds]
    pairs = [(colour, kind) for colour in colours for kind in kinds]
    things = []
    for colour, kind in rng.sample(pairs, min(len(pairs), rng.randint(3, 8))):
        size, path = rng.randint(28, 76), drawing.shape(rng, kind, drawing.shade(rng, colour))
        names = [f"{colour} {kind}"] * 4 + [kind, kind, f"{colour} shape", f"{colour} one"]
        things.append(Thing(f'<g transform="scale({size / 100})">{path}</g>', size, size, names))
    return things


def _buttons(rng: Random, colours: list[str]) -> list[Thing]:
    things, radius, font = [], rng.choice([0, 4, 8, 18]), drawing.font(rng, rng.randint(14, 18))
    colours = rng.choice([colours, colours[:1]])
    for word in rng.sample(drawing.BUTTON_WORDS, rng.randint(3, 6)):
        colour, width = rng.choice(colours), 32 + 11 * len(word)
        markup = f'<rect width="{width}" height="38" rx="{radius}" fill="{drawing.shade(rng, colour)}"/>'
        markup += _text(word, width, 38, font, drawing.ink_on(colour))
        names = [f"{word} button"] * 3 + [f'"{word}" button', f"{word.lower()} button"]
        things.append(
            Thing(
                markup,
                width,
                38,
                names + [f"{colour} {word} button"] * (len(colours) > 1),
                (f"Click {word}",),
            )
        )
    return things


def _icons(rng: Random, colours: list[str]) -> list[Thing]:
    things, size, colours = [], rng.randint(24, 48), rng.choice([colours, colours[:1]])
    for entry in rng.sample(words("icons"), rng.randint(3, 7)):
        colour, svg = (
            rng.choice(colours),
            drawing.icon(rng, rng.choice(drawing.drawings_of(entry["names"])), size),
        )
        # Inside another SVG, an icon is sized by its attributes.
        root, _, rest = svg.partition(">")
        root = re.sub(r'\s(width|height)="[^"]*"', "", root)
        markup = f'<rect width="{size}" height="{size}" fill="transparent"/>'
        markup += f'{root} width="{size}" height="{size}" color="{drawing.shade(rng, colour)}">{rest}'
        names = [look + noun for look in entry["looks"] for noun in ("", " icon")]
        names += [f"{colour} {entry['looks'][0]}"] * (len(colours) > 1)
        things.append(Thing(markup, size, size, names, tuple(entry["asks"])))
    return things


def _characters(rng: Random, colours: list[str]) -> list[Thing]:
    things = []
    for character in dict.fromkeys(rng.sample(CHARACTERS, rng.randint(4, 8))):
        colour, size = rng.choice(colours), rng.randint(26, 56)
        kinds = ["digit", "number"] if character.isdigit() else ["letter"]
        names = [f"{colour} {character}", *(f"{kind} {character}" for kind in kinds * 3)]
        names += [f"{colour} {kind}" for kind in kinds] + kinds
        markup = _text(character, size, size, drawing.font(rng, size), drawing.shade(rng, colour))
        things.append(Thing(markup, size, size, names))
    return things


def _mixture(rng: Random, colours: list[str]) -> list[Thing]:
    makers: list[Callable[[Random, list[str]], list[Thing]]] = [_shapes, rng.choice([_characters, _buttons])]
    things = [thing for make in makers for thing in make(rng, colours)[:4]]
    for thing in things:
        thing.names = [name for name in thing.names if not name.endswith(" one")]
    return rng.sample(things, len(things))


def _text(text: str, width: int, height: int, font: str, paint: str) -> str:
    centred = f'x="{width / 2}" y="{height / 2}" text-anchor="middle" dominant-baseline="central"'
    return f'<text {centred} fill="{paint}" style="font:{font};user-select:none">{text}</text>'


def _surface(site: Site, things: list[Thing], colours: list[str], movable: bool, tag: str = "") -> str:
    """Scatters the things, one to a cell of a grid."""
    rng = site.rng
    columns, rows = rng.randint(3, 5), 3
    for thing, cell in zip(things, rng.sample(range(columns * rows), len(things)), strict=True):
        thing.x = cell % columns * CELL[0] + rng.randint(4, max(4, CELL[0] - thing.width - 12))
        thing.y = cell // columns * CELL[1] + rng.randint(6, CELL[1] - thing.height - 10)
    options = mount(
        "drawing",
        paper=drawing.paper_for(rng, *colours),
        things=[vars(thing) for thing in things],
        movable=movable,
        pointer=rng.random() < 0.6,
        reply=site.writer.say("(Selected.|Done.|OK||)"),
    )
    tag, size = (
        tag or rng.choice(["canvas", "canvas", "svg"]),
        f'width="{columns * CELL[0]}" height="{rows * CELL[1]}"',
    )
    return f'<{tag} id="drawing" {size} style="max-width:none;outline:1px solid #888" {options}></{tag}>'


async def _elements(scene: Scene, thing: Thing) -> list[Element]:
    """The largest element that lies within the thing's box."""
    corner = await scene.tab.evaluate("document.getElementById('drawing').getBoundingClientRect().toJSON()")
    x, y = corner["x"] + thing.x, corner["y"] + thing.y
    inside = [
        element
        for element in scene.observation.elements
        if 0 < (box := element.box).x + box.width / 2 - x < thing.width
        and 0 < box.y + box.height / 2 - y < thing.height
        and box.width < thing.width + 24
        and box.height < thing.height + 24
    ]
    return sorted(inside, key=lambda element: element.box.width * element.box.height)[-1:]
