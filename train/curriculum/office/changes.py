"""Tasks that edit, add or delete records, or use a record's features, and their impossible twins."""

import re
from dataclasses import replace

from train.curriculum.lesson import Lesson, Move, Page, Stage
from train.curriculum.office import wording
from train.curriculum.office.app import FEATURES
from train.curriculum.office.kinds import Change, Record
from train.curriculum.office.routes import Office, Trip, offers
from train.curriculum.widgets import Field

_SAVE = [Move("click", "save")]


def ended(task: str, trip: Trip, answer: str = "") -> Lesson:
    """The lesson, with the page on which it is finished."""
    return Lesson(task, [*trip.stages, Stage(trip.page)], answer, stays=True)


def edit(office: Office, missing: str = "") -> Lesson | None:
    """`missing` is what makes the task impossible: the record, a field or an option."""
    app, kind, rng = office.app, office.kind, office.rng
    record = rng.choice(kind.favourites)
    trip = office.trip(app.form(kind, record), app.record_page(kind, record))
    traits = [kind.title] * (rng.random() < 0.5) + kind.traits
    chosen = rng.sample(traits, min(len(traits), rng.choice([1, 1, 1, 1, 2, 2, 3])))
    changes = [kind.change(trait, record.values[trait.key]) for trait in chosen]
    if missing in ("field", "option") and not _spoil(office, changes, missing):
        return None
    name = kind.unknown_name() if missing == "record" else record.name
    mention = office.mention(name, trip)
    if missing != "record" and trip.at(app.form(kind, record)) and rng.random() < 0.6:
        mention = office.writer.say("this ({t}|{t}|one|record|entry)", t=office.noun())
    task = wording.edit(office.writer, kind, mention, changes, record.values.get(changes[0].trait.key, ""))
    if missing == "record":
        trip.to_nothing(name)
        return Lesson(task, trip.stages)
    trip.to_form(record)
    if missing:
        trip.give_up()
        return Lesson(task, trip.stages)
    filling = Stage(trip.page, kind.moves(record, changes), _SAVE)
    trip.add([filling], _saved(office, record, record.after(changes)))
    return ended(task, trip)


def add(office: Office, missing: str = "") -> Lesson | None:
    app, kind, rng = office.app, office.kind, office.rng
    trip, name = office.trip(app.form(kind, None)), kind.change(kind.title)
    chosen = rng.sample(kind.traits, min(len(kind.traits), rng.choice([0, 1, 1, 2, 2, 3, 4])))
    changes = [kind.change(trait) for trait in sorted(chosen, key=kind.traits.index)]
    if missing and not _spoil(office, changes, missing):
        return None
    task, changes = wording.addition(office.writer, kind, office.noun(), name, changes), [name, *changes]
    if not missing and rng.random() < 0.6 and (told := _from_word_list(office, trip)):
        task, changes = told
    trip.to_form(None)
    if missing:
        trip.give_up()
        return Lesson(task, trip.stages)
    blank = Record("", {trait.key: "" for trait in (kind.title, *kind.traits)})
    stages, record = [Stage(trip.page, kind.moves(None, changes), _SAVE)], blank.after(changes)
    if rng.random() < 0.08:
        stages.append(_refused(office, record, changes))
    trip.add(stages, _saved(office, None, record))
    return ended(task, trip)


def delete(office: Office, missing: str = "") -> Lesson:
    app, kind = office.app, office.kind
    record = office.rng.choice(kind.favourites)
    trip = office.trip(app.record_page(kind, record))
    name = kind.unknown_name() if missing else record.name
    task = wording.removal(office.writer, kind, office.mention(name, trip))
    if missing:
        trip.to_nothing(name)
    elif not app.can_delete:
        trip.to_record(record)
        trip.give_up()
    else:
        trip.to_record(record, f"delete {name}")
        trip.act_on(record, "delete", app.confirmation(kind, [name], trip.page))
        trip.click(
            "confirm", office.table.page(message=app.words["deleted"].format(name), swap={record: None})
        )
        return ended(task, trip)
    return Lesson(task, trip.stages)


def delete_two(office: Office) -> Lesson | None:
    """One after the other, where there is no bulk action."""
    app, table = office.app, office.table
    if table.has_bulk or not app.can_delete or len(table.visible()) < 3:
        return None
    trip, records, gone = office.trip(), office.rng.sample(table.visible(), 2), dict[Record, Record | None]()
    trip.to_list()
    for record in records:
        if not offers(trip.page, f"delete {record.name}"):
            trip.click(f"open {record.name}", app.record_page(office.kind, record))
        trip.click(f"delete {record.name}", app.confirmation(office.kind, [record.name], trip.page))
        gone[record] = None
        trip.click("confirm", table.page(message=app.words["deleted"].format(record.name), swap=gone))
    names = " and ".join(office.writer.quoted(record.name) for record in records)
    task = office.writer.say("(delete|remove) (the {t}|both|) {n}", t=office.kind.things, n=names)
    return ended(wording.request(office.writer, task), trip)


