"""The pages of a manual, wiki, help centre or catalogue. A link's key is the address that it leads to."""

from functools import cached_property
from html import escape
from itertools import pairwise

from train.curriculum.browsing import facts
from train.curriculum.browsing.outline import Outline, Topic
from train.curriculum.browsing.scene import bullets, link, row
from train.curriculum.lesson import Page
from train.curriculum.site import Site

HOME, CONTENTS, INDEX, GLOSSARY = "/", "/:contents", "/:index", "/:glossary"
_SECTIONS = (
    "Examples",
    "Limitations",
    "Background",
    "Notes",
    "Further reading",
    "Common mistakes",
    "History",
)
_FOOTER = (
    "Privacy",
    "Terms of use",
    "Licence",
    "Accessibility",
    "Credits",
    "Status",
    "Site notice",
    "Cookies",
)
# What only some sites let a visitor do: its labels, and requests for it.
EXTRAS = {
    "edit": ("(Edit|Edit this page|Suggest an edit)", "(edit|change the text of|correct|rewrite) this (page|article)"),
    "sign in": ("(Sign in|Log in|Login)", "(sign in|log in|log me in|get into my account) (|to this site)"),
    "buy": ("(Buy the book|Order a copy|Buy now)", "(buy|order|purchase) (a copy|the printed edition|the book)"),
    "comment": ("(Add a comment|Comment|Discuss)", "(leave|post|write) a comment (|here|on this page)"),
    "delete": ("(Delete page|Delete|Remove page)", "(delete|remove|get rid of) this (page|article)"),
    "subscribe": ("(Subscribe|Get updates)", "(subscribe|sign me up) (to|for) (updates|the newsletter)"),
    "pdf": ("(PDF|Download PDF|PDF version)", "(open|show|get) the PDF (version|edition)"),
}  # fmt: skip


