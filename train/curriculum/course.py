"""Puts lessons together: a site's pages serve many tasks, and short tasks chain into long ones."""

from collections.abc import Callable, Iterator
from copy import copy
from functools import cached_property

from train.curriculum.accounts import SignIn, new_password
from train.curriculum.clicks import Overview, Screen, behind_banner
from train.curriculum.forms import Form, saved
from train.curriculum.lesson import Lesson, Move, Page, Stage
from train.curriculum.readings import Details, Figure
from train.curriculum.records import Listing
from train.curriculum.site import Site

Maker = Callable[[], Lesson | None]


class Course:
    """Pages are made when first needed, because each one that is used must be rendered."""

    def __init__(self, site: Site, drill: bool = False) -> None:
        self._makers = self._drill if drill else self._single
        self.site, self.rng, self.writer = site, site.rng, site.writer
        self.overview, self.screen, self.form = Overview(site), Screen(site), Form(site)
        self.other_screen = Screen(site)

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

    def lessons(self, count: int) -> Iterator[Lesson]:
        for _ in range(count):
            self.writer.new_task()
            parts = self._chain() if self.rng.random() < 0.2 else [self._pick(self._makers())]
            stages = [stage for part in parts for stage in part.stages]
            if self.rng.random() < 0.02:
                stages.insert(0, behind_banner(self.site, stages[0]))
            last = parts[-1]
            # After one click the right move is nearly always to finish; a sample teaches that as well as all.
            if (
                last.answer
                or sum(len(s.moves) + bool(s.exits) for s in stages) > 1
                or self.rng.random() < 0.45
            ):
                finish = Move("finish", arguments={"answer": last.answer} if last.answer else {})
                stages.append(Stage(self._page_after(last), exits=[finish]))
            yield Lesson(self.writer.sentence(self.writer.in_turn([part.task for part in parts])), stages)

    def _single(self) -> list[tuple[float, Maker]]:
        icons = self.site.has_icons
        return [
            (7, self.overview.labelled),
            (7, self.overview.reworded),
            (12, self.overview.pictured),
            (1.5, self.overview.through_menu),
            (1, self.overview.close_dialog),
            (6, self.overview.other_tool),
            (14, self.screen.reworded),
            (14, self.other_screen.reworded),
            (2, self.form.press_button),
            (7, self.screen.labelled),
            (9, self.form.fill),
            (4, self.form.set_only),
            (2, lambda: self.filled.fill()),
            (2, lambda: self.filled.set_only()),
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
        others = [self.overview.page, self.screen.page, self.form.page, self.listing.page, self.filled.page]
        return self.rng.choice([page, saved(page), moved, *self.rng.sample(others, 4)])
