from pathlib import Path
from typing import Annotated, Any

import typer

from vlagent.cli import batches
from vlagent.cli.options import agent_keywords, with_run_options
from vlagent.errors import UsageError


@with_run_options()
def replay(
    flow: Annotated[Path, typer.Argument(help="A YAML file of steps.")],
    rows: batches.RowsOption = None,
    key: batches.KeyOption = None,
    workers: batches.WorkersOption = None,
    rate: batches.RateOption = None,
    results: batches.ResultsOption = None,
    **options: Any,
) -> None:
    """Follow the steps of a flow file, once or for each row of a table."""
    from vlagent.agent.agent import Agent

    as_json, dry_run = options["as_json"], options["dry_run"]
    settings = batches.given(key=key, workers=workers, rate=rate, results=results)
    if settings and rows is None:
        raise UsageError(f"--{next(iter(settings))} goes with --with")
    for_agent, for_run = agent_keywords(options)
    if rows is None:
        raise typer.Exit(Agent(**for_agent).replay(flow, **for_run).exit_code)
    with batches.progress(as_json, dry_run) as callbacks:
        result = Agent(**for_agent).replay(flow, rows=rows, **settings, **for_run | callbacks)
    raise typer.Exit(result.exit_code)
