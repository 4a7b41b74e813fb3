"""Finds the row of a page that heads a wanted table, and the column that each piece of text is in."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from vlagent.documents.extraction.candidates import Span
from vlagent.documents.extraction.currencies import CURRENCY
from vlagent.documents.extraction.fields import Field
from vlagent.documents.extraction.glossary import alike, concepts, wording
from vlagent.documents.extraction.lines import Line
from vlagent.documents.extraction.sheet import Meanings

_MATCH = 0.45


@dataclass
class Header:
    titles: list[str]
    extents: list[tuple[float, float]]  # left and right
    columns: dict[Field, int]  # the position of each wanted column that it has
    strength: float
    row: int  # its last

    def cells(self, row: list[Line]) -> dict[int, list[Span]]:
        found: dict[int, list[Span]] = {}
        for line in row:
            for span in self._pieces(line):
                spans = found.setdefault(self._position(span), [])
                if spans and spans[-1].line is line:
                    span = span._replace(start=spans.pop().start)
                spans.append(span)
        return found

    def _pieces(self, line: Line) -> Iterator[Span]:
        """Narrow columns run together, so numbers at the ends of a line that crosses columns are cut off."""
        if len(self._crossed(line.box[0], line.box[2])) < 2:
            yield Span(line, 0, len(line.text))
            return
        words = [Span(line, *match.span()) for match in re.finditer(r"\S+", line.text)]
        worded = [word for word in words if wording(line.text[word.start : word.end])]
        start, end = (worded[0].start, worded[-1].end) if worded else (0, 0)
        yield from (word for word in words if word.end <= start)
        if worded:
            yield Span(line, start, end)
        yield from (word for word in words if word.start >= end)

    def _position(self, span: Span) -> int:
        left, _, right, _ = span.line.part(span.start, span.end)[0]
        crossed = self._crossed(left, right)
        if len(wording(span.line.text[span.start : span.end])) > 3 and crossed:
            return crossed[0]  # words run on to the right
        return int(np.argmax([min(right, b) - max(left, a) for a, b in self.extents]))

    def _crossed(self, left: float, right: float) -> list[int]:
        return [at for at, (a, b) in enumerate(self.extents) if a < right and left < b]


def find_header(rows: list[list[Line]], columns: Sequence[Field], meanings: Meanings | None) -> Header | None:
    headers = [
        header for number in range(len(rows) - 1) if (header := _header(rows, number, columns, meanings))
    ]
    enough = [header for header in headers if len(header.columns) >= min(2, len(columns))]
    return max(enough, key=lambda header: round(header.strength, 1), default=None)


def _header(
    rows: list[list[Line]], number: int, columns: Sequence[Field], meanings: Meanings | None
) -> Header | None:
    if not _could_head(rows[number]):
        return None
    titles = [line.text for line in rows[number]]
    extents = [(line.box[0], line.box[2]) for line in rows[number]]
    header = Header(titles, extents, {}, 0, number)
    following = rows[number + 1]
    wraps = rows[number][0].gap_to(following[0]) < 0.8 and not any(
        re.search(r"\d", line.text) for line in following
    )
    if wraps and following[0].box[0] > extents[0][1] and any(column.kind == "number" for column in columns):
        for at, spans in header.cells(following).items():
            titles[at] += " " + " ".join(span.line.text for span in spans)
        header.row += 1
    match = np.array([[_likeness(column, title) for title in titles] for column in columns])
    if meanings:
        meaning = (
            meanings([wording(column.label) for column in columns]) @ meanings(list(map(wording, titles))).T
        )
        match = np.maximum(match, 0.85 * meaning)
    while match.max() >= _MATCH:
        column, at = divmod(int(match.argmax()), len(titles))
        header.columns[columns[column]] = at
        header.strength += match.max()
        match[column], match[:, at] = 0, 0
    return header


def _could_head(row: list[Line]) -> bool:
    plain = [line for line in row if not re.search(r"\d[.,/-]?\d\d|:\s*\S", CURRENCY.sub("", line.text))]
    return (
        len(row) >= 2 and len(plain) > 0.7 * len(row) and sum(bool(wording(line.text)) for line in row) >= 2
    )


def _likeness(column: Field, title: str) -> float:
    return max(
        max(alike(label, title), 0.95 * float((concepts(label) * concepts(title)).max()))
        for label in column.labels
    )
