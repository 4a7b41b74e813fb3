"""The lines of the latest result that bear on the task, each with what its table or label says of it."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

import numpy as np

from vlagent.core import Step
from vlagent.model.dates import dates_in
from vlagent.model.matching import MAX_PAGE_CHARACTERS, Match
from vlagent.model.peers import extremes
from vlagent.model.wording import Text, number_in, share, split, words_in

RESULT_LINES = 8
LINE_PIECES = 60
RESULT_PIECES = 150
LINE_FEATURES = 12
_COMPARED_LINES = 40
_SENTENCE_END = re.compile(r"(?<=[a-z)]{2}[.!?]) (?=[A-Z])")


@dataclass
class Line:
    whole: str
    before: str  # the line above, where that is short enough to be a label
    headings: list[str] = field(default_factory=list)  # of its table's columns
    least: set[str] = field(default_factory=set)  # the headings under which it has the least number
    most: set[str] = field(default_factory=set)
    shared: float = 0.0  # with the task, as a share of what the best line has

    def cut(self) -> None:
        """Split it into pieces, each with its cell's heading and the label that leads up to it."""
        self.text = Text(self.whole, limit=LINE_PIECES)
        self.cells, self.over, self.beside = list[int](), list[str](), list[str]()
        cell, column, start, label = 0, 0, 0, self.before
        for index, piece in enumerate(self.text.pieces):
            ends = piece == "|" or (piece == ":" and self.whole.startswith(" ", self.text.places[index][1]))
            self.cells.append(-1 if ends else cell)
            self.over.append(self.headings[column] if column < len(self.headings) and not ends else "")
            self.beside.append("" if ends else label)
            if ends:
                label = self.text.span(start, index - 1) if index > start else ""
                cell, column, start = cell + 1, column + (piece == "|"), index + 1


def result_lines(match: Match, steps: Sequence[Step]) -> list[Line]:
    """In their own order."""
    if not (lines := _read(_latest(steps))):
        return []
    own = [match.task.words.intersection(words_in(line.whole)) for line in lines]
    holders = Counter(word for words in own for word in words)
    labels = [match.task.words.intersection(words_in(line.before)) for line in lines]
    shared = np.array([sum(holders[word] ** -0.5 for word in words) for words in own])
    led = np.array([sum(max(holders[word], 1) ** -0.5 for word in words) for words in labels])
    column = _column_asked(match, lines)
    for line in lines:
        line.least, line.most = line.least & {column}, line.most & {column}
    promise = shared + 0.7 * led + [0.7 * bool(line.least or line.most) for line in lines]
    likely = np.argsort(-promise - [0.01 * bool(line.headings) for line in lines], kind="stable")
    likely = likely[:_COMPARED_LINES]
    meaning = match.relevance([lines[row].whole for row in likely])
    meaning = np.maximum(meaning, 0.9 * match.relevance([lines[row].before for row in likely]))
    kept, room = [], RESULT_PIECES
    for row in likely[np.argsort(-meaning - 0.4 * promise[likely], kind="stable")][:RESULT_LINES]:
        lines[row].cut()
        lines[row].shared = shared[row] / max(shared.max(), 1e-6)
        if len(lines[row].text) <= room:
            kept.append(row)
            room -= len(lines[row].text)
    return [lines[row] for row in sorted(kept)]


def layout_features(match: Match, line: Line) -> np.ndarray:
    """For each piece: how the task speaks of its column, its label and its row."""
    task, cells = match.task, np.array(line.cells)
    over, beside = match.relevance(line.over), match.relevance(line.beside)
    asked = np.array([stem in task.words or not stem[0].isalnum() for stem in line.text.stems])
    measured = [
        over,
        [share(split(heading).words, task.words) for heading in line.over],
        (over >= over.max()) & (over > 0),
        beside,
        [share(split(label).words, task.words) for label in line.beside],
        (cells >= 0) & (cells != np.append(-1, cells[:-1])),
        (cells >= 0) & (cells != np.append(cells[1:], -1)),
        [asked[cells == cell].all() for cell in cells],
        *np.outer([line.shared, bool(line.least), bool(line.most), bool(line.headings)], np.ones(len(cells))),
    ]
    return np.array(measured, dtype=np.float32).T


def _latest(steps: Sequence[Step]) -> str:
    """A page's text is cut short in a result, and the model can search all of it."""
    for step in reversed(steps):
        if step.result:
            is_page = step.result[:1000] == step.observation.text[:1000]
            return step.observation.text[:MAX_PAGE_CHARACTERS] if is_page else step.result
    return ""


def _read(result: str) -> list[Line]:
    lines, before, head, since = list[Line](), "", "", 0
    for is_table, group in groupby(filter(str.strip, result.splitlines()), key=lambda text: " | " in text):
        if is_table:
            rows = list(group)
            # A single line between rows of one width is the title of a group, in the same table.
            goes_on = since == 1 and head.count("|") == rows[0].count("|")
            head = head if goes_on else rows[0]
            lines += _table([head] * goes_on + rows)[goes_on:]
            before, since = "", 0
            continue
        for text in (sentence for block in group for sentence in _SENTENCE_END.split(block)):
            lines.append(Line(text, before))
            before, since = text if len(text) <= 60 else "", since + 1
    return list({(line.whole, line.before): line for line in lines}.values())


def _table(rows: list[str]) -> list[Line]:
    lines, head = [Line(row, "") for row in rows], _cells(rows[0])
    numbers: dict[str, dict[int, float]] = {}
    for row, line in enumerate(lines[1:], 1):
        cells = _cells(line.whole)
        line.headings = head[: len(cells)]
        for heading, cell in zip(line.headings, cells, strict=False):
            if heading and (value := _magnitude(cell)) is not None:
                numbers.setdefault(heading, {})[row] = value
    for heading, values in numbers.items():
        for row in extremes(values, min)[:2]:
            lines[row].least.add(heading)
        for row in extremes(values, max)[:2]:
            lines[row].most.add(heading)
    return lines


def _cells(row: str) -> list[str]:
    return [cell.strip() for cell in row.split("|")]


def _magnitude(cell: str) -> float | None:
    if len(cell) < 40 and (dates := dates_in(cell)):
        return dates[0].day.toordinal()
    return number_in(cell) if len(cell) < 16 else None


def _column_asked(match: Match, lines: Sequence[Line]) -> str | None:
    """Of the columns that hold numbers, the one most like a part of the task."""
    headings = sorted({heading for line in lines for heading in line.most})[:_COMPARED_LINES]
    return headings[int(match.relevance(headings).argmax())] if headings else None
