"""Lists, tables and cards with actions on each row. A row is named by its text, its place or an extreme value."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from train.curriculum import drawing
from train.curriculum.assets import words
from train.curriculum.browsing.scene import (
    CLICK,
    Maker,
    Scene,
    bullets,
    click,
    distinct,
    finish,
    give_up,
    row,
    tag,
)
from train.curriculum.lesson import Lesson, Move, Page, Stage
from train.curriculum.site import Site
from train.curriculum.widgets import table

# A label, its icon's name, and requests for it.
_ACTIONS = (
    ("Delete", "trash", "(delete|remove|get rid of|trash|throw away) {r}"),
    ("Edit", "pencil", "(edit|modify|make changes to) {r}"),
    ("Star", "star", "(star {r}|mark {r} with a star|give {r} a star)"),
    ("Like", "heart", "(like {r}|give {r} a like|heart {r})"),
    ("Share", "share-2", "(share {r}|pass {r} on to others)"),
    ("Archive", "archive", "(archive {r}|file {r} away|move {r} to the archive)"),
    ("Copy", "copy", "(copy|duplicate|make a copy of|clone) {r}"),
    ("Print", "printer", "(print {r}|make a paper copy of {r})"),
    ("Bookmark", "bookmark", "(bookmark {r}|keep {r} for later)"),
    ("Flag", "flag", "(flag|report) {r}"),
    ("Pin", "pin-angle", "(pin {r}|stick {r} to the top)"),
    ("Approve", "check", "(approve|accept|sign off on) {r}"),
    ("View", "eye", "(view|preview|take a look at) {r}"),
    ("Lock", "lock", "(lock|protect) {r}"),
    ("Send", "send", "(send|dispatch) {r}"),
    ("Add to cart", "shopping-cart", "(add {r} to (the|my) (cart|basket)|buy {r})"),
    ("Play", "play", "(play|start playing) {r}"),
)
# A heading, how a value is written, and what the least and the greatest are called.
_MEASURES = (
    ("Price", "(${{0}}.{{1}}|€{{0}}|£{{0}}.{{1}}|{{0}}.{{1}} USD)", "(cheapest|least expensive|lowest-priced)", "(most expensive|priciest|dearest)"),
    ("Duration", "({{2}}h {{3}}m|{{0}} min|{{2}} hr {{3}} min)", "(shortest|quickest|fastest)", "(longest|slowest)"),
    ("Votes", "{{0}} votes", "(least voted|least popular)", "(most voted|most popular)"),
    ("Size", "{{0}} MB", "(smallest|lightest)", "(largest|biggest)"),
)  # fmt: skip


@dataclass
class Record:
    name: str
    owner: str
    code: str


class Rows(Scene):
    lessons = 10

    def __init__(self, site: Site) -> None:
        super().__init__(site)
        rng, faker = self.rng, self.faker
        self.bare |= bool(site.search)  # searching would be as right as giving up
        self._noun = self.say("(item|entry|post|order|note|offer|listing|ticket|file|track|review|task|row)")
        self._style = rng.choice(["named", "named", "named", "titled", "hinted", "hinted", "drawn", "menu"])
        self.bare |= self._style == "drawn"  # an icon out of view has no crop
        count = rng.randint(3, 5 if self._style in ("drawn", "menu") else 9)
        person = rng.choice([faker.name, faker.first_name, faker.user_name, faker.email])
        *owners, stranger = distinct(person, count + 1)
        owners = owners if rng.random() < 0.5 else rng.choices(owners[: count // 2 + 1], k=count)
        names = distinct(rng.choice([faker.catch_phrase, faker.company, faker.city, faker.bs]), count + 1)
        shape = self.say("(%###|??-%##|N%##)")
        codes = distinct(lambda: faker.bothify(shape).upper(), count + 1)
        *self._records, self._absent = map(Record, names, [*owners, stranger], codes)
        self._lacking, *self._actions = rng.sample(_ACTIONS, rng.choice([2, 3, 3, 4, 4, 5, 6]))
        self._measures = {
            m: rng.sample(range(61, 900), count) for m in rng.sample(_MEASURES, rng.randint(0, 2))
        }
        self._shapes = {measure: self.say(measure[1]) for measure in self._measures}
        self._layout, self._tag = (
            rng.choice(["table", "list", "cards", "cards"]),
            rng.choice(["button", "a", "span"]),
        )
        self._ticks = rng.random() < 0.25
        self._confirm = self.say("(Done|Apply|Confirm|Submit|Continue|Save)") * (
            self._ticks or rng.random() < 0.4
        )
        self._faces = {label: self._face(label, icon) for label, icon, _ in self._actions}
        self._page = self._draw()

    def _face(self, label: str, icon: str) -> tuple[str, str]:
        """What an action's control holds, and its attributes."""
        if self._style in ("named", "menu"):
            return label, ""
        names = next(entry["names"] for entry in words("icons") if icon in entry["names"])
        svg = drawing.icon(self.rng, self.rng.choice(drawing.drawings_of(names)), 18)
        return svg, {"titled": f'title="{label}"', "hinted": f'class="{label.split()[-1].lower()}"'}.get(
            self._style, ""
        )

    def _control(self, key: str, content: str, attributes: str = "") -> str:
        own = {"a": 'href="#"', "span": 'style="cursor:pointer"'}.get(self._tag, "")
        return tag(self._tag, key, content, f"{own} {attributes}")

    def _draw(self, menu_at: int | None = None) -> Page:
        rows = []
        for at, record in enumerate(self._records):
            cells = [f'<input type="checkbox" data-key="row {at} tick">'] * self._ticks
            cells += [f"<b>{escape(record.name)}</b>", escape(record.owner), record.code]
            for measure, values in self._measures.items():
                cells.append(
                    self._shapes[measure].format(values[at], 10 + values[at] % 90, *divmod(values[at], 60))
                )
            actions = [self._control(f"row {at} {label}", *face) for label, face in self._faces.items()]
            if self._style == "menu":
                state = f'aria-label="More actions" aria-expanded="{str(at == menu_at).lower()}"'
                actions = [self._control(f"row {at} menu", "⋯", state), *(actions if at == menu_at else [])]
            rows.append([*cells, row(actions)])
        if self._layout == "table":
            head = [*[""] * self._ticks, "Name", "By", "Ref", *(measure[0] for measure in self._measures), ""]
            body = table(head, rows)
        elif self._layout == "list":
            body = bullets(
                [row([f"<span>{cell}</span>" for cell in cells[:-1]] + cells[-1:]) for cells in rows]
            )
        else:
            card = '<div class="card" style="border:1px solid #888;padding:8px;width:230px">{}</div>'
            body = row([card.format("".join(f"<div>{cell}</div>" for cell in cells)) for cells in rows])
        return self.show(body + tag("button", "rows done", self._confirm) * bool(self._confirm))

    def makers(self) -> Sequence[tuple[float, Maker]]:
        return [(10, self._one), (4, self._several), (1.5, self._two_actions), (1.9, self._impossible)]

    def _by_text(self, record: Record) -> str:
        ways = [
            "{n}",
            f"the {self._noun} (called|named|) {{n}}",
            f"the {{n}} {self._noun}",
            f"{self._noun} {{c}}",
        ]
        if sum(other.owner == record.owner for other in self._records) <= 1:
            ways += [
                f"the {self._noun} (by|from) {{o}}",
                f"the {self._noun} (by|from) {{o}}",
                f"{{p}}'s {self._noun}",
            ]
        quoted = self.writer.quoted
        return self.say(*ways, n=quoted(record.name), c=record.code, o=quoted(record.owner), p=record.owner)

    def _pick(self) -> tuple[int, str]:
        """A row, and what a task calls it."""
        at, luck = self.rng.randrange(len(self._records)), self.rng.random()
        if luck < 0.35 and self._measures:
            measure, values = self.rng.choice(list(self._measures.items()))
            most = self.rng.random() < 0.5
            name = self.say(
                f"the {measure[2 + most]} ({self._noun}|one)",
                f"the {measure[2 + most]} ({self._noun}|one)",
                f"the ({self._noun}|one) with the {'(highest|greatest)' if most else '(lowest|least)'} {measure[0].lower()}",
            )
            return values.index(max(values) if most else min(values)), name
        if luck > 0.78:
            return at, f"the {self.place(at, len(self._records))} {self._noun}"
        return at, self._by_text(self._records[at])

    def _order(self, action: tuple[str, str, str], rows: str) -> str:
        control = "(button|icon|)" if self._style not in ("named", "menu") else "(button|)"
        return self.say(
            action[2], action[2],
            f"{CLICK} ({{a}}|the {{a}} {control}) (on|for|next to) {{r}}",
            f"(for|on) {{r}}, {CLICK} {{a}}",
            r=rows, a=self.writer.named(action[0]),
        )  # fmt: skip

    def _stages(self, clicks: Sequence[tuple[int, str]]) -> list[Stage]:
        if self._style != "menu" or clicks[0][1] == "tick":
            return [Stage(self._page, [Move("click", f"row {at} {label}") for at, label in clicks])]
        return [
            stage
            for at, label in clicks
            for stage in (click(self._page, f"row {at} menu"), click(self._draw(at), f"row {at} {label}"))
        ]

    def _complete(self, task: str, stages: list[Stage]) -> Lesson:
        if self._confirm and self.rng.random() < 0.5:
            task = self.writer.in_turn([task, self.say(f"{CLICK} {{c}}", c=self.writer.named(self._confirm))])
            return Lesson(task, [*stages, click(self._page, "rows done"), self.after(self._page, self.title)])
        stays = self.rng.random() < 0.5 or any(m.key and m.key.endswith("tick") for m in stages[0].moves)
        return Lesson(task, [*stages, finish(self._page) if stays else self.after(self._page, self.title)])

    def _one(self) -> Lesson:
        (at, name), action = self._pick(), self.rng.choice(self._actions)
        return self._complete(self._order(action, name), self._stages([(at, action[0])]))

    def _several(self) -> Lesson:
        records, action = self._records, self.rng.choice(self._actions)
        owner = self.rng.choice(records).owner
        chosen = [at for at, record in enumerate(records) if record.owner == owner]
        name = self.say(
            f"(every|each) {self._noun} (by|from) {{o}}", "(everything|all the ones) (by|from) {o}", o=owner
        )
        if len(chosen) < 2 and self.rng.random() < 0.85:
            chosen = self.rng.sample(range(len(records)), self.rng.randint(2, 3))
            name = self.writer.listed([self._by_text(records[at]) for at in chosen])
        if self._ticks and self.rng.random() < 0.6:
            task = self.say("(select|tick|check|mark) {r}", r=name)
            return self._complete(task, self._stages([(at, "tick") for at in chosen]))
        return self._complete(self._order(action, name), self._stages([(at, action[0]) for at in chosen]))

    def _two_actions(self) -> Lesson | None:
        (first, one), (second, other) = self._pick(), self._pick()
        a, b = self.rng.choice(self._actions), self.rng.choice(self._actions)
        if first == second or a[0] in ("Delete", "Archive", "Edit", "View"):
            return None
        task = self.writer.in_turn([self._order(a, one), self._order(b, other)])
        return self._complete(task, self._stages([(first, a[0])]) + self._stages([(second, b[0])]))

    def _impossible(self) -> Lesson:
        if self.rng.random() < 0.6 or self._style == "drawn":
            task = self._order(self.rng.choice(self._actions), self._by_text(self._absent))
            return Lesson(task, [give_up(self._page)])
        at, name = self._pick()
        if self._style == "menu":
            stages = [click(self._page, f"row {at} menu"), give_up(self._draw(at))]
            return Lesson(self._order(self._lacking, name), stages)
        return Lesson(self._order(self._lacking, name), [give_up(self._page)])
