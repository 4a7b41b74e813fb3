"""`vlagent eval invoices`: the worked example of docs/batches.md."""

import tempfile
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from vlagent.cli.output import JsonOption, note, print_json, say


def invoices(
    count: Annotated[int, typer.Option(min=4, max=500, help="How many invoices.")] = 50,
    workers: Annotated[int, typer.Option(min=1, max=8, help="How many browsers key them in.")] = 2,
    seed: Annotated[int, typer.Option(help="Chooses the invoices.")] = 0,
    out: Annotated[Path | None, typer.Option(help="An empty folder in which to keep the files.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Fetch invoices from a portal, extract them and key them into Django's admin, with three kills."""
    from vlagent.agent.background import run_blocking
    from vlagent.evals.pages.sites import require

    require("django_admin")
    from vlagent.evals.invoices.example import run_example

    with tempfile.TemporaryDirectory(prefix="vlagent-") as scratch:
        tally = run_blocking(
            run_example(out or Path(scratch, "work"), Path(scratch), count, workers, seed, note)
        )
    if as_json:
        print_json(asdict(tally))
    else:
        for fault in tally.faults:
            say(fault, colour="red")
        say(f"{tally.right} of {count} are in the database once and right; {tally.flagged} are flagged")
        say(f"{len(tally.faults)} faults, {tally.kills} kills, {tally.seconds:.0f} s")
    raise typer.Exit(bool(tally.faults))
