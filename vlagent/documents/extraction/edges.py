"""Corrects where a text value begins and ends."""

import re
from dataclasses import replace

from vlagent.documents.extraction.candidates import LEGAL_FORM, Candidate, Span
from vlagent.documents.extraction.fields import Field
from vlagent.documents.extraction.glossary import names
from vlagent.documents.extraction.traits import STREET

_JOINED = re.compile(r"(?<![^\W_])[^\W_]+(?:[-/_][^\W_]+)+")
# Five digits, so that a year or a branch's number stays in the name.
_REGISTRATION = re.compile(r"(?<=[^\s(]) ?\((?=[^()]*[0-9](?:[ .-]?[0-9]){4})[^()]*\)?\.?$")


def whole_code(candidate: Candidate) -> Candidate:
    """A piece of a code with underscores stands for all of it."""
    line, start, end = candidate.spans[0]
    if candidate.kind == "date" or len(candidate.spans) > 1 or "_" not in line.text:
        return candidate
    for code in _JOINED.finditer(line.text):
        if "_" in code[0] and code.start() <= start and end <= code.end() and code.span() != (start, end):
            return Candidate("code", [Span(line, *code.span())])
    return candidate


def names_a_party(field: Field) -> bool:
    return max(names(label, "seller", "buyer") for label in field.labels) > 0.9


def not_an_address(candidate: Candidate) -> Candidate:
    """A name such as "Acme Freight Ltd" can pass for the label of the address under it."""
    text, above = candidate.text, candidate.line.above
    if LEGAL_FORM.search(text) or not (re.search(STREET, text) and any(map(str.isdigit, text))):
        return candidate
    if above and LEGAL_FORM.search(above.text) and ":" not in above.text:
        return Candidate("line", [Span(above, 0, len(above.text))])
    return replace(candidate, doubt="it looks like an address")


def bare_name(candidate: Candidate) -> Candidate:
    """Without the registration number in brackets at its end."""
    *spans, (line, start, end) = candidate.spans
    number = _REGISTRATION.search(candidate.text)
    if not number or len(number[0]) > end - start + 1:
        return candidate
    if (end := end - len(number[0])) > start:
        spans.append(Span(line, start, end))
    return Candidate(candidate.form, spans) if spans else candidate
