"""Reads a pie or ring: gives each slice its name and its number."""

import re
from typing import NamedTuple

import numpy as np

from vlagent.documents.charts.captions import find_title
from vlagent.documents.charts.legend import find_legend
from vlagent.documents.charts.numbers import amounts, is_value, last_place, unit_of
from vlagent.documents.charts.pies import Disc, Slice, find_discs, find_slices
from vlagent.documents.charts.plot import ONLY_SERIES, Cell, Plot
from vlagent.documents.charts.scene import PROSE, Scene
from vlagent.documents.charts.text import joined
from vlagent.documents.evidence import around
from vlagent.documents.ocr import Phrase

_NUMBER = r"[$€£]?[0-9]+(?:[.,][0-9]+| [0-9]{3}(?![0-9]))*(?: ?%|[kMB]|bn)?"
_CAPTIONS = (
    re.compile(rf"(?P<name>.*?)[\s:,;]*(?:{_NUMBER}\s*)?\((?P<number>{_NUMBER})\)"),
    re.compile(rf"(?P<name>.*?)[\s:,;]*(?:(?<![\w.,/+–-])|(?<=[a-z])(?=.*%$))(?P<number>{_NUMBER})"),
    re.compile(rf"(?P<number>{_NUMBER})\s+(?P<name>.+)"),
)


class _Caption(NamedTuple):
    """A name, a number or both."""

    phrase: Phrase
    name: str
    number: str = ""

    def agrees(self, piece: Slice, total: float) -> bool:
        """`total` is what the whole pie stands for."""
        if not self.number:
            return False
        value = amounts(self.number)[0]
        rounding = min(last_place(value) / 2, 0.006 * total)
        return abs(value - piece.share * total) <= (0.005 + 0.03 * piece.share) * total + rounding


def read_pie(scene: Scene) -> Plot | None:
    for disc in sorted(find_discs(scene), key=lambda disc: -disc.radius):
        if len(slices := find_slices(scene, disc)) > 1 and (plot := _label(scene, disc, slices)):
            return plot
    return None


def _label(scene: Scene, disc: Disc, slices: list[Slice]) -> Plot | None:
    phrases = [p for p in scene.phrases if len(p.text) < PROSE and any(map(str.isalnum, p.text))]
    outside = [p for p in phrases if disc.polar(p.x, p.y)[1] > 1 and not is_value(p.text)]
    legend = find_legend(scene, outside, list({piece.colour for piece in slices}))
    legend = legend if _is_legend(list(legend.values()), len(slices), scene.letter) else {}
    captions = [_parsed(block) for block in _blocks([p for p in phrases if p not in legend.values()], disc)]
    listed = {piece: _parsed(legend[piece.colour]) for piece in slices if piece.colour in legend}
    pairs = [
        (cost, piece, c)
        for piece in slices
        for c in captions
        if (cost := _cost(disc, piece, c, scene.letter)) is not None
    ]
    pairs += [(0.0, piece, caption) for piece, caption in listed.items()]
    total = _total([(piece, caption) for _, piece, caption in pairs if caption.number])
    pairs.sort(key=lambda pair: pair[0] - 0.2 * pair[2].agrees(pair[1], total))
    numbers = _one_each([(piece, c) for _, piece, c in pairs if c.agrees(piece, total)])
    names = _one_each(
        [
            *listed.items(),
            *((p, c) for p, c in numbers.items() if c.name),
            *((p, c) for _, p, c in pairs if c.name),
        ]
    )
    if len(names.keys() | numbers.keys()) < max(2, len(slices) / 2):
        return None
    cells = []
    for row, piece in enumerate(slices):
        name, number = names.get(piece), numbers.get(piece)
        is_whole = name and name.number and not name.agrees(piece, total) and "%" not in name.number
        label = f"#{row + 1}" if not name else name.phrase.text if is_whole else name.name
        value = amounts(number.number)[0] if number else float(f"{piece.share * total:.3g}")
        xs, ys = disc.point(piece.start + piece.share * np.linspace(0, 1, 24)[:, None], np.array([0.5, 1]))
        box = around([(xs.min(), ys.min(), xs.max(), ys.max()), *([number.phrase.box] if number else [])])
        cells.append(Cell(row, label, ONLY_SERIES, value, piece.colour, scene.in_picture(box), bool(number)))
    used = [caption.phrase for caption in (*names.values(), *numbers.values())]
    free = [
        p
        for p in scene.phrases
        if not any(u.left <= p.x <= u.right and u.top <= p.y <= u.bottom for u in used)
    ]
    unit = "%" if total == 100 else unit_of(next(iter(numbers.values())).number)
    title = find_title(free, disc.y - disc.radius, scene.letter)
    return Plot("pie", [cell.label for cell in cells], [ONLY_SERIES], cells, title, unit)


