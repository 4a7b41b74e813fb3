"""What `extract` returns."""

from typing import Any

from vlagent.core import Record
from vlagent.documents.evidence import Box


class Value(Record):
    """A field of one document. `value` is None where the document lacks it."""

    value: Any = None  # a date is ISO 8601; a table is a list of {column: value}
    text: str | None = None  # as printed
    page: int | None = None
    box: Box | None = None
    review: bool = False
    reason: str = ""  # why a person should look
    cells: list[dict[str, "Value"]] | None = None  # a table's rows, with the evidence for each cell

    def doubt(self, reason: str) -> None:
        if reason and reason not in self.reason:
            self.review, self.reason = True, "; ".join(filter(None, [self.reason, reason]))


class Extracted(Record):
    file: str
    sha256: str = ""  # of the file's bytes
    error: str | None = None
    fields: dict[str, Value] = {}

    @property
    def to_review(self) -> list[str]:
        return [name for name, value in self.fields.items() if value.review]


class ExtractResult(Record):
    version: int = 1
    documents: list[Extracted] = []
