"""Kinds of record, with their fields and rows."""

import re
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from train.curriculum.assets import words
from train.curriculum.lesson import Move
from train.curriculum.phrases import Writer
from train.curriculum.widgets import Field

RELATED = ("owner", "author", "client", "maker", "firm", "country")  # often records themselves
DATE_FORMATS = {
    "yyyy-mm-dd": "%Y-%m-%d",
    "dd/mm/yyyy": "%d/%m/%Y",
    "mm/dd/yyyy": "%m/%d/%Y",
    "dd.mm.yyyy": "%d.%m.%Y",
}


@dataclass
class Trait(Field):
    """A field of a record, with the word list's ways to speak of it."""

    wording: dict[str, Any] = field(default_factory=dict)
    lacks: str = ""  # an option that other software has

    @property
    def has_options(self) -> bool:
        return self.kind in ("select", "radio")


@dataclass
class Change:
    trait: Trait
    value: str
    said: str  # the value in the task's words


@dataclass(eq=False)
class Record:
    name: str
    values: dict[str, str]  # by the trait's key

    def after(self, changes: list[Change]) -> "Record":
        values = self.values | {change.trait.key: change.value for change in changes}
        return Record(next(iter(values.values())), values)


class Kind:
    def __init__(self, writer: Writer, entry: dict[str, Any]) -> None:
        self.writer, self.rng, self.entry = writer, writer.rng, entry
        rng = writer.rng
        self.thing = rng.choice([entry["things"][0], *entry["things"]])
        self.things = plural(self.thing)
        self.synonyms = [self.thing] if "alone" in entry else entry["things"]
        self.currency = rng.choice("$$$£€")
        self.date_format = rng.choice(["yyyy-mm-dd", *DATE_FORMATS])
        # A stored date shows its format too, unless day and month could be swapped.
        self._always_hints = "/" in self.date_format or rng.random() < 0.4
        self.title = Trait(rng.choice(entry["label"]), makes=entry["named"], required=rng.random() < 0.5)
        specs = {spec["id"]: spec for spec in words("traits")}
        traits = [self._trait(entry.get("specs", specs)[name], name) for name in entry["traits"]]
        traits = list({t.key: t for t in traits if t.key != self.title.key}.values())
        self.absent = rng.sample(traits, rng.randint(1, max(1, len(traits) // 3)))
        self.traits = [trait for trait in traits if trait not in self.absent]
        self.splits_names = entry["named"] == "name" and rng.random() < 0.45
        shown = [trait for trait in self.traits if trait.kind not in ("checkbox", "textarea")]
        self.columns = sorted(rng.sample(shown, min(len(shown), rng.randint(2, 5))), key=shown.index)
        names = dict.fromkeys(
            writer.value(self.title.makes) for _ in range(rng.choice([4, 6, 9, 12, 18, 26]))
        )
        self.records = [
            Record(name, {self.title.key: name} | {t.key: self._value(t) for t in self.traits})
            for name in names
        ]
        # Tasks keep to a few records, because each of their pages must be rendered.
        self.favourites = rng.sample(self.records, min(2, len(self.records)))

    def shown(self, record: Record, trait: Trait) -> str:
        value = record.values[trait.key]
        if trait.kind == "checkbox":
            return "Yes" if value else "No"
        return self.currency + value if trait.makes == "money" and value else value

    def unknown_name(self) -> str:
        """A name that no record has, often made of the words of those that exist."""
        for _ in range(30):
            name = self.writer.value(self.title.makes)
            first, second = (self.rng.choice(self.records).name.split() for _ in range(2))
            if len(first) > 1 and self.rng.random() < 0.4:
                name = " ".join([*first[:-1], self.rng.choice([second, name.split()])[-1]])
            if not self.matching(name) and len(set(name.split())) == len(name.split()):
                return name
        return self.writer.faker.catch_phrase()

    def matching(self, query: str) -> list[Record]:
        return [record for record in self.records if query.lower() in record.name.lower()]

    def change(self, trait: Trait, old: str = "") -> Change:
        writer, rng = self.writer, self.rng
        if trait.kind == "checkbox":
            return Change(trait, "" if old else "on", "")
        tries = (self.unknown_name() if trait is self.title else self._value(trait) for _ in range(9))
        value = said = next((value for value in tries if value != old), old)
        if trait.makes == "money":
            said = writer.say("{c}{v}", "{c}{v}", "{v}", "{v} (dollars|euros|EUR)", c=self.currency, v=value)
            return Change(trait, value, said)
        if trait.makes == "date" and rng.random() < 0.6:
            day = writer.faker.date_between(date(1990, 1, 1), date(2030, 1, 1))
            value = day.strftime(DATE_FORMATS[self.date_format])
            said = day.strftime(rng.choice(["%-d %B %Y", "%B %-d, %Y", "%-d %b %Y", "%Y-%m-%d"]))
        if trait.has_options and rng.random() < 0.5:
            return Change(trait, value, value.lower())
        return Change(trait, value, writer.quoted(said))

    def inputs(self, record: Record | None) -> list[Field]:
        """The fields of the form for this record, or for a new one."""
        values = record.values if record else {}
        return [
            replace(part, value=value, format=part.format * (self._always_hints or not record or not value))
            for trait in (self.title, *self.traits)
            for part, value in self._parts(trait, values.get(trait.key, trait.value))
        ]

    def moves(self, record: Record | None, changes: list[Change]) -> list[Move]:
        inputs = {field.key: field for field in self.inputs(record)}
        parts = [part for change in changes for part in self._parts(change.trait, change.value)]
        return [move for part, value in parts for move in inputs[part.key].moves(value)]

    def _parts(self, trait: Trait, value: str) -> list[tuple[Field, str]]:
        if trait is not self.title or not self.splits_names:
            return [(trait, value)]
        first, _, last = value.partition(" ")
        return [(Field("First name"), first), (Field("Last name"), last)]

    def _value(self, trait: Trait) -> str:
        if trait.kind == "checkbox":
            return self.rng.choice(["on", ""])
        if trait.makes == "money":
            return self.writer.value("(%|%#|%#|%##|%###)(|.#0|.99|.#5)")
        if trait.makes == "date":
            return self.writer.faker.date(DATE_FORMATS[self.date_format])
        return self.writer.value(trait.makes)

    def _trait(self, spec: dict[str, Any], name: str) -> Trait:
        rng = self.rng
        trait = Trait(rng.choice(spec["labels"]), called=spec.get("called", ()), name=name, wording=spec)
        if name in RELATED and "value" in spec and rng.random() < 0.5:
            related = dict.fromkeys(self.writer.value(spec["value"]) for _ in range(9))
            spec = spec | {"options": list(related)} if len(related) > 2 else spec
        if "options" in spec:
            trait.lacks, *trait.makes = rng.sample(
                spec["options"], min(len(spec["options"]), rng.randint(4, 6))
            )
            trait.kind = rng.choices(["select", "radio"], [7, 1])[0]
            trait.value = self.writer.say("(|Select...|Choose one|- none -)") * (trait.kind == "select")
        elif "value" in spec:
            trait.makes = spec["value"]
            if trait.makes == "date":
                trait.format = rng.choice([self.date_format, self.date_format.upper()])
            elif re.fullmatch(r"money|[%#.0(|)]+", str(trait.makes)):
                trait.kind = rng.choice(["text", "number"])
            elif name == "note" or trait.makes == "sentence":
                trait.kind = "textarea"
        else:
            trait.kind = "checkbox"
        return trait


def plural(thing: str) -> str:
    if thing.endswith("ies"):
        return thing
    if re.search("[^aeiou]y$", thing):
        return f"{thing[:-1]}ies"
    return thing + ("es" if thing.endswith(("s", "sh", "ch", "x")) else "s")


def entries(writer: Writer, count: int) -> list[dict[str, Any]]:
    """Kinds that share no name: some from their own word list, the rest made from forms."""
    chosen: list[dict[str, Any]] = []
    while len(chosen) < count:
        entry = writer.rng.choice(words("kinds")) if writer.rng.random() < 0.7 else _from_form(writer)
        taken = {word for other in chosen for thing in other["things"] for word in thing.split()}
        if entry and not taken & {word for thing in entry["things"] for word in thing.split()}:
            chosen.append(entry)
    return chosen


def _from_form(writer: Writer) -> dict[str, Any] | None:
    form = writer.rng.choice(words("forms*"))
    (first, title), *rest = form["fields"].items()
    named = title.get("value", "date")
    if (
        named in ("date", "password")
        or set(named) <= set("%#0.")
        or re.search("search|filter", form["thing"])
    ):
        return None
    specs = {name: spec for name, spec in rest if spec.get("value") != "password"}
    return {
        "things": [form["thing"]], "named": named, "label": title["labels"], "traits": list(specs),
        "specs": specs, "tasks": form["tasks"], "first": first,
    }  # fmt: skip
