"""Tasks that open, search, filter, sort and export records, and their impossible twins."""

from dataclasses import replace

from train.curriculum.lesson import Lesson
from train.curriculum.office.changes import ended
from train.curriculum.office.kinds import Trait, plural
from train.curriculum.office.lists import COMPARISONS, View, number
from train.curriculum.office.routes import Office, Trip
from train.curriculum.office.wording import request
from train.curriculum.orders import name_of


def things(office: Office, trip: Trip) -> str:
    if not trip.far and office.rng.random() < 0.25:
        return office.writer.say("(records|rows|entries)")
    return plural(office.noun())


def having(office: Office, trip: Trip, trait: Trait, option: str) -> str:
    """The records with one value, such as: tickets whose status is Open."""
    typed = office.table.filter_style == "rule"  # then the column and the value must both be said exactly
    return office.writer.say(
        "{things} (whose|where the|where) {n} is {v}", "{things} with (the|) {n} {v}",
        *["{v} {things}", "{v} {things}", "{things} (that are|marked|in|listed as) {v}"] * (not typed),
        things=things(office, trip), n=trait.label.lower() if typed else name_of(office.writer, trait),
        v=office.writer.quoted(option) if typed else office.writer.named(option),
    )  # fmt: skip


def open_list(office: Office) -> Lesson | None:
    trip = office.trip()
    task = office.writer.say(
        "(show|list|open|go to|take me to|bring up|show me) (the|all|our|all the|the list of) {t}",
        "I (want|need|would like) to (see|browse|look through) (the|our) {t}", t=plural(office.noun()),
    )  # fmt: skip
    trip.to_list()
    return ended(request(office.writer, task), trip) if trip.stages else None


def open_record(office: Office, missing: str = "") -> Lesson | None:
    trip, record = office.trip(), office.rng.choice(office.kind.favourites)
    name = office.kind.unknown_name() if missing else record.name
    task = office.writer.say(
        "(open|show|view|pull up|show me|bring up|go to|take me to|find and open) {r}",
        "(open|show|display) the (page|record|details|entry) (of|for) {r}",
        "I (want|need) to (see|look at|check) {r}", r=office.mention(name, trip),
    )  # fmt: skip
    task = request(office.writer, task)
    if missing:
        trip.to_nothing(name)
        return Lesson(task, trip.stages)
    trip.to_record(record)
    return ended(task, trip) if trip.stages else None


def search(office: Office) -> Lesson | None:
    if not office.table.searchable:
        return None
    trip, name = office.trip(), office.rng.choice(office.kind.favourites).name
    query = office.rng.choice([name, max(name.split(), key=len).strip(",").lower()])
    task = office.writer.say(
        "search (the|our|) {t} for {q}", "(search|look) for {q} (in|among|under) (the|) {t}",
        "(find|show|list|look for) (the|all|any|) {t} (matching|containing|that mention|with the word) {q}",
        "(find|list) {t} with {q} in (the|their) {n}", "run a search for {q} in {t}",
        t=things(office, trip), q=office.writer.quoted(query), n=office.kind.title.label.lower(),
    )  # fmt: skip
    trip.to_list()
    trip.add([office.table.searching(query)], office.table.page(View(query=query)))
    return ended(request(office.writer, task), trip)


def narrow(office: Office, missing: str = "") -> Lesson | None:
    table, rng = office.table, office.rng
    if not table.filters or (missing and table.filter_style == "rule"):
        return None
    trip, trait = office.trip(), rng.choice(table.filters)
    option = trait.lacks if missing else rng.choice(office.kind.favourites).values[trait.key]
    task = office.writer.say(
        "(show|list|display|show me|give me|bring up) (only|just|all|) (the|) {some}",
        "(filter|narrow|limit|restrict) (the list|the view|it) (down|) to (the|) {some}",
        "I (only want|just need|want) to see (the|) {some}", "hide everything (but|except) the {some}",
        "filter (the|) {t} (by|on) {n} {v}",
        some=having(office, trip, trait, option), t=things(office, trip), n=trait.label.lower(), v=option,
    )  # fmt: skip
    trip.to_list()
    if missing:
        trip.give_up()
        return Lesson(request(office.writer, task), trip.stages)
    view = View(only=(trait, option))
    trip.add([table.filtering(trait, option)], table.page(view))
    if len(table.rows(view)) > 1 and rng.random() < 0.2:
        column = rng.choice(table.sortable)
        how, descending = _direction(office, column)
        task += office.writer.say(
            "(, sorted|, ordered|, and sort them) by {n}{how}", n=column.label.lower(), how=how
        )
        then = table.page(replace(view, order=column, descending=descending))
        trip.add(table.sorting(column, descending, view), then)
    return ended(request(office.writer, task), trip)


