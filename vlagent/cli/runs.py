from typing import Annotated

import typer

from vlagent.cli.output import JsonOption, note, print_json, say


def runs(
    limit: Annotated[int, typer.Option(min=1, help="How many to list.")] = 20, as_json: JsonOption = False
) -> None:
    """List past runs, the newest first."""
    from vlagent.agent.effect import shorten
    from vlagent.guard.journal import Journal

    with Journal.open() as journal:
        found = journal.runs(limit)
    if as_json:
        print_json({"runs": [run.model_dump(mode="json", exclude={"outcome"}) for run in found]})
    elif not found:
        note("No runs yet. Try `vlagent demo`.")
    else:
        say(f"{'ID':<12}  {'STARTED':<16}  {'STATUS':<14}  STEPS  TASK")
        for run in found:
            started = f"{run.started.astimezone():%Y-%m-%d %H:%M}"
            say(f"{run.id}  {started}  {run.status:<14}  {run.step_count:>5}  {shorten(run.task)}")
