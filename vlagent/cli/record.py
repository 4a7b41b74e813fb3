from pathlib import Path
from typing import Annotated

import typer

from vlagent.cli.output import JsonOption, StepPrinter, note, print_result

StartUrl = Annotated[str, typer.Option(metavar="URL", help="The page to start on.")]
Executable = Annotated[str | None, typer.Option(metavar="PATH", help="The Chromium or Chrome to run.")]


def record(
    url: StartUrl,
    out: Annotated[Path, typer.Option(metavar="FLOW.yaml", help="The flow to write; it must not exist.")],
    until: Annotated[
        list[str] | None, typer.Option(metavar="COND", help="What proves success. Default: a guess.")
    ] = None,
    accept: Annotated[
        bool, typer.Option("--accept", help="Accept the hosts, reads and writes seen, without being asked.")
    ] = False,
    profile: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A profile from `vlagent login`.")
    ] = None,
    workspace: Annotated[Path | None, typer.Option(metavar="DIR", help="Where downloads are saved.")] = None,
    browser: Executable = None,
    as_json: JsonOption = False,
) -> None:
    """Watch you do a job in the browser, and write it down as a flow."""
    from vlagent.agent.background import run_blocking
    from vlagent.agent.flows.file import read_flow
    from vlagent.agent.options import RunOptions
    from vlagent.agent.recording import recorder
    from vlagent.agent.recording.accepting import seek_acceptance
    from vlagent.agent.recording.ending import until_interrupted

    options = RunOptions().updated(
        until=until, profile=profile, workspace=workspace, browser=browser, headed=True
    )

    def ready(browser: object) -> None:
        note("Recording. Do the job in the browser. Then close its window, or press Ctrl-C here.")

    result, path = until_interrupted(
        lambda stop: recorder.record(url, out, options, stop, ready, StepPrinter())
    )
    accepted = bool(path and run_blocking(seek_acceptance(read_flow(path), accept)))
    print_result(result, as_json, flow=path and str(path), accepted=accepted)
    raise typer.Exit(0 if path else 1)
