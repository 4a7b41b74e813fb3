from typing import Annotated, Any

import typer

from vlagent.cli import batches
from vlagent.cli.options import agent_keywords, with_run_options
from vlagent.errors import UsageError


def _answer(name: str, help: str) -> Any:
    return typer.Option(name, help=help, rich_help_panel="Your answer")


@with_run_options(without=("url", "until", "job_id", "dry_run"))
def resume(
    run_id: Annotated[str, typer.Argument(metavar="ID", help="The id of a run, a batch or a row.")],
    approve_pending: Annotated[bool, _answer("--approve-pending", "Send the write that was held.")] = False,
    deny_pending: Annotated[bool, _answer("--deny-pending", "Refuse it, and end the job.")] = False,
    was_sent: Annotated[bool, _answer("--was-sent", "The write in doubt took effect.")] = False,
    was_not_sent: Annotated[bool, _answer("--was-not-sent", "It did not, so send it again.")] = False,
    workers: batches.WorkersOption = None,
    rate: batches.RateOption = None,
    **options: Any,
) -> None:
    """Go on with a stopped run, doing only what is left. Options add to those that it had."""
    from vlagent.agent.agent import Agent
    from vlagent.guard.journal import Journal

    with Journal.open() as journal:
        is_batch = not journal.row(run_id) and journal.find(run_id).is_batch
    as_json, settings = options["as_json"], batches.given(workers=workers, rate=rate)
    if settings and not is_batch:
        raise UsageError(f"--{next(iter(settings))} goes with the id of a batch")
    for_agent, for_run = agent_keywords(options)
    for_run |= {"approve_pending": approve_pending, "deny_pending": deny_pending}
    for_run |= {"was_sent": was_sent, "was_not_sent": was_not_sent}
    if not is_batch:
        raise typer.Exit(Agent(**for_agent).resume(run_id, **for_run).exit_code)
    with batches.progress(as_json) as callbacks:
        result = Agent(**for_agent).resume(run_id, **settings, **for_run | callbacks)
    raise typer.Exit(result.exit_code)
