"""How much of a flow a job has taken, and so may no longer be edited."""

from collections.abc import Sequence

from vlagent.agent.flows.course import Route
from vlagent.agent.flows.flow import Flow
from vlagent.agent.run import Run
from vlagent.agent.script import HEAL
from vlagent.agent.undo import only_looks


def changed_when_taken(before: Sequence[str], now: Sequence[str], flow: Flow, run: Run) -> bool:
    """`before` and `now` have a digest for each step. A healed step may have had its diff applied."""
    route = Route(flow)
    route.follow(run.history)
    stages = {step.decision.stage for step in run.history if not (step.error or only_looks(step))}
    stages |= {entry.stage for entry in run.ledger if entry.has_left}
    healed = {step.decision.stage for step in run.history if step.decision.call.tool == HEAL}
    if any(stage is not None and stage >= len(route.steps) for stage in stages):
        return before != now
    done = max((route.steps[stage].index + 1 for stage in stages if stage is not None), default=0)
    free = {
        step.index for stage, step in enumerate(route.steps) if stage in healed and len(before) == len(now)
    }
    return any(before[at : at + 1] != now[at : at + 1] for at in range(done) if at not in free)
