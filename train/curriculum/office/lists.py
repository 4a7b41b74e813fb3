"""The list of one kind of record, with its search, filters, sorting, paging and bulk actions."""

import operator
import re
from dataclasses import dataclass, replace
from html import escape
from zlib import crc32

from train.curriculum.lesson import Move, Page, Stage
from train.curriculum.office.app import App, link
from train.curriculum.office.kinds import RELATED, Kind, Record, Trait
from train.curriculum.widgets import Control, Field, bar, section, table


@dataclass(frozen=True)
class View:
    query: str = ""
    page: int = 0
    only: tuple[Trait, str] | None = None
    order: Trait | None = None
    descending: bool = False
    test: str = "is"  # how `only` compares


WHOLE = View()
COMPARISONS = {"more than": operator.gt, "less than": operator.lt}


def number(text: str) -> float | None:
    return float(text) if re.fullmatch(r"\d+(\.\d+)?", text) else None


class Table:
    def __init__(self, app: App, kind: Kind) -> None:
        self.app, self.kind = app, kind
        rng, say = app.rng, app.writer.say
        self.size = rng.choice([6, 10, 10, 30, 30])
        self.paged = len(kind.records) > self.size
        label = say("(Search|Search|Search {things}|Find|Keywords|Filter by name|)", things=kind.things)
        if rng.random() < 0.2:  # it names the columns that it searches
            label = rng.choice([kind.title.label, kind.title.label.lower().replace(" ", "_")])
        self.search = Field(label, rng.choice(["text", "search"]) if label else "search")
        self.searchable = rng.random() < 0.8 or len(kind.records) > 3 * self.size
        self._go = say("(Search|Search|Go|Find|)")
        self.send = Move("click", "search") if self._go else Move("press", None, {"key": "Enter"})
        self.filters = [trait for trait in kind.traits if trait.has_options]
        self.filter_style = rng.choice(["links", "links", "counts", "selects", "rule"])
        linked = self.filter_style in ("links", "counts")
        self.flags = [trait for trait in kind.traits if trait.kind == "checkbox" and linked]
        self._by_number = rng.random() < 0.25  # a row's link is its number, not its name
        self.sort_style = rng.choice(["headings", "headings", "headings", "select"])
        self.sortable = [kind.title, *kind.columns]
        self._rule = [
            Field(say("(Column|Field|Where)"), "select", [t.label for t in (kind.title, *kind.traits)], value="-"),
            Field(say("(Operator|Condition)"), "select", ["is", "is not", "contains", "more than", "less than"], value="is"),
            Field(say("(Filter value|Match|Compare with)")),
        ]  # fmt: skip
        self._sort = Field(
            say("(Sort by|Order by|Sort)"), "select", [t.label for t in self.sortable], value="-"
        )
        self._reverse = Field(say("(Descending|Reverse order|Highest first)"), "checkbox")
        self._apply = say("(Apply|Filter|Update list|Show|Apply filters)")
        self.bulk = Field(
            say("(Bulk actions|With selected|Selected rows)"),
            "select",
            [say("(Delete|Remove)"), *rng.sample(["Archive", "Approve", "Print", "Duplicate", "Lock"], 3)],
            value="Choose...",
        )
        self.has_bulk = app.can_delete and rng.random() < 0.5
        self._run, self._tick = say("(Run|OK|Execute|Proceed)"), say("(|Select|Select row)")
        self.formats = rng.sample(["CSV", "JSON", "Excel", "PDF", "XML"], rng.choice([0, 1, 2, 3]))
        self._export = say("(Export|Download|Export as|) {{}}")
        self._row_actions = rng.choice([[], [], ["edit"], ["edit", "delete"][: 1 + app.can_delete]])
        self._plain_names = rng.random() < 0.3  # only its actions lead to a record
        if self._plain_names:
            self._row_actions = ["view"] * app.has_details + ["edit", "delete"][: 1 + app.can_delete]
        self._actions_first, self._action_role = rng.random() < 0.4, rng.choice(["link", "link", "button"])
        self._next, self._previous = rng.choice(
            [("Next", "Previous"), ("Next page", "Previous page"), ("Next ›", "‹ Prev")]
        )
        self._count = say(
            "{{n}} ({things}|results|rows|records found)", "(Total|Matches): {{n}}", things=kind.things
        )
        self._none = say(
            "(No results.|Nothing found|No {things} match your search.|0 results)", things=kind.things
        )
        self._filters_first, self._linked_options = rng.random() < 0.5, rng.random() < 0.15

    def rows(self, view: View = WHOLE) -> list[Record]:
        rows = self.kind.matching(view.query)
        if view.only:
            trait, wanted = view.only
            if compare := COMPARISONS.get(view.test):
                rows = [row for row in rows if compare(float(row.values[trait.key]), float(wanted))]
            else:
                rows = [row for row in rows if wanted in (row.values[trait.key], self.kind.shown(row, trait))]
        if order := view.order:
            rows.sort(
                key=lambda r: (number(r.values[order.key]) or 0, r.values[order.key]), reverse=view.descending
            )
        return rows

    def visible(self, view: View = WHOLE) -> list[Record]:
        return self.rows(view)[view.page * self.size :][: self.size]

    def page(
        self, view: View = WHOLE, message: str = "", swap: dict[Record, Record | None] | None = None
    ) -> Page:
        """`swap` gives what has become of some records."""
        kind, swap = self.kind, swap or {}
        records = [now for record in self.visible(view) if (now := swap.get(record, record))]
        head = (
            [""] * self.has_bulk
            + ["ID"] * self._by_number
            + [self._heading(trait, view) for trait in self.sortable]
        )
        if self.kind.splits_names and self._plain_names:
            head.insert(len(head) - len(kind.columns), "Surname")
        if self._row_actions:
            head.insert(self.has_bulk if self._actions_first else len(head), "")
        rows = table(head, [self._row(record) for record in records])
        total = len(self.rows(view)) - sum(now is None for now in swap.values())
        rows = f"{rows}<p>{self._count.format(n=total)}</p>" if records else f"<p>{self._none}</p>"
        add = link(self.app.words["add"].format(kind.thing), f"add {kind.thing}", self.app.role)
        go = link(self._go, "search", "submit") * bool(self._go)
        search = f"<form>{replace(self.search, value=view.query).html('placeholder')}{go}</form>"
        bulk = f"<form>{self.bulk.html('label')}{link(self._run, 'run', 'submit')}</form>" * self.has_bulk
        exports = bar(Control(self._export.format(f).strip(), key=f"export {f}") for f in self.formats)
        blocks = [add, search * self.searchable, bulk, rows, self._pager(view), exports]
        blocks.insert(2 if self._filters_first else 5, self._choices(view))
        return self.app.page(kind.things[0].upper() + kind.things[1:], *blocks, message=message)

    def searching(self, query: str) -> Stage:
        return Stage(self.page(), self.search.moves(query), [self.send])

    def filtering(self, trait: Trait, option: str, test: str = "is") -> Stage:
        page, apply = self.page(), [Move("click", "apply")]
        if self.filter_style == "selects":
            return Stage(page, self._select(trait, WHOLE).moves(option), apply)
        if self.filter_style == "rule":
            parts = zip(self._rule, (trait.label, test, option), strict=True)
            return Stage(page, [move for field, value in parts for move in field.moves(value)], apply)
        return Stage(page, exits=[Move("click", f"only {trait.label} {option}")])

    def sorting(self, trait: Trait, descending: bool, view: View = WHOLE) -> list[Stage]:
        if self.sort_style == "select":
            moves = self._sort.moves(trait.label) + self._reverse.moves("on" * descending)
            return [Stage(self.page(view), moves, [Move("click", "sort")])]
        views = [view, replace(view, order=trait)][: 1 + descending]
        return [Stage(self.page(v), exits=[Move("click", f"sort {trait.label}")]) for v in views]

    def _row(self, record: Record) -> list[str]:
        name, app = record.name, self.app
        box = f'<input type="checkbox" title="{self._tick}" data-key="tick {escape(name)}">'
        cells = [escape(self.kind.shown(record, trait)) for trait in self.kind.columns]
        if self._linked_options:
            cells = [
                link(record.values[t.key], "related") if t.name in RELATED else cell
                for t, cell in zip(self.kind.columns, cells, strict=True)
            ]
        keys = {"edit": "edit" if app.has_details else "open", "delete": "delete", "view": "open"}
        actions = " ".join(
            link(app.words[a], f"{keys[a]} {name}", self._action_role) for a in self._row_actions
        )
        first = [link(name, f"open {name}")]
        if self._by_number:
            first = [link(str(crc32(name.encode()) % 900 + 1), f"open {name}"), escape(name)]
        if self._plain_names:
            parts = name.partition(" ")[::2] if self.kind.splits_names else [name]
            first = [*first[:-1], *map(escape, parts)]
        row = [*[box] * self.has_bulk, *first, *cells]
        if actions:
            row.insert(self.has_bulk if self._actions_first else len(row), actions)
        return row

    def _heading(self, trait: Trait, view: View) -> str:
        if self.sort_style != "headings":
            return escape(trait.label)
        arrow = (" ▼" if view.descending else " ▲") * (view.order is trait)
        inside, outside = (arrow, "") if self._filters_first else ("", arrow)
        return link(trait.label + inside, f"sort {trait.label}") + outside

    def _pager(self, view: View) -> str:
        last = (len(self.rows(view)) - 1) // self.size
        if last < 1:
            return ""
        pages = [
            (self._previous, view.page - 1),
            *((str(n + 1), n) for n in range(last + 1)),
            (self._next, view.page + 1),
        ]
        return bar(Control(label, key=f"page {n}") for label, n in pages if 0 <= n <= last and n != view.page)

    def _select(self, trait: Trait, view: View) -> Field:
        chosen = view.only[1] if view.only and view.only[0] is trait else "Any"
        return Field(trait.label, "select", ["Any", *trait.makes], value=chosen)

    def _choices(self, view: View) -> str:
        if self.filter_style in ("links", "counts"):
            markup = "".join(self._facet(trait, view) for trait in self.filters + self.flags)
        else:
            fields = [self._select(trait, view) for trait in self.filters]
            if self.filter_style == "rule":
                values = [view.only[0].label, view.test, view.only[1]] if view.only else ["-", "is", ""]
                fields = [replace(f, value=value) for f, value in zip(self._rule, values, strict=True)]
            markup = _inline_form(fields, link(self._apply, "apply", "submit"))
        if self.sort_style == "select":
            order = replace(self._sort, value=view.order.label if view.order else "-")
            reverse = replace(self._reverse, value="on" * view.descending)
            markup += _inline_form([order, reverse], link("Sort", "sort", "submit"))
        return markup

    def _facet(self, trait: Trait, view: View) -> str:
        links = [link("All", "all")]
        for option in trait.makes if trait.has_options else ("Yes", "No"):
            count = f" ({len(self.rows(View(only=(trait, option))))})" * (self.filter_style == "counts")
            shown = link(option + count, f"only {trait.label} {option}")
            links.append(f"<b>{shown}</b>" if view.only == (trait, option) else shown)
        return section(trait.label, " ".join(links))


def _inline_form(fields: list[Field], button: str) -> str:
    inputs = "".join(field.html("label") for field in fields)
    return f'<form style="display:flex;gap:8px;align-items:center">{inputs}{button}</form>' * bool(fields)
