"""`vlagent eval teach`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from vlagent.cli.eval_sites import ModelOption
from vlagent.cli.output import JsonOption, note
from vlagent.cli.teach import Device, Minutes, Steps, print_report

if TYPE_CHECKING:
    from vlagent.agent.teaching.report import Report


def teach(
    out: Annotated[Path, typer.Option(metavar="FOLDER", help="Keeps the taught model.")] = Path(
        "taught-model"
    ),
    minutes: Minutes = 10,
    steps: Steps = None,
    limit: Annotated[int, typer.Option(min=1, help="How many new values to try.")] = 20,
    model: ModelOption = None,
    device: Device = None,
    as_json: JsonOption = False,
) -> None:
    """Teach a site of in-house jargon from ten demonstrations, and try new values before and after."""
    from vlagent.agent.teaching import course
    from vlagent.cli.evals import _report
    from vlagent.evals.teaching import runs

    course.check_free(out)
    settings: dict[str, Any] = {"minutes": minutes, "steps": steps or course.DEFAULT_STEPS, "device": device}

    def lesson(ids: list[str], wordings: tuple[str, ...]) -> "Report":
        report = course.teach(ids, out, tasks=wordings, model=model, say=note, **settings)
        print_report(report, err=True)
        return report

    _report(runs.evaluate(str(model) if model else None, limit, lesson), as_json)
