"""Lists of records, and tasks that search them, act on a row, or lead on to a form."""

from dataclasses import replace
from html import escape

from train.curriculum.assets import words
from train.curriculum.clicks import click
from train.curriculum.forms import Form
from train.curriculum.lesson import Lesson, Move, Page, Stage
from train.curriculum.orders import order
from train.curriculum.site import Site, changed
from train.curriculum.widgets import Control, Field, bar, dialog, section, table

_ACTIONS = {
    "Edit": ("pencil", "(edit|change|modify)"),
    "Delete": ("trash", "(delete|remove|get rid of)"),
    "View": ("eye", "(view|look at|see the details of)"),
    "Archive": ("archive", "archive"),
    "Copy": ("copy", "(copy|duplicate|clone)"),
    "Approve": ("check", "(approve|accept)"),
    "Share": ("share-2", "share"),
}
_NAMES = ("name", "name", "company", "catch_phrase", "city", "user_name", "email", "INV-####", "job")


class Listing:
    def __init__(self, site: Site, blank: Form, filled: Form) -> None:
        self.site, self.writer, self.rng = site, site.writer, site.rng
        self.blank, self.filled = blank, filled
        rng, writer, say = site.rng, site.writer, site.writer.say
        self.things = f"{blank.thing}s".capitalize()
        kind = rng.choice(_NAMES)
        self.names = list(dict.fromkeys(writer.value(kind) for _ in range(rng.choice([3, 5, 8, 14]))))
        self.actions = rng.sample(list(_ACTIONS), rng.randint(0, 3))
        self.linked = not self.actions or rng.random() < 0.6
        self.boxes, self.cards = rng.random() < 0.35, rng.random() < 0.2
        self.icons = {a: self._icon(a) for a in self.actions} if site.has_icons and rng.random() < 0.5 else {}
        self.columns = [field for field in blank.fields if field.kind in ("text", "select", "number")][:3]
        self.noun = say("(|||record|item|{thing})", thing=blank.thing).join([" ", ""]).rstrip()
        self.box_title = say("(||Select|Select row|Select this {thing})", thing=blank.thing)
        self.action_role = rng.choice(["link", "button"])
        self.bulk = Field(
            say("(Action|With selected|Bulk action)"), "select", ["Delete selected", "Export", "Mark as done"]
        )
        self.search = site.search or site.search_box()
        self.add = Control(
            say("(Add|New|Create|Add new) ({thing}|{thing}|)", thing=blank.thing),
            rng.choice(["link", "button"]),
            key="add",
        )
        self.pages = [Control(label) for label in ["Previous", "1", "2", "3", "Next"]] * (rng.random() < 0.5)
        self._cells = {name: [writer.value(field.makes) for field in self.columns] for name in self.names}
        self.page = self._render(self.names)

    def open_record(self) -> Lesson | None:
        if not self.linked:
            return None
        name = self.rng.choice(self.names)
        task = self.writer.say(
            "(open|show|view|click|click on|go to|pull up|show me) (the {thing}|the record for|||) {name}",
            "open {name}'s (page|record|details)",
            thing=self.blank.thing, name=self.writer.quoted(name),
        )  # fmt: skip
        exits = [Move("click", name.lower())] + [Move("click", f"{name} View")] * ("View" in self.actions)
        return Lesson(task, [Stage(self.page, exits=exits)])

    def row_action(self) -> Lesson | None:
        name, say = self.rng.choice(self.names), self.writer.say
        if self.boxes and self.rng.random() < 0.4:
            names = self.rng.sample(self.names, min(len(self.names), self.rng.choice([1, 1, 2, 3])))
            listed = self.writer.listed([self.writer.quoted(name) for name in names])
            task = say("(tick|check|select) the (box|checkbox|row) (for|of|next to) {names}", names=listed)
            ticks = Stage(self.page, [Move("click", f"{n} box") for n in names])
            if self.rng.random() < 0.6:
                return Lesson(task, [ticks], stays=True)
            chosen = self.writer.value(self.bulk.makes)
            rest = [order(self.writer, self.bulk, chosen), say("(run it|apply it|submit|go ahead)")]
            run = Stage(self.page, self.bulk.moves(chosen), [Move("click", "run")])
            return Lesson(self.writer.in_turn([task, *rest]), [ticks, run])
        if not self.actions:
            return None
        action = self.rng.choice(self.actions)
        shown = (
            say("the {look} icon", look=self.rng.choice(self.icons[action].looks)) if self.icons else action
        )
        task = say(
            f"{_ACTIONS[action][1]} (the {{thing}}||) {{name}}",
            "(click|press) {shown} (for|next to|on|beside|in the row of) {name}",
            "(for|in the row for) {name}, (click|press) {shown}",
            thing=self.blank.thing, name=self.writer.quoted(name), shown=shown,
        )  # fmt: skip
        stages = [click(self.page, f"{name} {action}")]
        if action == "Delete" and self.rng.random() < 0.5:
            yes = Control(say("(Yes|Confirm|Delete|Yes, delete it|OK)"), "button", key="yes")
            buttons = self.rng.sample([yes, Control(say("(No|Cancel|Keep it)"), "button")], 2)
            stages.append(
                click(
                    changed(self.page, "<main", dialog(self.rng, "Are you sure?", bar(buttons)) + "<main"),
                    "yes",
                )
            )
            task += self.rng.choice(["", " and confirm"])
        return Lesson(task, stages)

    def arrange(self) -> Lesson | None:
        say = self.writer.say
        if self.pages and self.rng.random() < 0.4:
            label = self.rng.choice(["2", "3", "Next", "Previous"])
            task = say(
                "(go to|show|open) " + ("page {n}" if label.isdigit() else "the {n} page"), n=label.lower()
            )
            return Lesson(task, [click(self.page, label.lower())])
        if self.cards or not self.columns:
            return None
        column = self.rng.choice(self.columns)
        if column.kind == "select" and self.rng.random() < 0.7:
            option = self.writer.value(column.makes)
            task = say(
                "(show|list|display) (only|just|) (the|) {option} ({things}|ones)",
                "(filter|narrow) (|the list|the {things}) (by|to) ({name}|) {option}",
                "(only|show) {things} (with|whose|where) {name} (is|) {option}",
                option=self.writer.named(option), things=self.things.lower(), name=column.label.lower(),
            )  # fmt: skip
            return Lesson(task, [click(self.page, option.lower())])
        name = self.rng.choice([*column.called[:1], self.writer.named(column.label)])
        task = say(
            "(sort|order|arrange|rank) (them|the list|the table|the {things}|) by {name}",
            things=self.things.lower(),
            name=name,
        )
        return Lesson(task, [click(self.page, column.label.lower())])

    def find(self) -> Lesson:
        box, button, _ = self.search
        name, say = self.rng.choice(self.names), self.writer.say
        query = self.rng.choice([name, name.split()[-1], self.writer.words().lower()])
        task = say(
            "(search|search|look) for {query}",
            "search (the {things}|{things}|the site|the list) for {query}",
            "(look up|find|search) {query}",
            "(find|search for|look for) {things} (matching|containing|about|with|that mention) {query}",
            "(type|enter) {query} (in|into) the search (box|field|bar) and (search|submit|run it)",
            things=self.things.lower(), query=self.writer.quoted(query),
        )  # fmt: skip
        send = Move("click", button.key) if button else Move("press", None, {"key": "Enter"})
        if self.rng.random() < 0.15:
            task = say(
                "(type|enter) {query} (in|into) the search (box|field) and (press|hit) Enter",
                query=self.writer.quoted(query),
            )
            send = Move("press", None, {"key": "Enter"})
        found = self._render([n for n in self.names if query in n] or self.names[:2])
        found = changed(found, box.html("placeholder"), replace(box, value=query).html("placeholder"))
        stages = [Stage(self.page, box.moves(query), [send]), Stage(found)]
        if query in name and self.linked and self.rng.random() < 0.35:
            task += say(
                "(,| and|, then) (open|click) {name}",
                name=self.rng.choice([name, "it"] if query == name else [name]),
            ).join([" ", ""])
            return Lesson(task.replace(" ,", ","), [stages[0], click(found, name.lower())])
        return Lesson(task, stages, stays=True)

    def add_record(self) -> Lesson:
        """The form lies a click or two away, which the task may or may not spell out."""
        lesson, stages = self.blank.fill(), [click(self.page, "add")]
        steps = [self.writer.say("(click|press|open) {add}", add=self.writer.named(self.add.label))]
        if self.rng.random() < 0.4:
            index, direct = self._index()
            stages = [click(index, "add")] if direct else [click(index, self.things.lower()), *stages]
            steps = [] if direct else [self.writer.say("(go to|open) {things}", things=self.things), *steps]
        if self.blank.thing not in lesson.task or self.rng.random() < 0.25:
            steps = steps or [f"add a {self.blank.thing}"]
            lesson.task = self.writer.in_turn([*steps, lesson.task])
        return replace(lesson, stages=[*stages, *lesson.stages])

    def edit_record(self) -> Lesson | None:
        name = self.rng.choice(self.names)
        keys = [name.lower()] * self.linked + [f"{name} Edit"] * ("Edit" in self.actions)
        if not keys:
            return None
        lesson = self.filled.change_record(self.writer.quoted(name))
        return replace(
            lesson, stages=[Stage(self.page, exits=[Move("click", key) for key in keys]), *lesson.stages]
        )

    def _index(self) -> tuple[Page, bool]:
        """A page that lists kinds of record, and whether each kind has its own link to add one."""
        things = {
            self.things,
            *(f"{entry['thing']}s".capitalize() for entry in self.rng.sample(words("forms*"), 5)),
        }
        word, direct = self.writer.say("(Add|New|Create)"), self.rng.random() < 0.5
        rows = [
            [
                Control(thing).html(),
                Control(word, key="add" if thing == self.things else "other").html() * direct,
            ]
            for thing in self.rng.sample(sorted(things), len(things))
        ]
        return self.site.page("Manage", table([], rows)), direct

    def _icon(self, action: str) -> Control:
        return self.site.icon(
            next(entry for entry in words("icons") if _ACTIONS[action][0] in entry["names"])
        )

    def _render(self, names: list[str]) -> Page:
        rows = []
        for name in names:
            actions = [
                replace(
                    self.icons.get(a) or Control(a + self.noun, self.action_role), key=f"{name} {a}"
                ).html()
                for a in self.actions
            ]
            box = (
                f'<input type="checkbox" title="{self.box_title}" data-key="{escape(name)} box">' * self.boxes
            )
            shown = Control(name).html() if self.linked else escape(name)
            rows.append([box, shown, *map(escape, self._cells[name]), " ".join(actions)])
        head = ["", "", *(Control(field.label).html() for field in self.columns), ""]
        filters = [
            section(f"By {field.label}", bar(Control(option) for option in ["All", *field.makes]))
            for field in self.columns
            if field.kind == "select"
        ]
        run = Control(self.writer.say("(Go|Apply|Run|OK)"), "submit", key="run")
        bulk = f"<form>{self.bulk.html('label')}{run.html()}</form>" * self.boxes
        search = "" if self.site.search else self.search[2]
        return self.site.page(
            self.things,
            self.add.html(),
            search,
            bulk,
            table(head, rows, self.cards),
            bar(self.pages),
            *filters,
        )
