from typing import Annotated

import typer

from vlagent.cli.output import JsonOption, note, print_json, say


def runs(
    limit: Annotated[int, typer.Option(min=1, help="How many to list.")] = 20,
    with_rows: Annotated[
        bool, typer.Option("--rows", help="Also list the job of each row of a batch.")
    ] = False,
    prune: Annotated[bool, typer.Option("--prune", help="Drop the steps of old runs that are over.")] = False,
    older_than: Annotated[float, typer.Option(min=0, max=1e5, metavar="DAYS", help="With --prune.")] = 30,
    as_json: JsonOption = False,
) -> None:
    """List past runs, the newest first."""
    from vlagent.agent.effect import shorten
    from vlagent.guard import pruning
    from vlagent.guard.journal import Journal

    with Journal.open() as journal:
        pruned = pruning.prune(journal, older_than) if prune else []
        found = journal.runs(limit, with_rows)
    if as_json:
        listed = [run.model_dump(mode="json", exclude={"outcome", "job"}) for run in found]
        print_json({"runs": listed} | ({"pruned": pruned} if prune else {}))
    elif prune:
        say(f"Dropped the steps of {len(pruned)} run{'s' * (len(pruned) != 1)}; ids and writes are kept.")
    elif not found:
        note("No runs yet. Try `vlagent demo`.")
    else:
        width = max(len(run.id) for run in found)
        say(f"{'ID':<{width}}  {'STARTED':<16}  {'STATUS':<14}  STEPS  TASK")
        for run in found:
            started = f"{run.started.astimezone():%Y-%m-%d %H:%M}"
            say(f"{run.id:<{width}}  {started}  {run.status:<14}  {run.step_count:>5}  {shorten(run.task)}")
