"""What can be asked of a table, and the exact arithmetic that answers it."""

import math
import statistics
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import pairwise
from typing import TypeVar

from vlagent.documents.charts.numbers import is_time
from vlagent.documents.charts.plot import Cell, Plot
from vlagent.documents.charts.queries import colours
from vlagent.documents.charts.queries.mentions import Token
from vlagent.spreadsheets import plain

T = TypeVar("T")
OPERATIONS = (
    "other", "value", "which", "when", "colour", "trend", "count things", "count times", "count cells",
    "count colours", "add", "subtract", "change", "growth", "average", "divide", "multiply",
    "greater", "less", "equal",
)  # fmt: skip
TERM_CHOICES: dict[str, tuple] = {
    "span": ("listed", "range", "since", "until"),
    "view": ("values", "gap", "total", "rise", "fall"),
    "pick": ("all", "highest", "lowest", "first", "last", "above", "below", "between", "nearest", "constant"),
    "count": tuple(range(1, 11)),
    "only_last": (False, True),
    "reduce": ("one", "sum", "mean", "median", "mode", "range"),
}


@dataclass(frozen=True)
class Term:
    """Some cells, and the number that they come to. The steps apply in the order of the fields."""

    tokens: tuple[Token, ...] = ()  # the rows, series, colours and numbers that it names
    span: str = "listed"
    view: str = "values"  # or one number a row: between its series, of them all, or since the row before
    pick: str = "all"
    count: int = 1
    only_last: bool = False  # the third highest, as against the three highest
    reduce: str = "one"

    def named(self, *kinds: str) -> list[Token]:
        return [token for token in self.tokens if token.kind in kinds]


@dataclass(frozen=True)
class Query:
    operation: str
    first: Term = Term()
    second: Term = Term()


class Unsettled(Exception):
    """The table does not give one answer."""


_REDUCERS: dict[str, Callable[[list[Decimal]], Decimal]] = {
    "sum": lambda values: sum(values, Decimal(0)),
    "mean": statistics.mean,
    "median": statistics.median,
    "mode": statistics.mode,
    "range": lambda values: max(values) - min(values),
}
_PAIRS: dict[str, Callable[[Decimal, Decimal], Decimal | bool]] = {
    "add": lambda a, b: a + b,
    "subtract": lambda a, b: abs(a - b),
    "change": lambda a, b: b - a,
    "growth": lambda a, b: 100 * (b - a) / abs(a),
    "average": lambda a, b: (a + b) / 2,
    "divide": lambda a, b: a / b,
    "multiply": lambda a, b: a * b,
    "greater": lambda a, b: a > b,
    "less": lambda a, b: a < b,
    "equal": lambda a, b: a == b,
}


def settle(query: Query, tokens: list[Token], plot: Plot) -> tuple[str, list[Cell]] | None:
    """The answer, and the cells that it rests on; None if the table does not give one answer.

    A word that a label shares with the question may be meant or be chance. Where the query's guess
    leads to no answer, the other is tried.
    """
    term = query.first
    if query.operation == "value" and term.pick == "all":
        named = [token for token in tokens if token.kind in ("row", "series")]
        others = [term.tokens + (token,) for token in named] + [term.tokens + tuple(named)]
    else:
        others = [tuple(t for t in term.tokens if not t.partial)] if term.pick != "all" else []
    for guess in (term.tokens, *others):
        with suppress(Unsettled):
            return _run(replace(query, first=replace(term, tokens=guess)), plot)
    return None


def _run(query: Query, plot: Plot) -> tuple[str, list[Cell]]:
    operation, term = query.operation, query.first
    if operation == "other":
        raise Unsettled
    cells = select(term, plot)
    if operation.startswith("count"):
        return str(len({_counted(operation, term, cell, plot) for cell in cells})), cells or plot.cells
    if operation in _PAIRS:
        others, second = select(query.second, plot), query.second
        if second.reduce == "one":  # `the sum of A is more than B`
            second = replace(second, reduce=term.reduce)
        try:
            return _shown(_PAIRS[operation](_number(term, cells), _number(second, others))), cells + others
        except ArithmeticError:
            raise Unsettled from None
    if operation == "value":
        return _shown(_number(term, cells)), cells
    if operation == "trend":
        _the_only({cell.series for cell in cells})
        ordered = _in_time_order(cells)
        return "increase" if ordered[-1].value > ordered[0].value else "decrease", cells
    if operation == "colour":
        return colours.name_of(_the_only({c.colour for c in cells}), {c.colour for c in plot.cells}), cells
    if _asks_for_series(operation, term, plot):
        return _the_only({cell.series for cell in cells}), cells
    return _the_only({cell.label for cell in cells}).rstrip("*"), cells


def select(term: Term, plot: Plot) -> list[Cell]:
    if term.pick == "constant":
        return []
    return _picked(term, _viewed(term.view, scope(term, plot)))


