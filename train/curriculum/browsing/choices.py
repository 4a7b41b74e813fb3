"""Loose controls, asked for by exact label, kind, place or value, among look-alikes; alone or in order."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from train.curriculum.browsing.scene import CLICK, Maker, Scene, click, finish, give_up, link, row, tag
from train.curriculum.lesson import Lesson, Move, Stage
from train.curriculum.site import Site

_CALLED = {
    "button": "button",
    "link": "link",
    "span": "(link|word|text)",
    "checkbox": "(checkbox|check box|tick box)",
    "radio": "(radio button|radio|radio option)",
    "text": "(text box|text field|input|input box)",
    "textarea": "(text area|textarea|multi-line box)",
}


@dataclass(frozen=True)
class Choice:
    label: str
    kind: str

    @property
    def key(self) -> str:
        return f"{self.kind} {self.label}"

    def html(self) -> str:
        label, key = escape(self.label), f'data-key="{escape(self.key)}"'
        match self.kind:
            case "link":
                return link(self.key, self.label)
            case "button":
                return tag("button", self.key, label, 'class="btn button"')
            case "span":
                return tag("span", self.key, label, 'style="cursor:pointer;text-decoration:underline"')
            case "text":
                return f'<label>{label} <input type="text" {key}></label>'
            case "textarea":
                return f"<label>{label} <textarea {key}></textarea></label>"
        return f'<label><input type="{self.kind}" {key}> {label}</label>'


class Choices(Scene):
    lessons = 6

    def __init__(self, site: Site) -> None:
        super().__init__(site)
        rng = self.rng
        self.bare = rng.random() < 0.75
        self._absent, *labels = self.labels(rng.choice([3, 4, 5, 6, 7, 9, 13]))
        self._numbers = rng.random() < 0.1
        if self._numbers:
            self._absent, *labels = map(
                str, rng.sample(range(1, rng.choice([15, 100, 1000])), len(labels) + 1)
            )
        else:
            labels += [self._look_alike(label) for label in labels if rng.random() < 0.3]
        kinds = rng.choice(
            [["button"], ["button"], ["link"], ["span"], ["button", "link"], [*_CALLED], [*_CALLED]]
        )
        kinds = [kind for kind in kinds if kind != "span"] or kinds
        choices = [Choice(label, rng.choice(kinds)) for label in labels]
        choices += [Choice(label, rng.choice(kinds)) for label in labels if rng.random() < 0.15]
        self._choices = list(dict.fromkeys(choices))
        rng.shuffle(self._choices)
        shape = rng.choice(["{0} ", "<div>{0}</div>", "{1} {0} ", "{1} {0} ", "<div>{1}</div>{0}"])
        parts = [
            shape.format(choice.html(), self.faker.sentence(rng.randint(2, 8))) for choice in self._choices
        ]
        self._page = self.show(row(parts) if shape == "{0} " else f"<div>{''.join(parts)}</div>")

    def _look_alike(self, label: str) -> str:
        cases = [label.lower(), label.upper(), label.capitalize()]
        longer = self.say("({l} {w}|{l} all|Not {l}|{l} 2|{l} again)", l=label, w=self.faker.word())
        return self.rng.choice([*cases, longer, longer])

    def makers(self) -> Sequence[tuple[float, Maker]]:
        return [(9, self._one), (3.5, self._in_order), (3, self._by_kind), (2.5, self._by_place),
                (12 * self._numbers, self._by_value), (1.8, self._impossible)]  # fmt: skip

    def _name(self, choice: Choice) -> str:
        alike = [
            other
            for other in self._choices
            if other.label.lower() == choice.label.lower() and other != choice
        ]
        label = self.writer.quoted(choice.label) if alike else self.writer.named(choice.label)
        kind = _CALLED[choice.kind]
        ways = [
            f"the {{l}} {kind}",
            f"the {kind} (labelled|named|called|that says|marked|||) {{l}}",
            f"{kind} {{l}}",
        ]
        return self.say(*ways, *["{l}"] * all(other.label != choice.label for other in alike), l=label)

    def _lesson(self, task: str, choices: Sequence[Choice]) -> Lesson:
        leaves = choices[-1].kind in ("button", "link", "span") and self.rng.random() < 0.6
        ending = self.after(self._page, choices[-1].label) if leaves else finish(self._page)
        return Lesson(task, [*(click(self._page, choice.key) for choice in choices), ending])

    def _one(self) -> Lesson:
        choice = self.rng.choice(self._choices)
        return self._lesson(self.say(f"{CLICK} {{n}}", n=self._name(choice)), [choice])

    def _in_order(self) -> Lesson:
        chosen = self.rng.sample(self._choices, min(len(self._choices), self.rng.choice([2, 2, 2, 3, 3, 4])))
        names = [self._name(choice) for choice in chosen]
        ways = [
            self.writer.in_turn([self.say(f"{CLICK} {{n}}", n=name) for name in names]),
            self.say(
                f"(first|) {CLICK} {{n}}",
                n=self.say("(, then|, and then|, followed by)").join(f" {n}" for n in names).strip(),
            ),
            self.say(
                f"{CLICK} {{n}}(, in that order| in this order| one after the other)",
                n=self.writer.listed(names),
            ),
        ]
        if len(names) == 2:
            ways.append(self.say(f"{CLICK} ({{a}} before {{b}}|{{b}} after {{a}})", a=names[0], b=names[1]))
        return self._lesson(self.rng.choice(ways), chosen)

    def _like(self) -> list[Choice]:
        """The controls of one kind; none if the site's frame may have more of them."""
        kind = self.rng.choice(self._choices).kind
        return [choice for choice in self._choices if choice.kind == kind and self.bare]

    def _by_kind(self) -> Lesson | None:
        like = self._like()
        if not like or len(like) == len(self._choices):
            return None
        article = "the" if len(like) == 1 else "(any|one|some)"
        task = self.say(f"{CLICK} {article} {_CALLED[like[0].kind]} (||on the page)")
        return Lesson(
            task, [Stage(self._page, exits=[Move("click", c.key) for c in like]), finish(self._page)]
        )

    def _by_place(self) -> Lesson | None:
        if len(like := self._like()) < 2:
            return None
        at = self.rng.randrange(len(like))
        noun = _CALLED[like[0].kind.replace("span", "link")]
        return self._lesson(self.say(f"{CLICK} the {self.place(at, len(like))} {noun}"), [like[at]])

    def _by_value(self) -> Lesson | None:
        pick, word = self.rng.choice([(min, "(smallest|lowest|least)"), (max, "(largest|highest|biggest)")])
        choice = pick(self._choices, key=lambda choice: int(choice.label))
        if sum(other.label == choice.label for other in self._choices) > 1:
            return None
        return self._lesson(self.say(f"{CLICK} the (one with the|) {word} (number|value)"), [choice])

    def _impossible(self) -> Lesson | None:
        other = self.rng.choice(self._choices)
        near = f"{other.label} {self.faker.word()}"
        label = near if self.rng.random() < 0.25 and self.writer.quotes != "{}" else self._absent
        if label.lower() in self._page.html.lower():
            return None
        return Lesson(
            self.say(f"{CLICK} {{n}}", n=self._name(Choice(label, other.kind))), [give_up(self._page)]
        )
