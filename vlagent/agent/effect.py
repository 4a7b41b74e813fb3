"""What a step really did, in one line, from the page before and after it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from vlagent.core import Element, Observation

_SWITCHES = {"checked": "unchecked", "expanded": "collapsed", "selected": "unselected"}
_MOST_CHANGES = 3


def describe_effect(before: Observation, after: Observation, notices: Sequence[str] = ()) -> str:
    if after.url != before.url:
        changes = [f"opened {after.url}" + (f' "{shorten(after.title)}"' if after.title else "")]
    else:
        changes = [*_control_changes(before, after), *_text_changes(before, after)]
        changes = changes or list(_lesser_changes(before, after))
    if len(changes) > _MOST_CHANGES:
        changes[_MOST_CHANGES:] = [f"{len(changes) - _MOST_CHANGES} more changed"]
    return " ".join("; ".join([*notices, *changes]).split()) or "nothing changed"


def shorten(text: str, length: int = 60) -> str:
    line = " ".join(text.split())
    return line if len(line) <= length else line[: length - 1] + "…"


def keyed(observation: Observation) -> dict[tuple[object, ...], Element]:
    """Refs last one observation, so a control is known as the nth with its role and name."""
    counts: Counter[tuple[object, ...]] = Counter()
    found: dict[tuple[object, ...], Element] = {}
    for element in observation.elements:
        kind = (element.frame, element.role, element.name)
        counts[kind] += 1
        found[*kind, counts[kind]] = element
    return found


def _pairs(before: Observation, after: Observation) -> list[tuple[Element, Element]]:
    old = keyed(before)
    return [(old[key], element) for key, element in keyed(after).items() if key in old]


def _control_changes(before: Observation, after: Observation) -> Iterator[str]:
    for old, new in _pairs(before, after):
        if new.value != old.value:
            yield f"{new.target()} is now " + (f'"{shorten(new.value)}"' if new.value else "empty")
        for on, off in _SWITCHES.items():
            if (on in new.state) != (on in old.state):
                yield f"{new.target()} is now {on if on in new.state else off}"


def _text_changes(before: Observation, after: Observation) -> Iterator[str]:
    old, new = Counter(before.text.splitlines()), Counter(after.text.splitlines())
    for verb, lines in (("shows", list(new - old)), ("no longer shows", list(old - new))):
        if lines:
            yield f'{verb} "{shorten(" / ".join(lines))}"'
            return


def _lesser_changes(before: Observation, after: Observation) -> Iterator[str]:
    grown = len(after.elements) - len(before.elements)
    if grown:
        yield f"{abs(grown)} {'more' if grown > 0 else 'fewer'} controls"
    elif before.fingerprint != after.fingerprint:
        yield "the page changed"
    elif any(old.box != new.box for old, new in _pairs(before, after)):
        yield "the view moved"
