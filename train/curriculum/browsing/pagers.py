"""A list that is split over pages."""

from collections.abc import Sequence

from train.curriculum.browsing.scene import Maker, Scene, bullets, click, distinct, finish, give_up, link, row
from train.curriculum.lesson import Lesson, Page
from train.curriculum.site import Site


class Pager(Scene):
    lessons = 8

    def __init__(self, site: Site) -> None:
        super().__init__(site)
        # A search box or another Next in the frame would be as good a move.
        self.bare |= bool(site.search) or any("next" in c.label.lower() for c in site.controls)
        self._count, size = self.rng.randint(2, 4), self.rng.randint(3, 8)
        faker = self.faker
        make = self.rng.choice([faker.name, faker.company, faker.catch_phrase, faker.city, faker.file_name])
        self._absent, *listed = distinct(make, self._count * size + 1)
        self._items = [listed[start : start + size] for start in range(0, len(listed), size)]
        self._back, self._on = self.say("(Previous/Next|‹/›|«/»|Prev/Next|← Previous/Next →|</>)").split("/")
        self._numbered = self.rng.random() < 0.8
        self._notes = {name: faker.sentence() * (size < 6) for name in listed}

    def makers(self) -> Sequence[tuple[float, Maker]]:
        return [(5, self._hunt), (3, self._turn), (2, self._on_page)]

    def _page(self, at: int) -> Page:
        numbers = [
            link(f"page {n}", str(n + 1), 'aria-current="page"' * (n == at)) for n in range(self._count)
        ]
        pager = [link(f"page {at - 1}", self._back)] * (at > 0)
        pager += numbers if self._numbered else [f"<span>Page {at + 1} of {self._count}</span>"]
        pager += [link(f"page {at + 1}", self._on)] * (at + 1 < self._count)
        items = [f"{link(f'item {name}', name)}<div>{self._notes[name]}</div>" for name in self._items[at]]
        return self.show(bullets(items) + row(pager, "nav"), f"?page={at + 1}")

    def _hunt(self) -> Lesson:
        absent = self.rng.random() < 0.18
        at = self._count - 1 if absent else self.rng.randrange(self._count)
        name = self._absent if absent else self.rng.choice(self._items[at])
        task = self.say(
            "(open|click|find and open|go to) {n}",
            "(find|look for) {n} in the (list|results) and (open|click) it",
            "(page|go|look) through the (list|results) (until you find|to find) {n}(,| and) open it",
            n=self.writer.quoted(name),
        )
        stages, page = [click(self._page(n), f"page {n + 1}") for n in range(at)], self._page(at)
        return Lesson(
            task,
            stages + ([give_up(page)] if absent else [click(page, f"item {name}"), self.after(page, name)]),
        )

    def _turn(self) -> Lesson | None:
        at, to = self.rng.sample(range(self._count), 2)
        names = {at + 1: "the (next|following) page", at - 1: "the (previous|preceding) page"}
        ways = [names[to]] if to in names else []
        if self._numbered:
            ways += [f"page {to + 1}", f"the {self.place(to, self._count)} page"]
        if not ways:
            return None
        task = self.say(f"(go to|show|open|turn to) {self.rng.choice(ways)} (||of the results|of the list)")
        return Lesson(task, [click(self._page(at), f"page {to}"), finish(self._page(to))])

    def _on_page(self) -> Lesson | None:
        if not self._numbered:
            return None
        at, index = self.rng.randrange(1, self._count), self.rng.randrange(len(self._items[0]))
        name, page = self._items[at][index], self._page(at)
        task = self.say(
            "(open|click) the {p} (result|item|entry) on page {n}",
            "go to page {n} and (open|click) the {p} (result|item|entry)",
            p=self.place(index, len(self._items[0])), n=str(at + 1),
        )  # fmt: skip
        return Lesson(
            task, [click(self._page(0), f"page {at}"), click(page, f"item {name}"), self.after(page, name)]
        )
