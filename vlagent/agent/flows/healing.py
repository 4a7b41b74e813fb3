"""Finds the control that a label has become."""

from dataclasses import dataclass

from vlagent.core import Element, Observation, Policy
from vlagent.errors import Stop


@dataclass(frozen=True)
class Wanted:
    kind: str
    label: str
    within: str = ""
    role: str = ""
    context: str = ""
    field: str = ""
    option: str = ""
    others: tuple[tuple[str, str], ...] = ()


async def find_changed(wanted: Wanted, page: Observation, policy: Policy) -> Element:
    raise Stop("failed", "nothing is like it")
