"""Puts lessons together: a site's pages serve many tasks, and short tasks chain into long ones."""

import re
from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import replace
from functools import cached_property

from train.curriculum.accounts import SignIn, new_password
from train.curriculum.clicks import Overview, Screen, behind_banner
from train.curriculum.decoys import add_decoy
from train.curriculum.forms import Form, saved
from train.curriculum.lesson import Lesson, Move, Page, Stage
from train.curriculum.office import course as office_course
from train.curriculum.office.app import App
from train.curriculum.office.routes import Office
from train.curriculum.office.wording import with_background
from train.curriculum.phrases import upper_first
from train.curriculum.readings import Details, Figure
from train.curriculum.records import Listing
from train.curriculum.shops import Shop
from train.curriculum.site import Site, changed
from train.curriculum.wizards import Wizard

Maker = Callable[[], Lesson | None]
OFFICE_SHARE = 0.75  # of sites
_REFUSALS = (
    "(This field|A value|One more field) is (required|missing).",
    "(Please|) (fix|correct|check) the (errors|problems|marked fields) (and try again|first).",
    "(Error|Failed|Sorry): (it could not be saved|that value is not valid|permission denied|it already exists).",
    "(Invalid|Wrong|Incorrect) (input|value|format|username or password).",
    "(Could not|Unable to|Failed to) (save|create|update) (the record|your changes).",
)


