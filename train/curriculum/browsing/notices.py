"""Dialogs and cookie banners: answer one when asked, clear one that is in the way, and leave one that is not."""

from collections.abc import Sequence

from train.curriculum.browsing.scene import CLICK, Maker, Scene, click, finish, give_up, link, row, tag
from train.curriculum.lesson import Lesson, Move, Page, Stage
from train.curriculum.site import Site
from train.curriculum.widgets import dialog

_CLOSE = (
    "(×|✕|x|Close|Dismiss)",
    "(close|dismiss|get rid of|shut) (the|this|that) (dialog|popup|banner|notice|box)",
)
# A title, then each button's labels and requests. All but the last clear the notice and commit to nothing.
_KINDS = (
    ("(Cookies|We value your privacy|This site uses cookies|Your choices)", (
        ("(Reject all|Decline|Only necessary|Essential only|Refuse)", "(reject|decline|refuse|say no to) (the|all|) (cookies|tracking)"),
        ("(Accept|Accept all|Allow all|I agree|Got it)", "(accept|allow|agree to) (the|all|) cookies"),
        ("(Manage options|Cookie settings|Customise)", "(open|show|let me adjust) the cookie (settings|options|preferences)"),
    )),
    ("(Join our newsletter|Stay in touch|Get 10% off)", (
        ("(No thanks|Not now|Maybe later)", "(decline|turn down|say no to) the (offer|newsletter)"),
        ("(Sign me up|Subscribe|Yes please)", "(accept|take|say yes to) the (offer|newsletter)"),
    )),
    ("(Welcome|What's new|New here?)", (
        ("(Skip|Skip tour|Later)", "(skip|pass on) the (tour|introduction)"),
        ("(Start tour|Show me around|Take the tour)", "(start|begin|take) the (tour|walkthrough)"),
    )),
    ("(Update available|A new version is ready)", (
        ("(Remind me later|Not now|Cancel)", "(postpone|put off|don't install) the update"),
        ("(Update now|Install|Restart)", "(install|apply|go ahead with) the update"),
    )),
)  # fmt: skip


class Banner:
    def __init__(self, site: Site, covers: bool = True) -> None:
        rng, say = site.rng, site.writer.say
        title, buttons = rng.choice([_KINDS[0], *_KINDS])
        self.buttons = [(say(labels), asks) for labels, asks in [*[_CLOSE] * (rng.random() < 0.6), *buttons]]
        self.clearing = [Move("click", f"notice {label}") for label, _ in self.buttons[:-1]]
        shown = [tag("button", f"notice {label}", label, 'class="btn button"') for label, _ in self.buttons]
        content = f"<p>{site.writer.faker.sentence(10)}</p>{row(rng.sample(shown, len(shown)))}"
        style = "position:fixed;bottom:0;right:0;width:420px;padding:8px;background:#999"
        self._html = (
            dialog(rng, say(title), content)
            if covers
            else f'<div style="{style}"><b>{say(title)}</b>{content}</div>'
        )

    def over(self, page: Page) -> Page:
        return Page(page.html + self._html, page.title, page.url)

    def dismissed(self, page: Page) -> Stage:
        return Stage(self.over(page), exits=self.clearing)


class Notice(Scene):
    lessons = 6

    def __init__(self, site: Site) -> None:
        super().__init__(site)
        self._covers = self.rng.random() < 0.7
        self._banner = Banner(site, self._covers)
        taken = {label.lower() for label, _ in self._banner.buttons}
        self._absent, *self._links = [
            label for label in self.labels(self.rng.randint(5, 9)) if label.lower() not in taken
        ]
        self._page = self.show(
            f"<p>{self.faker.paragraph()}</p>" + row([link(f"to {n}", n) for n in self._links])
        )

    def makers(self) -> Sequence[tuple[float, Maker]]:
        return [(5, self._answer), (5, self._get_past)]

    def _answer(self) -> Lesson:
        label, asks = self.rng.choice(self._banner.buttons)
        by_label = f"{CLICK} {{l}} (in|on) the (dialog|popup|banner|notice)"
        task = self.say(asks, asks, by_label, l=self.writer.named(label))
        answer = click(self._banner.over(self._page), f"notice {label}")
        if Move("click", f"notice {label}") not in self._banner.clearing or self.rng.random() < 0.6:
            return Lesson(task, [answer, finish(self._page)])
        name = self.rng.choice(self._links)
        task = self.writer.in_turn([task, self._follow(name)])
        return Lesson(task, [answer, click(self._page, f"to {name}"), self.after(self._page, name)])

    def _get_past(self) -> Lesson:
        name = self._absent if self.rng.random() < 0.12 else self.rng.choice(self._links)
        stages = [self._banner.dismissed(self._page)] * self._covers
        page = self._page if self._covers else self._banner.over(self._page)
        ending = (
            [give_up(page)] if name == self._absent else [click(page, f"to {name}"), self.after(page, name)]
        )
        return Lesson(self._follow(name), stages + ending)

    def _follow(self, name: str) -> str:
        return self.say("(click|open|follow|click on) ({n}|the {n} link)", n=self.writer.named(name))
