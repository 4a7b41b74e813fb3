"""A page's text as lines that know their neighbours."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise

from vlagent.documents import layout
from vlagent.documents.evidence import Box, around
from vlagent.documents.ocr import Phrase

_JOIN_GAP = 1.3  # in letter heights: OCR splits typewriter text at every space
_REACH = 15  # how many rows up a neighbour may be


@dataclass(eq=False)
class Line:
    """Words that stand together."""

    phrases: list[Phrase]
    page: int
    row: int
    left: "Line | None" = field(default=None, repr=False)
    right: "Line | None" = field(default=None, repr=False)
    above: "Line | None" = field(default=None, repr=False)
    below: "Line | None" = field(default=None, repr=False)

    def __post_init__(self) -> None:
        self.text = " ".join(phrase.text for phrase in self.phrases)
        self.box = around(phrase.box for phrase in self.phrases)
        self.size = max(1.0, max(self.phrases, key=lambda phrase: len(phrase.text)).size)

    def gap_to(self, lower: "Line") -> float:
        """In letter heights."""
        return (lower.box[1] - self.box[3]) / min(self.size, lower.size)

    def misalignment(self, other: "Line") -> float:
        """How far the left edges, right edges or middles are apart, in letter heights."""
        left, right = self.box[0] - other.box[0], self.box[2] - other.box[2]
        return min(abs(left), abs(right), abs(left + right) / 2) / self.size

    def part(self, start: int, end: int) -> tuple[Box, float]:
        """The box of some characters, estimated from letters' usual widths, and their worst OCR score."""
        boxes, scores = [], []
        for phrase in self.phrases:
            if start < len(phrase.text) and end > 0:
                edges = [0.0, *accumulate(map(_width, phrase.text))]
                scale, slack = (phrase.right - phrase.left) / edges[-1], 0.3 * phrase.size
                left = phrase.left + max(0, edges[max(0, start)] * scale - slack)
                right = min(phrase.right, phrase.left + edges[min(end, len(phrase.text))] * scale + slack)
                boxes.append((left, phrase.top, right, phrase.bottom))
                scores.append(phrase.score)
            start, end = start - len(phrase.text) - 1, end - len(phrase.text) - 1
        return around(boxes), min(scores)


def rows_of(phrases: Sequence[Phrase], page: int) -> list[list[Line]]:
    rows = [
        [Line(group, page, number) for group in _joined(row)]
        for number, row in enumerate(layout.rows(phrase for phrase in phrases if phrase.text.strip()))
    ]
    for number, row in enumerate(rows):
        for left, right in pairwise(row):
            left.right, right.left = right, left
        for line in row:
            line.above = _over(line, rows[max(0, number - _REACH) : number])
            if (upper := line.above) and (
                not upper.below
                or (upper.below.row == number and upper.misalignment(line) < upper.misalignment(upper.below))
            ):
                upper.below = line
    return rows


def _joined(row: list[Phrase]) -> list[list[Phrase]]:
    groups = [[row[0]]]
    for last, phrase in pairwise(row):
        pitch = (last.right - last.left + phrase.right - phrase.left) / len(last.text + phrase.text)
        space = max(last.size, phrase.size, 1.15 * pitch)  # a till prints headings at double width
        if phrase.score < 1 and phrase.left - last.right < _JOIN_GAP * space:
            groups[-1].append(phrase)
        else:
            groups.append([phrase])
    return groups


def _over(line: Line, rows: list[list[Line]]) -> Line | None:
    for row in reversed(rows):
        if near := [other for other in row if other.box[0] < line.box[2] and line.box[0] < other.box[2]]:
            return min(near, key=line.misalignment)
    return None


def _width(letter: str) -> float:
    if letter in " .,:;'|!iljtfrI()/-":
        return 0.55
    return 1.8 if letter >= "\u2e80" else 1.3 if letter.isupper() or letter in "mw" else 1.0
