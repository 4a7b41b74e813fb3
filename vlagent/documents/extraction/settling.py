"""Weighs the ranker's choice against the model's reading, and says what is doubtful."""

from typing import Any, NamedTuple

from rapidfuzz import fuzz

from vlagent.documents.extraction.candidates import Candidate
from vlagent.documents.extraction.dates import dates_in
from vlagent.documents.extraction.fields import Field
from vlagent.documents.extraction.glossary import squeezed
from vlagent.documents.extraction.habits import Habits
from vlagent.documents.extraction.numbers import numbers_in
from vlagent.documents.extraction.opinions import RIVAL
from vlagent.documents.extraction.ranking import SURE, Choice, Ranking
from vlagent.model.reader import Reading

LIKELY = 0.7
_SUPPORT = 3  # how much likelier a candidate is when the model reads it too
_CONFIDENT = 0.6  # the small model's made-up answers score lower
_ALIKE = 85


class Verdict(NamedTuple):
    candidate: Candidate | None
    doubt: str = ""
    untied: str = ""  # the model's answer, where no text on the page bears it out


def settle(ranking: Ranking, reading: Reading | None, large: bool) -> Verdict:
    """A `large` model may overrule a ranker that is unsure."""
    best = ranking.best
    if reading is None:
        return Verdict(best and best.candidate, _doubt(ranking, best))
    if best and agrees(reading.text, best.candidate):
        rivalled = any(choice.probability >= RIVAL for choice in ranking.choices[1:2])
        return Verdict(best.candidate, _doubt(ranking, best, 1 if rivalled else _SUPPORT**0.5))
    tied = next((choice for choice in ranking.choices if _says(reading.text, choice.candidate)), None)
    if best:
        overruled = best.probability < SURE and (
            large or bool(tied and tied.probability * _SUPPORT > best.probability)
        )
        if overruled and tied:
            return Verdict(tied.candidate, f'it could also be "{best.candidate.text}"')
        model = f'reads "{reading.text}"' if reading.text else "does not find it"
        return Verdict(best.candidate, f"the model {model}")
    if tied and (large or (reading.confidence >= _CONFIDENT and _open_to_question(tied))):
        return Verdict(tied.candidate, "only the model finds it")
    if reading.text and not tied and (large or (not ranking.choices and reading.confidence >= _CONFIDENT)):
        return Verdict(None, "the model's answer is tied to no text on the page", reading.text)
    return Verdict(None, _doubt(ranking, None))


def agrees(answer: str, candidate: Candidate) -> bool:
    """An answer may be cut short or say more, but a number or code must be the same."""
    if candidate.kind == "date":
        days = [day.isoformat() for found in dates_in(answer) for day in found.readings.values()]
        return candidate.value in days
    if candidate.kind == "number":
        return any(abs(n.value) == abs(candidate.value) for mark in ".," for n in numbers_in(answer, mark))
    ours, theirs = squeezed(candidate.text), squeezed(answer)
    if candidate.exact:
        return ours in theirs
    if min(len(ours), len(theirs)) < 4:
        return ours == theirs and (bool(ours) or candidate.text in answer)
    return fuzz.partial_ratio(ours, theirs) >= _ALIKE


def untied_value(field: Field, answer: str, habits: Habits) -> Any:
    if field.kind == "date":
        return next((found.read(habits.order)[0].isoformat() for found in dates_in(answer)), None)
    if field.kind == "number":
        return next((number.value for number in numbers_in(answer, habits.decimal)), None)
    return answer


def _says(answer: str, candidate: Candidate) -> bool:
    """Whether a candidate is the answer, not just a part of it."""
    ours, theirs = squeezed(candidate.text), squeezed(answer)
    if candidate.kind == "text":
        return bool(ours) and agrees(answer, candidate) and fuzz.ratio(ours, theirs) >= _ALIKE
    return agrees(answer, candidate) and (candidate.kind == "date" or len(theirs) <= len(ours) + 4)


def _open_to_question(choice: Choice) -> bool:
    """The small model answers even what a page does not say, mostly with another field's value."""
    candidate = choice.candidate
    in_sentence = len(candidate.line.text.split()) > 7 and ":" not in candidate.labels.before
    return choice.probability >= RIVAL or (in_sentence and choice.probability >= 1e-3)


def _doubt(ranking: Ranking, best: Choice | None, support: float = 1) -> str:
    certainty = ranking.certainty * support
    if certainty / (certainty + 1 - ranking.certainty) >= LIKELY:
        return ""
    other = next((choice for choice in ranking.choices if choice is not best), None)
    if other and (not best or other.probability > ranking.absent):
        return f'it could {"also " if best else ""}be "{other.candidate.text}"'
    return "no label says clearly that this is the field"
