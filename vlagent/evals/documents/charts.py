"""Cell F1 of `read_chart`, and relaxed accuracy of `ask`, on pictures of charts.

A line of the index is `{"file": NAME, "table": [HEADER, ROW, ...]}`, or
`{"file": NAME, "questions": [{"question": ..., "answer": ..., "kind": optional}]}`.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from statistics import fmean, median
from typing import Any

from PIL import Image

from vlagent.documents.asking import ask
from vlagent.documents.cache import reading_afresh
from vlagent.documents.charts import read_chart
from vlagent.documents.charts.numbers import readings
from vlagent.documents.charts.questions import CUE
from vlagent.errors import UsageError
from vlagent.evals.documents.cases import Case, Finished, Part, read_cases, run_cases, sample, share
from vlagent.evals.stock import Stock
from vlagent.images import load_image
from vlagent.model.reader import load_reader

TABLE_REQUEST = "Write the chart's data as a table, one row a line, with | between the cells."


def evaluate(
    folder: Path, part: Part, limit: int | None, stock_limit: int, fresh: bool, **reader: Any
) -> dict[str, str]:
    labels = read_cases(folder, part)[0].labels
    if not labels.keys() & {"table", "questions"}:
        raise UsageError(f"the lines of {folder / 'index.jsonl'} have neither a table nor questions")
    stock = Stock(device=reader["device"])
    if stock_limit:
        stock.load()
    if "table" in labels:
        ours = _tables(read_cases(folder, part, limit), fresh, reader)
        return _compared(ours, _table_figures, lambda case: _stock_table(stock, case), stock_limit, fresh)
    ours = _answers(read_cases(folder, part, limit, each="questions"), fresh, reader)
    return _compared(ours, _answer_figures, lambda case: _stock_answer(stock, case), stock_limit, fresh)


def cell_f1(found: list[list[Any]], truth: list[list[Any]]) -> float:
    """A cell counts when its row's label matches and its value is within 5%."""
    left, wanted = _cells(found), _cells(truth)
    count = len(left)
    for label, value in wanted:
        if match := next((c for c in left if c[0] == label and _is_close(c[1], value)), None):
            left.remove(match)
    return 2 * (count - len(left)) / max(1, count + len(wanted))


def is_right(answer: str | None, wanted: str) -> bool:
    """ChartQA's relaxed accuracy: a number within 5%, otherwise the same text in any case."""
    with suppress(ValueError):
        return _is_close(float((answer or "").rstrip("%")), float(wanted.rstrip("%")))
    return (answer or "").strip().casefold() == wanted.strip().casefold()


def _is_close(value: float, wanted: float) -> bool:
    return abs(value - wanted) <= 0.05 * abs(wanted)


def _cells(rows: list[list[Any]]) -> list[tuple[str, float]]:
    return sorted(
        ("".join(filter(str.isalnum, label.casefold())), numbers[0])
        for label, *values in rows
        for value in values
        if (numbers := [value] if isinstance(value, int | float) else readings(str(value)))
    )


def _tables(cases: list[Case], fresh: bool, reader: dict[str, Any]) -> list[Finished]:
    def solve(case: Case) -> list[list[Any]]:
        return [row for chart in read_chart(case.file, **reader).charts for row in chart.rows]

    solve(cases[0])  # loads the OCR
    return run_cases(f"chart tables {reader['model'] or ''}", cases, solve, fresh=fresh)


def _answers(cases: list[Case], fresh: bool, reader: dict[str, Any]) -> list[Finished]:
    def solve(case: Case) -> str | None:
        with reading_afresh():
            return ask(case.file, case.labels["question"], **reader).answer

    load_reader(**reader).answer(None, ["Ready?"], max_tokens=1)
    solve(cases[0])  # loads the OCR and the chooser
    return run_cases(f"chart questions {reader['model'] or ''}", cases, solve, fresh=fresh)


def _stock_table(stock: Stock, case: Case) -> list[list[str]]:
    text = stock.answer([Image.fromarray(load_image(case.file))], TABLE_REQUEST, max_tokens=400)
    return [[cell.strip() for cell in re.split(r"[|:]", line.strip(" |"))] for line in text.splitlines()]


def _stock_answer(stock: Stock, case: Case) -> str:
    return stock.answer([Image.fromarray(load_image(case.file))], f"{case.labels['question']}\n{CUE}")


def _compared(
    ours: list[Finished],
    figures_of: Callable[[list[Finished]], dict[str, str]],
    solve_by_stock: Callable[[Case], Any],
    stock_limit: int,
    fresh: bool,
) -> dict[str, str]:
    figures = figures_of(ours) | {"seconds a case": _seconds(ours)}
    if same := sample(ours, stock_limit):
        theirs = run_cases("charts stock", [done.case for done in same], solve_by_stock, fresh=fresh)
        for side, finished in (("stock", theirs), ("ours on stock's cases", same)):
            name, figure = next(iter(figures_of(finished).items()))
            figures |= {f"{side}: {name}": figure, f"{side}: seconds a case": _seconds(finished)}
        ratio = fmean(done.seconds for done in same) / fmean(done.seconds for done in theirs)
        figures["our time as a share of stock's"] = f"{ratio:.2f}"
    return figures


def _seconds(finished: list[Finished]) -> str:
    wall, cpu = [done.seconds for done in finished], [done.cpu_seconds for done in finished]
    return f"mean {fmean(wall):.2f}, median {median(wall):.2f}; mean CPU {fmean(cpu):.2f}"


def _table_figures(finished: list[Finished]) -> dict[str, str]:
    scores = [cell_f1(done.result or [], done.case.labels["table"][1:]) for done in finished]
    return {
        "cell F1": f"{100 * fmean(scores):.1f}",
        "charts with every cell right": share(score == 1 for score in scores),
        "charts that gave no table": share(not done.result for done in finished),
    }


def _answer_figures(finished: list[Finished]) -> dict[str, str]:
    marks = [(d.case.labels.get("kind"), is_right(d.result, str(d.case.labels["answer"]))) for d in finished]
    kinds = sorted({kind for kind, _ in marks if kind})
    return {"relaxed accuracy": share(right for _, right in marks)} | {
        f"of kind {kind}": share(right for own, right in marks if own == kind) for kind in kinds
    }
