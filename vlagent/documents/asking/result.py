"""What `ask` returns."""

from vlagent.core import Record
from vlagent.documents.evidence import Evidence


class Answer(Record):
    answer: str | None  # None when the document does not say
    evidence: list[Evidence] = []  # where the answer stands, then the next best places on other pages
    review: bool = False
    reason: str = ""  # why it needs review, or why there is no answer
    calculation: str = ""  # the arithmetic, if there was any
