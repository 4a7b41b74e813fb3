"""`vlagent eval tools` and `vlagent eval reviewer`."""

from typing import Annotated

import typer

from vlagent.cli.eval_sites import ModelOption
from vlagent.cli.output import JsonOption


def tools(
    limit: Annotated[int, typer.Option(min=1, max=5, help="How many of each tool's five tasks.")] = 5,
    model: ModelOption = None,
    as_json: JsonOption = False,
) -> None:
    """Tasks for ten tools that the built-in model was never trained on, all offered at once."""
    from vlagent.cli.evals import _policy, _report
    from vlagent.evals.toolbox.unseen import evaluate

    _report(evaluate(_policy(model), limit), as_json)


def reviewer(
    sources: Annotated[int, typer.Option(min=1, help="How many sources to make.")] = 120,
    first_seed: Annotated[int, typer.Option(min=0, help="Seeds from 1000 up are for finding faults.")] = 0,
    as_json: JsonOption = False,
) -> None:
    """Whether the team's built-in reviewer objects to wrong values, and only to those."""
    from vlagent.cli.evals import _report
    from vlagent.evals.toolbox.planted import evaluate

    _report(evaluate(range(first_seed, first_seed + sources)), as_json)