def _is_legend(entries: list[Phrase], count: int, letter: float) -> bool:
    """Leader lines are also small samples of a colour, but their labels are not in rows or columns."""
    aligned = sum(
        any(min(abs(a.left - b.left), abs(a.y - b.y)) < 0.5 * letter for b in entries if b != a)
        for a in entries
    )
    return aligned >= max(2, 0.7 * count)


def _blocks(phrases: list[Phrase], disc: Disc) -> list[Phrase]:
    """Joins the words and lines of a label. One that has a name and its number is complete."""
    blocks: list[list[Phrase]] = []
    for phrase in sorted(phrases, key=lambda p: (round(p.y / p.size), p.left)):
        block = next((block for block in blocks if _continues(block, phrase, disc)), None)
        if block:
            block.append(phrase)
        else:
            blocks.append([phrase])
    return [joined(block) for block in blocks]


def _continues(block: list[Phrase], phrase: Phrase, disc: Disc) -> bool:
    last, whole, size = block[-1], joined(block), max(phrase.size, block[-1].size)
    caption = _parsed(whole)
    if "%" in caption.number and (caption.name or _parsed(phrase).number):
        return False
    follows = abs(phrase.y - last.y) < 0.5 * size and -2 < phrase.left - last.right < 1.2 * size
    aligned = min(abs(phrase.left - whole.left), abs(phrase.x - whole.x), abs(phrase.right - whole.right))
    same_side = (disc.polar(phrase.x, phrase.y)[1] < 1) == (disc.polar(last.x, last.y)[1] < 1)
    spacing = 1.75 if phrase.text[0].isupper() else 2.3  # a capital may begin the next label
    return follows or same_side and aligned < 2 * size and 0.6 < (phrase.y - last.y) / size < spacing


def _parsed(phrase: Phrase) -> _Caption:
    match = next((match for pattern in _CAPTIONS if (match := pattern.fullmatch(phrase.text))), None)
    if not match or not (amounts if match["name"] else is_value)(match["number"]):
        return _Caption(phrase, phrase.text)
    return _Caption(phrase, match["name"], match["number"])


def _cost(disc: Disc, piece: Slice, caption: _Caption, letter: float) -> float | None:
    """How badly a caption's place fits a slice; None if it cannot be its own."""
    p = caption.phrase
    turn, reach = disc.polar(p.x, p.y)
    if reach < 1:
        return (
            piece.turn_to(turn) / 4 if reach > 0.25 and piece.turn_to(turn) < piece.share / 2 + 0.01 else None
        )
    turn, reach = disc.polar(np.clip(disc.x, p.left, p.right), p.y)
    is_near = (reach - 1) * disc.radius < max(0.6 * disc.radius, 6 * letter)
    return (
        piece.turn_to(turn) + 0.1 * (reach - 1)
        if is_near and piece.turn_to(turn) < piece.share / 2 + 0.13
        else None
    )


def _total(pairs: list[tuple[Slice, _Caption]]) -> float:
    """The whole that most printed numbers are shares of; else 100."""
    totals = [100.0, *(amounts(c.number)[0] / piece.share for piece, c in pairs if piece.share > 0.05)]
    support = [len({c for piece, c in pairs if total and c.agrees(piece, total)}) for total in totals]
    return (
        totals[int(np.argmax(support))] if max(support) >= max(2, len({c for _, c in pairs}) / 2) else 100.0
    )


def _one_each(pairs: list[tuple[Slice, _Caption]]) -> dict[Slice, _Caption]:
    chosen: dict[Slice, _Caption] = {}
    for piece, caption in pairs:
        if piece not in chosen and caption not in chosen.values():
            chosen[piece] = caption
    return chosen
