"""`vlagent eval documents`: questions on long documents."""

from typing import Annotated

import typer

from vlagent.cli.eval_options import FolderArgument, FreshOption, LimitOption, PartOption, StockLimitOption
from vlagent.cli.output import JsonOption, print_json, say


def documents(
    folder: FolderArgument,
    part: PartOption = "all",
    limit: LimitOption = None,
    stock_limit: StockLimitOption = 0,
    fresh: FreshOption = False,
    model: Annotated[str | None, typer.Option(help="Another reading model.")] = None,
    base_url: Annotated[str | None, typer.Option(help="The OpenAI-compatible server of --model.")] = None,
    device: Annotated[str | None, typer.Option(help="cpu, cuda or mps.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Questions on long PDFs: the pages that `ask` cites, and its answers."""
    from vlagent.evals.documents.long import evaluate

    figures = evaluate(folder, part, limit, stock_limit, fresh, model=model, base_url=base_url, device=device)
    if as_json:
        print_json({name.strip(): figure for name, figure in figures.items()})
        return
    for name, figure in figures.items():
        say(f"{name:<42} {figure}")
