"""Finds the way from wherever a task starts to a list, a record or its form."""

from dataclasses import replace
from html import escape

from train.curriculum.lesson import Move, Page, Stage
from train.curriculum.office.app import App
from train.curriculum.office.kinds import Kind, Record
from train.curriculum.office.lists import Table, View


def offers(page: Page, key: str) -> bool:
    return f'data-key="{escape(key)}"' in page.html


class Trip:
    """The stages so far, and the page that they end on."""

    def __init__(self, app: App, table: Table, start: Page) -> None:
        self.app, self.table, self.kind = app, table, table.kind
        self.page, self.stages = start, list[Stage]()
        self.far = False  # it starts on no page of this kind of record

    def at(self, page: Page) -> bool:
        return self.page.html == page.html

    def click(self, key: str, then: Page, *also: str) -> None:
        self.add([Stage(self.page, exits=[Move("click", key)], also=[Move("click", k) for k in also])], then)

    def add(self, stages: list[Stage], then: Page) -> None:
        self.stages += stages
        self.page = then

    def to_list(self, *shortcuts: str) -> None:
        """Stops early on a page that offers one of the shortcuts."""
        listing, key = self.table.page(), f"list {self.kind.thing}"
        while not self.at(listing) and not any(offers(self.page, shortcut) for shortcut in shortcuts):
            if offers(self.page, key):
                self.click(key, listing)
            else:
                self.click("home", self.app.home())

    def to_row(self, name: str, *shortcuts: str) -> None:
        """To a page with the record's link or, if there is no such record, to one that shows as much."""
        table, keys = self.table, (f"open {name}", *shortcuts)
        self.to_list(*keys)
        view = View()
        while not any(offers(self.page, key) for key in keys):
            if table.searchable:
                self.add([table.searching(name)], table.page(View(query=name)))
                return
            view = replace(view, page=view.page + 1)
            if not table.visible(view):
                return
            self.click(f"page {view.page}", table.page(view))

    def to_record(self, record: Record, *shortcuts: str) -> None:
        page = self.app.record_page(self.kind, record)
        if not self.at(page):
            self.to_row(record.name, *shortcuts)
            if not any(offers(self.page, key) for key in shortcuts):
                self.click(f"open {record.name}", page)

    def act_on(self, record: Record, action: str, then: Page) -> None:
        """Use a control that the record's page has, and that its row may have too."""
        key = f"{action} {record.name}"
        self.to_record(record, key)
        self.click(key, then, f"open {record.name}")

    def to_form(self, record: Record | None) -> None:
        form, add = self.app.form(self.kind, record), f"add {self.kind.thing}"
        if self.at(form):
            return
        if not record:
            self.to_list(add)
            self.click(add, form, *[f"list {self.kind.thing}"] * (self.far and not self.stages))
        elif self.app.has_details:
            self.act_on(record, "edit", form)
        else:
            self.to_record(record)

    def to_nothing(self, name: str) -> None:
        """Look for a record that does not exist, and give up."""
        table = self.table
        self.to_list()
        if table.paged or not table.searchable:
            self.to_row(name)
        elif self.app.rng.random() < 0.5:
            self.stages.append(Stage(self.page, exits=[Move("give_up")], also=table.search.moves(name)))
            return
        else:
            typing = Stage(self.page, exits=table.search.moves(name), also=[Move("give_up")])
            self.add([typing, Stage(self.page, exits=[table.send])], table.page(View(query=name)))
        self.give_up()

    def read(self) -> None:
        self.stages.append(Stage(self.page, exits=[Move("read_page")]))

    def give_up(self) -> None:
        self.stages.append(Stage(self.page, exits=[Move("give_up")]))


class Office:
    """An application with the lists that its tasks use."""

    def __init__(self, app: App) -> None:
        self.app, self.kind, self.writer, self.rng = app, app.kind, app.writer, app.rng
        self.table, self._other_table = Table(app, app.kind), Table(app, app.other)
        self.from_home = False

    def trip(self, *near: Page) -> Trip:
        """Start anywhere, now and then on one of the pages that are `near` the goal."""
        app, kind = self.app, self.kind
        pages = [
            app.home(),
            self.table.page(),
            self._other_table.page(),
            app.record_page(kind, kind.favourites[0]),
            app.form(kind, kind.favourites[-1]),
            app.form(app.other, app.other.favourites[0]),
        ]
        start = self.rng.choices([*pages, *near], [4.5, 4, 1.3, 1, 1, 1, *[1.3] * len(near)])[0]
        trip = Trip(app, self.table, pages[0] if self.from_home else start)
        trip.far = trip.page in (pages[0], pages[2], pages[5])
        return trip

    def noun(self, kind: Kind | None = None) -> str:
        kind = kind or self.kind
        return self.rng.choice(kind.synonyms) if self.rng.random() < 0.2 else kind.thing

    def mention(self, name: str, trip: Trip, kind: Kind | None = None) -> str:
        """A record in a task. Away from its list, its kind is nearly always said too."""
        first, others = name.split()[0], [r.name for r in self.kind.records if r.name != name]
        is_person = self.kind.title.makes == "name" and not (kind or self.table.paged or trip.far)
        if is_person and self.rng.random() < 0.3 and not any(first in other for other in others):
            return first
        plain = 0.5 if not trip.far else 0.15 * ("tasks" not in self.kind.entry and not kind)
        if self.rng.random() < plain:
            return self.writer.quoted(name)
        return self.writer.say(
            "(the|the|the|our|) {thing} {name}", "(the|) {thing} {name}", "the {thing} (called|named|) {name}",
            thing=self.noun(kind), name=self.writer.quoted(name),
        )  # fmt: skip
