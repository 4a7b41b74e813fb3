"""Tasks that read a value off a chart or a page, and then give it as the answer or put it in a form."""

import calendar
from html import escape

from train.curriculum import drawing
from train.curriculum.assets import words
from train.curriculum.lesson import Lesson, Move, Stage
from train.curriculum.site import Site
from train.curriculum.widgets import Control, Field, table
from vlagent.documents.charts import Chart

_MEASURES = (
    "Revenue", "Sales", "Visitors", "Sign-ups", "Rainfall", "Tickets", "Cost", "Downloads", "Hours", "Profit",
    "Stock", "Shipments", "Score", "Calls", "Units", "Output",
)  # fmt: skip


class Figure:
    """A page with a chart, and mostly a form beside it."""

    def __init__(self, site: Site) -> None:
        self.writer, self.rng = site.writer, site.rng
        rng, writer, say = site.rng, site.writer, site.writer.say
        self.measure = rng.choice([rng.choice(_MEASURES), writer.words()])
        self.title = say("{m} (by|per) (month|period|group|area)", "{m}", m=self.measure)
        self.labels = self._labels()
        svg = drawing.chart(rng, rng.choice(["bar", "bar", "line"]), self.title, self._values())
        alt = rng.choice(["", "", "", "Chart", self.title])
        svg = svg.replace("<svg", f'<svg data-key="chart" aria-label="{alt}"', 1)
        blocks = [f'<div style="width:{rng.randint(260, 460)}px">{svg}</div>']
        if rng.random() < 0.25:
            blocks.append(f'<div style="width:160px">{drawing.picture(rng)}</div>')
        label = say(
            "(Value|Amount|Total|Answer|Figure|Result|Number|Count)",
            "{m}",
            "{w}",
            m=self.measure,
            w=writer.words(),
        )
        self.field = Field(label, rng.choice(["text", "number"]), required=rng.random() < 0.4)
        others = [
            Field(o)
            for o in rng.sample(["Comment", "Notes", "Your name", "Reference", "Remarks"], rng.randint(0, 2))
        ]
        fields = "".join(
            f.html(site.layout, site.suffix) for f in rng.sample([self.field, *others], len(others) + 1)
        )
        self.submit = Control(
            say("(Submit|Save|Send|Confirm|Record|Submit answer|Send report)"), "submit", key="submit"
        )
        blocks.append(f"<form>{fields}{self.submit.html()}</form>")
        rng.shuffle(blocks)
        self.page = site.page(
            say("(Report|Statistics|Analytics)"),
            f'<div style="display:flex;gap:20px">{"".join(blocks)}</div>',
        )

    def question(self) -> Lesson:
        read, wanted, label, value = self._read()
        if wanted in ("highest", "lowest") and self.rng.random() < 0.5:
            task = self.writer.say(
                "which (one|bar|month|group) (is|has) the {w} (|value) (in|on) the (chart|graph)?", w=wanted
            )
            return Lesson(task, [read], answer=label, stays=True)
        task = self.writer.say(
            "what (is|was) {what} (in|on|according to) the (chart|graph)?",
            "(read|tell me|give me|report) {what} (from|off|in) the (chart|graph)",
            "what (is|was) {what}?",
            what=self._what(wanted),
        )
        return Lesson(task, [read], answer=value, stays=True)

    def carry(self) -> Lesson:
        read, wanted, _, value = self._read()
        say, names = (
            self.writer.say,
            {"what": self._what(wanted), "field": self.writer.named(self.field.label)},
        )
        put = "(enter|type|put|copy|write)"
        parts = [
            say(
                "(read|find|look up|get|take) {what} (from|off|in|on) the (chart|chart|graph|bar chart|plot)",
                **names,
            ),
            say(
                f"{put} (it|it|that|the number|that value) (in|into|as|under) (the {{field}} (field|box)|{{field}})",
                **names,
            ),
        ]
        if self.rng.random() < 0.35:
            parts = [
                say(
                    f"{put} {{what}} (from|shown in) the (chart|graph) (in|into) (the {{field}} field|{{field}})",
                    **names,
                )
            ]
        send = self.rng.random() < 0.85
        if send:
            parts.append(say("(submit|save|send) (|it|the form)", "(click|press) {s}", s=self.submit.label))
        fill = Stage(self.page, self.field.moves(value), [Move("click", "submit")] * send)
        return Lesson(self.writer.in_turn(parts), [read, fill], stays=not send)

    def _what(self, wanted: str) -> str:
        if wanted in ("highest", "lowest"):
            return self.writer.say("the {w} (value|number|figure)", w=wanted)
        return self.writer.say(
            "the (value|value|number|figure|{m}) (for|for|of|in) {w}", "{w}'s (value|{m})", "the {w} (value|figure|{m})",
            w=wanted, m=self.measure.lower(),
        )  # fmt: skip

    def _read(self) -> tuple[Stage, str, str, str]:
        """The reading, what the task asks for, and that cell's label and value."""
        # A crop is too small to show the numbers, so one drawing serves for many tables.
        values = self._values()
        wanted = self.rng.choice([*self.labels * 2, "highest", "lowest"])
        ranked = sorted(values, key=values.__getitem__)
        label = {"highest": ranked[-1], "lowest": ranked[0]}.get(wanted, wanted)
        title = self.rng.choice([self.title, self.title, ""])
        chart = Chart(
            title=title,
            columns=["label", "value"],
            rows=[[k, v] for k, v in values.items()],
            source="printed",
        )
        move = Move("read_chart", "chart", result=chart.as_text())
        return Stage(self.page, exits=[move]), wanted, label, str(values[label])

    def _values(self) -> dict[str, int]:
        numbers = self.rng.sample(range(1, self.rng.choice([30, 100, 1000, 20000])), len(self.labels))
        return dict(zip(self.labels, numbers, strict=True))

    def _labels(self) -> list[str]:
        count, start = self.rng.randint(3, 8), self.rng.randrange(4)
        kinds = [
            list(calendar.month_name)[1 + start :], list(calendar.month_abbr)[1 + start :], list(calendar.day_name),
            [str(2012 + start + n) for n in range(count)], [f"Q{n}" for n in range(1, 5)],
            *([self.writer.value(kind) for _ in range(count)] for kind in ("city", "first_name", "country")),
            [self.writer.words(1) for _ in range(count)],
        ]  # fmt: skip
        return list(dict.fromkeys(self.rng.choice(kinds)))[:count]


