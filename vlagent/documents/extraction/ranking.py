"""Ranks a document's candidates for each field."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from vlagent.documents.extraction import edges, totals
from vlagent.documents.extraction.candidates import Candidate
from vlagent.documents.extraction.fields import Field
from vlagent.documents.extraction.glossary import concepts
from vlagent.documents.extraction.habits import Habits
from vlagent.documents.extraction.ranker import builtin_ranker
from vlagent.documents.extraction.sheet import Meanings, Sheet
from vlagent.documents.ocr import Phrase

Pages = Mapping[int, Sequence[Phrase]]
SURE = 0.9
_PAGES_AT_ONCE = 6
_STATED = 4.5  # logits


class Choice(NamedTuple):
    candidate: Candidate
    probability: float  # of its value, wherever that stands


class Ranking(NamedTuple):
    choices: list[Choice]  # one a value, the likeliest first
    absent: float  # the probability that the document lacks the field

    @property
    def best(self) -> Choice | None:
        """Overlapping blocks of lines share their probability, so a block needs less."""
        first = self.choices[0] if self.choices else None
        odds = 3 if first and first.candidate.form == "block" else 1
        return first if first and odds * first.probability > self.absent else None

    @property
    def certainty(self) -> float:
        return self.best.probability if self.best else self.absent


def rank(pages: Pages, habits: Habits, fields: Sequence[Field], meanings: Meanings) -> dict[Field, Ranking]:
    """By spelling and the glossary, which is quick, and then by meaning where that leaves doubt."""
    rankings = {}
    for numbers, group in _by_pages(pages, habits, fields).items():
        sheet = Sheet({number: pages[number] for number in numbers}, habits)
        for field in group:
            ranking = _ranking(sheet, field, None)
            if ranking.certainty < SURE or (ranking.choices and not ranking.best and not in_glossary(field)):
                ranking = _ranking(sheet, field, meanings)
            rankings[field] = ranking
    return rankings


def in_glossary(field: Field) -> bool:
    return any(concepts(label).max() > SURE for label in field.labels)


def _by_pages(pages: Pages, habits: Habits, fields: Sequence[Field]) -> dict[tuple[int, ...], list[Field]]:
    """The pages to look at together for each field: of a long document, both ends and the likeliest."""
    if len(pages) <= _PAGES_AT_ONCE or not fields:
        return {tuple(pages): list(fields)} if fields else {}
    best: dict[Field, dict[int, float]] = {field: {} for field in fields}
    for number, phrases in pages.items():
        sheet = Sheet({number: phrases}, habits)
        for field in fields:
            best[field][number] = _scores(sheet, field, None)[1].max(initial=-np.inf)
    groups: dict[tuple[int, ...], list[Field]] = {}
    for field, scores in best.items():
        likeliest = sorted(scores, key=scores.__getitem__, reverse=True)[:2]
        groups.setdefault(tuple(sorted({min(pages), max(pages), *likeliest})), []).append(field)
    return groups


def _scores(sheet: Sheet, field: Field, meanings: Meanings | None) -> tuple[np.ndarray, np.ndarray]:
    rows = sheet.eligible(field)
    if not len(rows):
        return rows, np.zeros(0)
    ranker, (known, likeness) = builtin_ranker(), sheet.question(field, meanings)
    scores = ranker.scores(ranker.prepare(sheet.traits[rows]), known, likeness[sheet.slots[rows]])
    # The ranker's sense of where a value usually is yields to a plain label.
    return rows, scores + _STATED * sheet.stated(field)[rows]


def _ranking(sheet: Sheet, field: Field, meanings: Meanings | None) -> Ranking:
    rows, scores = _scores(sheet, field, meanings)
    candidates = [sheet.candidates[row] for row in rows]
    if totals.names_the_total(field):
        amounts = totals.amounts_in(candidates)
        small, owed = totals.too_small(amounts), totals.paid_for(amounts)
        scores = scores - _STATED * np.array([c in small for c in candidates])
        candidates = [owed.get(c, c) for c in candidates]
    elif field.kind == "text":
        candidates = list(map(edges.whole_code, candidates))
        if edges.names_a_party(field):
            candidates = [edges.bare_name(edges.not_an_address(c)) for c in candidates]
    odds = np.exp(np.append(scores, 0).astype(float) - scores.max(initial=0))
    probabilities = odds / odds.sum()
    by_value: dict[Any, Choice] = {}
    for at in np.argsort(-scores, kind="stable"):
        candidate = candidates[at]
        first, so_far = by_value.get(candidate.key, (candidate, 0.0))
        by_value[candidate.key] = Choice(first, so_far + probabilities[at])
    return Ranking(sorted(by_value.values(), key=lambda choice: -choice.probability), probabilities[-1])