class Course:
    """Pages are made when first needed, because each one that is used must be rendered."""

    def __init__(self, site: Site, drill: bool = False) -> None:
        self._makers = self._drill if drill else self._single
        self.site, self.rng, self.writer = site, site.rng, site.writer
        self.overview, self.screen, self.form = Overview(site), Screen(site), Form(site)
        self.other_screen = Screen(site)
        self._sells, self._has_wizard = site.rng.random() < 0.25, site.rng.random() < 0.25
        self.office = Office(App(site)) if not drill and site.rng.random() < OFFICE_SHARE else None

    @cached_property
    def filled(self) -> Form:
        return Form(self.site, editing=True)

    @cached_property
    def other_form(self) -> Form:
        return Form(self.site)

    @cached_property
    def listing(self) -> Listing:
        return Listing(self.site, self.form, self.filled)

    @cached_property
    def sign_in(self) -> SignIn:
        return SignIn(self.site)

    @cached_property
    def figure(self) -> Figure:
        return Figure(self.site)

    @cached_property
    def details(self) -> Details:
        return Details(self.site)

    @cached_property
    def shop(self) -> Shop:
        return Shop(self.site)

    @cached_property
    def wizard(self) -> Wizard:
        return Wizard(self.site)

    def lessons(self, count: int) -> Iterator[Lesson]:
        for _ in range(count):
            self.writer.new_task()
            lesson = (
                self._in_office(self.office) if self.office and self.rng.random() < 0.88 else self._short()
            )
            if self._is_refused(lesson):
                self._refuse(lesson)
            elif self._shows_finish(lesson):
                finish = Move("finish", arguments={"answer": lesson.answer} if lesson.answer else {})
                lesson.stages.append(Stage(self._page_after(lesson), exits=[finish]))
            if self.rng.random() < 0.07:
                add_decoy(self.writer, lesson)
            if self.rng.random() < 0.02:
                lesson.stages.insert(0, behind_banner(self.site, lesson.stages[0]))
            yield lesson

    def _short(self) -> Lesson:
        """A task that names its steps."""
        if self.office:
            parts = [self.screen.reworded()]
        else:
            parts = self._chain() if self.rng.random() < 0.2 else [self._pick(self._makers())]
        task = self.writer.sentence(self.writer.in_turn([part.task for part in parts]))
        return replace(parts[-1], task=task, stages=[stage for part in parts for stage in part.stages])

    def _in_office(self, office: Office) -> Lesson:
        """A task that gives a goal."""
        office.from_home = self.rng.random() < 0.05
        if self.rng.random() < 0.6:
            self.writer.quotes = "{}"
        lesson = self._pick(office_course.makers(office))
        if office.from_home:
            first = self.sign_in.lesson()
            lesson.task = first.task + self.rng.choice([". Then ", ", then ", "; "]) + lesson.task
            lesson.stages[:0] = first.stages
        task = re.sub(r"\ba (?=[aeio][a-z])", "an ", with_background(self.writer, lesson.task))
        typed = [
            str(move.arguments.get("text")) for stage in lesson.stages for move in stage.moves + stage.exits
        ]
        if self.rng.random() < 0.92:
            task = upper_first(task)
        if any(text in lesson.task and text not in task for text in typed):
            task = lesson.task  # it starts with a value, whose case must stay
        lesson.task = task + "." * (task[-1] not in ".?" and self.rng.random() < 0.7)
        return lesson

    def _is_refused(self, lesson: Lesson) -> bool:
        return not lesson.answer and _sent_form(lesson) is not None and self.rng.random() < 0.07

    def _refuse(self, lesson: Lesson) -> None:
        """The site turns the form down for a reason that the task cannot mend, so the work is not done."""
        sent = _sent_form(lesson) or 0
        page = lesson.stages[sent].page
        if self.rng.random() < 0.7:  # else the browser blocks it, and nothing changes
            page = changed(page, "<main", f"<p>{self.writer.say(*_REFUSALS)}</p><main")
        lesson.stages[sent + 1 :] = [Stage(page, exits=[Move("give_up")])]

    def _shows_finish(self, lesson: Lesson) -> bool:
        last = lesson.stages[-1]
        if any(move.tool == "give_up" for move in last.exits):
            return False
        # A screen's tasks do not say whether a field is then to be sent, so they teach neither.
        if last.page in (self.screen.page, self.other_screen.page) and last.moves:
            return False
        # After one click the right move is nearly always to finish; a sample teaches that as well as all.
        steps = sum(len(stage.moves) + bool(stage.exits) for stage in lesson.stages)
        return bool(lesson.answer) or steps > 1 or not (last.moves or last.exits) or self.rng.random() < 0.45

    def _single(self) -> list[tuple[float, Maker]]:
        icons = self.site.has_icons
        return [
            (7, self.overview.labelled),
            (10, self.overview.reworded),
            (12, self.overview.pictured),
            (1.5, self.overview.through_menu),
            (1, self.overview.close_dialog),
            (6, self.overview.other_tool),
            (18, self.screen.reworded),
            (18, self.other_screen.reworded),
            (2, self.form.press_button),
            (7, self.screen.labelled),
            (9, self.form.fill),
            (4, self.form.set_only),
            (2, lambda: self.filled.fill()),
            (2, lambda: self.filled.set_only()),
            (2, lambda: self.filled.change()),
            (1, self.form.in_another_case),
            (2, lambda: self.sign_in.lesson()),
            (1, lambda: self.sign_in.something_else()),
            (0.7, lambda: new_password(self.site)),
            (3, lambda: self.listing.open_record()),
            (5, lambda: self.listing.row_action()),
            (4, lambda: self.listing.arrange()),
            (4.5, lambda: self.listing.find()),
            (2, lambda: self.listing.add_record()),
            (1.5, lambda: self.listing.edit_record()),
            (3 * icons, lambda: self.figure.question()),
            (2 * icons, lambda: self.figure.carry()),
            (2, lambda: self.details.question()),
            (16 * self._sells, lambda: self.shop.buy()),
            (12 * self._sells, lambda: self.shop.change_cart()),
            (4 * self._sells, lambda: self.shop.check_out()),
            (14 * self._has_wizard, lambda: self.wizard.lesson()),
            (2, self.form.impossible),
        ]

    def _drill(self) -> list[tuple[float, Maker]]:
        """Only tasks with values, since telling which words go in which field takes the most practice."""
        return [
            (8, self.form.fill),
            (8, lambda: self.other_form.fill()),
            (2, self.form.set_only),
            (2, self.form.press_button),
            (3, lambda: self.filled.fill()),
            (5, lambda: self.sign_in.lesson()),
            (1, lambda: self.sign_in.something_else()),
            (1, lambda: new_password(self.site)),
            (3, lambda: self.listing.find()),
            (1, lambda: self.listing.add_record()),
            (1, lambda: self.listing.edit_record()),
        ]

    def _chain(self) -> list[Lesson]:
        icons = self.site.has_icons
        moving: list[tuple[float, Maker]] = [
            (4, self.overview.labelled),
            (8, self.overview.pictured),
            (0.5, self.overview.through_menu),
            (1, self.screen.labelled),
            (1, lambda: self.listing.open_record()),
        ]
        ending: list[tuple[float, Maker]] = [
            *moving,
            (1, self.overview.reworded),
            (3, self.form.fill),
            (1, self.form.set_only),
            (1, lambda: self.filled.fill()),
            (1.5, lambda: self.listing.find()),
            (1, lambda: self.listing.row_action()),
            (0.7, lambda: self.listing.add_record()),
            (1, lambda: self.details.question()),
            (14 * icons, lambda: self.figure.carry()),
            (3 * icons, lambda: self.figure.question()),
        ]
        parts = [self.sign_in.lesson()] if self.rng.random() < 0.45 else []
        parts += [self._pick(moving) for _ in range(self.rng.choice([0, 1, 1, 1] if parts else [1, 1, 2]))]
        parts.append(self._pick(ending))
        for part in parts[1:]:
            self._visit_afresh(part)
        return parts

    def _visit_afresh(self, lesson: Lesson) -> None:
        """Give a lesson's pages new addresses, since the click before it has led somewhere."""
        visits = {stage.page: copy(stage.page) for stage in lesson.stages}
        suffix = f"?{self.rng.randrange(999)}"
        for page in visits.values():
            page.url += suffix
        for stage in lesson.stages:
            stage.page = visits[stage.page]

    def _pick(self, makers: list[tuple[float, Maker]]) -> Lesson:
        while True:
            _, make = self.rng.choices(makers, [weight for weight, _ in makers])[0]
            if lesson := make():
                return lesson

    def _page_after(self, lesson: Lesson) -> Page:
        """What a site shows when the work is done: often something that invites doing it again."""
        page = lesson.stages[-1].page
        if lesson.stays:
            return page
        moved = Page(page.html, page.title, f"{page.url}/next")
        same = saved(page) if _sent_form(lesson) is not None else page
        if self.office:
            return self.rng.choice([same, moved, self.office.app.home()])
        others = [self.overview.page, self.screen.page, self.form.page, self.listing.page, self.filled.page]
        return self.rng.choice([same, saved(page), moved, *self.rng.sample(others, 4)])


def _sent_form(lesson: Lesson) -> int | None:
    """The last stage in which fields are filled in and then sent."""
    filled = [at for at, stage in enumerate(lesson.stages) if stage.moves and stage.exits]
    is_last = filled and not any(stage.moves or stage.exits for stage in lesson.stages[filled[-1] + 1 :])
    return filled[-1] if is_last and lesson.stages[filled[-1]].exits[0].key in ("submit", "save") else None
