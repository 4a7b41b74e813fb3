"""Turning what a server saw into an `Outcome`, and the scripted policy that most cases act through."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from vlagent.agent.result import Result
from vlagent.core import Call, Decision, Observation, Step, Target, ToolSpec, Write
from vlagent.evals.outcome import Outcome


@dataclass
class Figure:
    """A measurement that is reported, and neither passes nor fails."""

    name: str
    text: str
    values: dict[str, Any]


@dataclass
class Verdict:
    """Collects every way in which one case differs from what must be."""

    groups: list[str]
    case: str
    task: str = ""
    faults: list[str] = field(default_factory=list)
    calls: list[str] = field(default_factory=list)

    def equal(self, what: str, found: object, wanted: object) -> None:
        self.require(found == wanted, f"{what}: {found!r}, not {wanted!r}")

    def require(self, holds: object, fault: str) -> None:
        if not holds:
            self.faults.append(fault)

    def note(self, result: Result) -> Result:
        """Keep a run's calls and ending, to show beside a failure."""
        episode = Outcome.of_episode(result, self.groups, self.case, self.task, passed=True)
        self.calls += [*episode.calls, episode.detail]
        return result

    def outcome(self) -> Outcome:
        return Outcome(
            groups=self.groups,
            case=self.case,
            task=self.task,
            passed=not self.faults,
            calls=self.calls,
            detail="; ".join(self.faults),
        )


def call(tool: str, label: str = "", **arguments: str) -> Call:
    return Call(tool=tool, target=Target(name=label) if label else None, arguments=arguments)


async def say_yes(write: Write) -> bool:
    return True


async def say_no(write: Write) -> bool:
    return False


@dataclass
class Scripted:
    """Makes the calls in order whatever comes of them, then finishes."""

    calls: Sequence[Call]

    async def decide(
        self, task: str, observation: Observation, steps: Sequence[Step], tools: Sequence[ToolSpec]
    ) -> Decision:
        return Decision(call=self.calls[len(steps)] if len(steps) < len(self.calls) else call("finish"))
