"""Notices a run that goes nowhere, from the state of the page and never from the policy's words."""

from collections.abc import Hashable

from vlagent.core import Observation, Step

IDLE_STEPS = 4


class Progress:
    """A step is progress if it leads to a page not seen before, or returns something not returned before."""

    def __init__(self, first: Observation) -> None:
        self._seen: set[Hashable] = {_state(first, 0)}
        self._idle = 0

    @property
    def stuck(self) -> bool:
        return self._idle >= IDLE_STEPS

    def note(self, step: Step, after: Observation, stage: int = 0) -> None:
        """`stage` tells apart the parts of a script, which may pass through one page many times."""
        news: set[Hashable] = {_state(after, stage)}
        if step.result:
            news.add((step.decision.call.tool, step.result))
        self._idle = self._idle + 1 if news <= self._seen else 0
        self._seen |= news


def _state(observation: Observation, stage: int) -> Hashable:
    # Scrolling leaves the fingerprint as it is, but brings other controls into view.
    in_view = tuple("offscreen" not in element.state for element in observation.elements)
    return observation.fingerprint, in_view, stage
