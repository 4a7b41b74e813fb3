"""The tries of a suite, summed up for each contender."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

from vlagent.evals.own.runs import Try


def as_json(tries: Sequence[Try]) -> dict[str, Any]:
    return {"version": 1, "totals": _totals(tries), "tries": [each.model_dump() for each in tries]}


def as_lines(tries: Sequence[Try]) -> list[str]:
    failures = [
        f"{each.contender}, {each.case}: {'false success' if each.false_success else each.status}: {each.why}"
        + f"; run {each.run}" * bool(each.run)
        for each in tries
        if not each.success
    ]
    rows = [["", "success", "false success", "steps", "seconds", "cost"]]
    for name, total in _totals(tries).items():
        shares = [f"{total[key]}/{total['tries']}" for key in ("success", "false_success")]
        means = [(total["steps"], ".1f"), (total["seconds"], ".1f"), (total["cost"], ".4g")]
        rows.append([name, *shares, *("-" if mean is None else format(mean, how) for mean, how in means)])
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    table = ["  ".join([name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in rows]
    return [*failures, *[""] * bool(failures), *table]


def _totals(tries: Sequence[Try]) -> dict[str, dict[str, Any]]:
    """Steps, seconds and cost are means over the tries that began."""
    totals = {}
    for name in dict.fromkeys(each.contender for each in tries):
        own = [each for each in tries if each.contender == name]
        begun = [each for each in own if each.run]
        counts = {key: sum(getattr(each, key) for each in own) for key in ("success", "false_success")}
        means = {
            key: fmean(getattr(each, key) for each in begun) if begun else None
            for key in ("steps", "seconds", "cost")
        }
        totals[name] = {"tries": len(own), **counts, **means}
    return totals
