"""Limits on cost, and on each tool's calls and time. They count from the start of an attempt."""

import re
from collections import Counter
from collections.abc import Collection, Iterable

from vlagent.core import Decision
from vlagent.errors import Stop, UsageError

_TOOL_LIMIT = re.compile(r"\s*(\w+)\s*=\s*(?:(\d+)|(\d*\.?\d+)\s*s)\s*")


class Limits:
    def __init__(self, tool_limits: Iterable[str], max_cost: float | None, tools: Collection[str]) -> None:
        self._max_cost, self._cost = max_cost, 0.0
        self._calls: Counter[str] = Counter()
        self._most_calls: dict[str, int] = {}
        self._most_seconds: dict[str, float] = {}
        for text in tool_limits:
            if not (match := _TOOL_LIMIT.fullmatch(text)):
                raise UsageError(f"--tool-limit {text!r}: expected NAME=CALLS or NAME=SECONDSs, like wait=5s")
            name, calls, seconds = match.groups()
            if name not in tools:
                raise UsageError(f"--tool-limit {text!r}: the tools are {', '.join(tools)}")
            if calls:
                self._most_calls[name] = int(calls)
            else:
                self._most_seconds[name] = float(seconds)

    def restart(self) -> None:
        self._cost = 0.0
        self._calls.clear()

    def spend(self, decision: Decision) -> None:
        """Raise Stop in place of the call that would pass a limit."""
        tool = decision.call.tool
        self._cost += decision.cost
        self._calls[tool] += 1
        if self._max_cost is not None and self._cost > self._max_cost:
            raise Stop("limit", f"reached the limit of {self._max_cost:g} in cost")
        if self._calls[tool] > self._most_calls.get(tool, self._calls[tool]):
            raise Stop("limit", f"reached the limit of {self._most_calls[tool]} calls of {tool}")

    def seconds_for(self, tool: str) -> float | None:
        return self._most_seconds.get(tool)
