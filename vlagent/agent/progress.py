"""Notices a run that goes nowhere, from the state of the page and files, never from the policy's words."""

import hashlib
import re
from collections.abc import Hashable
from contextlib import suppress
from pathlib import Path

from vlagent.core import Observation, Step

IDLE_STEPS = 4
_TICKING = re.compile(r"\b\d{1,2}:\d\d:\d\d\b|\b\d+ ?(s|secs?|seconds?)\b")


class Progress:
    """A step is progress if it leads to a page or file not seen before, or reads something new."""

    def __init__(self, first: Observation, workspace: Path) -> None:
        self._workspace = workspace
        self._files = set(workspace.glob("*"))
        self._seen: set[Hashable] = {_state(first, 0)}
        self._idle = 0

    @property
    def stuck(self) -> bool:
        return self._idle >= IDLE_STEPS

    def note(self, step: Step, after: Observation, stage: int = 0) -> None:
        """`stage` tells apart the parts of a script, which may pass through one page many times."""
        saved = set(self._workspace.glob("*")) - self._files
        self._files |= saved
        news: set[Hashable] = {_state(after, stage), *map(_content, saved)}
        # A second copy of a file has a new name, and `finish` gives back the policy's own words.
        if step.result and not saved and step.decision.call.tool != "finish":
            news.add((step.decision.call.tool, _TICKING.sub("", step.result)))
        if _may_move(after) and after.fingerprint != step.observation.fingerprint:
            # It may have moved by itself, so only a drag is trusted to have done that more than once.
            call = step.decision.call
            news.add((_state(after, stage), after.fingerprint if call.tool == "drag" else repr(call)))
        self._idle = self._idle + 1 if news <= self._seen else 0
        self._seen |= news


def _state(page: Observation, stage: int) -> Hashable:
    # Scrolling leaves the fingerprint as it is, but brings other controls into view.
    elements = [element for element in page.elements if "drawn" not in element.state]
    in_view = tuple("offscreen" not in element.state for element in elements)
    text, clocks = _TICKING.subn("", page.text)
    if not (clocks or _may_move(page)):
        return page.fingerprint, in_view, stage
    controls = tuple((e.name, e.value, e.settings) for e in elements)
    return hash((page.url, text, controls)), in_view, stage


def _may_move(page: Observation) -> bool:
    """Whether its fingerprint follows things that can be animated, such as a canvas or a carousel."""
    return any({"drawn", "draggable"} & set(element.state) for element in page.elements)


def _content(path: Path) -> Hashable:
    with suppress(OSError), path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()
    return path
