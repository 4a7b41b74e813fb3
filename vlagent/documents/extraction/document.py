"""Extracts the fields of one document."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice

from vlagent.documents.evidence import Box, around, covered
from vlagent.documents.extraction import opinions
from vlagent.documents.extraction.candidates import Candidate
from vlagent.documents.extraction.choices import BOX, conform, ticked
from vlagent.documents.extraction.fields import Field
from vlagent.documents.extraction.habits import habits_of
from vlagent.documents.extraction.lines import rows_of
from vlagent.documents.extraction.meanings import load_meanings
from vlagent.documents.extraction.ranking import SURE, Ranking, in_glossary, rank
from vlagent.documents.extraction.results import Value
from vlagent.documents.extraction.settling import LIKELY, settle, untied_value
from vlagent.documents.extraction.sheet import Meanings
from vlagent.documents.extraction.tables import read_table
from vlagent.documents.loading import Document
from vlagent.model.reader import Reader, Reading, load_reader

_MIN_SCORE = 0.85
_MUCH_UNREAD = 0.2  # of a page's phrases
_UNREAD = "the page has text that could not be read"


@dataclass(frozen=True)
class Models:
    """Each loads only when a document needs it."""

    meanings: Meanings
    reader: Reader
    named: bool = False  # the user chose the reader, so it is asked about every field, on the whole page

    @classmethod
    def load(
        cls, model: str | None = None, base_url: str | None = None, device: str | None = None
    ) -> "Models":
        return cls(load_meanings(device), load_reader(model, base_url, device), bool(model or base_url))


class Extraction:
    def __init__(self, document: Document, models: Models) -> None:
        self._models, self._page = models, lru_cache(maxsize=8)(document.page)
        self._pages, self._unread = {}, {}
        for number in range(1, len(document) + 1):
            page = self._page(number)
            self._pages[number], self._unread[number] = (
                [p for p in page.phrases if abs(p.angle) < 20],
                page.unread,
            )
        texts = (phrase.text[:2000] for phrases in self._pages.values() for phrase in phrases)
        self._habits = habits_of(list(islice(texts, 5000)))
        self._scanned = any(2 * sum(p.score < 1 for p in own) > len(own) for own in self._pages.values())

    def values(self, fields: Sequence[Field]) -> dict[str, Value]:
        found = {field: self._table(field) for field in fields if field.columns}
        for field in fields:
            if field.kind in ("boolean", "text") and (box := self._ticked(field)):
                found[field] = self._value(field, box)
        single = [field for field in fields if field not in found]
        rankings = rank(self._pages, self._habits, single, self._models.meanings)
        readings = self._readings(rankings)
        found |= {field: self._settled(field, rankings[field], readings.get(field)) for field in single}
        for field, value in found.items():
            if value.value is None and any(self._unread.values()):
                value.doubt(_UNREAD)
            elif value.value is None and not any(self._pages.values()):
                value.doubt("no text was found in the document")
            elif value.value is None and field.kind in ("date", "number") and self._scanned:
                value.doubt(f"no such {field.kind} was found, but the scan may have been misread")
        return {field.name: found[field] for field in fields}

    def _readings(self, rankings: dict[Field, Ranking]) -> dict[Field, Reading]:
        """A PDF's own, clearly labelled text needs no check by the built-in model."""
        reader, named = self._models.reader, self._models.named
        excerpts, by_page = {}, dict[int, list[Field]]()
        for field, ranking in rankings.items():
            best = ranking.best
            if best and not named:
                if best.candidate.score < 1 or best.probability < LIKELY:
                    excerpts[field] = ranking
            elif named or ranking.absent < SURE or not in_glossary(field) or any(self._unread.values()):
                by_page.setdefault(
                    ranking.choices[0].candidate.line.page if ranking.choices else 1, []
                ).append(field)
        readings = opinions.read_excerpts(reader, self._page, excerpts)
        for number, fields in by_page.items():
            readings |= opinions.read_page(reader, self._page(number), fields, named)
        return readings

    def _settled(self, field: Field, ranking: Ranking, reading: Reading | None) -> Value:
        candidate, doubt, untied = settle(ranking, reading, self._models.named)
        if candidate:
            value = self._value(field, candidate)
        else:
            value = Value(value=untied_value(field, untied, self._habits) if untied else None)
            conform(field, value)
        value.doubt(doubt)
        return value

    def _value(self, field: Field, candidate: Candidate) -> Value:
        number, typed = candidate.line.page, candidate.kind in (field.kind, "text")
        cited = self._page(number).cite(candidate.box)
        value = Value(
            value=candidate.value if typed else candidate.text,
            text=candidate.text,
            page=number,
            box=cited.box,
        )
        value.doubt(candidate.doubt if typed else "")
        if candidate.score < _MIN_SCORE:
            value.doubt("the print is hard to read")
        unread = self._unread[number]
        if len(unread) > _MUCH_UNREAD * len(self._pages[number]) or any(
            _beside(box, candidate) for box in unread
        ):
            value.doubt(_UNREAD)
        conform(field, value)
        return value

    def _ticked(self, field: Field) -> Candidate | None:
        boxed = {n: own for n, own in self._pages.items() if any(BOX.search(phrase.text) for phrase in own)}
        return ticked(field, (line for n, own in boxed.items() for row in rows_of(own, n) for line in row))

    def _table(self, field: Field) -> Value:
        table = read_table(field.columns, self._pages, self._habits, self._models.meanings)
        if field.kind == "list" and not table.rows:
            table.rows = self._repeated(field.columns[0])
        cells = [
            {c.name: self._value(c, row[c]) if c in row else Value() for c in field.columns}
            for row in table.rows
            if row
        ]
        if not cells:
            return Value(review=True, reason="no table with these columns was found")
        placed = [cell for row in cells for cell in row.values() if cell.box]
        rows = [{name: cell.value for name, cell in row.items()} for row in cells]
        value = Value(
            value=rows if field.kind == "table" else [row[field.name] for row in rows],
            text="\n".join("  ".join(cell.text for cell in row.values() if cell.text) for row in cells),
            page=placed[0].page,
            box=around(cell.box for cell in placed if cell.box and cell.page == placed[0].page),
            cells=cells,
        )
        in_rows = [
            f"row {n}: {cell.reason}"
            for n, row in enumerate(cells, 1)
            for cell in row.values()
            if cell.review
        ]
        for doubt in [*table.doubts, *in_rows][:5]:
            value.doubt(doubt)
        return value

    def _repeated(self, item: Field) -> list[dict[Field, Candidate]]:
        """A list that is no table's column: each value that is likelier than none."""
        single = replace(item, name=item.name.removesuffix("s"))
        ranking = rank(self._pages, self._habits, [single], self._models.meanings)[single]
        taken: dict[object, Candidate] = {}
        for candidate, probability in ranking.choices:
            if probability > 5 * ranking.absent and taken.setdefault(candidate.line, candidate) is candidate:
                candidate.doubt = candidate.doubt or "the list was gathered from separate places"
        return [{item: c} for c in sorted(taken.values(), key=lambda c: (c.line.page, c.line.row))]


def _beside(unread: Box, candidate: Candidate) -> bool:
    """Whether unread text could be part of a value."""
    left, top, right, bottom = candidate.box
    reach = 1.5 * candidate.line.size
    return covered(unread, (left - reach, top, right + reach, bottom)) > 0.3
