"""Pages of controls, and tasks that pick one: by its label, its purpose, its picture or its place."""

from html import escape
from itertools import groupby

from train.curriculum import drawing
from train.curriculum.assets import mostly_unseen
from train.curriculum.lesson import Lesson, Move, Page, Stage
from train.curriculum.orders import order
from train.curriculum.site import Site, changed
from train.curriculum.widgets import Control, Field, bar, dialog, section

_NOUNS = {"link": "(link|link|page|section)", "tab": "tab", "menuitem": "(item|option|entry)"}


def click(page: Page, key: str) -> Stage:
    return Stage(page, exits=[Move("click", key)])


def by_label(site: Site, control: Control) -> str:
    verb = "(click|click|click on|open|go to|follow|select|visit|show|view)"
    if control.role not in ("link", "tab"):
        verb = "(click|click|click on|press|hit|choose|use|tap)"
    noun = _NOUNS.get(control.role, "button")
    return site.writer.say(
        f"{verb} {{label}}",
        f"{verb} {{label}}",
        f"{verb} the {{label}} {noun}",
        f"({verb} the {noun} (labelled|named|called|that says|) {{label}}|{{label}})",
        label=site.writer.named(control.label),
    )


def by_picture(site: Site, control: Control) -> str:
    if site.rng.random() < 0.25:
        return site.rng.choice(control.asks)
    return site.writer.say(
        "(click|click|click on|press|open|tap|use|select) the {look} (icon|icon|icon|button|symbol|)",
        "(click|press) the (icon|button) (with|showing|that looks like|that shows) a {look}",
        "open the (view|page|section) (with|behind|under) the {look} icon",
        look=site.rng.choice(control.looks),
    )


class Overview:
    """A page of assorted controls in sections, with a menu."""

    def __init__(self, site: Site) -> None:
        self.site, self.writer, self.rng = site, site.writer, site.rng
        rng = site.rng
        groups = [site.draw(rng.randint(1, 6)) for _ in range(rng.randint(1, 4))]
        for group in groups:
            group += [self._near_miss(control) for control in group if rng.random() < 0.2]
            rng.shuffle(group)
        icons = site.draw_icons(rng.randint(2, 6)) if site.has_icons else []
        self.controls = [*site.controls, *(control for group in groups for control in group)]
        self.icons = [*site.icons, *icons]
        self.menu = Control(
            self.writer.say("(Menu|More|Actions|Account|Tools|File|Options)", "{w}", w=self.writer.words()),
            "button",
            key="menu",
        )
        self._closed = self.menu.html().replace("<button", '<button aria-expanded="false"')
        self.file = Control(self.writer.value("file_name"))
        blocks = [section(rng.choice(["", self.writer.words()]), bar(group)) for group in groups]
        blocks += [self._closed, f"<p>{escape(self.writer.faker.sentence())} {self.file.html()}</p>"]
        if site.has_icons and rng.random() < 0.4:
            blocks.append(f'<div style="width:200px">{drawing.picture(rng)}</div>')
        rng.shuffle(blocks)
        self.page = site.page(self.writer.say("(Home|Dashboard|Overview|Welcome)"), bar(icons), *blocks)

    def _near_miss(self, control: Control) -> Control:
        """A label that holds another one, or a part of it."""
        label = self.writer.say(
            "{label} (and|&|to|for|as|by|with) {more}", "{label} {more}", "(All|My|New|Add|Edit|View) {label}", "{part}",
            label=control.label, more=self.writer.words().lower(), part=self.rng.choice(control.label.split()),
        )  # fmt: skip
        return Control(label, control.role)

    def labelled(self) -> Lesson:
        control = self.rng.choice(self.controls)
        return Lesson(by_label(self.site, control), [click(self.page, control.key)])

    def reworded(self) -> Lesson | None:
        if not (described := [control for control in self.controls if control.asks]):
            return None
        control = self.rng.choice(described)
        return Lesson(self.rng.choice(control.asks), [click(self.page, control.key)])

    def pictured(self) -> Lesson | None:
        if not self.icons:
            return None
        control = self.rng.choice(self.icons)
        return Lesson(by_picture(self.site, control), [click(self.page, control.key)])

    def through_menu(self) -> Lesson:
        role = self.rng.choice(["menuitem", "link", "option"])
        items = [Control(c.label, role) for c in self.site.draw(4)]
        opened = changed(self.page, self._closed, self._closed.replace("false", "true") + bar(items))
        item = self.rng.choice(items)
        task = self.writer.say(
            "open the {menu} menu and (click|choose|pick|select) {item}",
            "(click|choose|select) {item} (in|from|under) (the {menu} menu|{menu})",
            "(set|change) {menu} to {item}",
            "(go to|click|open) {menu} (>|then|and then) {item}",
            menu=self.writer.named(self.menu.label), item=self.writer.named(item.label),
        )  # fmt: skip
        return Lesson(task, [click(self.page, "menu"), click(opened, item.key)])

    def close_dialog(self) -> Lesson:
        close = Control(self.writer.say("(×|✕|Close|Close|Dismiss|No thanks)"), "button", key="close")
        controls = [close, *(Control(c.label, "button") for c in self.site.draw(self.rng.randint(0, 2)))]
        self.rng.shuffle(controls)
        page = changed(self.page, "<main", dialog(self.rng, self.writer.words(3), bar(controls)) + "<main")
        task = self.writer.say(
            "(close|dismiss|get rid of) (the|this) (dialog|popup|window|message|dialog box)"
        )
        return Lesson(task, [click(page, "close"), Stage(self.page)], stays=True)

    def other_tool(self) -> Lesson:
        """One call of a tool that is seldom needed."""
        say, rng, control = self.writer.say, self.rng, self.rng.choice(self.controls)
        name, key = self.writer.named(control.label), control.key
        url, word = self.writer.value("uri"), self.writer.words()
        pressed = rng.choice(["Enter", "Escape", "Tab", "ArrowDown", "ArrowUp", "F2", "Delete", "Control+S"])
        way, number = rng.choice(["down", "up", "left", "right"]), str(rng.randint(1, 4))
        end = rng.choice(["top", "bottom"])
        choices = [
            ("(hover|hover over|hover on|move the mouse over|point at) {name}", Move("hover", key)),
            ("(double-click|double click) (on|) {name}", Move("click", key, {"how": "double"})),
            ("(right-click|right click|open the context menu of) {name}", Move("click", key, {"how": "right"})),
            ("(press|hit) ({pressed}|the {pressed} key)", Move("press", None, {"key": pressed})),
            ("scroll (the page|) {way} (|a bit)", Move("scroll", None, {"direction": way})),
            ("scroll to the {end} (|of the page)", Move("scroll", None, {"direction": end})),
            ("(go to|open|visit|navigate to|load) {url}", Move("goto", None, {"url": url})),
            ("open {url} in (a new|another) tab", Move("new_tab", None, {"url": url})),
            ("(switch|change) to browser tab {number}", Move("switch_tab", None, {"tab": number})),
            ("close (this|the current) (browser|) tab", Move("close_tab")),
            ("(go back|go back one page|navigate back|use the browser's back button)", Move("back")),
            ("(download|fetch|download the file) {file}", Move("download", self.file.key, result=f"saved {self.file.label}")),
            ("(take|capture|save) a (screenshot|picture of the screen) (|of the page)", Move("screenshot", result="saved screenshot.png")),
            ("wait (until|for) {word} (appears|to appear|is shown)", Move("wait", None, {"text": word})),
            ("wait (for the page to load|a moment|until it has loaded)", Move("wait")),
        ]  # fmt: skip
        template, move = rng.choice(choices)
        task = say(
            template, name=name, pressed=pressed, way=way, end=end, url=url, number=number,
            file=self.file.label, word=self.writer.quoted(word),
        )  # fmt: skip
        stays = move.tool not in ("click", "goto", "new_tab", "switch_tab", "close_tab", "back")
        return Lesson(task, [Stage(self.page, exits=[move])], stays=stays)


