"""`vlagent eval charts`: tables from pictures of charts, and questions about them."""

from typing import Annotated

import typer

from vlagent.cli.eval_options import FolderArgument, FreshOption, LimitOption, PartOption, StockLimitOption
from vlagent.cli.output import JsonOption, print_json, say


def charts(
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
    """Pictures of charts: their tables, or the answers to questions, whichever the index gives."""
    from vlagent.evals.documents.charts import evaluate

    figures = evaluate(folder, part, limit, stock_limit, fresh, model=model, base_url=base_url, device=device)
    if as_json:
        print_json(figures)
        return
    for name, figure in figures.items():
        say(f"{name:<46} {figure}")
