"""Looks up one fact. The small reading model answers everything, so its answer needs a second witness."""

import math
import re
from typing import NamedTuple

from vlagent.documents.asking.finding import Finder, core_of, is_yes_or_no
from vlagent.documents.asking.quoting import Quote, quote, words
from vlagent.documents.asking.result import Answer
from vlagent.documents.asking.showing import context_of, has_graphics, is_mostly_picture, view_of
from vlagent.documents.search import Passage
from vlagent.model import text_models
from vlagent.model.reader import Reader, Reading

SHOWN_PASSAGES = 3
SHORT_PAGE = 5  # passages; a one-page document of no more is shown whole
GUESS, LIKELY, SURE = 0.25, 0.5, 0.9  # the reading model's confidence
PLAUSIBLE, EVEN, CLEAR = -10.0, -3.0, 5.0  # the marking model's margin
BRIEFLY = "Give a very brief answer."
NOT_SAID = "the document does not seem to say"
_FIGURE = re.compile(r"\d[.,]?\d")  # more than a count: it would have to be printed
_BY_SIGHT = re.compile(r"\b(?:colou?rs?|shape|logo|icon|photo|picture|image|look|wear)", re.IGNORECASE)
_OF_THE_HEAD = re.compile(  # what a letterhead or a title says without a label
    r"\b(?:title|heading|company|shop|store|restaurant|vendor|supplier|seller|issue[dr]|sender|sent)\b",
    re.IGNORECASE,
)


class _Verdict(NamedTuple):
    text: str | None
    quote: Quote | None = None
    doubt: str = ""


def look_up(finder: Finder, reader: Reader, trusted: bool, question: str, only: int | None = None) -> Answer:
    """`only` is the page to search, unless the question names its own."""
    if (named := finder.named_page(question)) is None:
        named = only
    if named is not None and not 1 <= named <= finder.pages:
        return Answer(answer=None, reason=f"there is no page {named}")
    passages = finder.find(question, named)
    if passages and not trusted and (names := finder.unknown_names(question)):
        return _no_answer(finder, passages, f"the document does not mention {names[0]}")
    whole = finder.pages == 1 and len(passages) <= SHORT_PAGE
    shown = passages if whole else passages[:SHOWN_PASSAGES]
    page = finder.page(shown[0].page if shown else named or 1)
    view = view_of(page, shown[0] if shown else None)
    if view.is_blank:
        return _no_answer(finder, passages, f"page {page.number} is blank")
    prompt = f"{question}\n{_cue(question, trusted)}"
    (reading,) = reader.answer(
        view.image, [prompt], context=context_of(shown), longest_side=view.longest_side
    )
    if not words(reading.text) or words(reading.text) == ["unknown"]:
        return _no_answer(finder, passages, NOT_SAID)
    by_sight = (is_mostly_picture(page) or bool(_BY_SIGHT.search(question))) and has_graphics(page)
    verdict = _judge(finder, question, shown, reading, by_sight, trusted)
    if verdict.text is None:
        return _no_answer(finder, passages, NOT_SAID)
    if verdict.quote:
        evidence = verdict.quote.evidence
    else:
        evidence = page.cite(view.box) if by_sight or not shown else page.cite(shown[0].box, shown[0].text)
    doubt = verdict.doubt
    if verdict.quote.doubtful if verdict.quote else page.unread:
        doubt = doubt or "some text there could not be read for sure"
    return Answer(
        answer=verdict.text, evidence=finder.cite(passages, [evidence]), review=bool(doubt), reason=doubt
    )


def _cue(question: str, trusted: bool) -> str:
    cue = "Answer yes or no." if is_yes_or_no(question) else BRIEFLY
    return cue + " If the document does not say, answer: unknown" * trusted


def _judge(
    finder: Finder, question: str, shown: list[Passage], reading: Reading, by_sight: bool, trusted: bool
) -> _Verdict:
    def quoted(text: str) -> Quote | None:
        quotes = (quote(text, finder.page(p.page), p.lines, question) for p in shown)
        return max(filter(None, quotes), key=lambda found: found.labelled, default=None)

    text, confidence = reading
    if not shown:  # a photo
        sure = trusted or (confidence >= GUESS and not _FIGURE.search(text))
        return _Verdict(text if sure else None, doubt="the model is unsure" * (confidence < LIKELY))
    if is_yes_or_no(question):
        return _Verdict(text, doubt="a yes or no is the model's judgement, not a quote")
    found = quoted(text)
    if trusted:
        return _Verdict(text, found, "" if found else "the answer is not printed on the page")
    spans = [text_models.mark(core_of(question), passage.text, finder.device) for passage in shown]
    backing = max(
        (span.margin for span in spans if _agree(span.text, found.printed if found else text)),
        default=-math.inf,
    )
    if found and backing > (PLAUSIBLE if found.labelled or confidence >= SURE else EVEN):
        return _Verdict(found.printed, found, "the model is unsure" * (confidence < LIKELY))
    if found and found.labelled and confidence >= LIKELY:
        return _Verdict(
            found.printed, found, "only one of two models finds this answer" * (confidence < SURE)
        )
    if found and found.heads_page and confidence >= GUESS and _OF_THE_HEAD.search(question):
        return _Verdict(found.printed, found, "the answer heads the page, but nothing labels it")
    best = max(spans, key=lambda span: span.margin)
    if best.margin >= CLEAR and (marked := quoted(best.text)) and marked.labelled:
        return _Verdict(marked.printed, marked, f"the reading model said {text!r} instead")
    if by_sight and not found and confidence >= LIKELY and not _FIGURE.search(text):
        return _Verdict(text, doubt="the answer is seen in the picture, not printed")
    return _Verdict(None)


def _agree(one: str, other: str) -> bool:
    short, long = sorted((set(words(one)), set(words(other))), key=len)
    return bool(short) and len(short & long) >= 0.75 * len(short)


def _no_answer(finder: Finder, passages: list[Passage], reason: str) -> Answer:
    """The evidence is where it looked."""
    evidence = finder.cite(passages)
    if finder.unread_pages:
        reason += f", but some text on page {finder.unread_pages[0]} could not be read"
    return Answer(answer=None, evidence=evidence, review=bool(finder.unread_pages), reason=reason)
