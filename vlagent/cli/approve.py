import shlex
from typing import Annotated

import typer

from vlagent.cli.output import say
from vlagent.errors import UsageError


def approve(
    run_id: Annotated[str, typer.Argument(metavar="ID", help="The run that holds the write.")],
    deny: Annotated[bool, typer.Option("--deny", help="Refuse it, and end the server's work.")] = False,
) -> None:
    """Answer a write that an MCP server holds. Approving needs a terminal, where the write is shown."""
    from vlagent.agent.background import run_blocking
    from vlagent.agent.job import apply
    from vlagent.agent.run import Run
    from vlagent.agent.terminal import confirm, has_terminal
    from vlagent.guard.journal import Journal

    with Journal.open() as journal:
        stored = journal.find(run_id)
        if stored.job:
            raise UsageError(f"this is a job; run: vlagent resume {shlex.quote(stored.id)} --approve-pending")
        run = Run(journal, stored.id)
        held = [write for write in run.ledger if write.outcome == "held"]
        if not any(deny or not write.answer for write in held):
            raise UsageError(f"run {stored.id} has no write that waits for approval")
        if not (deny or has_terminal()):
            raise UsageError("only a person approves a write; run this in a terminal")
        lines = []
        for write in held:
            lines += [str(write), *(f"    {name} = {value}" for name, value in write.fields.items())]
            lines += [f"Careful: {write.reason}."] * bool(write.reason)
        if not (deny or run_blocking(confirm(lines, "Let the client send this, once?"))):
            say("It stays held.")
            raise typer.Exit(1)
        apply("deny_pending" if deny else "approve_pending", run, stored.status)
    say("Refused." if deny else "Approved. Tell the client to make its call again.")
