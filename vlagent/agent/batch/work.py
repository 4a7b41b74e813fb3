"""What a flow does with each row, to tell a healed flow from one that has been given other work."""

import hashlib
from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Self

from vlagent.agent.flows.flow import Flow
from vlagent.agent.flows.labels import bare
from vlagent.agent.flows.step import FlowStep
from vlagent.agent.flows.values import literal
from vlagent.core import Record

_ONLY_LOOKING = ("expect", "effect", "review", "scroll", "hover")
Heal = tuple[str, str]  # a label, and what it has become


class Work(Record):
    digest: str  # of all but the labels
    labels: list[str]

    @classmethod
    def of(cls, flow: Flow, mask: Callable[[str], str]) -> Self:
        """Of `setup` only what it enters counts, since that says whose account it is."""
        parts: list[object] = [sorted(flow.defaults.items())]
        parts += [step.value for step in flow.setup if step.kind in ("type", "select")]
        labels: list[str] = []
        steps = flow.steps[flow.has_setup + len(flow.setup) :]
        for at, step in enumerate(steps):
            if step.kind not in _ONLY_LOOKING:
                size = sum(each.kind not in _ONLY_LOOKING for each in steps[at + 1 : at + 1 + step.size])
                parts.append(replace(_unlabelled(step), size=size).identity)
                labels += [step.subject] * step.has_label + [step.value] * (step.kind == "drag")
        digest = hashlib.sha256(mask(repr(parts)).encode()).hexdigest()[:16]
        return cls(digest=digest, labels=[bare(mask(label)) for label in labels])

    def continues(self, earlier: "Work", heals: Collection[Heal]) -> bool:
        """Only healing vouches for a new label: by hand, "Approve" may have become "Reject"."""
        found = {(bare(literal(label)), bare(literal(now))) for label, now in heals}
        pairs = zip(earlier.labels, self.labels, strict=False)
        return self.digest == earlier.digest and all(old == new or (old, new) in found for old, new in pairs)


def _unlabelled(step: FlowStep) -> FlowStep:
    return replace(step, subject="", value=step.value * (step.kind != "drag")) if step.has_label else step
