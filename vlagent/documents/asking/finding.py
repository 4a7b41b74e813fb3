"""Finds where in a document to look for a question's answer."""

import calendar
import re
from collections.abc import Sequence
from difflib import get_close_matches
from functools import cache, cached_property, lru_cache, partial

from tqdm import tqdm

from vlagent.documents.evidence import Evidence
from vlagent.documents.loading import Document
from vlagent.documents.search import Index, Passage, passages_of
from vlagent.documents.search.terms import terms
from vlagent.model import text_models

CITED_PAGES = 3
_PAGE = re.compile(r"\b(?:page|slide|seite|pagina|p\.) ?(\d{1,5})\b|(\d{1,5}) ?(?:페이지|쪽)", re.IGNORECASE)
_ON_PAGE = re.compile(r",? ?\b(?:on|in|from|according to) (?:page|slide) \d+\b", re.IGNORECASE)
_END_PAGE = re.compile(r"\b(?:(first|cover|front|title)|last|final|back) (?:page|slide)\b", re.IGNORECASE)
_NAME = re.compile(r"(?<=[\w,] )[A-Z][a-z]{2,}\b|(?<![\d.,])(?:19|20)\d\d(?!\d|[.,]\d)")
_FIELD = re.compile(r"\bthe(?: [A-Z][a-z]+)+\W*$")  # "the Total Amount" is no name
_CALENDAR = {*calendar.month_name, *calendar.month_abbr, *calendar.day_name, "Page", "Slide"}
_HOW_TO_ANSWER = re.compile(r"(?<=[?.])\s*(?=[A-Z])[^?]*\b(?i:answer|format\w*|round)\b[^?]*$")


class Finder:
    """Reads every page once, at the first search. Only the passages stay in memory."""

    def __init__(self, document: Document, device: str | None = None) -> None:
        self.pages, self.is_one_picture, self.device = len(document), document.is_one_picture, device
        self.page = lru_cache(maxsize=8)(document.page)
        self.find = cache(self._find)
        self.unread_pages: list[int] = []

    def cite(self, passages: list[Passage], first: Sequence[Evidence] = ()) -> list[Evidence]:
        """`first`, then the best passage of each further page."""
        evidence = list(first)
        for passage in passages:
            if len(evidence) < CITED_PAGES and all(passage.page != cited.page for cited in evidence):
                evidence.append(self.page(passage.page).cite(passage.box, passage.text))
        return evidence

    def named_page(self, question: str) -> int | None:
        if found := _PAGE.search(question):
            return int(found[1] or found[2])
        if found := _END_PAGE.search(question):
            return 1 if found[1] else self.pages
        return None

    def unknown_names(self, question: str) -> list[str]:
        """The names and years in the question that the document never mentions, even misspelt."""
        core = _FIELD.sub("", core_of(question))
        if core.istitle() or is_yes_or_no(core):
            return []
        return [name for name in _NAME.findall(core) if name not in _CALENDAR and not self._mentions(name)]

    def _find(self, question: str, number: int | None = None) -> list[Passage]:
        """Best first. With a page's number, only that page is searched."""
        index = Index(p for p in self._index.passages if p.page == number) if number else self._index
        ranker = partial(text_models.rank, device=self.device)
        return [hit.passage for hit in index.search(core_of(question), ranker)]

    @cached_property
    def _index(self) -> Index:
        passages: list[Passage] = []
        for number in tqdm(
            range(1, self.pages + 1), "Reading", unit="page", delay=3, leave=False, disable=None
        ):
            passages += passages_of(self.page(number))
            if self.page(number).unread:
                self.unread_pages.append(number)
        return Index(passages)

    def _mentions(self, name: str) -> bool:
        known = self._index.vocabulary
        if name.isdigit():  # dates shorten their years, or run them together with the rest
            return any(name in term or term == name[2:] for term in known)
        return all(t in known or get_close_matches(t, known, 1, 0.8) for t in terms(name))


def core_of(question: str) -> str:
    """Without a closing sentence on how to write the answer, whose words would mislead the search."""
    return _HOW_TO_ANSWER.sub("", question)


def without_page(question: str) -> str:
    """A single page that it names holds for all its parts."""
    return _ON_PAGE.sub("", question).strip(", ") if len(_PAGE.findall(question)) == 1 else question


def is_yes_or_no(question: str) -> bool:
    opening = r"(?:is|are|was|were|do|does|did|has|have|had|can|will|should|must)\b(?! you\b)"
    return bool(re.match(opening, question, re.IGNORECASE)) and " or " not in question
