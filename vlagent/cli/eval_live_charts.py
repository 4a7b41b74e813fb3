"""`vlagent eval live-charts`."""

from collections import defaultdict
from statistics import mean
from typing import Annotated

import typer

from vlagent.cli.output import JsonOption, note, print_json, say


def live_charts(
    library: Annotated[
        list[str] | None, typer.Option(help="Repeatable, such as chart.js or matplotlib; by default all.")
    ] = None,
    seeds: Annotated[int, typer.Option(min=1, help="How many tables of each form.")] = 1,
    first_seed: Annotated[int, typer.Option(min=0, help="The first seed.")] = 0,
    as_json: JsonOption = False,
) -> None:
    """Cell F1 on charts that real libraries draw, on a page and in a PDF. Needs npm."""
    from vlagent.agent.background import run_blocking
    from vlagent.evals.live_charts.runs import LIBRARIES, evaluate

    scores: dict[str, list[float]] = defaultdict(list)

    async def collect() -> None:
        async for found in evaluate(library or LIBRARIES, range(first_seed, first_seed + seeds)):
            scores[found.group].append(found.score)
            wrong = [[chart.columns, *chart.rows] for chart in found.charts] if found.score < 1 else ""
            note(f"{100 * found.score:>5.0f}  {found.group}  {found.case}  {wrong}")

    run_blocking(collect())
    totals = {
        group: {"cell_f1": round(100 * mean(each), 1), "exact": each.count(1), "charts": len(each)}
        for group, each in sorted(scores.items())
    }
    if as_json:
        print_json({"totals": totals})
        return
    for group, total in totals.items():
        say(f"{group:<28} cell F1 {total['cell_f1']:>5}; {total['exact']} of {total['charts']} charts exact")