def scope(term: Term, plot: Plot) -> list[Cell]:
    """The cells of the rows, series and colours that a term names."""
    cells = plot.cells
    if mentions := term.named("row"):
        rows = {cell.row for cell in cells if any(cell.label in token.names for token in mentions)}
        order = list(dict.fromkeys(cell.row for cell in _in_time_order(cells)))
        places = [place for place, row in enumerate(order) if row in rows]
        if places and term.span != "listed":
            start, end = (
                0 if term.span == "until" else places[0],
                None if term.span == "since" else places[-1] + 1,
            )
            rows = set(order[start:end])
        cells = [cell for cell in cells if cell.row in rows]
    if series := {name for token in term.named("series") for name in token.names}:
        return [cell for cell in cells if cell.series in series]
    shades = {colours.meant_by(list(t.words), (c.colour for c in plot.cells)) for t in term.named("colour")}
    return [cell for cell in cells if not shades or cell.colour in shades]


def _in_time_order(cells: list[Cell]) -> list[Cell]:
    """Horizontal bars often begin with the latest year."""
    ordered = sorted(cells, key=lambda cell: cell.row)
    backwards = ordered and ordered[0].label[:4].isdigit() and ordered[0].label[:4] > ordered[-1].label[:4]
    return ordered[::-1] if backwards and is_time([cell.label for cell in cells]) else ordered


def _viewed(view: str, cells: list[Cell]) -> list[Cell]:
    if view in ("rise", "fall"):
        sign, ordered = 1 if view == "rise" else -1, sorted(_in_time_order(cells), key=lambda c: c.series)
        steps = [(a, b) for a, b in pairwise(ordered) if a.series == b.series]
        return [replace(b, value=float(sign * (_exact(b) - _exact(a)))) for a, b in steps]
    if view == "values" or len({cell.series for cell in cells}) < 2:
        return cells
    rows: dict[int, list[Cell]] = {}
    for cell in cells:
        rows.setdefault(cell.row, []).append(cell)
    name, reducer = ("gap", _REDUCERS["range"]) if view == "gap" else ("total", _REDUCERS["sum"])
    return [
        replace(row[0], series=name, value=float(reducer([_exact(cell) for cell in row])))
        for row in rows.values()
        if len(row) > 1 or view == "total"
    ]


def _picked(term: Term, cells: list[Cell]) -> list[Cell]:
    if term.pick == "all":
        return cells
    if term.pick in ("first", "last"):
        rows = sorted({cell.row for cell in cells}, reverse=term.pick == "last")[: term.count]
        return [cell for cell in cells if cell.row in (rows[-1:] if term.only_last else rows)]
    if term.pick in ("highest", "lowest"):
        if len(cells) == 1 and any(token.partial for token in term.tokens):
            raise Unsettled
        parts = [cell for cell in cells if not _is_total(cell, cells)] if not term.named("row") else cells
        ranked = sorted(parts, key=lambda cell: cell.value, reverse=term.pick == "highest")
        return ranked[term.count - 1 if term.only_last else 0 : term.count]
    limits = _numbers(term)
    if term.pick == "nearest":
        gap = min((abs(cell.value - limits[0]) for cell in cells), default=0)
        return [cell for cell in cells if abs(cell.value - limits[0]) == gap <= abs(limits[0]) / 4]
    if term.pick == "between":
        return [cell for cell in cells if min(limits) <= cell.value <= max(limits)]
    return [c for c in cells if (c.value > limits[0] if term.pick == "above" else c.value < limits[0])]


def _is_total(cell: Cell, cells: list[Cell]) -> bool:
    """A row that adds up the others is not the largest of them."""
    if "total" not in cell.label.casefold():
        return False
    rest = [other.value for other in cells if other.series == cell.series and other != cell]
    return len(rest) > 1 and cell.value >= 0.98 * sum(rest)


def _numbers(term: Term) -> list[float]:
    numbers = [token.number for token in term.named("number", "year") if token.number is not None]
    if not numbers:
        raise Unsettled
    return numbers


def _number(term: Term, cells: list[Cell]) -> Decimal:
    if term.pick == "constant":
        return Decimal(str(_numbers(term)[0]))
    if not cells:
        raise Unsettled
    if term.reduce == "one" or len(cells) == 1:
        return _the_only({_exact(cell) for cell in cells})
    return _REDUCERS[term.reduce]([_exact(cell) for cell in cells])


def _asks_for_series(operation: str, term: Term, plot: Plot) -> bool:
    if len(plot.series) == 1 or term.view in ("gap", "total"):
        return False
    if operation in ("when", "count times"):
        return is_time(plot.series) and not is_time(plot.labels)
    rows, series = len(term.named("row")), len(term.named("series", "colour"))
    if rows == 1 or series > 1 and not is_time(plot.series):
        return True
    if series:  # what a colour stands for, or where a series is highest
        return term.pick == "all" and bool(term.named("colour"))
    return not rows and is_time(plot.labels)


def _counted(operation: str, term: Term, cell: Cell, plot: Plot) -> object:
    if operation == "count cells":
        return cell
    if operation == "count colours":
        return cell.colour
    return cell.series if _asks_for_series(operation, term, plot) else cell.row


def _the_only(choices: set[T]) -> T:
    if len(choices) != 1:
        raise Unsettled
    return next(iter(choices))


def _exact(cell: Cell) -> Decimal:
    return Decimal(str(cell.value))


def _shown(result: Decimal | bool) -> str:
    if isinstance(result, bool):
        return "Yes" if result else "No"
    places = max(4, 3 - math.floor(math.log10(abs(result)))) if result else 0
    return plain(round(float(result), places))
