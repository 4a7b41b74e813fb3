"""A target that has changed, and the controls that it cannot have become, whatever a model says."""

import re
from dataclasses import dataclass

from vlagent.agent.flows import labels
from vlagent.core import Element, Observation
from vlagent.errors import Stop
from vlagent.guard.words import words_of

_PRESSED = ("button", "link", "clickable", "tab", "menuitem", "option", "image")
_FILLING = ("type", "select", "check", "uncheck", "upload")
# Labels that differ in these are close in meaning, and still different things.
_CONTRASTS = [
    [set(side.split()) for side in sides.split("|")]
    for sides in (
        "first given|middle|last family surname",
        "billing|shipping delivery",
        "home personal private|work business office",
        "start begin from|end until",
        "old current previous|new next",
        "net|gross",
        "min minimum|max maximum",
        "import upload|export download",
        "buy|sell",
        "debit|credit",
        "enable activate on|disable deactivate off",
    )
]
# A label that gains or loses one of these groups does something else.
_TURNS = [
    set(words.split())
    for words in (
        "delete remove erase trash discard destroy clear empty reset",
        "cancel reject decline deny refuse withdraw revoke undo void",
        "not no never don without unsubscribe unpublish",
        "draft later preview",
        "all every",
    )
]


@dataclass(frozen=True)
class Wanted:
    """`kind` is a step's, such as click or type. All after `label` may be left out."""

    kind: str
    label: str
    within: str = ""  # words that its row or section must have
    role: str = ""  # these three as they were
    context: str = ""
    field: str = ""
    option: str = ""  # that its list must have
    others: tuple["Wanted", ...] = ()  # the targets of other steps, which it must not be taken for


def candidates(wanted: Wanted, page: Observation) -> list[Element]:
    taken = {labels.bare(other.label) for other in wanted.others if is_rival(other, wanted)}
    controls = [element for element in page.elements if _can_be_used(element, wanted)]
    controls += labels.printed(page) if wanted.kind == "read" else []
    return [
        element
        for element in labels.inside(_with_its_field(wanted, controls, page), wanted.within, page)
        if labels.bare(name := labels.label_of(element)) not in taken and not contradicts(wanted, name)
    ]


def is_rival(other: Wanted, wanted: Wanted) -> bool:
    return other.kind.removeprefix("un") == wanted.kind.removeprefix("un")


def contradicts(wanted: Wanted, new: str) -> bool:
    """ "Line 2" is not "Line 1", nor "Middle name" "Last name", nor "Cancel order" "Place order"."""
    # In "Invoice no." the word means a number.
    before, after = (set(re.sub(r"(?<=\w) no$", "", words_of(text)).split()) for text in (wanted.label, new))
    if not set(filter(str.isdecimal, before)) <= after or any(
        f"un{word}" in after for word in before - after
    ):
        return True
    if any(bool(before & words) != bool(after & words) for words in _TURNS):
        return True
    # In the name of a value, any word that gives way to one of these told it from another.
    lost_qualifier = wanted.kind in ("type", "select", "read") and before & after and before - after
    for sides in _CONTRASTS:
        had, has = ({at for at, side in enumerate(sides) if side & words} for words in (before, after))
        if has and not had & has and (had or lost_qualifier):
            return True
    return False


def _can_be_used(element: Element, wanted: Wanted) -> bool:
    if not labels.label_of(element) or {"disabled", "covered"} & set(element.state):
        return False
    if wanted.kind == "select" and wanted.option:
        return labels.bare(wanted.option) in map(labels.bare, element.options)
    if wanted.kind == "type" and wanted.role:
        return labels.fits(element, "type") and (element.role == "password") == (wanted.role == "password")
    if wanted.kind in ("click", "download"):
        return element.role in (_PRESSED if wanted.role in ("", *_PRESSED) else (wanted.role,))
    return labels.fits(element, wanted.kind)


def _with_its_field(wanted: Wanted, controls: list[Element], page: Observation) -> list[Element]:
    """A form that keeps the names of its other fields has lost this one, if none has its name."""
    if not wanted.field:
        return controls
    same = [element for element in controls if element.field == wanted.field]
    others = {other.field for other in wanted.others if other.field and other.kind in _FILLING}
    if not same and wanted.kind in _FILLING and others & {element.field for element in page.elements}:
        raise Stop("failed", f"no field is sent as {wanted.field} any more")
    return same or controls
