"""Forms, and tasks that fill them in."""

import re
from dataclasses import replace
from typing import Any

from train.curriculum.assets import words
from train.curriculum.clicks import by_label, click
from train.curriculum.lesson import Lesson, Move, Page, Stage
from train.curriculum.orders import name_of, order, spoken
from train.curriculum.site import Site, changed
from train.curriculum.widgets import Control, Field, bar

_INPUT_TYPES = {"email": "email", "password": "password", "date": "date", "sentence": "textarea"}
_OTHER_BUTTONS = (
    "Cancel", "Reset", "Back", "Clear", "Delete", "Preview", "Help", "Discard", "Save as draft",
    "Save and new", "Save and close", "Apply and go on", "Duplicate", "Close",
)  # fmt: skip
_PAIR = ("(the|) {name} {value}",) * 4 + (
    "{value} as (the|its|) {name}",
    "{name}: {value}",
    "{name} set to {value}",
)


class Form:
    """One form of a site, either blank or showing a record."""

    def __init__(self, site: Site, editing: bool = False, entry: dict[str, Any] | None = None) -> None:
        self.site, self.writer, self.rng = site, site.writer, site.rng
        rng = site.rng
        self.entry = entry = entry or rng.choice(words("forms*"))
        self.thing, self.editing = entry["thing"], editing
        fields = [self._field(name, spec) for name, spec in entry["fields"].items()]
        for _ in range(rng.choice([0, 0, 1, 2, 3, 6])):
            fields.insert(rng.randint(1, len(fields)), self._stray_field())
        if rng.random() < 0.25:
            rng.shuffle(fields)
        self.fields = list({field.key: field for field in reversed(fields)}.values())[::-1]
        usual = self.writer.say(
            "(Save|Save|Save|Submit|Submit|Save changes|OK|Apply|Send|Continue|Confirm|Done)"
        )
        label = rng.choice(entry["submit"]) if rng.random() < 0.5 and not editing else usual
        self.submit = Control(
            label, rng.choices(["submit", "button", "clickable"], [14, 3, 2])[0], key="submit"
        )
        others = [Control(o, rng.choice(["submit", "button", "link"])) for o in rng.sample(_OTHER_BUTTONS, 3)]
        self.buttons = buttons = others[: rng.randint(0, 3)]
        buttons.insert(rng.choice([0, 0, len(buttons)]), self.submit)
        layouts = rng.choices([site.layout, "unnamed"], [24, 1], k=len(self.fields))
        rows = [
            f.html(layout, site.suffix) + self._help(f)
            for f, layout in zip(self.fields, layouts, strict=True)
        ]
        tag = "form" if self.submit.role == "submit" or rng.random() < 0.4 else "div"
        self.title = f"Edit {self.thing}" if editing else rng.choice(entry["titles"])
        self.page = site.page(self.title, self._echoes(), f"<{tag}>{''.join(rows)}{bar(buttons)}</{tag}>")

    def fill(self) -> Lesson:
        """Fill in some fields and send the form, asked for in one of several manners."""
        manner = self.rng.random()
        if manner < 0.38 and not self.editing and (natural := self._natural()):
            return natural
        values = self._values(self.rng.choice([1, 2, 2, 3, 3, 4, 5]))
        say = self.writer.say
        if manner < 0.67:
            task = self.writer.in_turn([*(order(self.writer, *pair) for pair in values), self.sending()])
        else:
            task = self._summary(values)
            task = self.writer.in_turn([task, self.sending()]) if self.rng.random() < 0.35 else task
        if manner < 0.67 and self.rng.random() < 0.25:
            goal = f"edit this {self.thing}" if self.editing else self.rng.choice(self.entry["goals"])
            task = say("{goal}(:|,|.) {task}", goal=goal, task=task)
        return Lesson(task, [self.stage(values)])

    def set_only(self) -> Lesson:
        """Fill in fields and leave the form unsent."""
        values = self._values(self.rng.choice([1, 1, 1, 2, 3]))
        task = self.writer.in_turn([order(self.writer, *pair, outcome=False) for pair in values])
        stages = [replace(self.stage(values), exits=[])]
        if self.rng.random() < 0.15:
            # The run's conditions show that the form was meant to be sent after all.
            stages[0].exits = [Move("finish", error="not done")]
            stages.append(Stage(self.page, exits=[Move("click", "submit")]))
        return Lesson(task, stages, stays=len(stages) == 1)

    def change(self) -> Lesson:
        """Ask for an outcome, which takes a save that the task does not mention."""
        values = self._values(self.rng.choice([1, 1, 2, 3]), kinds=("text", "email", "number", "select"))
        task = self.writer.in_turn([order(self.writer, *pair, outcome=True) for pair in values])
        return Lesson(task, [self.stage(values)])

    def in_another_case(self) -> Lesson | None:
        fields = [field for field in self.fields if field.kind in ("text", "textarea")]
        if not fields:
            return None
        field, upper = self.rng.choice(fields), self.rng.random() < 0.5
        said = self.writer.words() if upper else self.rng.choice([str.upper, str.title])(self.writer.words())
        case = "(upper case|uppercase|capitals|all caps)" if upper else "(lower case|lowercase|small letters)"
        task = self.writer.say(
            f"(type|enter|write) {{value}} in {case} (in|into|as) the {{name}} (field|)",
            f"(type|enter) {{value}} (in|into) {{name}}, (all in|using only|in) {case}",
            value=self.writer.quoted(said), name=name_of(self.writer, field),
        )  # fmt: skip
        stage = self.stage([(field, said.upper() if upper else said.lower())])
        return Lesson(self.writer.in_turn([task, self.sending()]), [stage])

    def impossible(self) -> Lesson | None:
        """As `fill`, but one value is for a field or an option that the form does not have."""
        values, other = self._values(self.rng.choice([1, 2])), self._stray_field()
        field = values[0][0]
        if field.kind in ("select", "radio") and other.kind == "select":
            values[0] = (field, self.writer.value(other.makes))
            if values[0][1] in field.makes:
                return None
        else:
            known = " ".join(word for f in self.fields for word in (f.label, *f.called)).lower()
            if any(word in known for word in " ".join([other.label, *other.called]).lower().split()):
                return None
            values[self.rng.randrange(len(values))] = (other, self._new_value(other))
        task = self.writer.in_turn([*(order(self.writer, *pair) for pair in values), self.sending()])
        return Lesson(task, [Stage(self.page, exits=[Move("give_up")])])

    def press_button(self) -> Lesson:
        button = self.rng.choice(self.buttons)
        task = by_label(self.site, button)
        if button is self.submit and self.rng.random() < 0.6:
            task = self.writer.say(
                "(save|store|keep|submit|send|commit) (my|the|these|this) (changes|form|entry|{thing})",
                thing=self.thing,
            )
        return Lesson(task, [click(self.page, button.key)])

    def change_record(self, record: str) -> Lesson:
        values = self._values(self.rng.choice([1, 1, 2]), kinds=("text", "email", "number", "select"))
        field, value = values[0]
        task = self.writer.say(
            "(change|set|update) the {name} (of|for) (the {thing}|) {record} to {value}",
            "(change|set|update) {record}'s {name} to {value}",
            "(open|edit) (the {thing}|) {record} and (change|set) (the|its) {name} to {value}",
            name=name_of(self.writer, field), record=record, value=self.writer.quoted(value), thing=self.thing,
        )  # fmt: skip
        rest = [order(self.writer, *pair) for pair in values[1:]] + [self.sending()] * (
            self.rng.random() < 0.5
        )
        return Lesson(self.writer.in_turn([task, *rest]), [self.stage(values)])

    def stage(self, values: list[tuple[Field, str]]) -> Stage:
        moves = [move for field, value in values for move in field.moves(value)]
        return Stage(self.page, moves, [Move("click", "submit")])

    def sending(self) -> str:
        return self.writer.say(
            "(save|save|submit|send) (|||it|the form)",
            "(click|press|hit) {label}",
            "(click|press) the {label} button",
            "(save|submit) (|the form|it|the changes)",
            label=self.writer.named(self.submit.label),
        )

    def _summary(self, values: list[tuple[Field, str]]) -> str:
        """A goal and its values, such as: add a supplier named X with phone Y."""
        say, thing = self.writer.say, self.thing
        goal = say(
            "(add|create|register|make) a (new|) {thing}", self.rng.choice(self.entry["goals"]), thing=thing
        )
        if self.editing:
            goal = say("(update|edit|change|save) (this|the) {thing}", thing=thing)
        elif self.rng.random() < 0.12:
            goal = say("(fill in|fill out|complete|submit) the form")
        boxes = [pair for pair in values if pair[0].kind in ("checkbox", "file")]
        pairs = [pair for pair in values if pair not in boxes]
        for field, value in pairs:
            if re.fullmatch(r"(?i)(\w+ )?(name|title)|username", field.label) and self.rng.random() < 0.5:
                goal += say("(named|called|titled|) {value}", value=self.writer.quoted(value)).join([" ", ""])
                pairs.remove((field, value))
                break
        template = self.rng.choice(_PAIR)
        parts = [
            say(template if self.rng.random() < 0.8 else self.rng.choice(_PAIR), name=name_of(self.writer, f), value=spoken(self.writer, f, v))
            for f, v in pairs
        ]  # fmt: skip
        if parts and boxes and self.rng.random() < 0.4:
            field, value = boxes[0]
            if field.kind == "checkbox":
                state = say("(ticked|checked|on|enabled)" if value else "(unticked|unchecked|off|disabled)")
                parts.append(f"{self.writer.named(field.label)} {state}")
                boxes = boxes[1:]
        if parts:
            goal += self.rng.choice(
                [" with ", " with ", " with ", ": ", ": ", ", ", " using "]
            ) + self.writer.listed(parts)
        return self.writer.in_turn([goal, *(order(self.writer, *pair) for pair in boxes)])

    def _natural(self) -> Lesson | None:
        by_name = {field.name: field for field in self.fields}
        template, values = self.rng.choice(self.entry["tasks"]), []
        for marker, sign, name in re.findall(r"(\{([+-]?)(\w+)\})", template):
            if name not in by_name:
                return None
            value = {"+": "on", "-": ""}[sign] if sign else self._new_value(by_name[name])
            values.append((by_name[name], value))
            template = template.replace(marker, "" if sign else spoken(self.writer, by_name[name], value))
        return Lesson(template, [self.stage(values)])

    def _values(self, count: int, kinds: tuple[str, ...] = ()) -> list[tuple[Field, str]]:
        fields = [field for field in self.fields if field.kind in kinds] or [
            field for field in self.fields if not kinds or field.kind not in ("checkbox", "file")
        ]
        chosen = self.rng.sample(fields, min(count, len(fields)))
        if self.rng.random() < 0.7:
            chosen.sort(key=self.fields.index)
        values = [(field, self._new_value(field)) for field in chosen]
        # Now and then the page already is as asked, and the right move is to leave it.
        return [
            (field, field.value if index and field.kind == "checkbox" and self.rng.random() < 0.2 else value)
            for index, (field, value) in enumerate(values)
        ]

    def _new_value(self, field: Field) -> str:
        if field.kind == "checkbox":
            return "" if field.value else "on"
        if field.kind == "password":
            return self.writer.password()
        if field.kind in ("text", "textarea", "date") and self.rng.random() < 0.1:
            return self.writer.unusual_value(field.makes == "date")
        tries = (self.writer.value(field.makes) for _ in range(9))
        return next((value for value in tries if value != field.value), field.value)

    def _echoes(self) -> str:
        """Links that repeat words of the tasks, as the tabs and breadcrumbs over a form do."""
        sentences = [*self.entry["goals"], *self.entry["tasks"]]
        labels = [
            *("Add", "Create", "New", "Edit", "List", "Search", "Update", "Change"),
            *(self.thing.capitalize(), f"{self.thing}s".capitalize(), f"Add {self.thing}", self.title),
            *(sentence.split()[0] for sentence in sentences if sentence.split()[0].isalpha()),
            *(field.label for field in self.fields[:2]),
        ]
        return bar(Control(label) for label in self.rng.sample(labels, self.rng.choice([0, 1, 2, 3, 5])))

    def _help(self, field: Field) -> str:
        if self.rng.random() > 0.08:
            return ""
        text = self.writer.say(
            "(Add another|Edit|View|About|Clear) {label}", "(Today|Now|Choose|Help)", label=field.label
        )
        return Control(text).html()

    def _stray_field(self) -> Field:
        """A field of some other form, or one with an arbitrary label, so that no form is learnt by heart."""
        spec = self.rng.choice(list(self.rng.choice(words("forms*"))["fields"].values()))
        if self.rng.random() < 0.08:
            label = self.writer.say("(Attachment|File|Photo|Document|Upload|Choose file|Receipt)")
            return Field(label, "file", "file_name")
        if self.rng.random() < 0.5:
            spec = {key: spec[key] for key in ("value", "options") if key in spec}
            spec["labels"] = [self.writer.words()]
        return self._field("", spec)

    def _field(self, name: str, spec: dict[str, Any]) -> Field:
        rng = self.rng
        label = rng.choice(spec["labels"])
        label = rng.choices([label, label.lower().replace(" ", "_"), label.title()], [16, 1, 2])[0]
        if rng.random() < 0.06:
            label = self.writer.say(
                "{label} ({more}|- {more})",
                "{thing} {label}",
                label=label,
                thing=self.thing.capitalize(),
                more=self.writer.words(4).lower(),
            )
        field = Field(label, name=name, called=spec.get("called", ()), required=rng.random() < 0.2)
        if "options" in spec:
            field.kind, field.makes = rng.choices(["select", "radio"], [4, 1])[0], spec["options"]
            blank = (
                self.writer.say("(|---------|Select...|Choose one|- none -)")
                if field.kind == "select"
                else ""
            )
            field.value = rng.choice(spec["options"]) if self.editing or rng.random() < 0.3 else blank
        elif "value" in spec:
            field.makes = spec["value"]
            special = (
                "number" if re.fullmatch("[%#]+", str(field.makes)) else _INPUT_TYPES.get(str(field.makes))
            )
            field.kind = special if special and (special == "password" or rng.random() < 0.6) else "text"
            filled = rng.random() < (0.85 if self.editing else 0.05)
            field.value = self.writer.value(field.makes) if filled else ""
        else:
            field.kind, field.ticks, field.unticks = "checkbox", spec.get("tick", ()), spec.get("untick", ())
            field.value = "on" if rng.random() < 0.35 else ""
        return field


def saved(page: Page) -> Page:
    """The same form, blank again, as after a save that comes back to it."""
    return changed(page, "<main", "<p>Saved.</p><main")
