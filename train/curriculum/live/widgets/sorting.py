"""Sortable lists and boards."""

from html import escape
from random import Random

from train.curriculum.live.play import Scene
from train.curriculum.live.widgets.exercise import (
    FINISH,
    GIVE_UP,
    IMPOSSIBLE,
    Exercise,
    distinct_values,
    drag,
    mount,
)
from train.curriculum.site import Site
from vlagent.core import Call

KINDS = ("catch_phrase", "name", "city", "word", "job", "country", "file_name", "sentence")
COLUMNS = (
    ("To do", "In progress", "Done"),
    ("Backlog", "Ready", "Review", "Shipped"),
    ("Available", "Selected"),
    ("New", "Contacted", "Won", "Lost"),
    ("Monday", "Tuesday", "Wednesday", "Thursday"),
    ("Low", "Medium", "High"),
    ("Draft", "Approved", "Published"),
    ("Keep", "Maybe", "Discard"),
)
_ORDER = "key => [...document.getElementById(key).children].map((card) => Number(card.dataset.card))"


def reorder(site: Site) -> Exercise:
    rng, writer = site.rng, site.writer
    names = distinct_values(writer, rng.choice(KINDS), rng.randint(5, 9))
    side, is_to_end = rng.choice(["above", "below"]), rng.random() < 0.3
    # Cards 0 and 1 are the one to move and the one to put it by. They start the wrong way round.
    order = rng.sample(range(len(names)), len(names))
    if (order.index(0) < order.index(1)) == (side == "above"):
        order.reverse()
    if rng.random() < IMPOSSIBLE:
        order.remove(0 if is_to_end else rng.randrange(2))
    by = {
        "above": "(just|directly|right||) (above|before)",
        "below": "(just|directly|right||) (below|after|under)",
    }
    ends = {"above": "to the (top|start|first place)", "below": "to the (bottom|end|last place)"}
    place = f"{ends[side]} (of the list||)" if is_to_end else f"{by[side]} {{b}}"
    task = writer.say(
        f"(move|drag|drag|bring) {{a}} {place}", a=writer.quoted(names[0]), b=writer.quoted(names[1])
    )

    async def expert(scene: Scene) -> list[Call]:
        now = await scene.tab.evaluate(_ORDER, "list")
        if 0 not in now or not (is_to_end or 1 in now):
            return GIVE_UP
        now = now if side == "above" else now[::-1]
        if now[0] == 0 if is_to_end else now.index(0) + 1 == now.index(1):
            return FINISH
        return await _drags(scene, f"[data-card='{now[0] if is_to_end else 1}']", side)

    html = _Lists(rng).html("list", {card: names[card] for card in order})
    return Exercise(task, writer.say("(Order|Priorities|Queue|Ranking|Playlist|Agenda)"), html, expert)


def board(site: Site) -> Exercise:
    rng, writer = site.rng, site.writer
    names, columns = distinct_values(writer, rng.choice(KINDS), rng.randint(4, 10)), rng.choice(COLUMNS)
    source, wanted = rng.sample(range(len(columns)), 2)
    homes = {0: source} | {card: rng.randrange(len(columns)) for card in range(1, len(names))}
    if is_missing := rng.random() < IMPOSSIBLE:
        del homes[0]
    lists, cards = _Lists(rng), rng.sample(list(homes), len(homes))
    html = "".join(
        f'<section style="flex:1"><h4>{title}</h4>'
        f"{lists.html(f'column{n}', {card: names[card] for card in cards if homes[card] == n})}</section>"
        for n, title in enumerate(columns)
    )
    task = writer.say(
        "(move|drag) (the card||) {card} (to|into|over to) ({column}|the {column} column|the {column} list)",
        "(put|drop|place) {card} (in|under) {column}",
        "(move|drag) {card} from {source} to {column}",
        card=writer.quoted(names[0]),
        column=writer.named(columns[wanted]),
        source=columns[source],
    )

    async def expert(scene: Scene) -> list[Call]:
        if is_missing:
            return GIVE_UP
        if 0 in await scene.tab.evaluate(_ORDER, f"column{wanted}"):
            return FINISH
        return await _drags(scene, f"#column{wanted}", "centre")

    title = writer.say("(Board|Pipeline|Planner|Tasks|Sprint)")
    return Exercise(task, title, f'<div style="display:flex;gap:16px">{html}</div>', expert)


async def _drags(scene: Scene, onto: str, side: str) -> list[Call]:
    cards = await scene.all("[data-card='0']")
    return [drag(card, to, side) for card in cards[:1] for to in await scene.all(onto)]


class _Lists:
    """Lists that look alike and can exchange cards, for which they must drag in the same way."""

    def __init__(self, rng: Random) -> None:
        spacing = f"padding:{rng.randint(4, 10)}px;margin:{rng.randint(0, 6)}px"
        self._card = f"display:block;{spacing};border:1px solid #999;cursor:{rng.choice(['grab', 'move'])}"
        self._mount = mount("sortable", forceFallback=rng.random() < 0.3)

    def html(self, key: str, cards: dict[int, str]) -> str:
        items = "".join(
            f'<li data-card="{n}" style="{self._card}">{escape(name)}</li>' for n, name in cards.items()
        )
        style = "min-height:160px;max-width:420px;margin:0;padding:4px;background:#8882"
        return f'<ul id="{key}" style="{style}" {self._mount}>{items}</ul>'
