"""Forms made of widgets, some of which the task is about."""

from train.curriculum.live.play import Scene, call
from train.curriculum.live.widgets.dates import date_parts
from train.curriculum.live.widgets.editors import editor_part
from train.curriculum.live.widgets.exercise import (
    FINISH,
    GIVE_UP,
    IMPOSSIBLE,
    Exercise,
    act,
    acts,
    clicks,
    uncovered,
)
from train.curriculum.live.widgets.part import Part, labelled
from train.curriculum.live.widgets.searches import search_parts
from train.curriculum.live.widgets.sliders import slider_parts
from train.curriculum.site import Site
from vlagent.core import Call

PLAIN_FIELDS = {"Title": "catch_phrase", "Full name": "name", "Email": "email", "Reference": "??-####"}


def with_calendar(site: Site) -> Exercise:
    return _form(site, date_parts(site, site.rng.choice([1, 1, 2])))


def with_search(site: Site) -> Exercise:
    return _form(site, search_parts(site, site.rng.choice([1, 1, 2, 3])))


def with_sliders(site: Site) -> Exercise:
    parts = slider_parts(site, site.rng.randint(1, 4))
    return _form(site, parts, lacks_first=site.rng.random() < IMPOSSIBLE)


def with_editor(site: Site) -> Exercise:
    return _form(site, [editor_part(site)])


def _form(site: Site, parts: list[Part], lacks_first: bool = False) -> Exercise:
    rng, writer = site.rng, site.writer
    parts += [_plain(site, label) for label in rng.sample(list(PLAIN_FIELDS), rng.choice([0, 0, 1, 2]))]
    asked = [parts[0], *(part for part in parts[1:] if rng.random() < 0.3)]
    shown = parts[lacks_first:]
    rng.shuffle(shown)
    asked.sort(key=lambda part: shown.index(part) if part in shown else 0)
    button = writer.say("(Save|Submit|Apply|Continue|Confirm|Update|Send|Done|Save changes)")
    has_button, asks = rng.random() < 0.85, [part.ask for part in asked]
    if has_button and rng.random() < 0.7:
        asks.append(
            writer.say("(click|press|hit) {b}", "{verb}", b=writer.named(button), verb=button.lower())
        )
    buttons = (
        f'<button type="button" id="send" class="btn btn-primary" {act(writer, "send")}>{button}</button> '
    )
    buttons += (
        f'<button type="button" class="btn" {act(writer, "cancel", "")}>Cancel</button>' * rng.randrange(2)
    )

    async def expert(scene: Scene) -> list[Call]:
        left = (
            [] if lacks_first else [moves for part in asked if (moves := await part.moves(scene)) is not None]
        )
        if made := await acts(scene):
            return FINISH if made == ["send"] and not left and not lacks_first else []
        if lacks_first or GIVE_UP in left:
            return GIVE_UP
        if not left:
            return uncovered(scene, await clicks(scene, "#send")) if has_button else FINISH
        if not all(left):
            return []
        # Leaving a widget closes it, so one that is open is finished first.
        inside = {
            each.ref for each in await scene.all("[id$=-popup], .dropdown-active, .is-open, .awesomplete li")
        }
        begun = [moves for moves in left if not moves[0].target or moves[0].target.ref in inside]
        return uncovered(scene, [move for moves in begun or left for move in moves])

    html = f"<form>{''.join(part.html for part in shown)}{buttons * has_button}</form>"
    title = writer.say(
        "(Details|Booking|Preferences|New entry|Edit entry|Request|Options|{w})", w=writer.words()
    )
    sheets = list(dict.fromkeys(sheet for part in parts for sheet in part.style_sheets))
    return Exercise(writer.in_turn(asks), title, html, expert, sheets)


def _plain(site: Site, label: str) -> Part:
    writer, key = site.writer, label.split()[0].lower()
    text = writer.value(PLAIN_FIELDS[label])
    ask = writer.say(
        "(enter|type|put|use) {text} (as the|in the|for) {label}",
        "set (the|) {label} to {text}",
        text=writer.quoted(text),
        label=writer.named(label),
    )

    async def moves(scene: Scene) -> list[Call] | None:
        fields = await scene.all(f"#{key}")
        return [call("type", field, text=text) for field in fields if field.value != text] or None

    return Part(
        labelled(site, key, label, f'<input id="{key}" type="text" class="form-control input">'), ask, moves
    )
