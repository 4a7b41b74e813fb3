"""`vlagent eval`: measure a policy."""

from collections.abc import AsyncIterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from vlagent.cli.output import JsonOption, note, print_json, say
from vlagent.errors import UsageError

if TYPE_CHECKING:
    from vlagent.core import Policy
    from vlagent.evals.outcome import Outcome

app = typer.Typer(help="Measure a model on MiniWoB++, real software or the demo.", no_args_is_help=True)

ModelOption = Annotated[str | None, typer.Option(help="A checkpoint folder; by default the built-in model.")]
SeedsOption = Annotated[int, typer.Option(min=1, help="How many seeds to run.")]
FirstSeedOption = Annotated[int, typer.Option(min=0, help="The first seed.")]


@app.command()
def miniwob(
    task: Annotated[
        list[str] | None, typer.Option(help="Repeatable; by default six, or the split's.")
    ] = None,
    split: Annotated[Path | None, typer.Option(help="A JSON file of train and test tasks.")] = None,
    side: Annotated[Literal["train", "test"] | None, typer.Option(help="One side of the split.")] = None,
    seeds: SeedsOption = 10,
    first_seed: FirstSeedOption = 0,
    model: ModelOption = None,
    as_json: JsonOption = False,
) -> None:
    """Episodes of MiniWoB++ tasks."""
    from vlagent.evals.miniwob_runs import choose_seeds, choose_tasks, evaluate

    tasks, seed_range = choose_tasks(task or (), split, side), choose_seeds(first_seed, seeds)
    _report(evaluate(_policy(model), tasks, seed_range), as_json)


@app.command()
def pages(
    set_name: Annotated[
        Literal["test", "dev"], typer.Option("--set", help="test for reporting, dev for finding faults.")
    ] = "test",
    kind: Annotated[Literal["quoted", "reworded", "forms"] | None, typer.Option(help="Only these.")] = None,
    oracle: Annotated[bool, typer.Option("--oracle", help="Check the cases with their own answers.")] = False,
    model: ModelOption = None,
    as_json: JsonOption = False,
) -> None:
    """One-step instructions and short forms on real software."""
    from vlagent.evals.pages import runs, sites, suite

    if oracle and model:
        raise UsageError("--oracle runs no model; leave out --model")
    for name in suite.SETS[set_name]:
        sites.require(name)
    policy = None if oracle else _policy(model)
    _report(runs.evaluate(policy, suite.SETS[set_name], [kind] if kind else suite.KINDS), as_json)


@app.command()
def demo(
    seeds: SeedsOption = 10,
    first_seed: FirstSeedOption = 0,
    blank_pixels: Annotated[bool, typer.Option("--blank-pixels", help="Show the model only grey.")] = False,
    model: ModelOption = None,
    as_json: JsonOption = False,
) -> None:
    """The demo with different values and layouts."""
    from vlagent.evals.demo import BlankPixels, evaluate

    policy = BlankPixels(_policy(model)) if blank_pixels else _policy(model)
    _report(evaluate(policy, range(first_seed, first_seed + seeds)), as_json)


def _policy(model: str | None) -> "Policy":
    from vlagent.agent.builtin import load_policy

    return load_policy(model)


def _report(evaluation: AsyncIterator["Outcome"], as_json: bool) -> None:
    from vlagent.agent.background import run_blocking
    from vlagent.evals.outcome import totals

    outcomes: list[Outcome] = []

    async def collect() -> None:
        async for outcome in evaluation:
            outcomes.append(outcome)
            verdict = ("pass" if outcome.passed else "FAIL") if outcome.case else "done"
            note(f"{len(outcomes):>4}  {verdict}  {outcome.groups[0]}  {outcome.case}  {outcome.task}")

    run_blocking(collect())
    failures = [outcome for outcome in outcomes if not outcome.passed and outcome.case]
    if as_json:
        counts = {group: total.model_dump() for group, total in totals(outcomes).items()}
        print_json({"totals": counts, "failures": [failure.model_dump() for failure in failures]})
        return
    for failure in failures:
        say(f"{failure.case}: {failure.task}", colour="red")
        for line in (*failure.calls, failure.detail + (f"; run {failure.run}" if failure.run else "")):
            say(f"    {line}")
    for group, total in totals(outcomes).items():
        say(f"{group:<32} {total}")
