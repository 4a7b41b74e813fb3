"""`vlagent eval charts`: tables from pictures of charts, and questions about them."""

from vlagent.cli.eval_options import (
    BaseUrlOption,
    DeviceOption,
    FolderArgument,
    FreshOption,
    LimitOption,
    PartOption,
    ReaderOption,
    StockLimitOption,
    print_figures,
)
from vlagent.cli.output import JsonOption


def charts(
    folder: FolderArgument,
    part: PartOption = "all",
    limit: LimitOption = None,
    stock_limit: StockLimitOption = 0,
    fresh: FreshOption = False,
    model: ReaderOption = None,
    base_url: BaseUrlOption = None,
    device: DeviceOption = None,
    as_json: JsonOption = False,
) -> None:
    """Pictures of charts: their tables, or the answers to questions, whichever the index gives."""
    from vlagent.evals.documents.charts import evaluate

    figures = evaluate(folder, part, limit, stock_limit, fresh, model=model, base_url=base_url, device=device)
    print_figures(figures, as_json, width=46)
