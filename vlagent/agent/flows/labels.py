"""Finds what a flow's label means on a page. It takes an exact match or none; it never guesses."""

import re
from collections.abc import Callable
from difflib import get_close_matches

from vlagent.agent.conditions import has_words, plain
from vlagent.agent.effect import shorten
from vlagent.core import TEXT_ROLES, Element, Observation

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
    found = [
        element
        for element in observation.elements
        if _fits(element, kind)
        and _bare(element.name) == _bare(label)
        and (not within or has_words(element.context, within))
    ]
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
        if match and (not within or has_words(line, within)):
            rest = match[2].strip(" \t|")
            # "Total: 5" is surer than "Total weight 5".
            (labelled if match[1] or not rest else others).append(rest or following.strip())
    return list(dict.fromkeys(filter(None, labelled or others)))


def is_there(observation: Observation, kind: str, label: str, within: str = "") -> bool:
    printed = kind == "read" and printed_values(observation, label, within)
    return bool(printed or matches(observation, kind, label, within))


def near_matches(observation: Observation, kind: str, label: str) -> list[Element]:
    named = [element for element in observation.elements if element.name]
    names = {_bare(element.name) for element in named}
    close = get_close_matches(_bare(label), names, n=5, cutoff=0.6)
    close += sorted(name for name in names - set(close) if has_words(name, _bare(label)))
    near = [element for name in close for element in named if _bare(element.name) == name]
    return near or [element for element in named if _fits(element, kind)]


def listed(elements: list[Element], most: int = 5) -> str:
    shown = [
        f"{element.target()}" + (f' in "{shorten(element.context, 40)}"' if element.context else "")
        for element in elements[:most]
    ]
    return ", ".join(shown) + (f" and {len(elements) - most} more" if len(elements) > most else "")


def _fits(element: Element, kind: str) -> bool:
    return kind not in _ROLES or element.role in _ROLES[kind]


def _bare(label: str) -> str:
    """Forms decorate a label with a colon, or a star for "required"."""
    return plain(label).strip(":* ") or plain(label)
