from pathlib import Path
from typing import Annotated, Any

import typer

from vlagent.cli.options import agent_keywords, with_run_options


@with_run_options()
def replay(flow: Annotated[Path, typer.Argument(help="A YAML file of steps.")], **options: Any) -> None:
    """Follow the steps of a flow file."""
    from vlagent.agent.agent import Agent

    for_agent, for_run = agent_keywords(options)
    raise typer.Exit(Agent(**for_agent).replay(flow, **for_run).exit_code)
