"""The tree of a manual's topics: written ones, near misses, made-up padding and code names."""

from dataclasses import dataclass, field
from typing import Any

from train.curriculum.assets import mostly_unseen, words
from train.curriculum.phrases import Writer, lower_first


@dataclass(eq=False)
class Topic:
    title: str
    parent: "Topic | None" = None
    asks: list[str] = field(default_factory=list)
    fact: list[str] = field(default_factory=list)  # a sentence, a question about it, and the answer
    children: list["Topic"] = field(default_factory=list)
    number: str = ""

    @property
    def key(self) -> str:
        return f"{self.parent.key if self.parent else ''}/{self.title.lower().replace(' ', '-')}"

    @property
    def label(self) -> str:
        return f"{self.number} {self.title}".strip()


class Outline:
    """`focus` is the few pages that tasks are about; `missing` would fit beside them, but are left out."""

    def __init__(self, writer: Writer) -> None:
        self._writer, self._rng = writer, writer.rng
        rng = writer.rng
        entry = rng.choice(mostly_unseen("manuals*"))
        self.title: str = entry["title"]
        self._titles: set[str] = set()
        written = [self._written(chapter) for chapter in entry["chapters"]]
        size = rng.choice([0, 0, 1, 2, 4, 7])
        modules = [self._module() for _ in range(rng.choice([0, 0, 1, 2]) * max(size, 1))]
        about = rng.sample(modules if modules and rng.random() < 0.4 else written, 1)
        about += rng.sample([chapter for chapter in written if chapter not in about], rng.randint(0, 1))
        self.missing = [c.children.pop(rng.randrange(len(c.children))) for c in about if len(c.children) > 2]
        pages = [page for chapter in about for page in chapter.children]
        self.focus = rng.sample(pages, min(3, len(pages)))

        others = [
            c for other in words("manuals*") if other["kind"] != entry["kind"] for c in other["chapters"]
        ]
        borrowed = [self._written(chapter) for chapter in rng.sample(others, min(3 * size, len(others)))]
        self.chapters = [*written, *modules, *borrowed, *(self._padding() for _ in range(size))]
        self.chapters = list({c.title: c for c in reversed(self.chapters) if c.children}.values())
        rng.shuffle(self.chapters)
        self.near_misses = [self._near_miss(page) for page in self.focus if rng.random() < 0.5]
        self._number(writer.say("(|||{{n}}.|{{n}}.|{{n}}|§ {{n}})"))
        self.pages = [page for chapter in self.chapters for page in chapter.children]

    def _written(self, entry: dict[str, Any]) -> Topic:
        chapter = Topic(entry["title"], asks=entry["asks"])
        for page in entry["pages"]:
            self._add(Topic(page["title"], chapter, page["asks"], page.get("fact", [])))
        return chapter

    def _module(self) -> Topic:
        word, say = self._writer.faker.word, self._writer.say
        name = say("({a}|{a}lib|{a}.{b}|{a}_{b}|{a}kit)", a=word().lower(), b=word().lower())
        chapter = Topic(say("({n}|{n}: {w}|Package {n}|{n} - {w})", n=name, w=self._writer.faker.bs()))
        shape = say("({{n}}.{{a}}|{{n}}.{{a}}_{{b}}|{{n}}.{{a}}{{B}}|{{n}}.{{B}}.{{a}}|{{n}}::{{a}})")
        shape += self._rng.choice(["", "()"])
        verbs = [word().lower() for _ in range(4)]
        for _ in range(self._rng.randint(4, 12)):
            title = shape.format(n=name, a=self._rng.choice(verbs), b=word().lower(), B=word().title())
            self._add(Topic(title, chapter))
        return chapter

    def _padding(self) -> Topic:
        faker = self._writer.faker
        chapter = Topic(faker.catch_phrase())
        for _ in range(self._rng.randint(3, 12)):
            self._add(Topic(self._rng.choice([faker.bs, faker.catch_phrase])().capitalize(), chapter))
        return chapter

    def _near_miss(self, page: Topic) -> Topic:
        title = self._writer.say(
            "{T}: (changes|known issues|old versions|test notes|reader comments|errata)",
            "(Changes to|Feedback on|Archived notes on|Exercises for|Alternatives to) {t}",
            T=page.title, t=lower_first(page.title),
        )  # fmt: skip
        chapter = self._rng.choice([page.parent or self.chapters[0], self._rng.choice(self.chapters)])
        near = Topic(title, chapter)
        chapter.children.insert(self._rng.randint(0, len(chapter.children)), near)
        return near

    def _add(self, page: Topic) -> None:
        if page.parent and page.title.lower() not in self._titles:
            self._titles.add(page.title.lower())
            page.parent.children.append(page)

    def _number(self, shape: str) -> None:
        for first, chapter in enumerate(self.chapters, 1):
            chapter.number = shape.format(n=first)
            for second, page in enumerate(chapter.children, 1):
                page.number = shape.format(n=f"{first}.{second}")
