from pathlib import Path
from typing import Annotated

import typer

from vlagent.cli.output import JsonOption, print_json, say


def show(
    run_id: Annotated[str, typer.Argument(metavar="ID", help="A run's id, or the start of it.")],
    out: Annotated[Path | None, typer.Option(help="Where to write. Default: under $VLAGENT_HOME.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Write a run's report as one HTML file, and print its path."""
    from vlagent.agent.result import steps_as_json
    from vlagent.agent.run import Run
    from vlagent.core import Write
    from vlagent.guard.journal import Journal
    from vlagent.report import write_report

    path = write_report(run_id, out)
    if not as_json:
        say(str(path))
        return
    with Journal.open() as journal:
        run = journal.find(run_id)
        steps = steps_as_json(Run(journal, run.id).steps)
        writes = [
            entry.model_dump(mode="json", include=set(Write.model_fields)) for entry in journal.writes(run.id)
        ]
    summary = run.model_dump(mode="json", exclude={"outcome", "job"})
    print_json(summary | run.outcome | {"steps": steps, "writes": writes, "report": str(path)})
