"""Hands a question to the chart reader where the page that it concerns may be a chart."""

import re

from vlagent.documents.asking.finding import Finder
from vlagent.documents.asking.result import Answer
from vlagent.documents.asking.showing import is_mostly_picture
from vlagent.documents.evidence import Evidence, scaled
from vlagent.images import MAX_SIDE
from vlagent.model.reader import Reader

_ABOUT_A_CHART = re.compile(r"\b(?:chart|graph|plot|bars?|pie|figure|axis)\b", re.IGNORECASE)


def from_chart(finder: Finder, question: str, reader: Reader) -> Answer | None:
    from vlagent.documents.charts.questions import answer_about

    if finder.is_one_picture:  # read as it lies, which spares reading it as a page first
        page = finder.page(1)
        side = min(MAX_SIDE, round(max(page.original_size)))
        if not (found := answer_about(page.original(longest_side=side), question, reader)):
            return None
        box = scaled(found.box, max(page.original_size) / side)
        return _answer(found.answer, [Evidence(1, box, found.quote)], found.doubt)
    passages = finder.find(question, finder.named_page(question))
    if not passages or finder.unknown_names(question):
        return None
    page = finder.page(passages[0].page)
    if not (is_mostly_picture(page) or _ABOUT_A_CHART.search(question)):
        return None
    scale = MAX_SIDE / max(page.size)
    phrases = [phrase.scaled(scale) for phrase in page.phrases]
    if not (found := answer_about(page.image(scale), question, reader, phrases)):
        return None
    evidence = page.cite(scaled(found.box, 1 / scale), found.quote)
    # A page may hold more than its chart, so no answer there is not the last word.
    return _answer(found.answer, finder.cite(passages, [evidence]), found.doubt) if found.answer else None


def _answer(text: str | None, evidence: list[Evidence], doubt: str) -> Answer:
    reason = "the chart does not say" if text is None else doubt
    return Answer(answer=text, evidence=evidence, review=bool(doubt), reason=reason)
