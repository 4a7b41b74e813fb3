from typing import Annotated, Any

import typer

from vlagent.cli.options import agent_keywords, with_run_options


def _answer(name: str, help: str) -> Any:
    return typer.Option(name, help=help, rich_help_panel="Your answer")


@with_run_options(without=("url", "until", "job_id"))
def resume(
    run_id: Annotated[str, typer.Argument(metavar="ID", help="A run's id, or the start of it.")],
    approve_pending: Annotated[bool, _answer("--approve-pending", "Send the write that was held.")] = False,
    deny_pending: Annotated[bool, _answer("--deny-pending", "Refuse it, and end the job.")] = False,
    was_sent: Annotated[bool, _answer("--was-sent", "The write in doubt took effect.")] = False,
    was_not_sent: Annotated[bool, _answer("--was-not-sent", "It did not, so send it again.")] = False,
    **options: Any,
) -> None:
    """Go on with a stopped run, doing only what is left. Options add to those that it had."""
    from vlagent.agent.agent import Agent

    for_agent, for_run = agent_keywords(options)
    for_run |= {"approve_pending": approve_pending, "deny_pending": deny_pending}
    for_run |= {"was_sent": was_sent, "was_not_sent": was_not_sent}
    raise typer.Exit(Agent(**for_agent).resume(run_id, **for_run).exit_code)
