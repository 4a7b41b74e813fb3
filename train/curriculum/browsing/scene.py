"""What all scenes share: a few pages, a weighted choice of tasks over them, and the ways to end."""

from collections.abc import Callable, Sequence
from html import escape

from faker import Faker

from train.curriculum.assets import words
from train.curriculum.lesson import Lesson, Move, Page, Stage
from train.curriculum.site import Site

Maker = Callable[[], Lesson | None]
CLICK = "(click|click|click on|press|choose|select|pick|hit|tap)"
_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_ABROAD = [Faker(locale, use_weighting=False) for locale in ("la", "de_DE", "fr_FR", "ru_RU", "ja_JP")]


class Scene:
    lessons = 8  # how many it takes to pay for the pages

    def __init__(self, site: Site) -> None:
        self.site, self.writer, self.rng = site, site.writer, site.rng
        self.say, self.faker = site.writer.say, site.writer.faker
        self.bare = site.rng.random() < 0.55
        self.title = site.writer.words()
        self._address = f"http://site.test/{self.faker.slug()}"
        self._frame: Page | None = None

    def makers(self) -> Sequence[tuple[float, Maker]]:
        raise NotImplementedError

    def lesson(self) -> Lesson:
        weights, makers = zip(*self.makers(), strict=True)
        while True:
            lesson: Lesson | None = self.rng.choices(makers, weights)[0]()
            if lesson:
                return lesson

    def show(self, content: str, query: str = "") -> Page:
        """One state of this scene's page."""
        self._frame = self._frame or self.site.page(self.title, "<slot>", bare=self.bare)
        return Page(self._frame.html.replace("<slot>", content), self._frame.title, self._address + query)

    def after(self, page: Page, label: str) -> Stage:
        """The closing stage after a click that leads somewhere. It needs no new render."""
        title = self.rng.choice([page.title, label, f"{label} - {self.site.brand}"])
        return finish(Page(page.html, title, f"{page.url}/{self.rng.randrange(999)}"))

    def labels(self, count: int, kind: str = "") -> list[str]:
        """Labels of one kind that differ from each other and from those of the site's frame."""
        kind = kind or self.rng.choice(["real"] * 4 + ["words", "words", "names", "foreign", "nonsense"])
        abroad = self.rng.choice([_ABROAD[0], *_ABROAD])
        abroad.seed_instance(self.rng.random())
        make: Callable[[], str] = {
            "real": lambda: self.rng.choice(self.rng.choice(words("controls"))["labels"]),
            "words": self.writer.words,
            "names": self.rng.choice([self.faker.first_name, self.faker.city, self.faker.last_name]),
            "foreign": abroad.word,
            "nonsense": lambda: self.faker.lexify("?" * self.rng.randint(3, 7)),
        }[kind]
        taken = {control.label.lower() for control in self.site.controls}
        found: list[str] = []
        while len(found) < count:
            if (label := make()).lower() not in taken:
                taken.add(label.lower())
                found.append(label)
        return found

    def place(self, index: int, count: int) -> str:
        if index == count - 1 and (index >= len(_PLACES) or self.rng.random() < 0.8):
            return "last"
        if index < len(_PLACES) and self.rng.random() < 0.65:
            return _PLACES[index]
        return f"{index + 1}{({0: 'st', 1: 'nd', 2: 'rd'}).get(index, 'th')}"


def tag(name: str, key: str, content: str, attributes: str = "") -> str:
    return f'<{name} data-key="{escape(key)}" {attributes}>{content}</{name}>'


def link(key: str, text: str, attributes: str = "") -> str:
    return tag("a", key, escape(text), f'href="#" {attributes}')


def bullets(items: Sequence[str], name: str = "ul") -> str:
    return f"<{name}>{''.join(f'<li>{item}</li>' for item in items)}</{name}>" if items else ""


def row(items: Sequence[str], name: str = "div", attributes: str = "") -> str:
    style = "display:flex;flex-wrap:wrap;gap:12px;align-items:center;justify-content:start"
    return f'<{name} style="{style}" {attributes}>{"".join(items)}</{name}>'


def click(page: Page, key: str, also: Sequence[Move] = ()) -> Stage:
    return Stage(page, exits=[Move("click", key)], also=list(also))


def finish(page: Page, answer: str = "") -> Stage:
    return Stage(page, exits=[Move("finish", arguments={"answer": answer} if answer else {})])


def give_up(page: Page) -> Stage:
    return Stage(page, exits=[Move("give_up")])


def distinct(make: Callable[..., str], count: int) -> list[str]:
    found: dict[str, None] = {}
    while len(found) < count:
        found[make()] = None
    return list(found)
