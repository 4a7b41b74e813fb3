"""A made-up site: the frame that all its pages share, and a stock of controls to fill them with."""

from html import escape

from train.curriculum import drawing
from train.curriculum.assets import STYLE_SHEETS, words
from train.curriculum.lesson import Page
from train.curriculum.phrases import Writer
from train.curriculum.widgets import Control, Field, bar, section


class Site:
    def __init__(self, writer: Writer) -> None:
        self.writer = writer
        self.rng = rng = writer.rng
        self.style_sheet = rng.choice(["", *STYLE_SHEETS])
        self.brand = writer.faker.last_name() + writer.say("(|Hub| Portal| Admin| Online| App)")
        self.layout = rng.choice(["label", "label", "label", "table", "text", "placeholder"])
        self.suffix = rng.choice(["", "", ":"])
        self._stock = rng.sample(words("controls"), 120)
        self._icon_stock = rng.sample(words("icons"), 40)
        self._icon_size, self._hinted = rng.choice([14, 16, 18, 20, 24, 24, 28]), rng.random() < 0.35
        self._pages = 0

        self.has_icons = rng.random() < 0.4
        size = rng.choice([0, 1, 1, 2, 3])
        self.icons = self.draw_icons(rng.randint(3, 7)) if self.has_icons and rng.random() < 0.7 else []
        top, side = self.draw(size * rng.randint(1, 2)), self.draw(size * rng.randint(0, 5))
        foot = self.draw(rng.randint(0, 2 * size))
        self.controls = [*top, *side, *foot]
        self.search = self.search_box() if size and rng.random() < 0.35 else None
        self._header = bar([*[Control(self.brand)] * bool(size), *top], "nav") + bar(self.icons)
        self._header += self.search[2] if self.search else ""
        listed = "".join(f"<li>{control.html()}</li>" for control in side)
        self._side = f"<aside>{section(rng.choice(['', writer.words(1)]), f'<ul>{listed}</ul>')}</aside>"
        self._side = f"<div>{self._side}{self._side_forms() if size else ''}</div>"
        self._footer = bar(foot, "footer")

    def draw(self, count: int) -> list[Control]:
        """Controls that this site does not have yet; past its stock, ones with arbitrary labels."""
        controls = []
        for _ in range(count):
            if not self._stock or self.rng.random() < 0.15:
                controls.append(Control(self.writer.words(3)))
                continue
            entry = self._stock.pop()
            roles = ["link"] * 6 + ["tab"] if entry["kind"] == "nav" else ["button", "button", "link"]
            role = self.rng.choice([*roles, *roles, "clickable", "menuitem"])
            label = self.rng.choice(entry["labels"])
            shown = self.rng.choices([label, label.lower(), label.upper(), label.title()], [14, 2, 1, 2])[0]
            controls.append(Control(shown, role, entry["asks"]))
        return controls

    def draw_icons(self, count: int) -> list[Control]:
        return [self.icon(self._icon_stock.pop()) for _ in range(min(count, len(self._icon_stock)))]

    def icon(self, entry: dict[str, list[str]]) -> Control:
        path = self.rng.choice(drawing.drawings_of(entry["names"]))
        svg = drawing.icon(self.rng, path, self._icon_size)
        if self._hinted:
            svg = svg.replace("<svg", f'<svg class="icon-{path.stem}"', 1)
        role = self.rng.choice(["button", "button", "link", "clickable"])
        return Control("", role, entry["asks"], entry["looks"], svg, f"icon {entry['names'][0]}")

    def search_box(self) -> tuple[Field, Control | None, str]:
        say = self.writer.say
        label = say("(Search|Search|Search...|Search the site|Quick search|Find|Keywords|Query|Filter|)")
        box = Field(label, self.rng.choice(["text", "search"]) if label else "search")
        button = Control(say("(Search|Search|Go|Find|Submit)"), "submit", key="search button")
        shown = button if self.rng.random() < 0.75 else None
        if self.rng.random() < 0.3:
            box = Field(self.rng.choice(["", self.writer.words(), self.writer.words().lower()]))
            shown = Control("Search", "submit", key=button.key)
        return box, shown, f"<form>{box.html('placeholder')}{shown.html() if shown else ''}</form>"

    def _side_forms(self) -> str:
        """Small forms that sit on every page, often badly labelled, and that no task is about."""
        say, rng = self.writer.say, self.rng
        forms = [
            (
                [Field("Subscriber"), Field("Newsletter topics", "select", ["News", "Offers"])],
                "(Subscribe|Join|OK)",
            ),
            ([Field("Site language", "select", ["English", "Deutsch", "Français"])], "(Go|Set)"),
            ([Field("Jump to number")], "(Go|Show|Jump)"),
            (
                [Field("Member"), Field("Member password", "password"), Field("Stay", "checkbox")],
                "(Unlock|Enter)",
            ),
        ]
        markup = ""
        for fields, button in rng.sample(forms, rng.choice([0, 0, 1, 1, 2])):
            layout = rng.choice(["unnamed", "unnamed", "text", "placeholder"])
            send = Control(say(button), "submit", key="side form").html()
            markup += f"<form>{''.join(field.html(layout) for field in fields)}{send}</form>"
        return markup

    def page(self, title: str, *blocks: str, bare: bool = False) -> Page:
        self._pages += 1
        main = f'<main style="flex:1"><h2>{escape(title)}</h2>{"".join(blocks)}</main>'
        body = f'{self._header}<div style="display:flex;gap:24px">{self._side}{main}</div>{self._footer}'
        shown = self.writer.say("{t}", "{t} - {b}", "{b}", "{b}: {t}", t=title, b=self.brand)
        return Page(main if bare else body, shown, f"http://site.test/{self._pages}")


def changed(page: Page, old: str, new: str) -> Page:
    """The page after something on it has opened or changed."""
    return Page(page.html.replace(old, new, 1), page.title, page.url)
