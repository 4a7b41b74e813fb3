"""Ties an answer to the lines of a page that print it."""

import re
import unicodedata
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from vlagent.documents.evidence import Evidence, around, covered
from vlagent.documents.ocr import Phrase
from vlagent.documents.page import Page
from vlagent.documents.search.terms import terms

MIN_LIKENESS = 0.85
HEAD_LINES = 5
SURE_OCR = 0.85
SHORT_QUESTION = 8  # terms
_WORD = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+")


class Quote(NamedTuple):
    printed: str  # the answer as the page has it
    evidence: Evidence
    labelled: bool  # the words beside it, or just above, are the question's
    heads_page: bool
    doubtful: bool  # the OCR was unsure of it, or left some of its line unread


def quote(answer: str, page: Page, lines: range, question: str) -> Quote | None:
    """Where it is printed several times, the place nearest to the question's words counts."""
    texts = ["  ".join(phrase.text for phrase in line) for line in page.lines]
    text, asked = "\n".join(texts[lines.start : lines.stop]), set(terms(question))

    def spanned(span: tuple[int, int]) -> range:
        return range(
            lines.start + text.count("\n", 0, span[0]), lines.start + text.count("\n", 0, span[1]) + 1
        )

    def nearness(span: tuple[int, int]) -> float:
        own = spanned(span)
        above = texts[max(0, own.start - 1)]
        return (
            len(asked & set(terms(" ".join(texts[own.start : own.stop]))))
            + len(asked & set(terms(above))) / 2
        )

    span = max(_occurrences(answer, text), key=nearness, default=None)
    if span is None:
        return None
    printed = " ".join(text[span[0] : span[1]].split())
    phrases = [phrase for number in spanned(span) for phrase in page.lines[number]]
    evidence = page.cite(around(p.box for p in phrases), "\n".join(texts[n] for n in spanned(span)))
    near = page.lines[max(0, spanned(span).start - 1) : spanned(span).stop]
    doubtful = any(
        p.score < SURE_OCR or any(covered(p.box, box) > 0.2 for box in page.unread) for p in phrases
    )
    heads_page = page.number == 1 and spanned(span).start < HEAD_LINES
    labelled = _is_labelled([phrase for line in near for phrase in line], asked, set(terms(answer)))
    return Quote(
        answer if words(printed) == words(answer) else printed, evidence, labelled, heads_page, doubtful
    )


def _is_labelled(near: list[Phrase], asked: set[str], answer: set[str]) -> bool:
    """Most of the question stands there, or the question holds the whole of a label that does."""
    labels = [{term for term in terms(p.text) if not term.isdigit()} - answer for p in near]
    shared = asked & {term for phrase in near for term in terms(phrase.text)}
    return 2 * len(shared) > len(asked) or (
        len(asked) <= SHORT_QUESTION and any(s and s <= asked for s in labels)
    )


def words(text: str) -> list[str]:
    return [_plain(word) for word in _WORD.findall(text)]


def _plain(word: str) -> str:
    """1,200 is 1200, but 12.00 is not."""
    return re.sub(r"[.,](?=\d{3}(?!\d))", "", unicodedata.normalize("NFKC", word).casefold()).replace(
        ",", "."
    )


def _occurrences(answer: str, text: str) -> Iterator[tuple[int, int]]:
    """Whole words. Letters may differ a little, as a model's and the OCR's do; digits may not."""
    wanted, found = words(answer), list(_WORD.finditer(text))
    printed = [_plain(word[0]) for word in found]
    whole, numbers = "".join(wanted), [word for word in wanted if word[0].isdigit()]
    likeness: dict[tuple[int, int], float] = {}
    for count in range(max(1, len(wanted) - 1), len(wanted) + 2 if wanted else 0):
        for start in range(len(found) - count + 1):
            window = printed[start : start + count]
            if [word for word in window if word[0].isdigit()] == numbers:
                matcher = SequenceMatcher(None, "".join(window), whole, autojunk=False)
                if matcher.quick_ratio() >= MIN_LIKENESS:
                    likeness[found[start].start(), found[start + count - 1].end()] = matcher.ratio()
    best = max([MIN_LIKENESS, *likeness.values()])
    return (span for span, ratio in likeness.items() if ratio == best)
