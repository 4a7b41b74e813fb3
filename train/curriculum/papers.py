"""Tasks about a document that came with the run: copy its values into a form, or answer from it."""

from train.curriculum.assets import words
from train.curriculum.forms import Form
from train.curriculum.lesson import Lesson, Move, Page, Stage
from train.curriculum.site import Site
from train.curriculum.widgets import Field


class Papers:
    def __init__(self, site: Site) -> None:
        self.writer, self.rng = site.writer, site.rng
        self.forms = [Form(site, entry=self.rng.choice(words(kind))) for kind in ("papers", "forms*")]

    def copy(self) -> Lesson:
        say, rng = self.writer.say, self.rng
        form, fields = self._fields(rng.choice([1, 2, 3, 3, 3, 4]))
        names = [self._name(field) for field in fields]
        values = [self.writer.value(field.makes) for field in fields]
        wanted = self.writer.listed(names)
        put = "(enter|enter|enter|key in|type in|record|copy|fill in|put in)"
        task = say(
            f"{put} {{paper}}'s {{wanted}} (|||in the form|into the form)",
            f"{put} the {{wanted}} (from|from|of|on) {{paper}} (||into the form|here)",
            "(read|take|extract|get) the {wanted} (from|off) {paper} and (enter|fill in|save) (them|the values)",
            "fill in the form with the {wanted} (from|of) {paper}",
            paper=self._paper(form), wanted=wanted,
        )  # fmt: skip
        if rng.random() < 0.35:
            task = self.writer.in_turn([task, form.sending()])
        result = "\n".join(f"{name}: {value}" for name, value in zip(names, values, strict=True))
        read = Stage(form.page, exits=[Move("extract", arguments={"fields": wanted}, result=result)])
        return Lesson(task, [read, form.stage(list(zip(fields, values, strict=True)))])

    def question(self, page: Page) -> Lesson:
        form, (field,) = self._fields(1)
        question = self.writer.say(
            "(What|What|Which) is the {name} (in|on|according to|given in) {paper}",
            "What {name} does {paper} (give|state|show|mention)",
            "What (is|was) {paper}'s {name}",
            "(Who|When|Where|How many|How much|Why) (does|did|is|was) {words} (in|according to) {paper}",
            "(Who|When|How many|How much|What) (does|did|is|was) the {words}",
            name=self._name(field), paper=self._paper(form), words=self.writer.words(4).lower(),
        )  # fmt: skip
        answer = self.writer.value(field.makes)
        move = Move("ask", arguments={"question": question}, result=answer)
        return Lesson(f"{question}?", [Stage(page, exits=[move])], answer)

    def _fields(self, count: int) -> tuple[Form, list[Field]]:
        for form in self.forms[:: self.rng.choice([1, 1, -1])]:
            typed = [f for f in form.fields if f.name and f.kind in ("text", "number", "date", "email")]
            if typed:
                break
        chosen = self.rng.sample(typed, min(count, len(typed)))
        return form, sorted(chosen, key=typed.index) if self.rng.random() < 0.6 else chosen

    def _name(self, field: Field) -> str:
        if field.called and self.rng.random() < 0.65:
            return self.rng.choice(field.called)
        return field.label.lower().replace("_", " ")

    def _paper(self, form: Form) -> str:
        return self.writer.say(
            "(this|this|the|the attached) {thing}",
            "(this|the|the attached) (document|PDF|scan|file|letter|report)",
            "(this|this|the) {thing}",
            thing=form.thing,
        )
