"""Shortlists passages by their words (BM25), and orders the shortlist by meaning."""

import logging
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import bm25s
import numpy as np

from vlagent.documents.search.passages import Passage
from vlagent.documents.search.terms import terms

Ranker = Callable[[str, Sequence[str]], Sequence[float]]  # how well each text answers a question, as a logit
SHORTLIST = 24
WORDS_WEIGHT = 4.0  # in logits, for the passage that matches the question's words best

logging.getLogger("bm25s").setLevel(logging.WARNING)  # it sets itself to DEBUG


@dataclass(frozen=True)
class Hit:
    passage: Passage
    score: float


class Index:
    def __init__(self, passages: Iterable[Passage]) -> None:
        self.passages = list(passages)
        words = [terms(passage.text) for passage in self.passages]
        self.vocabulary = {term for found in words for term in found}
        pages: dict[tuple[str, int], list[str]] = {}
        for passage, found in zip(self.passages, words, strict=True):
            pages.setdefault((passage.source, passage.page), []).extend(found)
        numbers = {page: number for number, page in enumerate(pages)}
        self._page_of = [numbers[passage.source, passage.page] for passage in self.passages]
        self._by_passage, self._by_page = _Words(words), _Words(list(pages.values()))

    def search(self, question: str, ranker: Ranker | None = None) -> list[Hit]:
        """Best first. With no ranker, only passages that share a word with the question."""
        asked = list(dict.fromkeys(terms(question)))
        # A heading or a table's year may stand elsewhere on the page than the passage.
        scores = (self._by_passage.scores(asked) + self._by_page.scores(asked)[self._page_of]) / 2
        best = np.argsort(-scores, kind="stable")[:SHORTLIST]
        if ranker is None or len(best) < 2:
            return [Hit(self.passages[i], float(scores[i])) for i in best if scores[i] or ranker]
        meanings = ranker(question, [self.passages[i].text for i in best])
        hits = [
            Hit(self.passages[i], meaning + WORDS_WEIGHT * float(scores[i]))
            for i, meaning in zip(best, meanings, strict=True)
        ]
        return sorted(hits, key=lambda hit: -hit.score)


def best_of_each_page(hits: Iterable[Hit]) -> list[Hit]:
    first: dict[tuple[str, int], Hit] = {}
    for hit in hits:
        first.setdefault((hit.passage.source, hit.passage.page), hit)
    return list(first.values())


class _Words:
    def __init__(self, texts: list[list[str]]) -> None:
        self._count, self._index = len(texts), bm25s.BM25()
        self._empty = not any(texts)
        if not self._empty:
            self._index.index(texts, show_progress=False)

    def scores(self, asked: list[str]) -> np.ndarray:
        """From 0 to 1, the best."""
        if self._empty or not asked:
            return np.zeros(self._count)
        scores = self._index.get_scores(asked)
        return scores / (scores.max() or 1)
