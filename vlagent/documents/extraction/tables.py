"""Reads the rows of a table, such as an invoice's line items, over as many pages as it runs."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from vlagent.documents.extraction.candidates import Candidate, Span, typed_in
from vlagent.documents.extraction.fields import Field
from vlagent.documents.extraction.glossary import names, wording
from vlagent.documents.extraction.habits import Habits
from vlagent.documents.extraction.headers import Header, find_header
from vlagent.documents.extraction.lines import Line, rows_of
from vlagent.documents.extraction.ranking import Pages
from vlagent.documents.extraction.sheet import Meanings

Cells = dict[int, list[Span]]
_SUMS = ("total", "subtotal", "balance", "tax", "count", "carried")
_MAX_LOOSE_ROWS = 8
_PAGES_BY_MEANING = 10


@dataclass
class Table:
    rows: list[dict[Field, Candidate]] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)


def read_table(columns: Sequence[Field], pages: Pages, habits: Habits, meanings: Meanings) -> Table:
    rows = {number: rows_of(phrases, number) for number, phrases in pages.items()}
    headers = {number: find_header(own, columns, None) for number, own in rows.items()}
    best = max(filter(None, headers.values()), key=lambda header: header.strength, default=None)
    if not best or len(best.columns) < min(len(columns), len(best.titles)):
        likely = [number for number, header in headers.items() if header] or list(rows)
        headers |= {
            number: find_header(rows[number], columns, meanings) for number in likely[:_PAGES_BY_MEANING]
        }
    if not any(headers.values()):
        headers = {number: _implied_header(own, columns) for number, own in list(rows.items())[:1]}
    best = max(filter(None, headers.values()), key=lambda header: round(header.strength, 1), default=None)
    table = Table()
    if best is None:
        return table
    sums: list[float] = []
    running: Header | None = None
    so_far = 0.0
    for number, own in rows.items():
        header = headers.get(number)
        header = header if header and header.columns.keys() == best.columns.keys() else None
        body = own[header.row + 1 :] if header else own
        if running := header or running:
            end = _end(body)
            found = [_typed(cells, running, habits) for cells in _records(body[:end], running, not header)]
            table.rows += found
            cut, so_far = _sum_among(table.rows, len(table.rows) - len(found), so_far)
            if cut is not None:
                sums += [
                    cell.value for row in table.rows[cut:] for cell in row.values() if cell.kind == "number"
                ]
                table.rows, found = table.rows[:cut], []
                if all(column.kind != "text" for column in running.columns):  # no words tell a sum from a row
                    table.doubts.append(f"row {cut + 1} was taken for the sum of the rows over it")
            sums += [
                c.value
                for row in body[end:]
                for line in row
                for c in typed_in(line, habits)
                if c.kind == "number"
            ]
            if not found or (
                end < len(body) and not any(names(line.text, "carried") > 0.7 for line in body[end])
            ):
                running = None
    if table.rows:
        table.doubts += [f"no column is headed {c.name}" for c in columns if c not in best.columns]
        _check_sums(table, best, sums)
    return table


def _implied_header(rows: list[list[Line]], columns: Sequence[Field]) -> Header | None:
    """A till roll may have no header: then words stand on the left, and their amount on the right."""
    first = next((row for row in rows[: _end(rows)] if len(row) > 1 and _priced(row[-1])), None)
    description, amount = _column(columns, "description"), _column(columns, "line_amount", "unit_price")
    if first is None or description is None or amount is None:
        return None
    extents = [(first[0].box[0], first[-1].box[0] - 3 * first[-1].size), (first[-1].box[0], first[-1].box[2])]
    return Header(["", ""], extents, {description: 0, amount: 1}, 0, first[0].row - 1)


def _priced(line: Line) -> bool:
    return bool(re.search(r"\d[.,]\d{2,3}(?![\d.,])", line.text)) and len(wording(line.text)) < 3


def _end(body: list[list[Line]]) -> int:
    """Where the sums begin."""
    for at, row in enumerate(body):
        worded = [line for line in row if len(wording(line.text)) > 1]
        carried_in = at < 3 and any(names(line.text, "carried") > 0.7 for line in worded)
        if at and not carried_in and len(worded) == 1 and names(worded[0].text, *_SUMS) > 0.7:
            return at
        if (
            len(worded) == len(row) > 1
            and at
            and all(names(line.text, *_SUMS, "discount", "shipping") > 0.7 for line in row[:2])
        ):
            return at  # the sums stand side by side
    return len(body)


def _sum_among(rows: list[dict[Field, Candidate]], start: int, so_far: float) -> tuple[int | None, float]:
    """A sum under a label that the glossary lacks is still the sum of the rows over it.

    The rows before `start` add up to `so_far`. Gives the sum's row, if any, and what those over it add up to.
    """
    amount = (
        _column([column for column in rows[0] if column.kind == "number"], "line_amount") if rows else None
    )
    for at, row in enumerate(rows[start:], start):
        if amount and amount in row and row[amount].kind == "number":
            words = " ".join(cell.text for cell in row.values() if isinstance(cell.value, str))
            if at and abs(row[amount].value - so_far) < 0.005 and (not words or names(words, *_SUMS) > 0.3):
                return at, so_far
            so_far += row[amount].value
    return None, so_far


def _records(body: list[list[Line]], header: Header, continued: bool) -> Iterator[Cells]:
    """A record is a row with figures, and the rows of words that belong to it."""
    figures = [at for column, at in header.columns.items() if column.kind != "text"]
    record: Cells = {}
    loose: list[tuple[list[Line], Cells]] = []
    last: Line | None = None
    for row in body:
        if any(names(line.text, "carried") > 0.7 for line in row):
            continue
        cells = header.cells(row)
        filled = (
            [at for at in figures if at in cells and _is_figure(cells[at])] if figures else list(cells)[1:]
        )
        if not filled or (continued and not record and len(cells) < min(3, len(header.titles))):
            loose.append((row, cells))
            if record and len(loose) > _MAX_LOOSE_ROWS:
                break
            continue
        if last and (loose[-1][0][0] if loose else last).gap_to(row[0]) > 6:
            break
        # Words lead a record whose own row has none, or to which they stand closer.
        leading: Cells = {}
        wordless = not any(len(wording(_text(spans))) > 2 for at, spans in cells.items() if at not in figures)
        if loose and (wordless or (not record and not continued and loose[-1][0][0].gap_to(row[0]) < 0.6)):
            leading = loose.pop()[1]
        yield from _closed(record, last, loose)
        record, loose, last = _merged(leading, cells), [], row[0]
    yield from _closed(record, last, loose)


def _closed(record: Cells, last: Line | None, loose: list[tuple[list[Line], Cells]]) -> Iterator[Cells]:
    for row, cells in loose:
        if last is None or last.gap_to(row[0]) > 1.1 or not cells.keys() <= record.keys():
            break
        record, last = _merged(record, cells), row[0]
    if record:
        yield record


def _merged(upper: Cells, lower: Cells) -> Cells:
    return {at: upper.get(at, []) + lower.get(at, []) for at in upper | lower}


def _typed(cells: Cells, header: Header, habits: Habits) -> dict[Field, Candidate]:
    row = {}
    for column, at in header.columns.items():
        spans = cells.get(at)
        if spans and column.kind in ("number", "date"):
            found = [
                c
                for line, start, end in spans
                for c in typed_in(line, habits)
                if c.kind == column.kind and start <= c.start < end
            ]
            if found:
                row[column] = found[0]
            elif any(map(str.isalnum, _text(spans))):
                row[column] = Candidate("block", spans, doubt=f'"{_text(spans)}" is not a {column.kind}')
                row[column].value = None
        elif spans:
            row[column] = Candidate("block", spans)
    return row


def _check_sums(table: Table, header: Header, sums: list[float]) -> None:
    numeric = [column for column in header.columns if column.kind == "number"]
    count, amount = _column(numeric, "quantity"), _column(numeric, "line_amount")
    price = _column([column for column in numeric if column is not amount], "unit_price")
    adjusted = any(names(title, "discount", "tax", "tax_rate") > 0.4 for title in header.titles)
    figures = [{c: cell for c, cell in row.items() if cell.kind == "number"} for row in table.rows]
    if count and price and amount and not adjusted:
        for row in figures:
            if row.keys() >= {count, price, amount}:
                n, each, whole = row[count], row[price], row[amount]
                if abs(n.value * each.value - whole.value) > 0.011 * max(1, n.value):
                    whole.doubt = f"{n.text} × {each.text} is not {whole.text}"
    if amount and sums:
        total = sum(row[amount].value for row in figures if amount in row)
        if all(abs(total - printed) > 0.051 for printed in sums):
            table.doubts.append(f"the rows add up to {total:.2f}, which is not among the sums under them")


def _column(columns: Sequence[Field], *concepts: str) -> Field | None:
    return next((c for concept in concepts for c in columns if names(c.label, concept) > 0.7), None)


def _is_figure(spans: list[Span]) -> bool:
    return any(map(str.isdigit, _text(spans))) and len(wording(_text(spans))) < 10


def _text(spans: list[Span]) -> str:
    return " ".join(line.text[start:end] for line, start, end in spans)
