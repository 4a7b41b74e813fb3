"""Lists of terse names, such as commands or modules, where only the words beside a link say what it is."""

from collections.abc import Sequence
from html import escape

from train.curriculum.assets import mostly_unseen
from train.curriculum.browsing.scene import Maker, Scene, bullets, click, finish, link
from train.curriculum.lesson import Lesson, Move, Stage
from train.curriculum.site import Site
from train.curriculum.widgets import table


class Directory(Scene):
    def __init__(self, site: Site) -> None:
        super().__init__(site)
        rng, manual = self.rng, self.rng.choice(mostly_unseen("manuals*"))
        topics = [page for chapter in manual["chapters"] for page in chapter["pages"]]
        names = self.labels(len(topics), rng.choice(["nonsense", "words"]))
        self._topics = {name.lower().replace(" ", "_"): t for name, t in zip(names, topics, strict=True)}
        rows = [[link(name, name), escape(topic["title"])] for name, topic in sorted(self._topics.items())]
        joint = rng.choice([" — ", ": ", " - "])
        self._page = self.show(table([], rows) if rng.random() < 0.4 else bullets([*map(joint.join, rows)]))

    def makers(self) -> Sequence[tuple[float, Maker]]:
        return [(6, self._open), (1, self._open_by_name), (1, self._name)]

    def _topic(self) -> tuple[str, str]:
        name, topic = self.rng.choice(list(self._topics.items()))
        return name, self.rng.choice([*topic["asks"], topic["title"].lower()])

    def _open(self) -> Lesson:
        name, about = self._topic()
        task = self.say(
            "(open|show me|go to|I need|find) the (one|entry|tool|module|command|page) (for|about|on) {a}",
            "I (want|need) to (read|learn|know) about {a}",
            "(where is|which page covers|where do I find) {a}?",
            a=about,
        )
        return Lesson(task, [click(self._page, name), self.after(self._page, name)])

    def _open_by_name(self) -> Lesson:
        name, _ = self._topic()
        task = self.say("(open|go to|show) (the page of|the entry for|) {n}", n=self.writer.quoted(name))
        return Lesson(task, [click(self._page, name), self.after(self._page, name)])

    def _name(self) -> Lesson:
        name, topic = self.rng.choice(list(self._topics.items()))
        task = self.say("what is the name of the (entry|tool|module) for {a}?", a=topic["title"].lower())
        return Lesson(task, [Stage(self._page, exits=[Move("read_page")]), finish(self._page, name)], name)
