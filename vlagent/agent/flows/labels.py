"""Finds what a flow's label means on a page. It takes an exact match or none; it never guesses."""

import re
from collections.abc import Callable
from difflib import get_close_matches

from vlagent.agent.conditions import has_words, plain
from vlagent.agent.effect import shorten
from vlagent.core import TEXT_ROLES, Element, Observation

SAME_ROW = "="  # before a `within` that is the whole text of one row
_TICKABLE = ("checkbox", "radio")
_ROLES = {
    "type": TEXT_ROLES,
    "select": ("select",),
    "check": _TICKABLE,
    "uncheck": _TICKABLE,
    "upload": ("file", "button", "clickable"),
    "read": (*TEXT_ROLES, *_TICKABLE, "select", "image"),
}
# Among equal labels, the one that a person would take: the Search button, not the Search box.
_PREFERENCES: tuple[Callable[[Element], bool], ...] = (
    lambda element: "covered" not in element.state,
    lambda element: "disabled" not in element.state,
    lambda element: element.role != "image",
    lambda element: element.role not in TEXT_ROLES,
)


def matches(observation: Observation, kind: str, label: str, within: str = "") -> list[Element]:
    wanted = bare(label)
    found = [e for e in observation.elements if fits(e, kind) and bare(label_of(e)) == wanted]
    return _preferred(inside(found, within, observation))


def like(observation: Observation, pattern: str) -> list[Element]:
    """Every control with a label, in which * is any text."""
    expression = re.compile(".*".join(map(re.escape, plain(pattern).split("*"))))
    return _preferred([e for e in observation.elements if expression.fullmatch(bare(label_of(e)))])


def nth(found: list[Element], which: str) -> list[Element]:
    """`which` counts from 1, or is "last". All of them when it is empty."""
    if which in ("", "last"):
        return found[-1:] if which else found
    return found[int(which) - 1 : int(which)] if which.isdecimal() else []


def label_of(element: Element) -> str:
    return element.name or element.hint


def inside(elements: list[Element], within: str, observation: Observation) -> list[Element]:
    if not within.startswith(SAME_ROW):
        return [element for element in elements if not within or has_words(element.context, within)]
    text = within.removeprefix(SAME_ROW)
    row = [element for element in observation.elements if element.context == text]
    own = [element for element in elements if element.context == text]
    return own or [element for element in elements if any(_share_row(element, other) for other in row)]


def _share_row(one: Element, other: Element) -> bool:
    """A control's context leaves out its own name, so two in one row have different ones."""
    names = set(f"{one.name} {other.name}".split())
    words, others = (set(element.context.split()) - names for element in (one, other))
    is_level = one.frame == other.frame and abs(one.box.centre[1] - other.box.centre[1]) < one.box.height / 2
    return bool(words) and words == others or is_level and one.context[:20] == other.context[:20] != ""


def _preferred(found: list[Element]) -> list[Element]:
    for preferred in _PREFERENCES:
        found = list(filter(preferred, found)) or found
    return found


def printed_values(observation: Observation, label: str, within: str = "") -> list[str]:
    """What the page's text prints after a label: the rest of its line, or else the next line."""
    words = r"\s+".join(map(re.escape, label.rstrip(": ").split()))
    lines = observation.text.splitlines()
    labelled: list[str] = []
    others: list[str] = []
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        match = re.match(rf"\s*{words}(?!\w) *([:|\t]?)(.*)", line, re.IGNORECASE)
        if match and (not within or has_words(line, within.removeprefix(SAME_ROW))):
            rest = match[2].strip(" \t|")
            # "Total: 5" is surer than "Total weight 5".
            (labelled if match[1] or not rest else others).append(rest or following.strip())
    return list(dict.fromkeys(filter(None, labelled or others)))


def printed(observation: Observation) -> list[Element]:
    """The labels that the page's text prints before a value, as if they were controls."""
    found = re.finditer(r"(?m)^ *([^\W\d][^:|\t\n]{0,59}?) *[:|\t].*\S", observation.text)
    return [Element(ref=-1 - at, role="text", name=m[1], context=m[0]) for at, m in enumerate(found)]


def is_there(observation: Observation, kind: str, label: str, within: str = "") -> bool:
    printed = kind == "read" and printed_values(observation, label, within)
    return bool(printed or matches(observation, kind, label, within))


def near_matches(observation: Observation, kind: str, label: str) -> list[Element]:
    named = [element for element in observation.elements if element.name]
    names = {bare(element.name) for element in named}
    close = get_close_matches(bare(label), names, n=5, cutoff=0.6)
    close += sorted(name for name in names - set(close) if has_words(name, bare(label)))
    near = [element for name in close for element in named if bare(element.name) == name]
    return near or [element for element in named if fits(element, kind)]


def listed(elements: list[Element], most: int = 5) -> str:
    shown = [
        f"{element.target()}" + (f' in "{shorten(element.context, 40)}"' if element.context else "")
        for element in elements[:most]
    ]
    return ", ".join(shown) + (f" and {len(elements) - most} more" if len(elements) > most else "")


def fits(element: Element, kind: str) -> bool:
    return kind not in _ROLES or element.role in _ROLES[kind]


def bare(label: str) -> str:
    """Forms decorate a label with a colon, or a star for "required"."""
    return plain(label).strip(":* ") or plain(label)
