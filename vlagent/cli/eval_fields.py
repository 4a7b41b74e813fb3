from typing import Annotated

import typer

from vlagent.cli.eval_options import FolderArgument, FreshOption, LimitOption, PartOption, StockLimitOption
from vlagent.cli.output import JsonOption, note, print_json, say


def fields(
    folder: FolderArgument,
    part: PartOption = "all",
    limit: LimitOption = None,
    stock_limit: StockLimitOption = 3,
    fresh: FreshOption = False,
    model: Annotated[str | None, typer.Option(help="Another model to give the second opinion.")] = None,
    base_url: Annotated[str | None, typer.Option(help="The OpenAI-compatible server of --model.")] = None,
    as_json: JsonOption = False,
) -> None:
    """`extract` on receipts or invoices whose fields are known, beside stock SmolVLM."""
    from vlagent.evals.documents.cases import read_cases
    from vlagent.evals.documents.fields import evaluate

    figures, faults = evaluate(read_cases(folder, part, limit), stock_limit, fresh, model, base_url)
    if as_json:
        print_json({"figures": figures, "faults": faults})
        return
    for fault in faults:
        note(fault)
    for system, own in figures.items():
        say(system)
        for name, figure in own.items():
            say(f"  {name:<38} {figure}")
