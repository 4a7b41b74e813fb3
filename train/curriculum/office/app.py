"""One application: its frame, its home page and the pages of a single record.

Every choice is made at the start, so that the same state always gives the same markup and is rendered once.
"""

import re
from collections.abc import Sequence
from html import escape
from zlib import crc32

from train.curriculum.lesson import Page
from train.curriculum.office.kinds import Kind, Record, entries
from train.curriculum.site import Site, changed
from train.curriculum.widgets import Control, Field, bar, dialog, section, table

# A record's features: labels, and ways to ask for them.
FEATURES = {
    "history": ("(History|Activity|Change log|Audit trail|Revisions)", "(show|open|pull up) the (history|change log|past changes) (of|for) {r}", "I want to see (who changed|what has been changed on|the earlier edits to) {r}"),
    "copy": ("(Duplicate|Clone|Make a copy)", "(duplicate|clone|make a copy of) {r}"),
    "archive": ("(Archive|Move to archive)", "archive {r}", "(put|move) {r} (in|into) the archive"),
    "print": ("(Print|Printable view|Print preview)", "print (out|) {r}", "I need {r} on paper"),
    "share": ("(Share|Get link|Share link)", "share {r}", "get a link for sharing {r}"),
    "files": ("(Attachments|Files|Documents)", "(show|open|list) the (attachments|files|documents) (of|for|attached to) {r}"),
    "watch": ("(Watch|Follow)", "(watch|follow|start following) {r}"),
    "approve": ("(Approve|Sign off)", "(approve|sign off) {r}"),
}  # fmt: skip
_OWN_WORDS = re.compile(
    r"(?i)home|dash|overview|start|add|new|creat|edit|delet|remov|sav|search|find|filter|sort|export|download|"
    r"next|prev|back|hist|activ|log\b|cop|dupl|archiv|print|shar|file|doc|attach|watch|follow|approv|submit|high"
)


_SIDE_TOPICS = (
    "Saved views", "My shortcuts", "Bookmarks", "This menu", "Dashboards", "Reminders", "Your profile",
    "Mail rules", "Widgets", "API keys",
)  # fmt: skip
_SIDE_VERBS = (
    "(edit|Edit|Change|Edit list)", "(Create|Add|New|Add new|create one)", "(Show all|View|Open|List)",
    "(Remove|Delete|Clear)", "(Search|Find)", "(Up|Back|More)",
)  # fmt: skip


def link(label: str, key: str, role: str = "link") -> str:
    return Control(label, role, key=key).html()


