"""Measures `extract` on documents whose fields are known, beside stock SmolVLM."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import Any

from dateutil import parser

from vlagent.documents.cache import reading_afresh
from vlagent.documents.extraction import Field, extract_file
from vlagent.documents.extraction.document import Models
from vlagent.documents.extraction.glossary import squeezed
from vlagent.documents.extraction.opinions import question
from vlagent.documents.loading import open_document
from vlagent.errors import UsageError
from vlagent.evals.documents.cases import Case, Finished, run_cases, sample, share
from vlagent.evals.stock import Stock

_KINDS = {"total": "number", "amount": "number", "date": "date"}


def evaluate(
    cases: Sequence[Case], stock_limit: int, fresh: bool, model: str | None, base_url: str | None
) -> tuple[dict[str, dict[str, str]], list[str]]:
    """The figures of each system, and a line for each of our values that is wrong or flagged."""
    if not all(isinstance(case.labels.get("fields"), dict) for case in cases):
        raise UsageError('each line of index.jsonl needs "fields": {NAME: VALUE}')

    def solve(case: Case) -> dict[str, Any]:
        with reading_afresh():
            found = extract_file(case.file, _fields(case), model=model, base_url=base_url, fresh=True)
        if found.error:
            raise UsageError(found.error)
        return found.model_dump()["fields"]

    models = Models.load(model, base_url)  # loading is not timed
    models.meanings(["total"])
    models.reader.answer(None, ["Total?"], max_tokens=1)
    ours = run_cases(f"fields {model or 'built-in'}", cases, solve, fresh=fresh)
    figures = {"vlagent": _figures(ours) | _review_figures(ours)}
    if stock_limit:
        stock = _run_stock(sample(cases, stock_limit), fresh)
        same = sample(ours, stock_limit)
        ratio = sum(done.seconds for done in same) / sum(done.seconds for done in stock)
        figures["stock"] = _figures(stock)
        figures["vlagent on stock's cases"] = _figures(same) | {"time as a share of stock's": f"{ratio:.2f}"}
    return figures, [line for done in ours for line in _faults(done)]


def score(name: str, value: Any, label: Any) -> float:
    """Dates and numbers are equal by value, and names without case or punctuation. Addresses get word F1."""
    if value is None or label is None:
        return value is label
    if name == "address":
        ours, theirs = (Counter(re.findall(r"\w+", str(text).lower())) for text in (value, label))
        return 2 * (ours & theirs).total() / max(1, ours.total() + theirs.total())
    read = {"number": _number, "date": _date}.get(_KINDS.get(name, ""), squeezed)
    return read(str(value)) is not None and read(str(value)) == read(str(label))


def _number(text: str) -> float | None:
    found = re.search(r"-?\d+(\.\d+)?", text.replace(",", ""))
    return float(found[0]) if found else None


def _date(text: str) -> object:
    """Not the product's reader, whose faults would then go unseen. The labels put the day first."""
    try:
        return parser.parse(text, dayfirst=not re.match(r"\d{4}", text), fuzzy=True).date()
    except (ValueError, OverflowError):
        return None


def _fields(case: Case) -> list[Field]:
    return [Field(name, _KINDS.get(name, "text")) for name in case.labels["fields"]]  # type: ignore[arg-type]


def _run_stock(cases: Sequence[Case], fresh: bool) -> list[Finished]:
    stock = Stock()
    stock.load()

    def solve(case: Case) -> dict[str, Any]:
        with open_document(case.file) as document:
            picture = document.page(1).original(longest_side=2048)
        return {
            field.name: {"value": stock.answer([picture], question(field), 48)} for field in _fields(case)
        }

    return run_cases("fields stock", cases, solve, fresh=fresh)


def _marks(done: Finished) -> list[tuple[str, float, dict[str, Any]]]:
    found = {name: (done.result or {}).get(name, {}) for name in done.case.labels["fields"]}
    return [
        (n, score(n, found[n].get("value"), label), found[n])
        for n, label in done.case.labels["fields"].items()
    ]


def _figures(finished: Sequence[Finished]) -> dict[str, str]:
    by_name: dict[str, list[float]] = {}
    for done in finished:
        for name, mark, _ in _marks(done):
            by_name.setdefault(name, []).append(mark)
    figures = {
        name: f"word F1 {fmean(marks):.2f}" if name == "address" else share(map(bool, marks))
        for name, marks in by_name.items()
    }
    seconds, cpu = fmean(done.seconds for done in finished), fmean(done.cpu_seconds for done in finished)
    return figures | {"time a document": f"{seconds:.1f} s ({cpu:.1f} s of CPU)"}


def _review_figures(finished: Sequence[Finished]) -> dict[str, str]:
    typed = [
        (mark, found.get("review", True))
        for done in finished
        for n, mark, found in _marks(done)
        if n in _KINDS
    ]
    return {
        "amounts and dates flagged": share(flagged for _, flagged in typed),
        "amounts and dates wrong, not flagged": share(not mark and not flagged for mark, flagged in typed),
    }


def _faults(done: Finished) -> list[str]:
    return [
        f"{done.case.file.name} {name}: {found.get('value')!r}"
        + f" should be {done.case.labels['fields'][name]!r}" * (mark < 0.8)
        + f" (review: {found.get('reason')})" * found.get("review", False)
        for name, mark, found in _marks(done)
        if mark < 0.8 or found.get("review")
    ]
