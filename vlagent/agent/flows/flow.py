"""A flow, and the values that one job gives it."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from vlagent.agent.flows.filling import filled
from vlagent.agent.flows.step import FlowStep
from vlagent.agent.flows.unrolling import Unrolled
from vlagent.agent.flows.values import PLACEHOLDER, as_texts, fill, fill_condition
from vlagent.errors import UsageError


@dataclass(frozen=True)
class Flow:
    path: Path
    steps: tuple[FlowStep, ...]  # those of `setup` come first
    url: str | None = None
    until: tuple[str, ...] = ()
    defaults: Mapping[str, str] = field(default_factory=dict)
    proposed: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by option; never in force as such
    source: bytes = field(default=b"", repr=False)  # the file as it was read
    text: str = field(default="", repr=False)
    values: Mapping[str, Any] = field(default_factory=dict)
    columns: frozenset[str] = frozenset()  # the names that a batch's rows give values for
    is_only_setup: bool = False
    healed: Mapping[tuple[int, str], str] = field(default_factory=dict)  # in earlier rows, by stage and label

    @property
    def needs_model(self) -> bool:
        return any(step.kind == "do" for step in self.steps)

    @property
    def setup(self) -> tuple[FlowStep, ...]:
        first = self.steps[0]
        return self.steps[1 : 1 + first.size] if first.kind == "setup" else ()

    @property
    def has_setup(self) -> bool:
        return bool(self.setup)

    @property
    def address(self) -> str | None:
        return self.url and fill(self.url, self.values, "address")

    @property
    def goal(self) -> list[str]:
        return [fill_condition(condition, self.values) for condition in self.until]

    def only_setup(self) -> "Flow":
        if not self.setup:
            raise UsageError(f"{self.path} has no `setup`")
        return replace(self, steps=(self.steps[0], *self.setup), until=(), is_only_setup=True)

    def parameters(self, secrets: Collection[str] = ()) -> list[str]:
        """The names that a job may give values for, in order of use."""
        names = dict.fromkeys(match["name"] for _, match in self._open_names())
        return [name for name in names if name not in secret_names(secrets)]

    def needs(self, secrets: Collection[str] = ()) -> list[str]:
        return [name for name in self.parameters(secrets) if name not in self.defaults]

    def bound(self, values: Mapping[str, Any] | None, secrets: Collection[str] = ()) -> "Flow":
        """With one job's values. All that is wrong with them is refused here, before a browser starts."""
        given = {**self.defaults, **self.values, **(values or {})}
        flow = replace(self, values={n: as_texts(given[n]) for n in self.parameters(secrets) if n in given})
        flow.check_names(secrets)
        try:
            _ = flow.address, flow.goal
            for step in Unrolled(flow.steps, flow.values, {}).steps:
                filled(step, flow.values)
        except UsageError as error:
            raise UsageError(f"{self.path}: {error}") from None
        return flow

    def check_names(self, secrets: Collection[str]) -> None:
        """Refuse a `{name}` that nothing defines, rather than type it into a form."""
        secrets = secret_names(secrets)
        read = {step.value for step in self.steps if step.kind == "read"}
        for step, match in self._open_names():
            name, where = match["name"], f"{self.path}, line {step.line}" if step.line else str(self.path)
            if name in secrets and (
                match.string in step.addresses or match["format"] or step.kind == "items"
            ):
                raise UsageError(f"{where}: a secret can be typed as it is, but not put in an address")
            if step.kind == "until" and name in read:
                raise UsageError(
                    f"{where}: `until` is fixed before {{{name}}} is read; use it in a `check` step"
                )
            if name not in secrets and name not in self.values:
                raise UsageError(
                    f"{where}: {{{name}}} is not a column of --with, a default, a --secret or read by an "
                    f"earlier step; for the text itself, write {{{{{name}}}}}"
                )

    def _open_names(self) -> Iterator[tuple[FlowStep, re.Match[str]]]:
        """Each use of a name that no earlier `read` and no `each` around it defines."""
        known_until: dict[str, float] = {}
        for index, step in enumerate([FlowStep("goto", self.url or ""), *self.steps]):
            for match in _names_in(step):
                if known_until.get(match["name"], -1) < index:
                    yield step, match
            if step.kind == "read":
                known_until[step.value] = float("inf")
            elif step.kind in ("rows", "items"):
                for name in (step.value, f"{step.value}_number"):
                    known_until[name] = max(index + step.size, known_until.get(name, -1))
        for step in (FlowStep("until", condition) for condition in self.until):
            yield from ((step, match) for match in _names_in(step))


def secret_names(keys: Collection[str]) -> set[str]:
    """A secret's key is NAME or NAME@ORIGIN."""
    return {key.partition("@")[0] for key in keys}


def _names_in(step: FlowStep) -> list[re.Match[str]]:
    matches = (match for text in step.texts for match in PLACEHOLDER.finditer(text))
    return [match for match in matches if match["name"] and (not match["part"] or step.kind == "items")]