class Manual:
    def __init__(self, site: Site) -> None:
        self._writer, self._rng = site.writer, site.rng
        rng, say = site.rng, site.writer.say
        self.outline = outline = Outline(site.writer)
        self.one_page_a_chapter = rng.random() < 0.25
        self.search = site.search_box() if rng.random() < 0.7 else None
        self.extras = rng.sample(list(EXTRAS), rng.choice([0, 1, 2, 3, 4]))
        self.places = {HOME: say("(Home|Start|Main page|Docs home|{t}|{t})", t=outline.title)}
        for key, label, chance in (
            (CONTENTS, "(Contents|Table of contents|All pages|Site map|All topics)", 0.65),
            (INDEX, "(Index|A-Z|A to Z index|Alphabetical index)", 0.45),
            (GLOSSARY, "(Glossary|Glossary of terms)", 0.3),
        ):
            if rng.random() < chance:
                self.places[key] = say(label)
        self.questions: dict[Topic, list[facts.Question]] = {}
        self.sections: dict[Topic, list[str]] = {}
        self.terms = {_initials(term): term for term in (site.writer.faker.bs() for _ in range(15))}

        order = [t for c in outline.chapters for t in [c, *([] if self.one_page_a_chapter else c.children)]]
        self.following = dict(pairwise(order))
        self.preceding = {second: first for first, second in self.following.items()}
        self._turns = say(
            "(Previous/Up/Next|« Prev/Up/Next »|previous/parent/next|← Previous page/Up one level/Next page →"
            "|Previous: {{}}/Up: {{}}/Next: {{}})"
        ).split("/")
        self._sidebar = rng.choice(
            ["none", "none", "none", "chapters", "open chapter", "open chapter", "all"]
        )
        self._front_lists_all = rng.random() < 0.35
        self._mark = rng.choice(["", "", "#", "¶", "§", "🔗"])
        self._crumbs = rng.choice(["", " / ", " › ", " » "])
        self._title = say("({{0}} - {{1}}|{{0}} — {{1}}|{{0}}|{{1}}: {{0}}|{{0}} · {{1}})")
        self._echoes = rng.random() < 0.5
        top = [link(key, label) for key, label in self.places.items()]
        top += [link(extra, say(EXTRAS[extra][0])) for extra in self.extras]
        self._header = row(top, rng.choice(["nav", "header", "div"]))
        self._footer = row([link(label, label) for label in rng.sample(_FOOTER, rng.randint(0, 5))], "footer")
        self._pages: dict[str, Page] = {}

    @cached_property
    def front(self) -> Page:
        if self._front_lists_all:
            listing = self._tree(self.outline.chapters)
        else:
            brief = self._rng.choice([lambda: "", self._writer.faker.sentence])
            listing = bullets([f"{self._link(c)} {brief()}" for c in self.outline.chapters])
        return self._page(HOME, self.outline.title, self._prose() + listing)

    def place(self, key: str) -> Page:
        if key == HOME:
            return self.front
        if key == CONTENTS:
            body = self._tree(self.outline.chapters)
        elif key == INDEX:
            body = self._letters()
        else:
            body = "".join(f"<p><b>{short}</b>: {term}</p>" for short, term in sorted(self.terms.items()))
        return self._page(key, self.places[key], body)

    def letter(self, letter: str) -> Page:
        entries = sorted(
            (p for p in self.outline.pages if p.title[0].upper() == letter), key=lambda p: p.title
        )
        body = self._letters() + bullets([link(page.key, page.title) for page in entries])
        return self._page(f"{INDEX}/{letter}", f"{self.places[INDEX]}: {letter}", body)

    def topic(self, topic: Topic) -> Page:
        if topic.parent and self.one_page_a_chapter:
            return at_anchor(self.topic(topic.parent), topic.key.rsplit("/", 1)[-1])
        if topic.key not in self._pages:
            body = self._article(topic) if topic.parent else self._chapter(topic)
            self._pages[topic.key] = self._page(topic.key, topic.label, body, topic)
        return self._pages[topic.key]

    def results(self, query: str, empty: bool = False) -> Page:
        """The same hits serve every query, so that only the task tells which is right, if any."""
        hits = "<p>Nothing matched your search.</p>" if empty else self._hits
        heading = f"Search results for {query}" if self._echoes else "Search results"
        page = self._page("/:search", heading, hits, query=query * self._echoes)
        return Page(page.html, page.title, f"{page.url}?q={query.replace(' ', '+')}")

    @cached_property
    def _hits(self) -> str:
        outline, rng = self.outline, self._rng
        beside = [other for page in outline.focus if page.parent for other in page.parent.children[:4]]
        chapters = [page.parent for page in outline.focus if page.parent]
        found = [*outline.focus, *outline.near_misses, *beside, *chapters, *rng.choices(outline.pages, k=4)]
        found = list(dict.fromkeys(found))
        rng.shuffle(found)
        shape = rng.choice(["{0}", "{0}<p>{1}</p>", "<h4>{0}</h4>{1}"])
        items = [shape.format(self._link(topic), self._writer.faker.sentence(12)) for topic in found]
        return f"<p>{len(found)} results</p>{bullets(items, rng.choice(['ul', 'ol']))}"

    def _chapter(self, chapter: Topic) -> str:
        body = self._prose() + bullets([self._link(page) for page in chapter.children])
        if self.one_page_a_chapter:
            for page in chapter.children:
                fact = f"<p>{escape(page.fact[0])}</p>" if page.fact else ""
                body += f"<section>{self._heading('h2', page.label)}{fact}{self._prose()}</section>"
        return body

    def _article(self, page: Topic) -> str:
        rng = self._rng
        extras = [make(self._writer) for make in (facts.settings, facts.byline) if rng.random() < 0.7]
        self.questions[page] = [question for _, questions in extras for question in questions]
        self.sections[page] = names = rng.sample(_SECTIONS, rng.choice([0, 2, 3, 4]))
        blocks = [markup for markup, _ in extras] + [self._prose() for _ in range(rng.randint(1, 3))]
        blocks += [f"<p>{escape(sentence)} {self._writer.faker.sentence()}</p>" for sentence in page.fact[:1]]
        rng.shuffle(blocks)
        blocks += [f"<section>{self._heading('h2', name)}{self._prose()}</section>" for name in names]
        return bullets([link(f"{page.key}#{name}", name) for name in names]) + "".join(blocks)

    def _prose(self) -> str:
        text = self._writer.faker.paragraph(2)
        for page in self._rng.choices(self.outline.pages, k=self._rng.choice([0, 1, 1, 2])):
            lead = self._writer.say("(See|See also|For more, read|Compare|This builds on)")
            text += f" {lead} {link(page.key, page.title)}."
        return f"<p>{text}</p>"

    def _letters(self) -> str:
        letters = sorted({page.title[0].upper() for page in self.outline.pages})
        return row([link(f"{INDEX}/{letter}", letter) for letter in letters])

    def _link(self, topic: Topic, current: Topic | None = None) -> str:
        return link(topic.key, topic.label, 'aria-current="page"' * (topic is current))

    def _tree(self, opened: list[Topic], current: Topic | None = None) -> str:
        items = [
            self._link(c, current) + bullets([self._link(p, current) for p in c.children if c in opened])
            for c in self.outline.chapters
        ]
        return bullets(items)

    def _heading(self, name: str, text: str) -> str:
        mark = link("permalink", self._mark, 'title="Link to this section"') if self._mark else ""
        return f"<{name}>{escape(text)} {mark}</{name}>"

    def _around(self, topic: Topic) -> tuple[str, str]:
        """The breadcrumbs, and the previous, up and next links."""
        crumbs = [link(HOME, self.places[HOME]), *([self._link(topic.parent)] if topic.parent else [])]
        targets = (self.preceding.get(topic), topic.parent, self.following.get(topic))
        turns = [
            # One that hides where it leads is no way to a named page, hence its own key.
            link(to.key if "{}" in label else f"turn {to.key}", label.format(to.title))
            for label, to in zip(self._turns, targets, strict=True)
            if to
        ]
        trail = self._crumbs.join([*crumbs, escape(topic.title)])
        return f"<div>{trail}</div>" * bool(self._crumbs), row(turns)

    def turn_key(self, to: Topic) -> str:
        return to.key if "{}" in self._turns[0] else f"turn {to.key}"

    def _page(self, key: str, title: str, body: str, topic: Topic | None = None, query: str = "") -> Page:
        crumbs, turns = self._around(topic) if topic else ("", "")
        here = [topic.parent or topic] if topic else []
        opened = {"all": self.outline.chapters, "open chapter": here}.get(self._sidebar, [])
        side = (
            ""
            if self._sidebar == "none"
            else f"<aside style='width:280px'>{self._tree(opened, topic)}</aside>"
        )
        form = self.search[2].replace('value=""', f'value="{escape(query)}"') if self.search else ""
        main = f'<main style="flex:1">{crumbs}{self._heading("h1", title)}{body}{turns}</main>'
        html = f'{self._header}{form}<div style="display:flex;gap:24px">{side}{main}</div>{self._footer}'
        shown = title if key == HOME else self._title.format(title, self.outline.title)
        return Page(html, shown, f"http://site.test{key}")


def at_anchor(page: Page, anchor: str) -> Page:
    return Page(page.html, page.title, f"{page.url}#{anchor}")


def links_to(page: Page, key: str) -> bool:
    return f'data-key="{escape(key)}"' in page.html


def _initials(term: str) -> str:
    return "".join(word[0] for word in term.split()).upper()
