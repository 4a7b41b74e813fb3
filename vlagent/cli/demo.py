from typing import Annotated, Literal

import typer

from vlagent.cli.output import JsonOption, StepPrinter, note, print_json, print_result

MAX_STEPS = 15  # the longer task takes seven


def demo(
    seed: Annotated[int, typer.Option(help="Chooses the sites' numbers, layout and wording.")] = 0,
    only: Annotated[
        Literal["chart", "invoice"] | None, typer.Option(help="Just one of the two runs.")
    ] = None,
    headed: Annotated[bool, typer.Option("--headed", help="Show the browser's window.")] = False,
    model: Annotated[str | None, typer.Option(help="A model to use instead of the built-in one.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Watch the model sign in to a bundled site and report a chart's value, then key in an invoice."""
    from vlagent.agent.agent import Agent
    from vlagent.demo import DemoSite, InvoiceSite
    from vlagent.report import write_report

    agent = Agent(model, headed=headed, max_steps=MAX_STEPS)
    sites = {"chart": DemoSite, "invoice": InvoiceSite}
    runs, exit_code = {}, 0
    for name in [only] if only else sites:
        with sites[name](seed) as site:
            note(f"Task: {site.task}" + "".join(f" ({file.name})" for file in site.files))
            result = agent.run(site.task, site.url, **site.options, on_step=StepPrinter())
        report = str(write_report(result.id))
        runs[name], exit_code = result.as_json() | {"report": report}, exit_code or result.exit_code
        if not as_json:
            print_result(result, report=report)
    if as_json:  # the first run's fields, with the second's under its name
        print_json(runs.pop(only or "chart") | runs)
    raise typer.Exit(exit_code)
