"""A form that is spread over several pages."""

from train.curriculum.forms import Form
from train.curriculum.lesson import Lesson, Move, Stage
from train.curriculum.site import Site
from train.curriculum.widgets import Control, bar


class Wizard:
    def __init__(self, site: Site) -> None:
        self.form = form = Form(site)
        size = max(2, len(form.fields) // site.rng.choice([2, 2, 3]))
        self.groups = [form.fields[start : start + size] for start in range(0, len(form.fields), size)]
        self.groups += [[]] * (site.rng.random() < 0.4)  # a last look before sending
        onward = Control(site.writer.say("(Next|Next|Continue|Next step|Proceed)"), "submit", key="submit")
        back = Control(site.writer.say("(Back|Previous|Previous step)"), "button")
        self.pages = []
        for number, fields in enumerate(self.groups, 1):
            buttons = [*[back] * (number > 1), onward if number < len(self.groups) else form.submit]
            rows = "".join(field.html(site.layout, site.suffix) for field in fields)
            progress = f"<p>Step {number} of {len(self.groups)}{'' if fields else ': review'}</p>"
            self.pages.append(site.page(form.title, progress, f"<form>{rows}{bar(buttons)}</form>"))

    def lesson(self) -> Lesson:
        whole = self.form.fill()
        stages = []
        for page, fields in zip(self.pages, self.groups, strict=True):
            keys = {field.key for field in fields}
            keys |= {f"{f.key} {option}" for f in fields if f.kind == "radio" for option in f.makes}
            moves = [move for move in whole.stages[0].moves if move.key in keys]
            stages.append(Stage(page, moves, [Move("click", "submit")]))
        return Lesson(whole.task, stages)
