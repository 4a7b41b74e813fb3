"""Every stretch of a page's text that could be a field's value, with the words that could be its label."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from vlagent.documents.evidence import Box, around
from vlagent.documents.extraction.currencies import CURRENCY
from vlagent.documents.extraction.dates import dates_in
from vlagent.documents.extraction.glossary import concepts, squeezed, wording
from vlagent.documents.extraction.habits import Habits
from vlagent.documents.extraction.lines import Line
from vlagent.documents.extraction.numbers import LEDGER_SIDE, numbers_in

FORMS = ("number", "date", "line", "after colon", "head", "tail", "piece", "code", "names", "block", "row")
LEGAL_FORM = re.compile(
    r"(?i)(?<![a-z])(?:ltd|limited|inc|llc|llp|plc|corp|corporation|company|co|gmbh|ag|kg|ohg|ug|e\.k|s\.?a\.?r\.?l"
    r"|s\.?a\.?s?|eurl|b\.?v|n\.?v|v\.?o\.?f|s/b|berhad|enterprises?|trading|group)(?![a-z])\.?|bhd\.?|\(주\)|㈜|주식회사"
)
_COLON = re.compile(r"(?:(?<![0-9])[:：](?!//)|[:：](?![0-9/])|#|[._…]{3,})[\s:#]*")
_SEPARATOR = re.compile(r"\s[|•·–—/-]\s|\s?[|•·]\s?|[,;]\s")
_CODE = re.compile(r"[^\s:#,;()]*(?:[0-9@]|www\.)[^\s,;()]*(?<![.:])")
_SPACED_CODE = re.compile(
    r"(?<![\w-])(?:[A-Z]{2,3} ?)?[+(]*[0-9][0-9A-Z()/.-]*(?: (?:[0-9(][0-9A-Z()/.-]*|[A-Z]{2,4}\b))+"
)
_CAPITALISED = r"(?:(?:[A-Z]|Mrs?|Ms|Dr|Prof|St)\.|[A-ZÀ-Þ][\w'’&-]*)"
_NAMES = re.compile(rf"\b{_CAPITALISED}(?: (?:(?:&|and|of|de|van|der|den|von|la|du) )*{_CAPITALISED})*")
_STATED = re.compile(
    r"(?:\b(?:is|are|was|ist|lautet|est)|[은는]) ([^,;]+?)(?= ?입니다|[.,;](?: |$)|$)|\(([^()]+)\)"
)
_MAX_BLOCK = 5
_MAX_LINE = 400  # characters; what follows is ignored


class Span(NamedTuple):
    line: Line
    start: int
    end: int


class Labels(NamedTuple):
    """The words around a value."""

    before: str
    further: str  # what stands before `before`
    above: str
    heading: str  # of the block or column
    after: str
    below: str
    own: str


@dataclass(eq=False)
class Candidate:
    form: str
    spans: list[Span]
    value: Any = None
    doubt: str = ""
    text: str = field(init=False)

    def __post_init__(self) -> None:
        self.line, self.start, self.end = self.spans[0]
        self.text = " ".join(line.text[start:end] for line, start, end in self.spans)
        self.kind = self.form if self.form in ("number", "date") else "text"
        if self.kind == "text":
            self.value = self.text

    @property
    def key(self) -> Any:
        """Equal for candidates that say the same."""
        return squeezed(self.text) or self.text if self.kind == "text" else self.value

    @property
    def exact(self) -> bool:
        """Whether every character matters, as in a number, date or code."""
        digits = sum(map(str.isdigit, self.text))
        return self.kind != "text" or digits > (0.5 * len(self.text) if " " in self.text else 0)

    @property
    def box(self) -> Box:
        return around(line.part(start, end)[0] for line, start, end in self.spans)

    @property
    def score(self) -> float:
        return min(line.part(start, end)[1] for line, start, end in self.spans)

    @property
    def label_line(self) -> Line | None:
        """The nearest line in its row that has words before it."""
        line = self.line if _worded(self.line.text[: self.start]) else self.line.left
        while line and not _worded(line.text):
            line = line.left
        return line

    @property
    def upper_line(self) -> Line | None:
        """For a number or date, the first words up its column."""
        line = self.line.above
        while line and self.kind != "text" and not _worded(line.text):
            line = line.above
        return line

    @property
    def labels(self) -> Labels:
        line, (last, _, end), upper = self.label_line, self.spans[-1], self.upper_line
        lead = (line.text[: self.start] if line is self.line else line.text) if line else ""
        before = _last_words(lead)
        if line and line.left:
            lead = f"{line.left.text} {lead}"
        elif self.line.above and len(self.line.above.text) > 50:  # a sentence runs on
            lead = f"{self.line.above.text} {lead}"
        further = " ".join(lead.split()[-14 : -len(before.split()) or None])
        rest = last.text[end:] if last.text[end:].strip() or not last.right else last.right.text
        return Labels(
            before,
            further,
            _short(upper),
            _short(_heading(line or upper)),
            " ".join(rest.split()[:4]),
            _short(last.below if last.below and last.gap_to(last.below) < 2 else None),
            self.text if self.form in ("line", "after colon", "names") and len(self.text) < 50 else "",
        )


def candidates_in(line: Line, habits: Habits) -> list[Candidate]:
    found = {(c.start, c.end): c for c in typed_in(line, habits)}
    text = line.text[:_MAX_LINE]
    for form, start, end in _stretches(text):
        stretch = text[start:end]
        start += len(stretch) - len(stretch.lstrip(" :：#,;|*"))
        end -= len(stretch) - len(stretch.rstrip(" :：,;|*"))
        if form == "head" and stretch.count("(") != stretch.count(")"):
            continue
        if (start, end) not in found and (squeezed(text[start:end]) or CURRENCY.fullmatch(text[start:end])):
            found[start, end] = Candidate(form, [Span(line, start, end)])
    opening = [c for c in found.values() if c.form in ("line", "after colon") and c.end >= len(text) - 1]
    return [*found.values(), *(longer for c in opening for longer in _continued(c))]


def typed_in(line: Line, habits: Habits) -> Iterator[Candidate]:
    """The dates, and the numbers that are not part of one."""
    text = line.text[:_MAX_LINE]
    for found in dates_in(text):
        day, doubt = found.read(habits.order)
        yield Candidate("date", [Span(line, found.start, found.end)], day.isoformat(), doubt)
        text = text[: found.start] + " " * (found.end - found.start) + text[found.end :]
    if line.phrases[0].score < 1 and (smudged := re.fullmatch(r"([0-9]{1,5})[-·]([0-9]{2})", text)):
        yield Candidate(
            "number",
            [Span(line, 0, len(text))],
            float(smudged.expand(r"\1.\2")),
            "the decimal mark is unclear",
        )
        return
    if line.right and LEDGER_SIDE.fullmatch(line.right.text):  # in a column of its own
        text += f" {line.right.text}"
    for number in numbers_in(text, habits.decimal):
        value = int(number.value) if number.value.is_integer() and not number.decimal else number.value
        yield Candidate("number", [Span(line, number.start, number.end)], value, number.doubt)


def _stretches(text: str) -> Iterator[tuple[str, int, int]]:
    yield "line", 0, len(text)
    colons = list(_COLON.finditer(text))
    spaces = [match.start() for match in re.finditer(r"\s+", text)]
    for colon, following in zip(colons, [*colons[1:], None], strict=False):
        yield "after colon", colon.end(), len(text)
        if following:  # the value ends where the next label begins
            for space in [s for s in spaces if colon.end() < s < following.start()][-3:]:
                yield "piece", colon.end(), space
    for pattern in (_CODE, _SPACED_CODE, CURRENCY):
        yield from (("code", *match.span()) for match in pattern.finditer(text))
    for match in re.finditer(r"\s*\(|\s\S*[0-9]{4}", text):
        yield "head", 0, match.start()
    for match in LEGAL_FORM.finditer(text):
        yield "head", 0, match.end()
    separators = [match.span() for match in _SEPARATOR.finditer(text)][:8]
    starts = [colons[0].end() if colons else 0, *(end for _, end in separators)]
    for index, start in enumerate(starts):
        for end in [*(start for start, _ in separators[index : index + 2]), len(text)]:
            yield "piece", start, end
    if len(spaces) < 7 and not colons:
        yield from (("tail", space, len(text)) for space in spaces[:3])
    if len(spaces) > 3:
        yield from (("names", *match.span()) for match in _NAMES.finditer(text))
        yield from (("piece", *match.span(match.lastindex or 0)) for match in _STATED.finditer(text))


def _continued(first: Candidate) -> Iterator[Candidate]:
    """With the lines under it, as in an address, or with the next in its row."""
    line = first.line
    spans = [Span(line, first.start, len(line.text))]
    if line.right and line.right.box[0] - line.box[2] < 4 * line.size:
        yield Candidate("row", [*spans, Span(line.right, 0, len(line.right.text))])
    while len(spans) < _MAX_BLOCK and line.below and line.gap_to(line.below) < 1.8 and len(line.text) < 90:
        line = line.below
        spans = [*spans, Span(line, 0, len(line.text))]
        while line.right and line.right.box[0] - line.box[2] < 2.5 * line.size:
            line = line.right
            spans.append(Span(line, 0, len(line.text)))
        yield Candidate("block", spans)
        line = next(span.line for span in spans if span.line.row == line.row)


def _worded(text: str) -> bool:
    words = wording(text)
    return len(words) > 1 or words >= "\u2e80"


def _last_words(lead: str) -> str:
    """The label that ends a text: `Date: 3.4.24 Time:` ends with `Time`."""
    parts = re.split(r"(?:[:|•·;]|[0-9]{2}[.,]?|[a-z]{5}[.,])\s+(?=[^\W\d])", lead)
    while len(parts) > 1 and not _worded(parts[-1]):
        parts[-2:] = [" ".join(parts[-2:])]
    return " ".join(parts[-1].split()[-6:])


def _heading(line: Line | None) -> Line | None:
    """The nearest line above that reads like a label, or else the top of the block."""
    start = line
    for _ in range(6):
        if not line or not line.above or line.above.gap_to(line) > 2.5:
            break
        line = line.above
        label = not line.text[-1].isdigit() and (line.text.endswith(":") or concepts(line.text).max() > 0.8)
        if label and (not line.right or line.right.box[0] - line.box[2] > 12 * line.size):
            break
    return None if line is start else line


def _short(line: Line | None) -> str:
    return " ".join(line.text.split()[:7]) if line else ""
