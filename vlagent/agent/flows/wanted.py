"""A target that has changed, and the controls that it cannot have become, whatever a model says."""

import re
from dataclasses import dataclass

from vlagent.agent.flows import labels
from vlagent.agent.flows.wording import contradicts
from vlagent.core import Element, Observation
from vlagent.errors import Stop

_PRESSED = ("button", "link", "clickable", "tab", "menuitem", "option", "image")
_FILLING = ("type", "select", "check", "uncheck", "upload")


@dataclass(frozen=True)
class Wanted:
    """`kind` is a step's, such as click or type. All after `label` may be left out."""

    kind: str
    label: str
    within: str = ""  # words that its row or section must have
    role: str = ""  # these three as they were
    context: str = ""
    field: str = ""  # * is a part that varies
    option: str = ""  # that its list must have
    others: tuple["Wanted", ...] = ()  # the targets of other steps, which it must not be taken for
    earlier: Observation | None = None  # its page, when it still had its label


def by_field(wanted: Wanted, page: Observation) -> Element | None:
    """The one control that sends or opens just what the old one did."""
    if not _field_tells(wanted, page) or _is_elsewhere(wanted, page):
        return None
    same = [element for element in _usable(wanted, page) if _has_field(element, wanted)]
    same = labels.inside(same, wanted.within, page)
    if len(same) != 1 or labels.bare(name := labels.label_of(same[0])) in _taken(wanted):
        return None
    return None if contradicts(wanted.label, name) else same[0]


def candidates(wanted: Wanted, page: Observation) -> list[Element]:
    if _is_elsewhere(wanted, page):
        raise Stop("failed", "other rows still have that label")
    controls, taken = labels.inside(_usable(wanted, page), wanted.within, page), _taken(wanted)
    same = [element for element in controls if _has_field(element, wanted)]
    if not same and _was_removed(wanted, page):
        raise Stop("failed", f"nothing is sent as {wanted.field} any more")
    kept = _kept_fields(wanted, page)
    return [
        element
        for element in (same if same and not _is_numbered(wanted.field) else controls)
        if element.field not in kept
        and labels.bare(name := labels.label_of(element)) not in taken
        and may_become(wanted, wanted.label, name)
    ]


def lost_labels(wanted: Wanted, page: Observation) -> list[str]:
    """The other labels that have gone too, and so may be what a new one was."""
    if wanted.earlier is None:
        names = [other.label for other in wanted.others if _is_rival(other, wanted)]
    else:
        kept = _kept_fields(wanted, page)
        names = [labels.label_of(e) for e in _usable(wanted, wanted.earlier) if e.field not in kept]
    known = {labels.bare(labels.label_of(element)) for element in _controls(wanted, page)}
    return [name for name in dict.fromkeys(names) if labels.bare(name) not in {*known, _own(wanted)}]


def may_become(wanted: Wanted, old: str, new: str) -> bool:
    return not contradicts(old, new, of_value=wanted.kind in ("type", "select", "read"))


def keeps_its_looks(wanted: Wanted, new: Element, page: Observation) -> bool:
    """It has the old one's options or placeholder, which no other control had or has."""

    def alike(shown: Observation) -> list[Element]:
        return [e for e in shown.elements if (e.role, e.options, e.hint) == (new.role, new.options, new.hint)]

    if wanted.earlier is None or wanted.kind not in _FILLING or not (len(new.options) > 2 or new.hint):
        return False
    return len(alike(page)) == 1 and [labels.bare(e.name) for e in alike(wanted.earlier)] == [_own(wanted)]


def _is_elsewhere(wanted: Wanted, page: Observation) -> bool:
    """Then it was not renamed, and this row has something else in its place."""
    return bool(wanted.within) and labels.is_there(page, wanted.kind, wanted.label)


def _own(wanted: Wanted) -> str:
    return labels.bare(wanted.label)


def _is_rival(other: Wanted, wanted: Wanted) -> bool:
    return other.kind.removeprefix("un") == wanted.kind.removeprefix("un")


def _taken(wanted: Wanted) -> set[str]:
    """The labels of other steps, and those that stood beside the old one."""
    names = [other.label for other in wanted.others if _is_rival(other, wanted)]
    beside = _controls(wanted, wanted.earlier) if wanted.earlier else []
    names += [labels.label_of(element) for element in beside if _is_its_kind(element, wanted)]
    return set(map(labels.bare, names))


def _controls(wanted: Wanted, page: Observation) -> list[Element]:
    return [*page.elements, *(labels.printed(page) if wanted.kind == "read" else [])]


def _usable(wanted: Wanted, page: Observation) -> list[Element]:
    return [
        element
        for element in _controls(wanted, page)
        if labels.label_of(element)
        and not {"disabled", "covered"} & set(element.state)
        and _is_its_kind(element, wanted)
    ]


def _is_its_kind(element: Element, wanted: Wanted) -> bool:
    if wanted.kind == "select" and wanted.option:
        return labels.bare(wanted.option) in map(labels.bare, element.options)
    if wanted.kind == "type" and wanted.role:
        return labels.fits(element, "type") and (element.role == "password") == (wanted.role == "password")
    if wanted.kind in ("click", "download"):
        return element.role in (_PRESSED if wanted.role in ("", *_PRESSED) else (wanted.role,))
    return element.role == "text" or labels.fits(element, wanted.kind)


def _has_field(element: Element, wanted: Wanted) -> bool:
    """A row's controls carry its number. A name alone means any of the buttons that share it."""
    pattern = "[^/&]*".join(map(re.escape, wanted.field.split("*")))
    pattern = re.sub(r"\d+", r"\\d+", pattern) if wanted.within else pattern
    return bool(wanted.field and re.fullmatch(rf"{pattern}(=.*)?", element.field))


def _field_tells(wanted: Wanted, page: Observation) -> bool:
    if not wanted.field or any(e.field.startswith(f"{wanted.field}=") for e in page.elements):
        return False
    if wanted.within:  # a row's buttons may all send its id, and change with its state
        return wanted.kind != "click"
    if not _is_numbered(wanted.field):
        return "*" not in wanted.field
    return wanted.earlier is not None and _numbered(wanted.earlier) == _numbered(page)


def _is_numbered(field: str) -> bool:
    """Names such as q1 and q2 shift when a control comes or goes."""
    return not field.startswith("/") and any(map(str.isdecimal, field))


def _numbered(page: Observation) -> set[str]:
    return {element.field for element in page.elements if _is_numbered(element.field)}


def _kept_fields(wanted: Wanted, page: Observation) -> set[str]:
    """Of other controls, which are thereby known under any label."""
    before = (
        {e.field for e in wanted.earlier.elements if not _has_field(e, wanted)} if wanted.earlier else set()
    )
    return {e.field for e in page.elements if e.field in before and e.field and not _is_numbered(e.field)}


def _was_removed(wanted: Wanted, page: Observation) -> bool:
    """A form that keeps the names of its other controls has lost this one, if none has its name."""
    name, _, value = wanted.field.partition("=")
    if not name or name.startswith("/"):
        return False
    if wanted.kind not in _FILLING:  # a button whose value is its label changes both at once
        has_siblings = any(element.field.startswith(f"{name}=") for element in page.elements)
        return has_siblings and labels.bare(value) not in ("", _own(wanted))
    others = {other.field for other in wanted.others if other.kind in _FILLING}
    others |= (
        {e.field for e in wanted.earlier.elements if e.role not in _PRESSED} if wanted.earlier else set()
    )
    return any(element.field in others for element in page.elements if element.field)
