"""`vlagent eval documents`: questions on long documents."""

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


def documents(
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
    """Questions on long PDFs: the pages that `ask` cites, and its answers."""
    from vlagent.evals.documents.long import evaluate

    figures = evaluate(folder, part, limit, stock_limit, fresh, model=model, base_url=base_url, device=device)
    print_figures(figures, as_json, width=42)
