from typing import Annotated

import typer

from vlagent.cli.output import JsonOption, StepPrinter, exit_with, note

MAX_STEPS = 15  # the task takes seven


def demo(
    seed: Annotated[int, typer.Option(help="Chooses the site's numbers, layout and wording.")] = 0,
    headed: Annotated[bool, typer.Option("--headed", help="Show the browser's window.")] = False,
    model: Annotated[str | None, typer.Option(help="A model to use instead of the built-in one.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Watch the model sign in to a bundled site, read a chart and fill in a form."""
    from vlagent.agent.agent import Agent
    from vlagent.demo import DemoSite
    from vlagent.report import write_report

    with DemoSite(seed) as site:
        note(f"Task: {site.task}")
        result = Agent(model, headed=headed, max_steps=MAX_STEPS).run(
            site.task,
            site.url,
            secrets=site.secrets,
            approve=site.approve,
            until=site.until,
            on_step=StepPrinter(),
        )
    exit_with(result, as_json, report=str(write_report(result.id)))