def in_bulk(office: Office) -> Lesson | None:
    table, writer, rng = office.table, office.writer, office.rng
    if not table.has_bulk or len(table.visible()) < 3:
        return None
    trip, records = office.trip(), rng.sample(table.visible(), rng.choice([2, 2, 3]))
    action, names = rng.choice([table.bulk.makes[0], *table.bulk.makes]), [r.name for r in records]
    task = writer.say(
        "{action} (the|these|) {things} {names} (||in one go|together|at once)",
        "(select|tick) the {things} {names} and {action} them",
        "(use the bulk action to|in one step,) {action} the {things} {names}",
        action=action.lower(), things=office.kind.things, names=writer.listed([writer.quoted(n) for n in names]),
    )  # fmt: skip
    trip.to_list()
    moves = [Move("click", f"tick {name}") for name in names] + table.bulk.moves(action)
    stage = Stage(trip.page, moves, [Move("click", "run")])
    if action == table.bulk.makes[0]:
        trip.add([stage], office.app.confirmation(office.kind, names, trip.page))
        trip.click("confirm", table.page(message=f"{len(names)} deleted.", swap=dict.fromkeys(records)))
    else:
        trip.add([stage], table.page(message=office.app.words["saved"].format("the selection")))
    return ended(wording.request(writer, task), trip)


def use_feature(office: Office, missing: str = "") -> Lesson | None:
    app, kind, rng = office.app, office.kind, office.rng
    features = [name for name in FEATURES if (name in app.features) != (missing == "feature")]
    if not features:
        return None
    record, feature = (
        rng.choice(kind.favourites),
        rng.choice(features + ["history"] * ("history" in features)),
    )
    trip = office.trip(app.record_page(kind, record))
    task = office.writer.say(*FEATURES[feature][1:], r=office.mention(record.name, trip))
    if missing:
        trip.to_record(record)
        trip.give_up()
        return Lesson(wording.request(office.writer, task), trip.stages)
    then = app.record_page(kind, record, "Done.")
    if feature in ("history", "files", "print"):
        then = app.page(
            f"{app.features[feature]}: {record.name}", "<p>Last changed last week.</p>", kind=kind
        )
    trip.act_on(record, feature, then)
    return ended(wording.request(office.writer, task), trip)


def on_missing_kind(office: Office) -> Lesson:
    app, writer, kind = office.app, office.writer, office.app.absent
    trip, record, trait = office.trip(), kind.records[0], office.rng.choice(kind.traits)
    trip.far = True
    mention, changes = office.mention(record.name, trip, kind), [kind.change(trait)]
    tasks = [
        wording.edit(writer, kind, mention, changes),
        wording.addition(writer, kind, kind.thing, kind.change(kind.title), changes),
        wording.removal(writer, kind, mention),
        writer.say(
            "(show|open|list|go to) (the|all|our) {t}", "how many {t} (are there|do we have)?", t=kind.things
        ),
    ]
    if not app.has_menu and not trip.at(app.home()):
        trip.click("home", app.home())
    trip.give_up()
    return Lesson(office.rng.choice(tasks), trip.stages)


def _spoil(office: Office, changes: list[Change], missing: str) -> bool:
    """Swap one change for one that the form does not allow, if there is any."""
    kind, rng = office.kind, office.rng
    traits = kind.absent if missing == "field" else [trait for trait in kind.traits if trait.lacks]
    if not traits:
        return False
    trait = rng.choice(traits)
    spoilt = kind.change(trait if missing == "field" else replace(trait, makes=[trait.lacks]))
    changes[:] = [change for change in changes[1:] if change.trait is not trait]
    changes.insert(rng.randint(0, len(changes)), spoilt)
    return True


def _from_word_list(office: Office, trip: Trip) -> tuple[str, list[Change]] | None:
    """One of the tasks that were written for the form that this kind was made from."""
    kind = office.kind
    if "tasks" not in kind.entry:
        return None
    traits = {kind.entry["first"]: kind.title} | {trait.name: trait for trait in kind.traits}
    task, changes = office.rng.choice(kind.entry["tasks"]), []
    for marker, sign, name in re.findall(r"(\{([+-]?)(\w+)\})", task):
        if name not in traits:
            return None
        changes.append(kind.change(traits[name], "on" * (sign == "-")))
        task = task.replace(marker, changes[-1].said)
    if kind.thing not in task and not trip.at(office.app.form(kind, None)):
        task = office.writer.say("(New|Add a|Create a new) {thing}(:|.) {task}", thing=kind.thing, task=task)
    return task, changes


def _refused(office: Office, record: Record, changes: list[Change]) -> Stage:
    """The form comes back with an error that the task has enough to put right."""
    fields, say = office.kind.inputs(record), office.writer.say
    typed = {move.key for move in office.kind.moves(None, changes) if move.tool == "type"}
    if typed and office.rng.random() < 0.5:
        lost = office.rng.choice([field for field in fields if field.key in typed])
        value, lost.value, lost.required = lost.value, "", True
        message = say(
            "{n} (is required|must not be empty).", "Not saved: please enter {n} again.", n=lost.label
        )
        moves = lost.moves(value)
    else:
        box = Field(say("(I confirm these details|Not a duplicate|Save anyway)"), "checkbox", required=True)
        message = say("(Not saved|Error|One more step): tick “{n}” to continue.", n=box.label)
        fields, moves = [*fields, box], box.moves("on")
    return Stage(office.app.form(office.kind, None, message, fields), moves, _SAVE)


def _saved(office: Office, old: Record | None, new: Record) -> Page:
    """Mostly a page that is rendered already; otherwise one that shows the new values."""
    app, chance = office.app, office.rng.random()
    if chance < 0.6 or not new.name:
        return office.table.page(message=app.words["saved"].format(f"the {office.kind.thing}"))
    message = app.words["saved"].format(new.name) * (chance < 0.95)
    if old and chance < 0.8:
        return office.table.page(message=message, swap={old: new})
    return app.record_page(office.kind, new, message)
