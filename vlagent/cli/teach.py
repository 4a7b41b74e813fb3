from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from vlagent.cli.output import JsonOption, note, print_json, say

if TYPE_CHECKING:
    from vlagent.agent.teaching.report import Report

Minutes = Annotated[float, typer.Option(help="The most time to take.")]
Steps = Annotated[int | None, typer.Option(min=1, help="The most training steps. Default: 200.")]
Device = Annotated[str | None, typer.Option(help="cpu, cuda or mps. Default: the best here.")]


def teach(
    sources: Annotated[
        list[str],
        typer.Argument(metavar="ID_OR_FLOW...", help="Runs, batches or flow files; 'ID=TASK' words one run."),
    ],
    out: Annotated[Path, typer.Option(metavar="FOLDER", help="Where a better model is saved.")],
    task: Annotated[
        list[str] | None,
        typer.Option(
            metavar="WORDS",
            help="How you would ask for what a recording or flow does, with its {names}. Repeatable.",
        ),
    ] = None,
    model: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="The model to start from. Default: the built-in one."),
    ] = None,
    minutes: Minutes = 10,
    steps: Steps = None,
    device: Device = None,
    seed: Annotated[int, typer.Option(help="Decides the held-out runs and the new values.")] = 0,
    as_json: JsonOption = False,
) -> None:
    """Fine-tune the model on recorded and verified runs. It opens no browser."""
    from vlagent.agent.teaching import course

    report = course.teach(
        sources,
        out,
        tasks=task or (),
        model=model,
        minutes=minutes,
        steps=steps or course.DEFAULT_STEPS,
        device=device,
        seed=seed,
        say=note,
    )
    if as_json:
        print_json(report.model_dump(mode="json"))
    else:
        print_report(report)
    raise typer.Exit(report.exit_code)


def print_report(report: "Report", err: bool = False) -> None:
    verdict = ": ".join(filter(None, [report.status.replace("_", " "), report.reason]))
    say(verdict, colour="red" if report.exit_code else "green", err=err)
    rows = [
        ("before", report.before),
        ("after", report.after),
        ("other tasks", f"{report.kept:.1%} of the starting model's sure choices are unchanged"),
        ("training", f"{report.steps} steps on {len(report.taught)} runs, in {report.seconds:.0f} s"),
        *(("to check", line) for line in report.to_check),
        ("model", f"use it with --model {report.model}" if report.model else "not saved"),
    ]
    for label, line in rows:
        say(f"  {label:<11} {line}", err=err)
