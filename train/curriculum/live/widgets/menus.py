"""Bootstrap's drop-down menus and modal dialogs."""

from collections.abc import Iterable
from html import escape

from train.curriculum.assets import STYLE_SHEETS
from train.curriculum.live.play import Scene, call
from train.curriculum.live.widgets.exercise import (
    FINISH,
    GIVE_UP,
    IMPOSSIBLE,
    Exercise,
    act,
    acts,
    clicks,
    distinct_values,
    mount,
    uncovered,
)
from train.curriculum.site import Site
from train.curriculum.widgets import table
from vlagent.core import Call

THEMES = ["bootstrap/dist/css/bootstrap.min.css", *(name for name in STYLE_SHEETS if "bootswatch" in name)]
RECORDS = {
    "name": "Members",
    "company": "Accounts",
    "file_name": "Files",
    "domain_name": "Sites",
    "city": "Depots",
}
ACTIONS = {
    "Delete": "(delete|remove|get rid of) {it}",
    "Archive": "(archive {it}|move {it} to the archive)",
    "Rename": "(rename {it} to {new}|change the name of {it} to {new})",
    "Duplicate": "(duplicate|make a copy of) {it}",
    "Share": "share {it}",
    "Export": "export {it}",
    "Pin": "pin {it}",
    "Disable": "(disable|deactivate|turn off) {it}",
}
MENUS = ("File", "Tools", "Account", "Manage", "View", "More", "Workspace", "Actions", "Resources")


def row_menus(site: Site) -> Exercise:
    """Each row has a menu, and some of its actions ask before they act."""
    rng, writer, kind = site.rng, site.writer, site.rng.choice(list(RECORDS))
    name, *names = distinct_values(writer, kind, rng.randint(4, 9))
    action, *actions = rng.sample(list(ACTIONS), rng.randint(4, 6))
    lacks = rng.choice(["row", "action"]) if rng.random() < IMPOSSIBLE else ""
    names, actions = (
        sorted(names + [name] * (lacks != "row")),
        sorted(actions + [action] * (lacks != "action")),
    )
    asking = [each for each in actions if each in ("Delete", "Rename") or rng.random() < 0.25]
    label, new = writer.say("(Actions|Options|More|Manage|⋮|…)"), writer.words()
    keys = {(row, each): f"{n}-{each}" for n, row in enumerate([*names, ""]) for each in [*actions, action]}
    key, menu = (
        keys[name if name in names else "", action],
        f"menu{names.index(name) if name in names else ''}",
    )

    def item(row: str, each: str) -> tuple[str, str]:
        opens = f'data-bs-toggle="modal" data-bs-target="#dialog{keys[row, each]}"'
        return each, f'id="item{keys[row, each]}" ' + (
            opens if each in asking else act(writer, keys[row, each])
        )

    rows = [
        [
            escape(row),
            writer.value("date"),
            _dropdown(f"menu{n}", label, (item(row, each) for each in actions)),
        ]
        for n, row in enumerate(names)
    ]
    dialogs = "".join(_dialog(site, keys[row, each], each, row) for row in names for each in asking)

    async def expert(scene: Scene) -> list[Call]:
        if made := await acts(scene):
            is_named = action != "Rename" or await _value(scene, f"#dialog{key} input") == new
            return FINISH if made == [key] and is_named else []
        if await scene.all(f"#dialog{key}"):
            fields = [field for field in await scene.all(f"#dialog{key} input") if field.value != new]
            typed = [call("type", field, text=new) for field in fields]
            return typed or await clicks(scene, f"#dialog{key} [data-act]")
        if dismiss := await clicks(scene, ".modal [data-bs-dismiss]:not([data-act])"):
            return dismiss
        return GIVE_UP if lacks == "row" else await _choose(scene, menu, f"#item{key}")

    task = writer.say(ACTIONS[action], it=writer.quoted(name), new=writer.quoted(new))
    html = table(["Name", "Updated", ""], rows) + dialogs
    return Exercise(task, RECORDS[kind], html, expert, theme=rng.choice(THEMES))


def menu_bar(site: Site) -> Exercise:
    rng, writer = site.rng, site.writer
    menus = {name: site.draw(rng.randint(3, 5)) for name in rng.sample(MENUS, rng.randint(2, 4))}
    menu = rng.choice(list(menus))
    wanted = rng.choice(menus[menu])
    if rng.random() < IMPOSSIBLE:
        menus[menu].remove(wanted)
    html = " ".join(
        _dropdown(name, name, ((each.label, act(writer, str(each is wanted), "")) for each in items))
        for name, items in menus.items()
    )
    task = writer.say(
        "(choose|select|pick|click) {item} (from|in|under) the {menu} (menu|dropdown)",
        "open (the {menu} menu|{menu}) and (choose|select|click) {item}",
        "(go to|choose|) {menu} > {item}",
        item=writer.named(wanted.label),
        menu=menu,
    )

    async def expert(scene: Scene) -> list[Call]:
        return FINISH if "True" in await acts(scene) else await _choose(scene, menu, "[data-act=True]")

    return Exercise(task, writer.words(), html, expert, theme=rng.choice(THEMES))


async def _choose(scene: Scene, menu: str, item: str) -> list[Call]:
    if await scene.all(f"#{menu} .dropdown-menu"):
        return await clicks(scene, item) or GIVE_UP
    return uncovered(scene, await clicks(scene, f"#{menu} > button"))


async def _value(scene: Scene, selector: str) -> str | None:
    return await scene.tab.evaluate("selector => document.querySelector(selector)?.value", selector)


def _dropdown(key: str, label: str, items: Iterable[tuple[str, str]]) -> str:
    listed = "".join(
        f'<li><a class="dropdown-item" href="#" {does}>{escape(text)}</a></li>' for text, does in items
    )
    return (
        f'<div class="btn-group" id="{key}"><button class="btn btn-secondary btn-sm dropdown-toggle" '
        f'data-bs-toggle="dropdown" aria-expanded="false">{label}</button>'
        f'<ul class="dropdown-menu">{listed}</ul></div>'
    )


def _dialog(site: Site, key: str, action: str, name: str) -> str:
    say = site.writer.say
    body = say("(Are you sure?|This applies to {name}.|Do you want to go ahead?)", name=escape(name))
    if action == "Rename":
        body = f'<label>{say("(Name|New name)")} <input class="form-control" value="{escape(name)}"></label>'
    confirm = say("({action}|{action}|Confirm|OK|Yes)", action=action)
    return f"""<div class="modal" id="dialog{key}" tabindex="-1" {mount("modal")}>
    <div class="modal-dialog"><div class="modal-content">
    <div class="modal-header"><h5 class="modal-title">{action} {escape(name)}</h5>
    <button class="btn-close" data-bs-dismiss="modal" aria-label="Close"></button></div>
    <div class="modal-body">{body}</div><div class="modal-footer">
    <button class="btn btn-secondary" data-bs-dismiss="modal">{say("(Cancel|Cancel|Not now|Go back)")}</button>
    <button class="btn btn-primary" data-bs-dismiss="modal" {act(site.writer, key)}>{confirm}</button>
    </div></div></div></div>"""
