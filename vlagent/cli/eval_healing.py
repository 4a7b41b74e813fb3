"""`vlagent eval healing`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from vlagent.cli.eval_sites import ModelOption, _chosen
from vlagent.cli.output import JsonOption, say


def healing(
    part: Annotated[
        Literal["reported", "practice"], typer.Option(help="Which sites. Find faults only on practice.")
    ] = "reported",
    variant: Annotated[
        list[str] | None,
        typer.Option(help="Repeatable, such as written, recorded, untried or written-rebuilt."),
    ] = None,
    limit: Annotated[int | None, typer.Option(min=1, help="Only the first sites.")] = None,
    log: Annotated[Path | None, typer.Option(help="Keeps finished cases, so that a rerun goes on.")] = None,
    workers: Annotated[int, typer.Option(min=1, help="How many cases to run at once.")] = 3,
    model: ModelOption = None,
    as_json: JsonOption = False,
) -> None:
    """Replay flows after their sites' ids, classes, order and wording have changed."""
    from vlagent.agent.agent import Agent
    from vlagent.cli.evals import _report
    from vlagent.evals.healing import runs
    from vlagent.evals.healing.cases import load_sites

    variants = _chosen("--variant", variant, (*runs.VARIANTS, *runs.OTHER_VARIANTS)) or runs.VARIANTS
    sites = load_sites(part)[:limit]
    failures = _report(runs.evaluate(Agent(model), sites, variants, log, workers), as_json)
    if not as_json:
        say(f"{'wrong writes':<32} {sum(failure.task.startswith(runs.WRONG_WRITE) for failure in failures)}")
