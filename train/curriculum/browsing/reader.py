"""Tasks in a manual: reach a topic, search, turn pages, use the index, answer a question, or give up."""

from collections.abc import Sequence

from train.curriculum.browsing.manual import (
    CONTENTS,
    EXTRAS,
    GLOSSARY,
    HOME,
    INDEX,
    Manual,
    at_anchor,
    links_to,
)
from train.curriculum.browsing.notices import Banner
from train.curriculum.browsing.outline import Topic
from train.curriculum.browsing.scene import Maker, Scene, click, finish, give_up
from train.curriculum.lesson import Lesson, Move, Page, Stage
from train.curriculum.phrases import lower_first
from train.curriculum.site import Site

_OPEN = "(open|open|go to|go to|find|show me|take me to|bring up|navigate to|get me to|pull up|visit)"
_PAGE = "(page|page|page|section|article|topic|entry|documentation)"
_PLACES = {
    HOME: "the (front|home|main|start) page",
    CONTENTS: "the (table of contents|list of all pages|full contents|overview of all topics)",
    INDEX: "the (index|alphabetical index|A-Z list)",
    GLOSSARY: "the (glossary|list of terms and their meanings)",
}


class Reader(Scene):
    lessons = 20

    def __init__(self, site: Site) -> None:
        super().__init__(site)
        self.manual = Manual(site)
        self.outline = outline = self.manual.outline
        self._elsewhere = self.rng.choice([*outline.near_misses, self.rng.choice(outline.pages)])
        self._banner = Banner(site) if self.rng.random() < 0.1 else None

    def makers(self) -> Sequence[tuple[float, Maker]]:
        return [
            (32, lambda: self._open(self.rng.choice(self.outline.focus))),
            (8, lambda: self._open(self.rng.choice(self.outline.missing)) if self.outline.missing else None),
            (8, self._open_chapter),
            (14, self._question),
            (5, self._only_search),
            (7, self._search_and_open),
            (7, self._turn),
            (5, self._section),
            (5, self._through_index),
            (3, self._place),
            (2, self._term),
            (5, self._extra),
        ]

    def _start(self, avoid: Topic | None = None) -> Page:
        if self.rng.random() < 0.6:
            return self.manual.front
        topics = [topic for topic in (*self.outline.focus, self._elsewhere) if topic is not avoid]
        topic = self.rng.choice(topics)
        if self.manual.one_page_a_chapter and topic.parent:
            return self.manual.front if topic.parent is avoid else self.manual.topic(topic.parent)
        return self.manual.topic(topic)

    def _refer(self, topic: Topic, noun: str = _PAGE) -> tuple[str, str]:
        """How a task names a topic, and the words in that to search for."""
        if topic.asks and self.rng.random() < 0.55:
            ask = self.rng.choice(topic.asks)
            return self.say(
                f"the {noun} (about|about|on|that covers|that explains|dealing with) {{a}}", a=ask
            ), ask
        title = topic.title.removesuffix("()")
        title = title.lower() if topic.asks and self.rng.random() < 0.4 else title
        shapes = [f"the {noun} (on|about|for|called|titled) {{t}}", f"the {{t}} {noun}", "{t}"]
        return self.say(*shapes[: 2 + (title == topic.title)], t=self.writer.quoted(title)), title

    def _open(self, topic: Topic) -> Lesson:
        name, query = self._refer(topic)
        task = self.say(
            f"{_OPEN} {{n}}", f"{_OPEN} {{n}}", "(I need|I'm looking for|I'd like to see) {n}", n=name
        )
        if self.rng.random() < 0.3:
            task = self.say(
                "(I want|I'd like|I need) to (read|learn|know more|find out) about {q}",
                "where (can I read|does it talk|is the part) about {q}? (Open it|Take me there|Go there)",
                "(look up|read up on|find information on|show me what it says about|find help with) {q}",
                q=query if query in topic.asks else self.writer.quoted(query),
            )
        elif topic.parent and self.rng.random() < 0.25:
            chapter = self.writer.named(topic.parent.title)
            task = self.say("{t} (in|under) {c}", "(in|under|from) {c}, {t}", t=task, c=chapter)
        if topic in self.outline.focus and not self.manual.one_page_a_chapter and self.rng.random() < 0.03:
            return Lesson(task, [finish(self.manual.topic(topic))])
        stages, page = self._route(self._start(topic), topic, query)
        if self._banner and stages and stages[0].page is self.manual.front:
            stages.insert(0, self._banner.dismissed(stages[0].page))
        return Lesson(task, [*stages, give_up(page) if topic in self.outline.missing else finish(page)])

    def _open_chapter(self) -> Lesson | None:
        if not (chapter := self.rng.choice(self.outline.focus).parent):
            return None
        name, query = self._refer(chapter, "(chapter|section|part|category)")
        stages, page = self._route(self._start(chapter), chapter, query)
        return Lesson(self.say(f"{_OPEN} {{n}}", n=name), [*stages, finish(page)])

    def _route(self, page: Page, topic: Topic, query: str) -> tuple[list[Stage], Page]:
        """The way to a topic and its page; for a missing topic, the way to where nothing is left to try."""
        manual, stages = self.manual, []
        seen = {page.url}
        while not links_to(page, topic.key):
            ways: list[tuple[str, Page]] = []
            if topic.parent and links_to(page, topic.parent.key):
                ways.append((topic.parent.key, manual.topic(topic.parent)))
            if CONTENTS in manual.places:
                ways.append((CONTENTS, manual.place(CONTENTS)))
            if not topic.parent or not ways:
                ways.append((HOME, manual.front))
            looked = topic.parent and manual.topic(topic.parent).url in seen
            listed = page.url.endswith(CONTENTS)
            ways = [
                way
                for way in ways
                if way[1].url not in seen and not listed and not (looked and way[0] != CONTENTS)
            ]
            clicks = [Move("click", key) for key, _ in ways]
            typing = [Move("type", manual.search[0].key, {"text": query})] if manual.search and query else []
            if typing and (not ways or self.rng.random() < (0.2 if query in topic.asks else 0.5)):
                stages += self._search(page, query, clicks)
                page = manual.results(query, topic in self.outline.missing and self.rng.random() < 0.4)
                if not links_to(page, topic.key):
                    return stages, page
            elif ways:
                stages.append(click(page, ways[0][0], [*clicks[1:], *typing]))
                page = ways[0][1]
                seen.add(page.url)
            else:
                return stages, page
        return [*stages, click(page, topic.key)], manual.topic(topic)

    def _search(self, page: Page, query: str, also: Sequence[Move] = ()) -> list[Stage]:
        assert self.manual.search
        box, button, _ = self.manual.search
        sends = [*([Move("click", button.key)] if button else []), Move("press", None, {"key": "Enter"})]
        return [Stage(page, exits=box.moves(query), also=list(also)), Stage(page, exits=sends)]

    def _search_task(self, query: str) -> str:
        return self.say(
            "search (|the site|the docs|the manual|the help|this site) for {q}",
            "(run|do) a search (for|on) {q}",
            "use the search (box|bar|field|) to (look for|find|look up) {q}",
            q=self.writer.quoted(query),
        )

    def _only_search(self) -> Lesson | None:
        if not self.manual.search:
            return None
        title = self.rng.choice(self.outline.focus).title
        query = self.rng.choice([title, title.lower(), max(title.split(), key=len).strip(",:?").lower()])
        stages = [*self._search(self._start(), query), finish(self.manual.results(query))]
        return Lesson(self._search_task(query), stages)

    def _search_and_open(self) -> Lesson | None:
        if not self.manual.search:
            return None
        topic = self.rng.choice(self.outline.focus * 3 + self.outline.missing)
        query, name = topic.title.removesuffix("()"), self.say("(its page|the matching result|that page|it)")
        if self.rng.random() < 0.5:
            query, name = max(query.split(), key=len).strip(",:?").lower(), self._refer(topic)[0]
        task = self.writer.in_turn([self._search_task(query), self.say("(open|go to) {n}", n=name)])
        results = self.manual.results(query)
        ending = [give_up(results)]
        if topic in self.outline.focus:
            ending = [click(results, topic.key), finish(self.manual.topic(topic))]
        return Lesson(task, [*self._search(self._start(topic), query), *ending])

    def _question(self) -> Lesson | None:
        topic = self.rng.choice(self.outline.focus)
        page = self.manual.topic(topic)
        made_up = self.manual.questions.get(topic)
        if topic.fact and topic.fact[2] in topic.fact[0] and (not made_up or self.rng.random() < 0.6):
            question, answer = topic.fact[1:]
        elif made_up:
            question, answer = self.rng.choice(made_up)
        else:
            return None
        name, query = self._refer(topic)
        task = self.say(
            "(according to|going by|on|from) {n}, {q}",
            f"{_OPEN} {{n}}(: {{q}}|. {{Q}}| and (tell me|find out): {{q}})",
            "{Q} (See|Check|It's in|Look at) {n}",
            n=name, q=lower_first(question), Q=question[0].upper() + question[1:],
        )  # fmt: skip
        here = self.rng.random() < 0.25
        if self.rng.random() < (0.7 if here else 0.3 * (question in topic.fact)):
            task, query = question, ""
        stages = [] if here else self._route(self._start(topic), topic, query)[0]
        return Lesson(task, [*stages, Stage(page, exits=[Move("read_page")]), finish(page, answer)], answer)

    def _turn(self) -> Lesson | None:
        manual, topic = self.manual, self.rng.choice(self.outline.focus)
        here = topic.parent if manual.one_page_a_chapter and topic.parent else topic
        ways = [
            (manual.following.get(here), "(go to|open|read|continue to|move on to) the (next|following) (page|topic|one)"),
            (manual.preceding.get(here), "(go to|open|show|turn to) the (previous|preceding) (page|topic|one)"),
            (here.parent, "(go up one level|go up to the parent page|open the chapter that this page belongs to)"),
        ]  # fmt: skip
        to, template = self.rng.choice(ways)
        if not to:
            return None
        stages, task = [], self.say(template)
        if here is topic and self.rng.random() < 0.35:
            name, query = self._refer(topic)
            stages = self._route(self._start(topic), topic, query)[0]
            task = self.writer.in_turn([self.say(f"{_OPEN} {{n}}", n=name), task])
        turn = click(manual.topic(here), manual.turn_key(to), [Move("click", to.key)])
        return Lesson(task, [*stages, turn, finish(manual.topic(to))])

    def _section(self) -> Lesson | None:
        topic = self.rng.choice(self.outline.focus)
        page = self.manual.topic(topic)
        if not self.manual.sections.get(topic):
            return None
        section, (name, query) = (
            self.rng.choice(self.manual.sections[topic]),
            self._refer(topic, "(page|article)"),
        )
        here = self.rng.random() < 0.3
        task = self.say(
            "(go to|jump to|open|show) the {s} (section|part) (of|in) {n}",
            "(in|on) {n}, (go|jump|skip) to {s}",
            s=self.writer.named(section), n="this page" if here else name,
        )  # fmt: skip
        stages = [] if here else self._route(self._start(topic), topic, query)[0]
        return Lesson(
            task, [*stages, click(page, f"{topic.key}#{section}"), finish(at_anchor(page, section))]
        )

    def _through_index(self) -> Lesson | None:
        manual, topic = self.manual, self.rng.choice(self.outline.focus)
        if INDEX not in manual.places:
            return None
        letter = topic.title[0].upper()
        stages = [click(self._start(), INDEX), click(manual.place(INDEX), f"{INDEX}/{letter}")]
        if self.rng.random() < 0.4:
            task = self.say(
                "(open|show|go to) the index (for|at|under) (the letter|) {l}",
                "(show|list) the index entries (that start|starting|beginning) with {l}",
                l=self.writer.quoted(letter),
            )
            return Lesson(task, [*stages, finish(manual.letter(letter))])
        task = self.say(
            "(in|using|from) the index, (open|find|look up) {t} under {l}",
            "(open|go to) the index, (pick|choose|click) (the letter|) {l} and (open|follow) {t}",
            "(look up|find) {t} in the index and open it",
            t=self.writer.named(topic.title), l=letter,
        )  # fmt: skip
        return Lesson(task, [*stages, click(manual.letter(letter), topic.key), finish(manual.topic(topic))])

    def _place(self) -> Lesson | None:
        key, start = self.rng.choice(list(_PLACES)), self._start()
        task = self.say(f"{_OPEN} {_PLACES[key]}")
        if key not in self.manual.places or self.manual.place(key).url == start.url:
            return None
        return Lesson(task, [click(start, key), finish(self.manual.place(key))])

    def _term(self) -> Lesson | None:
        if GLOSSARY not in self.manual.places:
            return None
        page, (short, term) = self.manual.place(GLOSSARY), self.rng.choice(list(self.manual.terms.items()))
        task = self.say(
            "(according to|in) the glossary, what does {s} (stand for|mean)?",
            "(look up|find) {s} in the glossary and tell me what it (means|stands for)",
            s=self.writer.quoted(short),
        )
        read = Stage(page, exits=[Move("read_page")])
        return Lesson(task, [click(self._start(), GLOSSARY), read, finish(page, term)], term)

    def _extra(self) -> Lesson:
        extra = self.rng.choice([*EXTRAS, *self.manual.extras])
        task, page = self.say(EXTRAS[extra][1]), self._start()
        if extra not in self.manual.extras:
            return Lesson(task, [give_up(page)])
        # What follows the click is a form, which other lessons teach.
        return Lesson(task, [click(page, extra)])