class Screen:
    """A screen from the word lists, whose controls belong together and are easily confused."""

    def __init__(self, site: Site) -> None:
        self.site, self.writer, self.rng = site, site.writer, site.rng
        entry = site.rng.choice(mostly_unseen("screens-*"))
        self.items: list[tuple[Control | Field, str, list[str]]] = []
        for role, label, heading, asks, *values in entry["controls"]:
            kind = {"field": "text", "radio": "checkbox"}.get(role, role)
            role = "submit" if role == "button" and site.rng.random() < 0.5 else role
            item: Control | Field = Control(label, role, key=f"{heading} {label}".lower().strip())
            if kind in ("text", "select", "checkbox"):
                item = Field(label, kind, values[0] if values else "word")
            self.items.append((item, heading, asks))
        blocks = [
            section(heading, " ".join(self._html(item) for item, *_ in group))
            for heading, group in groupby(self.items, key=lambda item: item[1])
        ]
        site.rng.shuffle(blocks)
        tag = site.rng.choice(["div", "form"])
        self.page = site.page(entry["title"], f"<{tag}>{''.join(blocks)}</{tag}>")

    def reworded(self) -> Lesson:
        item, _, asks = self.rng.choice(self.items)
        if isinstance(item, Control):
            return Lesson(self.rng.choice(asks), [click(self.page, item.key)])
        value = self._value(item)
        task = self.rng.choice(asks).replace("{}", self.writer.quoted(value))
        return Lesson(task, [Stage(self.page, item.moves(value))], stays=True)

    def labelled(self) -> Lesson:
        control, heading, _ = self.rng.choice(self.items)
        if isinstance(control, Field):
            value = self._value(control)
            return Lesson(
                order(self.writer, control, value), [Stage(self.page, control.moves(value))], stays=True
            )
        task = by_label(self.site, control)
        if heading and self.rng.random() < 0.6:
            task = self.writer.say(
                "{task} (under|in|in the section) {heading}",
                "(under|in) {heading}, {task}",
                task=task,
                heading=heading,
            )
        return Lesson(task, [click(self.page, control.key)])

    def _value(self, field: Field) -> str:
        return "on" if field.kind == "checkbox" else self.writer.value(field.makes)

    def _html(self, item: Control | Field) -> str:
        return item.html() if isinstance(item, Control) else item.html(self.site.layout, self.site.suffix)


def behind_banner(site: Site, stage: Stage) -> Stage:
    """The stage that comes first when a notice covers the page."""
    accept = Control(
        site.writer.say("(Accept|Accept all|Got it|OK|I agree|Close|Continue)"), "button", key="accept"
    )
    more = Control(site.writer.say("(Learn more|Cookie settings|Privacy policy|Manage options)"))
    notice = dialog(
        site.rng, site.writer.say("(Cookies|We value your privacy|Notice|Welcome)"), bar([accept, more])
    )
    return click(changed(stage.page, "<main", notice + "<main"), "accept")
