"""What the larger models did in a run, and what it cost."""

from collections.abc import Sequence

from vlagent.core import Step


def usage_lines(steps: Sequence[Step]) -> list[str]:
    lines = []
    for model in dict.fromkeys(step.decision.model for step in steps if step.decision.model):
        own = [step.decision for step in steps if step.decision.model == model]
        read, written = (sum(decision.tokens[side] for decision in own) for side in (0, 1))
        cost = sum(decision.cost for decision in own)
        line = f"{model} took {len(own)} of {len(steps)} steps, read {read:,} tokens and wrote {written:,}"
        lines.append(line + f", at a cost of {cost:.4g}" * bool(cost))
    return lines
