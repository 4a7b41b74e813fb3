"""Questions that a list or a record's page answers, and values that are read there and entered in a form."""

from train.curriculum.lesson import Lesson, Move, Stage
from train.curriculum.office.browsing import having, things
from train.curriculum.office.changes import ended
from train.curriculum.office.kinds import Change, Record, Trait
from train.curriculum.office.lists import View, number
from train.curriculum.office.routes import Office, Trip, offers
from train.curriculum.orders import name_of


def value_of(office: Office, missing: str = "") -> Lesson | None:
    app, kind, rng = office.app, office.kind, office.rng
    traits = kind.absent if missing == "field" else kind.traits if app.has_details else kind.columns
    if not (traits := [trait for trait in traits if trait.kind != "checkbox"]):
        return None
    trait = rng.choice(traits)
    record = rng.choice(kind.favourites + office.table.visible() * (trait in kind.columns))
    trip = office.trip(*[app.record_page(kind, record)] * (app.has_details and record in kind.favourites))
    name = kind.unknown_name() if missing == "record" else record.name
    names = {"r": office.mention(name, trip), "n": name_of(office.writer, trait)}
    if "asks" in trait.wording and rng.random() < 0.5:
        task = office.writer.say(*trait.wording["asks"], **names) + "?"
    else:
        task = office.writer.say(
            "(what is|what's) the {n} (of|for) {r}?", "(what is|what's) {r}'s {n}?",
            "(tell me|find|look up|find out|check|report|give me|I need) the {n} (of|for) {r}",
            "(which|what) {n} (does {r} have|is listed for {r}|do we have for {r})?",
            "(look up|find) {r} and (tell me|report) (the|its) {n}", "(do you know|can you tell me) the {n} of {r}?",
            **names,
        )  # fmt: skip
    if missing == "record":
        trip.to_nothing(name)
        return Lesson(task, trip.stages)
    _read_value(office, trip, record, trait)
    if missing:
        trip.give_up()
        return Lesson(task, trip.stages)
    return ended(task, trip, kind.shown(record, trait))


def which_has(office: Office) -> Lesson | None:
    kind, trip = office.kind, office.trip()
    if not kind.columns:
        return None
    record, trait = office.rng.choice(office.table.visible()), office.rng.choice(kind.columns)
    value = kind.shown(record, trait)
    if sum(kind.shown(other, trait) == value for other in kind.records) > 1:
        return None
    has = office.writer.say(
        "has (the|) {n} {v}", "has {v} as (its|the) {n}", *trait.wording.get("whose", ()),
        n=name_of(office.writer, trait), v=office.writer.quoted(value),
    )  # fmt: skip
    task = office.writer.say("(which|what|tell me which) {t} {has}?", t=office.noun(), has=has)
    trip.to_list()
    trip.read()
    return ended(task, trip, record.name)


def extreme(office: Office) -> Lesson | None:
    kind, table, rng = office.kind, office.table, office.rng
    traits = [t for t in kind.columns if all(number(r.values[t.key]) is not None for r in kind.records)]
    if not traits:
        return None
    trip, trait, most = office.trip(), rng.choice(traits), rng.random() < 0.6
    view = View(order=trait, descending=most)
    first, *others = table.rows(view)
    if not others or first.values[trait.key] == others[0].values[trait.key]:
        return None
    say, answer = office.writer.say, first.name
    names = {"t": office.noun(), "n": trait.label.lower()}
    names["w"] = say("(highest|largest|greatest|biggest|top)" if most else "(lowest|smallest|least)")
    task = say("(which|what) {t} has the {w} {n}?", "(name|tell me) the {t} with the {w} {n}", **names)
    if rng.random() < 0.2:
        task, answer = say("what is the {w} {n} of any {t}?", **names), kind.shown(first, trait)
    elif "most" in trait.wording and table.sort_style != "select" and rng.random() < 0.6:
        names["w"] = rng.choice(trait.wording["most" if most else "least"])
        task = say("(which|what) is (the|our) {w} {t}?", "which {t} is the {w}?", **names)
    trip.to_list()
    if table.paged:
        trip.add(table.sorting(trait, most), table.page(view))
    trip.read()
    return ended(task, trip, answer)


def how_many(office: Office) -> Lesson:
    table, rng, trip, view = office.table, office.rng, office.trip(), View()
    some = things(office, trip)
    trip.to_list()
    if table.filters and rng.random() < 0.6:
        trait = rng.choice(table.filters)
        option = rng.choice(office.kind.favourites).values[trait.key]
        some, view = having(office, trip, trait, option), View(only=(trait, option))
        trip.add([table.filtering(trait, option)], table.page(view))
    task = office.writer.say(
        "how many {s} (are there|do we have|are listed|are on file)?",
        "(count the|tell me the number of|what is the total number of) {s}", s=some,
    )  # fmt: skip
    trip.read()
    return ended(task, trip, str(len(table.rows(view))))


def carry(office: Office) -> Lesson | None:
    """Give one record the value that another has."""
    kind, rng = office.kind, office.rng
    traits = [trait for trait in kind.columns if trait.kind in ("text", "number")]
    targets = [record for record in kind.favourites if record in office.table.visible()]
    if not traits or not targets:
        return None
    trait, target, source = rng.choice(traits), rng.choice(targets), rng.choice(office.table.visible())
    value, trip = source.values[trait.key], office.trip()
    if value == target.values[trait.key]:
        return None
    task = office.writer.say(
        "(look up|find|read) the {n} of {a} and (make it|set it as|save it as) the {n} of {b}",
        "copy the {n} (of|from) {a} to {b}", "give {b} the same {n} as {a}",
        n=trait.label.lower(), a=office.mention(source.name, trip), b=office.writer.quoted(target.name),
    )  # fmt: skip
    trip.to_list()
    trip.read()
    trip.to_form(target)
    filling = Stage(trip.page, kind.moves(target, [Change(trait, value, "")]), [Move("click", "save")])
    trip.add([filling], office.table.page(message=office.app.words["saved"].format(f"the {kind.thing}")))
    return ended(task, trip)


def _read_value(office: Office, trip: Trip, record: Record, trait: Trait) -> None:
    app, kind, key = office.app, office.kind, f"open {record.name}"
    if app.has_details and (trait not in kind.columns or trip.at(app.record_page(kind, record))):
        trip.to_record(record)
        trip.read()
        return
    trip.to_list()
    trip.to_row(record.name)
    trip.read()
    trip.stages[-1].also = [Move("click", key)] * (app.has_details and offers(trip.page, key))
