"""The points that a resumed run can get back to: after each page load and each write.

From there the later steps can be made again, since nothing that they did has left the page.
"""

from contextlib import suppress
from typing import Literal

from playwright.async_api import Error, Page, Response
from pydantic import ValidationError

from vlagent.agent.conditions import Condition, Goal
from vlagent.agent.refill import form_values
from vlagent.agent.session import Session
from vlagent.agent.stops import asks_for_password
from vlagent.browser.state import PageState, capture
from vlagent.core import Record
from vlagent.errors import Stop
from vlagent.guard.home import state_file, write_privately


class Anchor(Record):
    step: int = 0  # how many steps had been taken
    page: PageState = PageState()
    values: dict[str, str] = {}  # of the page's fields, if it had stayed open through a write
    has_password: bool = False


class _File(Record):
    version: Literal[1] = 1
    before_write: Anchor | None = None  # for when the last write turns out not to have been done
    latest: Anchor | None = None
    seen_false: list[str] = []


class Anchors:
    """Kept in a private file until the job is over, because they hold cookies."""

    def __init__(self, session: Session, goal: Goal, on_disk: bool) -> None:
        self._session, self._goal = session, goal
        self._path = state_file("jobs", session.run.id, ".json") if on_disk else None
        self._file = _File()
        self._shown: tuple[Page, Response | None] | None = None
        if self._path and session.run.steps:
            with suppress(OSError, ValidationError):  # with none, the run starts from the start URL
                self._file = _File.model_validate_json(self._path.read_bytes())
        goal.seen_false.update(set(goal.conditions) & set(map(Condition.parse, self._file.seen_false)))

    @property
    def is_outdated(self) -> bool:
        """Whether the cookies that the user gave are newer than the saved ones."""
        options, path = self._session.options, self._path
        if options.storage_state and path and path.exists():
            return options.storage_state.stat().st_mtime > path.stat().st_mtime
        return options.profile is not None

    def rewind(self, number: int) -> Anchor:
        """Forget the anchors from a step on, and give the latest that is left."""
        file = self._file
        while file.latest and file.latest.step >= number:
            file.latest, file.before_write = file.before_write, None
            self._save()
        return file.latest or Anchor(page=PageState(url=self._session.url or ""))

    def pass_over(self) -> None:
        """The page on show was reached from the latest anchor, which still serves."""
        self._shown = self._on_show()

    async def note(self, always: bool = False) -> None:
        if not (self._path and self._session.has_browser):
            return
        session, earlier = self._session, self._file.latest or Anchor()
        writes = [entry for entry in session.run.ledger if entry.has_left and entry.step > earlier.step]
        writes = [entry for entry in writes if entry.method != "DIALOG" and not entry.is_rejected]
        page, document = shown = self._on_show()
        if not (always or writes or shown != self._shown):
            return
        wrote = any(e.target == session.clean(document.url) for e in writes if document and e.method == "GET")
        try:
            state = await capture(page, document, wrote, earlier.page, session.clean)
        except Error:  # the tab has gone; the next step will say so
            return
        if any(entry.is_work for entry in writes):
            self._file.before_write = self._file.latest
        self._file.latest = Anchor(
            step=len(session.run.steps),
            page=state,
            values=form_values(session.observation) if always or shown == self._shown else {},
            has_password=asks_for_password(session.observation),
        )
        self._file.seen_false = [session.clean(str(condition)) for condition in self._goal.seen_false]
        self._shown = shown
        self._save()

    def forget(self) -> None:
        if self._path:
            self._path.unlink(missing_ok=True)

    def _save(self) -> None:
        try:
            if self._path:
                write_privately(self._path, self._file.model_dump_json())
        except OSError as error:
            raise Stop("failed", f"cannot write {self._path}: {error.strerror}") from None

    def _on_show(self) -> tuple[Page, Response | None]:
        browser = self._session.browser
        return browser.page, browser.answers.documents.get(browser.page)
