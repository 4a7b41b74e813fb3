"""Gives a run the hosts, reads and writes that its flow proposes, once a person has accepted them."""

from vlagent.agent.flows.file import Flow
from vlagent.agent.options import RunOptions
from vlagent.agent.terminal import confirm, tell
from vlagent.guard import acceptance

_told: set[bytes] = set()  # so that a batch asks once, not once a row


async def seek_acceptance(flow: Flow, accept: bool) -> bool:
    """`accept` is the person's word, given ahead. Otherwise they are asked, if there is a terminal."""
    if not flow.proposed or acceptance.is_accepted(flow.source):
        return True
    if not accept and flow.source in _told:
        return False
    _told.add(flow.source)
    wishes = [f"    {wish}" for wish in acceptance.in_words(flow.proposed)]
    lines = [f"{flow.path}, which starts at {flow.url or 'any address'}, asks that its runs may", *wishes]
    if accept:
        tell(*lines, "Accepted, until the file is edited.")
    elif not await confirm(lines, "Accept this, until the file is edited?"):
        tell(*lines, f"Not accepted. If it is right, run: vlagent replay {flow.path} --accept")
        return False
    acceptance.accept(flow.source, flow.proposed)
    return True


async def with_accepted(flow: Flow, options: RunOptions) -> RunOptions:
    """Not for a stored job, which would keep the grants after an edit."""
    if not await seek_acceptance(flow, options.accept):
        return options
    return options.updated(**{name: (*getattr(options, name), *more) for name, more in flow.proposed.items()})
