"""Questions on long documents: whether the right page is cited, and whether the answer is right."""

import ast
import re
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path
from statistics import fmean
from typing import Any

from vlagent.documents.asking import ask
from vlagent.documents.asking.looking_up import BRIEFLY
from vlagent.documents.asking.quoting import words
from vlagent.documents.loading import open_document
from vlagent.evals.documents.cases import Case, Finished, Part, read_cases, run_cases, sample, share
from vlagent.evals.stock import Stock

UNANSWERABLE = "Not answerable"
CITED = 3


def evaluate(
    folder: Path, part: Part, limit: int | None, stock_limit: int, fresh: bool, **reader: str | None
) -> dict[str, str]:
    """The figures by name. `reader` holds the keywords that choose `ask`'s model."""

    def solve(case: Case) -> dict[str, Any]:
        return ask(case.file, case.labels["question"], **reader).model_dump()

    ours = run_cases(
        f"ask {reader['model'] or ''}", read_cases(folder, part, limit, each="questions"), solve, fresh=fresh
    )
    answerable = [done for done in ours if done.case.labels["answer"] != UNANSWERABLE]
    located = [done for done in answerable if done.case.labels["pages"]]
    answered = [done for done in ours if done.result and done.result["answer"] is not None]
    figures = {
        f"an evidence page among the first {CITED} cited": share(
            bool(set(_cited(done)) & set(done.case.labels["pages"])) for done in located
        ),
        "answers right": share(map(_passed, ours)),
        "  of the answerable": share(map(_passed, answerable)),
        "  of the unanswerable": share(_passed(done) for done in ours if done not in answerable),
        "  of the answers given": share(map(_passed, answered)),
        "  of those with no review flag": share(_passed(d) for d in answered if not d.result["review"]),
        "always answering null would score": share(done not in answerable for done in ours),
        "seconds a question": f"{fmean(done.seconds for done in ours):.1f}",
    }
    return figures | (
        _beside_stock(sample(ours, stock_limit), reader["device"], fresh) if stock_limit else {}
    )


def is_right(answer: str | None, wanted: str) -> bool:
    """A whole number exactly, a decimal within 1%, a text held or nearly spelt, a list's every item."""
    if answer is None or wanted == UNANSWERABLE:
        return answer is None and wanted == UNANSWERABLE
    with suppress(ValueError, SyntaxError):
        if isinstance(items := ast.literal_eval(wanted), list):
            return all(_holds(answer, str(item)) for item in items)
    with suppress(ValueError):
        number = float(wanted.replace(",", "").rstrip("%"))
        given = re.findall(r"-?\d+(?:\.\d+)?", answer.replace(",", ""))
        return len(given) == 1 and abs(float(given[0]) - number) <= 0.01 * abs(number) * ("." in wanted)
    spelt = SequenceMatcher(None, " ".join(words(answer)), " ".join(words(wanted))).ratio()
    return _holds(answer, wanted) or spelt >= 0.9


def _holds(answer: str, wanted: str) -> bool:
    return f" {' '.join(words(wanted))} " in f" {' '.join(words(answer))} "


def _passed(done: Finished) -> bool:
    return not done.error and is_right(done.result["answer"], str(done.case.labels["answer"]))


def _cited(done: Finished) -> list[int]:
    pages = [evidence["page"] for evidence in done.result["evidence"]] if done.result else []
    return list(dict.fromkeys(pages))[:CITED]


def _beside_stock(ours: list[Finished], device: str | None, fresh: bool) -> dict[str, str]:
    """Stock sees the pages that `ask` cited, and is told that it may decline."""
    stock, pages = Stock(device=device), {done.case.key: _cited(done) or [1] for done in ours}
    stock.load()

    def solve(case: Case) -> dict[str, Any]:
        with open_document(case.file) as document:
            images = [document.page(number).original(longest_side=2048) for number in pages[case.key]]
        question = f"{case.labels['question']}\n{BRIEFLY} If the pages do not say, answer: {UNANSWERABLE}"
        text = stock.answer(images, question)
        return {"answer": None if re.search("not answerable|unanswerable", text, re.IGNORECASE) else text}

    theirs = run_cases("ask stock", [done.case for done in ours], solve, fresh=fresh)
    return {
        "stock: answers right": share(map(_passed, theirs)),
        "ours on the same cases": share(map(_passed, ours)),
        "stock: seconds a question": f"{fmean(done.seconds for done in theirs):.1f}",
    }
