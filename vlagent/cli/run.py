from typing import Annotated, Any

import typer

from vlagent.cli.options import agent_keywords, with_run_options


@with_run_options(without=("accept",))
def run(task: Annotated[str, typer.Argument(help="What to do, in plain words.")], **options: Any) -> None:
    """Do a task in the browser."""
    from vlagent.agent.agent import Agent

    for_agent, for_run = agent_keywords(options)
    raise typer.Exit(Agent(**for_agent).run(task, **for_run).exit_code)
