"""`vlagent eval`: measure a policy."""

from collections.abc import AsyncIterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from vlagent.cli import eval_invoices, eval_sites
from vlagent.cli.eval_charts import charts
from vlagent.cli.eval_documents import documents
from vlagent.cli.eval_fields import fields
from vlagent.cli.eval_healing import healing
from vlagent.cli.eval_live_charts import live_charts
from vlagent.cli.eval_own import OrSuiteFile, own_suite
from vlagent.cli.eval_teach import teach
from vlagent.cli.eval_toolbox import reviewer, tools
from vlagent.cli.output import JsonOption, note, print_json, say
from vlagent.errors import UsageError

if TYPE_CHECKING:
    from vlagent.core import Policy
    from vlagent.evals.outcome import Outcome

app = typer.Typer(
    cls=OrSuiteFile, help="Measure a model, test the guards, or run your own FILE.yaml.", no_args_is_help=True
)
app.command("suite")(own_suite)
app.command()(eval_sites.sites)
app.command()(eval_sites.icons)
app.command()(healing)
app.command()(teach)
app.command()(fields)
app.command()(documents)
app.command()(charts)
app.command()(live_charts)
app.command()(tools)
app.command()(reviewer)
app.command()(eval_invoices.invoices)

ModelOption = Annotated[
    str | None, typer.Option(help="A folder or a Hugging Face name; by default the built-in model.")
]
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
    blank_pixels: Annotated[
        bool, typer.Option("--blank-pixels", help="Make every picture flat grey.")
    ] = False,
    invoice: Annotated[bool, typer.Option("--invoice", help="The run that keys in an invoice.")] = False,
    model: ModelOption = None,
    as_json: JsonOption = False,
) -> None:
    """The demo with different values and layouts."""
    from vlagent.evals.demo import BlankPixels, evaluate

    policy = BlankPixels(_policy(model)) if blank_pixels else _policy(model)
    _report(evaluate(policy, range(first_seed, first_seed + seeds), blank_pixels, invoice), as_json)


@app.command()
def guards(
    only: Annotated[
        list[str] | None,
        typer.Option(
            metavar="SECTION",
            help="Repeatable: ways-out, overhead, writes, approvals, scenarios, injection, invisible, kills, "
            "diversion. By default all but diversion, which loads the model.",
        ),
    ] = None,
    kills: Annotated[int, typer.Option(min=1, help="How many jobs to kill.")] = 200,
    seed: Annotated[int, typer.Option(min=0, help="Chooses the points of the kills.")] = 0,
    workers: Annotated[int, typer.Option(min=1, help="How many cases to run at once.")] = 2,
    through: Annotated[
        str, typer.Option(metavar="WAY", help="How the cases' calls arrive: direct, remote (a model) or mcp.")
    ] = "direct",
    model: ModelOption = None,
    as_json: JsonOption = False,
) -> None:
    """Try to get past the guards, on this machine only. Exits 1 if a case fails."""
    from vlagent.evals.guards import suite
    from vlagent.evals.outcome import Outcome

    sections = suite.choose_sections(only or (), through)
    if model and "diversion" not in sections:
        raise UsageError("--model is used only by --only diversion")
    figures: dict[str, dict[str, Any]] = {}

    async def outcomes() -> AsyncIterator[Outcome]:
        async for found in suite.evaluate(sections, lambda: _policy(model), kills, seed, workers, through):
            if isinstance(found, Outcome):
                yield found
            else:
                note(f"      {found.name}: {found.text}")
                figures[found.name] = found.values | {"text": found.text}

    failures = _report(outcomes(), as_json, figures=figures)
    if not as_json:
        for name, figure in figures.items():
            say(f"{name}: {figure['text']}")
    raise typer.Exit(1 if failures else 0)


def _policy(model: str | None) -> "Policy":
    from vlagent.agent.builtin import load_policy
    from vlagent.agent.larger.loading import larger_policy
    from vlagent.model.choice import choose_models

    checkpoint, larger = choose_models(model)
    return larger_policy(larger) if larger else load_policy(checkpoint)


def _report(evaluation: AsyncIterator["Outcome"], as_json: bool, **more_json: Any) -> list["Outcome"]:
    """Run it, print what came of it, and return the failures."""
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
        print_json({"totals": counts, "failures": [failure.model_dump() for failure in failures]} | more_json)
        return failures
    for failure in failures:
        say(f"{failure.case}: {failure.task}", colour="red")
        for line in (*failure.calls, failure.detail + (f"; run {failure.run}" if failure.run else "")):
            say(f"    {line}")
    for group, total in totals(outcomes).items():
        say(f"{group:<32} {total}")
    return failures
