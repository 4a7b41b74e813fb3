"""Checks values against sources: each must stand there, and not where another stands under its name."""

import re
from collections.abc import Sequence

from vlagent.agent.conditions import has_words
from vlagent.agent.team.sources import Source
from vlagent.agent.team.turns import Values
from vlagent.documents.extraction.currencies import CURRENCY
from vlagent.documents.extraction.dates import dates_in
from vlagent.documents.extraction.fields import Field, Kind
from vlagent.documents.extraction.glossary import alike, wording
from vlagent.documents.extraction.habits import Habits, habits_of
from vlagent.documents.extraction.lines import rows_of
from vlagent.documents.extraction.meanings import load_meanings
from vlagent.documents.extraction.numbers import numbers_in
from vlagent.documents.extraction.ranking import rank

LIKELY = 0.5  # from which the source is taken to give another value
LIKELIER = 5.0  # and by this factor over the value under review
CLEAR_LEAD = 0.15  # in cosine, of another label over the value's own
SAME_SPELLING = 0.9
MOST_LABELS = 500
_SENTENCE_END = re.compile(r"(?<=\w{2}[.!?]) (?=[A-Z])")
_NO_HABITS = habits_of([])


def objections(values: Values, sources: Sequence[Source], given: Sequence[str] = ()) -> list[str]:
    """One for each value; empty where it is borne out. `given` are texts whose values need no source."""
    read = [(source, habits_of(source.text.splitlines()[:5000])) for source in sources]
    return [_objection(name, value, read, given) for name, value in values]


def _objection(name: str, value: str, read: list[tuple[Source, Habits]], given: Sequence[str]) -> str:
    if any(_stands_in(value, text) for text in given):
        return ""
    if not name:  # free text may be reworded, but its figures may not
        texts = [*((source.text, habits) for source, habits in read), *((text, _NO_HABITS) for text in given)]
        missing = [part for part in _figures(value) if not any(_stands_in(part, *each) for each in texts)]
        return f"no source has {', '.join(map(repr, missing))}" if missing else ""
    holders = [each for each in read if _stands_in(value, each[0].text, each[1])]
    rivals = [_rival(name, value, *each) for each in holders]
    if holders and not all(rivals):
        return ""
    return f"{name} is {value!r}, but {rivals[0]}" if rivals else f"{name} is {value!r}, which no source has"


def _rival(name: str, value: str, source: Source, habits: Habits) -> str:
    """What the source gives under that name, if it is clearly not this value."""
    lead, other = _nearer_label(name, value, source, habits)
    if lead < 0:
        return ""
    field = Field(name, _kind(value))
    ranking = rank(source.pages, habits, [field], load_meanings())[field]
    best = ranking.best
    own = sum(p for candidate, p in ranking.choices if _stands_in(value, candidate.text, habits))
    if best and best.probability >= max(LIKELY, LIKELIER * own) and not has_words(value, best.candidate.text):
        return f"{source.name}, page {best.candidate.line.page}, has {best.candidate.text!r}"
    return f"{source.name} has something else under {other!r}" if lead >= CLEAR_LEAD else ""


def _nearer_label(name: str, value: str, source: Source, habits: Habits) -> tuple[float, str]:
    """Of the labels on the value's pages, how much nearer the name is to another than to the value's own."""
    own, others = set[str](), set[str]()
    for number, phrases in source.pages.items():
        if not any(_stands_in(value, phrase.text, habits) for phrase in phrases):
            continue
        for line in (line for row in rows_of(phrases, number) for line in row):
            for sentence in _SENTENCE_END.split(line.text):
                label = _without_dates(sentence.partition(": ")[0])
                if not _stands_in(value, sentence, habits):
                    is_heading = not (line.left or line.right or ":" in sentence or sentence.endswith("."))
                    others.add("" if is_heading else wording(label))
                elif inline := wording(re.sub(re.escape(value), "", label, flags=re.IGNORECASE)):
                    own.add(inline)
                else:
                    own.update(wording(_without_dates(near.text)) for near in (line.left, line.above) if near)
    mine, rest = sorted(own - {""}), sorted(others - own - {""})[:MOST_LABELS]
    if not (mine and rest):
        return 0.0, ""
    if any(alike(name, label) > SAME_SPELLING for label in mine):
        return -1.0, ""
    vectors = load_meanings()([wording(name), *mine, *rest])
    to_mine, to_rest = vectors[1 : 1 + len(mine)] @ vectors[0], vectors[1 + len(mine) :] @ vectors[0]
    return float(to_rest.max() - to_mine.max()), rest[int(to_rest.argmax())]


def _kind(value: str) -> Kind:
    bare = CURRENCY.sub("", value).strip(" %")
    if any(date.end - date.start == len(value) for date in dates_in(value)):
        return "date"
    is_number = any(number.end - number.start == len(bare) for number in numbers_in(bare))
    return "number" if is_number and not (bare[0] == "0" and bare[1:2].isdigit()) else "text"


def _figures(text: str) -> list[str]:
    """Its dates and numbers."""
    dates = [text[found.start : found.end] for found in dates_in(text)]
    return dates + [text[found.start : found.end] for found in numbers_in(_without_dates(text))]


def _stands_in(value: str, text: str, habits: Habits = _NO_HABITS) -> bool:
    """A date or number may be written in another way."""
    kind = _kind(value)
    if kind == "date":
        days = set(dates_in(value)[0].readings.values())
        return has_words(text, value) or any(found.read(habits.order)[0] in days for found in dates_in(text))
    if kind == "number":
        wanted = next(numbers_in(CURRENCY.sub("", value).strip())).value
        lines = (_without_dates(line) for line in text.splitlines())
        if any(number.value == wanted for line in lines for number in numbers_in(line, habits.decimal)):
            return True
    return has_words(text, value)


def _without_dates(text: str) -> str:
    for date in dates_in(text):
        text = text[: date.start] + "_" * (date.end - date.start) + text[date.end :]
    return text
