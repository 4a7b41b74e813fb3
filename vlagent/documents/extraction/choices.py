"""Values that come from a fixed set: yes or no, a schema's enum, a currency."""

import re
from collections.abc import Iterable

from rapidfuzz import fuzz

from vlagent.documents.extraction.candidates import Candidate, Span
from vlagent.documents.extraction.currencies import CODES
from vlagent.documents.extraction.fields import Field
from vlagent.documents.extraction.glossary import alike, names, squeezed
from vlagent.documents.extraction.lines import Line
from vlagent.documents.extraction.results import Value

BOX = re.compile(r"(?P<ticked>[☑☒✓✔■]|\[[xX]\])|[☐□]|\[ ?\]")
_ANSWERS = {
    **dict.fromkeys(map(squeezed, ["yes", "y", "true", "on", "x", "ja", "oui", "예", "네"]), True),
    **dict.fromkeys(
        map(squeezed, ["no", "n", "false", "off", "nein", "non", "nee", "아니오", "아니요"]), False
    ),
}


def ticked(field: Field, lines: Iterable[Line]) -> Candidate | None:
    """The answer that a tick box gives: one beside the field's name, or a ticked one among its choices."""
    for line in lines:
        boxes = list(BOX.finditer(line.text))
        for box, following in zip(boxes, [*boxes[1:], None], strict=False):
            end = following.start() if following else len(line.text)
            after = line.text[box.end() : end].strip()
            caption = after or (line.right.text if line.right else "")
            first = line
            while first.left and (BOX.search(first.left.text) or squeezed(first.left.text) in _ANSWERS):
                first = first.left
            question = BOX.split(first.text)[0].strip() or (first.left.text if first.left else "")
            value: object = None
            alone = _named(field, caption) or (_named(field, question) and squeezed(caption) not in _ANSWERS)
            if field.kind == "boolean" and alone:
                value = bool(box["ticked"])
            elif box["ticked"] and caption and (_named(field, question) or _option(field, caption)):
                value = caption
            if value is not None:
                found = Candidate("piece", [Span(line, box.start(), len(line.text[:end].rstrip()))])
                found.value = value
                return found
    return None


def conform(field: Field, value: Value) -> None:
    """Turn printed words into the value that the field asks for."""
    text = value.value
    if not isinstance(text, str):
        return
    if field.kind == "boolean":
        value.value = _ANSWERS.get(squeezed(text))
        value.doubt("" if value.value is not None else f'"{text}" is neither yes nor no')
    elif field.options:
        value.value = _option(field, text) or _option(field, CODES.get(text, ""))
        value.doubt("" if value.value else f'"{text}" is not one of the choices')
    elif names(field.label, "currency") > 0.9 and text != "$":  # many countries have a dollar
        value.value = CODES.get(text, text)


def _named(field: Field, text: str) -> bool:
    return any(alike(label, text) > 0.7 for label in field.labels)


def _option(field: Field, text: str) -> str | None:
    def likeness(option: str) -> float:
        return fuzz.ratio(squeezed(option) or option, squeezed(text) or text)

    inside = [option for option in field.options if re.search(rf"(?i)\b{re.escape(option)}\b", text)]
    best = max(field.options, key=likeness, default=None)
    return best if best and likeness(best) >= 85 else inside[0] if len(inside) == 1 else None