def narrow_by_flag(office: Office) -> Lesson | None:
    if not office.table.flags:
        return None
    trip, trait, option = (
        office.trip(),
        office.rng.choice(office.table.flags),
        office.rng.choice(["Yes", "No"]),
    )
    some = ["{t} (where|with) {n} (is|set to) {v}"]
    if " " not in trait.label:
        some += ["{t} that are {n}", "{n} {t}"] if option == "Yes" else ["{t} that are not {n}"] * 2
    task = office.writer.say(
        "(show|list|show me|filter to) (only|just|) the {some}",
        some=office.writer.say(*some, t=things(office, trip), n=trait.label.lower(), v=option.lower()),
    )
    trip.to_list()
    trip.add([office.table.filtering(trait, option)], office.table.page(View(only=(trait, option))))
    return ended(request(office.writer, task), trip)


def narrow_by_rule(office: Office) -> Lesson | None:
    """With a row of column, operator and value, any column can filter."""
    table, kind, rng = office.table, office.kind, office.rng
    if table.filter_style != "rule" or not kind.columns:
        return None
    trip, trait, test = office.trip(), rng.choice(kind.columns), "is"
    value = rng.choice(kind.records).values[trait.key]
    some = having(office, trip, trait, value)
    if all(number(record.values[trait.key]) is not None for record in kind.records) and rng.random() < 0.7:
        test = rng.choice(list(COMPARISONS))
        some = office.writer.say(
            "{t} (whose {n} is|where {n} is|with a {n} of) {test} {v}",
            t=things(office, trip), n=trait.label.lower(), test=test, v=value,
        )  # fmt: skip
    task = office.writer.say("(show|list|find|filter to|show me) (only|just|all|) the {some}", some=some)
    trip.to_list()
    trip.add([table.filtering(trait, value, test)], table.page(View(only=(trait, value), test=test)))
    return ended(request(office.writer, task), trip)


def sort(office: Office, missing: str = "") -> Lesson:
    table, rng, trip = office.table, office.rng, office.trip()
    trait = rng.choice(office.kind.absent if missing else table.sortable)
    how, descending = _direction(office, trait)
    name = trait.label.lower() if table.sort_style == "select" else name_of(office.writer, trait)
    task = office.writer.say(
        "(sort|order|arrange|rank|list) (the|our|) {t} by {n}{how}",
        "(show|show me|I want to see) (the|) {t} (sorted|ordered) by {n}{how}",
        t=things(office, trip), n=name, how=how,
    )  # fmt: skip
    if "most" in trait.wording and table.sort_style != "select" and rng.random() < 0.4:
        task = office.writer.say(
            "(list|show|sort) the {t} (with the {w} first|starting with the {w}|so that the {w} is on top)",
            t=things(office, trip), w=rng.choice(trait.wording["most" if descending else "least"]),
        )  # fmt: skip
    task = request(office.writer, task)
    trip.to_list()
    if missing:
        trip.give_up()
        return Lesson(task, trip.stages)
    trip.add(table.sorting(trait, descending), table.page(View(order=trait, descending=descending)))
    return ended(task, trip)


def turn_page(office: Office) -> Lesson | None:
    if not office.table.paged:
        return None
    trip = office.trip()
    task = office.writer.say(
        "(go to|show|open) (page 2|the second page|the next page) of (the|) {t}", t=things(office, trip)
    )
    trip.to_list()
    trip.click("page 1", office.table.page(View(page=1)))
    return ended(request(office.writer, task), trip)


def export(office: Office, missing: str = "") -> Lesson | None:
    table, trip = office.table, office.trip()
    formats = [f for f in ("CSV", "JSON", "Excel", "PDF", "XML") if (f in table.formats) != bool(missing)]
    if not formats:
        return None
    chosen = office.rng.choice(formats)
    task = office.writer.say(
        "(export|get|give me|open|view) (the|all|our) {t} (as|in) {f} (|format)",
        "I need (a|the) {f} (export|version) of (the|our) {t}", t=things(office, trip), f=chosen,
    )  # fmt: skip
    task = request(office.writer, task)
    trip.to_list()
    if missing:
        trip.give_up()
        return Lesson(task, trip.stages)
    trip.click(
        f"export {chosen}", office.rng.choice([trip.page, table.page(message="Your export is ready.")])
    )
    return ended(task, trip)


def _direction(office: Office, trait: Trait) -> tuple[str, bool]:
    """Words for a direction, if any, and whether it is descending."""
    up, down = "A to Z|alphabetically", "Z to A|in reverse alphabetical order"
    if trait.makes == "date":
        up, down = "oldest first|earliest first", "newest first|latest first"
    elif number(office.kind.records[0].values.get(trait.key, "")) is not None:
        up, down = (
            "lowest first|from low to high|smallest first",
            "highest first|from high to low|largest first",
        )
    if office.rng.random() < 0.4:
        return "", False
    descending = office.rng.random() < 0.6
    words = (
        f"({down}|descending|in descending order)" if descending else f"({up}|ascending|in ascending order)"
    )
    return office.rng.choice([", ", " "]) + office.writer.say(words), descending
