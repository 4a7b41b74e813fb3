"""A lesson is a task with the pages that it passes through and the right moves on each."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(eq=False)
class Page:
    html: str  # controls carry `data-key`; those with equal keys do the same thing
    title: str
    url: str


@dataclass
class Move:
    tool: str
    key: str | None = None
    arguments: dict[str, Any] = field(default_factory=dict)
    result: str = ""
    error: str = ""


@dataclass
class Stage:
    """All of `moves`, in any order, then any one of `exits`. A page keeps its state between stages."""

    page: Page
    moves: list[Move] = field(default_factory=list)
    exits: list[Move] = field(default_factory=list)
    also: list[Move] = field(default_factory=list)  # as right as the exits, but they start another route


@dataclass
class Lesson:
    task: str
    stages: list[Stage]
    answer: str = ""
    stays: bool = False  # its last move leaves the page as it is
    astray: Page | None = None  # where a wrong link leads