class App:
    def __init__(self, site: Site) -> None:
        self.site, self.writer, self.rng = site, site.writer, site.rng
        rng, say = site.rng, site.writer.say
        *present, self.absent = (
            Kind(site.writer, entry) for entry in entries(site.writer, rng.randint(4, 8))
        )
        self.kind, self.other = present[:2]
        self.kinds = rng.sample(present, len(present))
        self.has_details = rng.random() < 0.6
        self.has_menu = rng.random() < 0.65
        self.features = {
            f: say(FEATURES[f][0]) for f in FEATURES if rng.random() < (0.75 if f == "history" else 0.4)
        }
        self.can_delete = rng.random() < 0.9
        self.role = rng.choice(["link", "button"])
        self.words = {
            "home": say("(Home|Home|Dashboard|Overview|Start)"),
            "add": say(*["(Add|New|Create|Add new|+ New|Add a) {{}}"] * 2, "(Add|New|Create|Create new|New entry|Add row)"),
            "view": say("(View|Open|Details|Show|View entry|Show details)"),
            "edit": say("(Edit|Edit|edit|Modify|Edit details|Edit entry|Update|Change)"),
            "delete": say("(Delete|Delete|Remove|Delete record|Move to trash)"),
            "save": say("(Save|Save|Save|Save changes|Submit|Update|Apply|OK|Save and close)"),
            "create": say("(Save|Save|Create|Add|Submit|Save and close)"),
            "yes": say("(Yes|Confirm|Delete|Yes, delete|OK|Delete permanently|Yes, go ahead|Remove it)"),
            "no": say("(No|Cancel|Keep it|No, go back)"),
            "editing": say("(Edit|Editing|Update|Modify) ({{thing}}|{{thing}}:|) {{name}}", "{{name}}", "(Edit|Update) {{thing}}"),
            "saved": say("(Changes saved.|Saved|Your changes have been stored.|Success: {{}} is saved.|Updated {{}}.|Done.)"),
            "deleted": say("(Deleted.|{{}} has been removed.|Record deleted|Removed {{}}.)"),
        }  # fmt: skip
        spare = [
            "Save and new",
            "Save and keep editing",
            "Save as copy",
            "Cancel",
            "Reset",
            "Preview",
            "Back",
        ]
        self._buttons = [Control(label, "submit") for label in rng.sample(spare, rng.randint(0, 3))]
        self._save_at, self._buttons_on_top = rng.choice([0, 0, 3]), rng.random() < 0.15
        self._facts = rng.choice(["table", "lines", "list"])
        self._in_dialog, self._crumbs = rng.random() < 0.4, rng.random() < 0.7
        self._layout = rng.choice(["label", "label", "table", "text"])
        self._quick_add = rng.choice(["", "", "Add", "New", "Create"])
        self._helpers = rng.sample(["New", "Edit", "Manage", "Look up", "Show"], rng.choice([0, 0, 0, 1, 3]))
        self._singular = rng.random() < 0.2
        self._top, self._side = self._surroundings()
        self._side += self._strays()
        recent = [rng.choice(kind.records) for kind in rng.choices(present[:3], k=rng.choice([0, 0, 3, 5]))]
        links = [link(record.name, f"open {record.name}") for record in dict.fromkeys(recent)]
        self._recent = section(say("(Recent|Recently viewed|Latest changes|Pinned)"), _list(links)) * bool(
            links
        )

    def page(self, title: str, *blocks: str, kind: Kind | None = None, message: str = "") -> Page:
        crumbs = [link(self.words["home"], "home")] * (self._crumbs or not self.has_menu)
        if kind and crumbs:
            crumbs.append(self._list_link(kind))
        notice = f'<p role="status">{escape(message)}</p>' * bool(message)
        main = f"<div>{' › '.join(crumbs)}</div>{notice}<h2>{escape(title)}</h2>{''.join(blocks)}"
        html = (
            f'{self._top}<div style="display:flex;gap:24px"><aside style="max-width:220px">{self._side}</aside>'
            f'<main style="flex:1">{main}</main></div>'
        )
        return Page(html, f"{title} | {self.site.brand}", f"http://site.test/{crc32(html.encode())}")

    def home(self) -> Page:
        rows = [
            [self._list_link(kind), *[link(self._quick_add, f"add {kind.thing}")] * bool(self._quick_add)]
            for kind in self.kinds
        ]
        return self.page(self.words["home"], table([], rows, self._facts == "list"), self._recent)

    def record_page(self, kind: Kind, record: Record, message: str = "") -> Page:
        """Where a record's link leads: its details or, in an application without those, its form."""
        if not self.has_details:
            return self.form(kind, record, message)
        facts = [(escape(t.label), escape(kind.shown(record, t))) for t in (kind.title, *kind.traits)]
        shown = {
            "table": "<table>" + "".join(f"<tr><th>{k}</th><td>{v}</td></tr>" for k, v in facts) + "</table>",
            "lines": "<dl>" + "".join(f"<dt>{k}</dt><dd>{v}</dd>" for k, v in facts) + "</dl>",
            "list": _list([f"<b>{k}:</b> {v}" for k, v in facts]),
        }[self._facts]
        edit = Control(self.words["edit"], self.role, key=f"edit {record.name}")
        return self.page(record.name, bar([edit, *self._actions(record)]), shown, kind=kind, message=message)

    def form(
        self, kind: Kind, record: Record | None, message: str = "", fields: Sequence[Field] = ()
    ) -> Page:
        buttons = list(self._buttons)
        buttons.insert(
            self._save_at, Control(self.words["save" if record else "create"], "submit", key="save")
        )
        rows = "".join(
            f.html(self._layout, self.site.suffix) + self._beside(f) for f in fields or kind.inputs(record)
        )
        form = f"<form>{bar(buttons) * self._buttons_on_top}{rows}{bar(buttons)}</form>"
        if not record:
            return self.page(f"New {kind.thing}", form, kind=kind, message=message)
        actions = "" if self.has_details else bar(self._actions(record))
        title = self.words["editing"].format(thing=kind.thing, name=record.name)
        blocks = (actions, form) if self._crumbs else (form, actions)
        return self.page(title, *blocks, kind=kind, message=message)

    def confirmation(self, kind: Kind, names: list[str], behind: Page) -> Page:
        yes = Control(self.words["yes"], "submit", key="confirm")
        buttons = bar([yes, Control(self.words["no"], self.role)][:: -1 if self._save_at else 1])
        text = f"<p>This will delete {escape(', '.join(names))}. It cannot be undone.</p>"
        if self._in_dialog:
            return changed(behind, "<main", dialog(self.rng, "Please confirm", text + buttons) + "<main")
        listed = _list([link(name, "doomed") for name in names]) * self._crumbs
        return self.page(f"Delete {kind.thing}?", text, listed, f"<form>{buttons}</form>", kind=kind)

    def _beside(self, field: Field) -> str:
        """Links that share a field's words but do not fill it in."""
        if field.kind != "select" or not self._helpers:
            return ""
        return bar(Control(f"{word} {field.label.lower()}", key="helper") for word in self._helpers)

    def _actions(self, record: Record) -> list[Control]:
        labels = self.features | ({"delete": self.words["delete"]} if self.can_delete else {})
        return [Control(label, self.role, key=f"{name} {record.name}") for name, label in labels.items()]

    def _list_link(self, kind: Kind) -> str:
        name = kind.thing if self._singular else kind.things
        return link(name[0].upper() + name[1:], f"list {kind.thing}")

    def _strays(self) -> str:
        """The verbs of the tasks, on every page, for things that no task is about."""
        rng, say, blocks = self.rng, self.writer.say, ""
        for heading in rng.sample(_SIDE_TOPICS, rng.choice([0, 1, 1, 2, 3])):
            verbs = [say(verb) for verb in rng.sample(_SIDE_VERBS, rng.randint(1, 3))]
            content = _list([link(verb, "stray") for verb in verbs])
            if rng.random() < 0.25:
                box = Field(say("(|Number|{h}|Go to)", h=heading)).html("placeholder")
                content += f"<form>{box}{link(say('(Show|Go|Jump|Save)'), 'stray', 'submit')}</form>"
            blocks += section(heading, content)
        return blocks

    def _surroundings(self) -> tuple[str, str]:
        rng, say = self.rng, self.writer.say
        taken = [thing[:5] for kind in (*self.kinds, self.absent) for thing in kind.entry["things"]]
        others = [
            control
            for control in self.site.draw(rng.choice([2, 5, 9]))
            if not _OWN_WORDS.search(control.label) and not any(t in control.label.lower() for t in taken)
        ]
        top = bar([Control(self.site.brand, key="home"), *others], "header")
        adds = self._quick_add if rng.random() < 0.4 else ""
        menu = [
            f"{self._list_link(kind)} {link(adds, f'add {kind.thing}') * bool(adds)}" for kind in self.kinds
        ] * self.has_menu
        side = ""
        if not adds and rng.random() < 0.4:
            top += f"<nav>{' · '.join(menu)}</nav>"
        elif menu:
            narrow = Field(say("(Filter menu|Jump to section|Go to...)")).html("placeholder")
            side = f"<nav>{narrow * (rng.random() < 0.3)}{_list(menu)}</nav>"
        advice = [
            say(
                "How to (add|edit|delete|find) a {thing}", "(Changing|About) the {label} (field|)",
                "(Import|Merge) {things}", "{label} (report|settings|policy)", "Tips for (updating|sorting) {things}",
                thing=self.kind.thing, things=self.kind.things, label=rng.choice(self.kind.traits).label,
            )
            for _ in range(rng.choice([0, 0, 2, 4]))
        ]  # fmt: skip
        if advice:
            side += section(say("(Help|Guides|See also|Tips)"), _list([link(a, "advice") for a in advice]))
        return top, side


def _list(items: list[str]) -> str:
    return "<ul>" + "".join(f"<li>{item}</li>" for item in items) + "</ul>"