class Details:
    """A page of facts about one record."""

    def __init__(self, site: Site) -> None:
        self.writer, self.rng = site.writer, site.rng
        entry = site.rng.choice(words("forms*"))
        self.thing = entry["thing"]
        self.facts = [
            (
                site.rng.choice(spec["labels"]),
                spec["called"],
                site.writer.value(spec.get("value") or spec["options"]),
            )
            for spec in entry["fields"].values()
            if "called" in spec
        ]
        joint = site.rng.choice([": ", " | "])
        self.text = "\n".join(
            [
                site.brand,
                *(c.label for c in site.controls[:4]),
                *(f"{k}{joint}{v}" for k, _, v in self.facts),
                site.writer.faker.sentence(),
            ]
        )
        self.page = site.page(
            self.thing.capitalize(), table([], [[escape(k), escape(v)] for k, _, v in self.facts])
        )

    def question(self) -> Lesson:
        label, called, value = self.rng.choice(self.facts)
        task = self.writer.say(
            "what is the {name} (||of this {thing}|on this page|shown)?",
            "(tell me|find|read|report|look up) the ({thing}'s|) {name}",
            "(which|what) {name} (is listed|does it have|is shown)?",
            name=self.rng.choice([label.lower(), label.lower(), *called[:1]]), thing=self.thing,
        )  # fmt: skip
        read = Stage(self.page, exits=[Move("read_page", result=self.text)])
        return Lesson(task.replace(" ?", "?"), [read], answer=value, stays=True)
