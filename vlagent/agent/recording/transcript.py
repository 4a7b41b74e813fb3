"""Turns a person's deeds into calls, each with the observation from just before it."""

import re
from dataclasses import dataclass

from playwright.async_api import Page

from vlagent.browser.perceive import element_under
from vlagent.browser.watching.browser import Heard, PersonsBrowser
from vlagent.browser.watching.deeds import Deed
from vlagent.browser.watching.glances import Sight, sight_of
from vlagent.core import TEXT_ROLES, Call, Element, Observation, Target
from vlagent.guard.secrets import Secrets
from vlagent.guard.words import words_of

_ARGUMENTS = {"type": "text", "select": "option", "upload": "path", "press": "key", "goto": "url"}


@dataclass
class Move:
    """A call that later deeds may still change: a click on a field becomes the typing into it."""

    call: Call
    sight: Sight
    deed: Deed  # the latest
    began: float
    is_withdrawn: bool = False  # the person said no to the dialog that it raised


class Transcript:
    def __init__(self, browser: PersonsBrowser, secrets: Secrets) -> None:
        self._browser, self._secrets = browser, secrets
        self._page: Page = browser.page  # the tab that a replay would be in
        self._earlier_page = self._page  # the one before the last tab opened
        self._secret_names: dict[tuple[str, str], str] = {}  # by the field's origin and label
        self.last: Move | None = None

    def take(self, heard: Heard) -> list[Move]:
        """The moves that this deed begins. With none, it may have changed the last one."""
        deed, last = heard.deed, self.last
        if deed.kind == "tab":
            self._earlier_page, self._page = self._page, heard.page
        if deed.kind in ("", "tab"):
            return []
        if deed.sight is None and deed.kind not in ("goto", "back"):
            if last:
                _amend(last, deed)
            return []
        self.hide_secret()
        self.last = None  # even if this deed cannot be read, no later one may change the last
        sight = self._sight(heard, deed.sight)
        if deed.left.startswith("http") and deed.left != sight.observation.url:
            sight = Sight(Observation(url=deed.left))  # the person left before a glance had seen it
        if deed.moved and (meant := self._sight(heard, deed.moved).control):
            sight.control = next(iter(sight.observation.elements[meant.ref :]), None)
        moves = [*self._switch(heard, sight), *self._lead_up(heard, sight, last)]
        call = _call(deed, sight)
        if call.tool == "goto" and not sight.observation.url.startswith("http"):
            call.tool, sight = "new_tab", Sight(self.now(self._earlier_page, deed.time))
        self.last = Move(call, sight, deed, deed.time)
        return [*moves, self.last]

    def hide_secret(self) -> None:
        """Once the typing of a secret is over, its name takes its place everywhere."""
        move = self.last
        if not (move and move.call.tool == "type" and move.deed.secret and (value := move.deed.text)):
            return
        secrets, field = self._secrets, (move.deed.origin, move.call.target.name if move.call.target else "")
        same = next((name for name, known in secrets.values.items() if known == value), None)
        name = same or self._secret_names.get(field) or self._new_name(field[1], move.deed.secret)
        self._secret_names[field] = name
        # One box of a split code: masking a single digit would blot out every page.
        secrets.add(name, value if len(value) > 1 else f"{{{name}}}", move.deed.origin)
        move.call.arguments["text"] = f"{{{name}}}"

    def now(self, page: Page, time: float) -> Observation:
        return self._sight(self._browser.moment(page, Deed(kind="", time=time)), None).observation

    def _new_name(self, label: str, kind: str) -> str:
        words = words_of(label).upper().split()
        is_plain = 0 < len(words) <= 3 and re.fullmatch(r"[A-Z][A-Z0-9]*", "".join(words))
        name = "TOTP" if kind == "code" else "_".join(words) if is_plain else "PASSWORD"
        return name if name not in self._secrets.values else f"S{len(self._secrets.values) + 1}_{name}"

    def _sight(self, heard: Heard, report: str | None, glance: int = -1) -> Sight:
        return sight_of(heard.page, heard.glances[glance], report, heard.tabs, self._secrets)

    def _switch(self, heard: Heard, sight: Sight) -> list[Move]:
        left, self._page, page = self._page, heard.page, sight.observation
        if left is heard.page:
            return []
        titles = [tab.title for tab in page.tabs]
        number = next(at for at, tab in enumerate(page.tabs, 1) if tab.active)
        tab = page.title if page.title and titles.count(page.title) == 1 else str(number)
        before = Sight(self.now(left, heard.deed.time))
        return [Move(Call(tool="switch_tab", arguments={"tab": tab}), before, heard.deed, heard.deed.time)]

    def _lead_up(self, heard: Heard, sight: Sight, last: Move | None) -> list[Move]:
        """What the deed needs and was no deed itself: a hover that opened its menu, or Tab to its field."""
        deed, control = heard.deed, sight.control
        was_there = control and last and last.sight.control and _is_same(last.sight.control, control)
        if control and deed.kind == "press" and control.role in TEXT_ROLES and not was_there:
            return [Move(Call(tool="click", target=control.target()), sight, deed, deed.time)]
        if control and deed.opener and (opener := self._sight(heard, deed.opener).control):
            for at in reversed(range(len(heard.glances))):
                closed = self._sight(heard, None, at)
                elements = closed.observation.elements
                closed.control = next((each for each in elements if _is_same(each, opener)), None)
                if closed.control and not any(_is_same(each, control) for each in elements):
                    return [Move(Call(tool="hover", target=closed.control.target()), closed, deed, deed.time)]
        return []


def _is_same(one: Element, other: Element) -> bool:
    return (one.role, one.name, one.frame) == (other.role, other.name, other.frame)


def _call(deed: Deed, sight: Sight) -> Call:
    target = sight.control.target() if sight.control else Target(point=_on_screen(deed, sight))
    if deed.kind == "click":
        if target.role == "image":  # a picture has many places
            target.point = _on_screen(deed, sight)
        return Call(tool="click", target=target, arguments={"how": deed.text} if deed.text else {})
    arguments = {_ARGUMENTS[deed.kind]: deed.text} if deed.kind in _ARGUMENTS else {}
    return Call(
        tool=deed.kind, target=None if deed.kind in ("press", "goto", "back") else target, arguments=arguments
    )


def _amend(move: Move, deed: Deed) -> None:
    call, control = move.call, move.sight.control
    if deed.kind in ("type", "select", "upload"):
        move.call, move.deed = _call(deed, move.sight), deed
    elif deed.kind == "dismissed":
        move.is_withdrawn = call.tool in ("click", "press")
    elif call.tool != "click" or not control:
        return
    elif deed.kind == "double":
        # Some people click everything twice; a replay must not send a form twice for that.
        if control.role == "clickable" or control.role == "button" and "submit" not in control.state:
            call.arguments["how"] = "double"
    elif deed.kind == "drop" and "draggable" in control.state and (point := _on_screen(deed, move.sight)):
        others = [element for element in move.sight.observation.elements if element is not control]
        if place := element_under(point, others):
            move.call = Call(tool="drag", target=call.target, arguments={"to": place.target().model_dump()})


def _on_screen(deed: Deed, sight: Sight) -> tuple[float, float] | None:
    return sight.view.box([*deed.point, 0, 0])[:2] if deed.point and sight.view else None
