"""Spells out `each`, `if_visible` and `setup` as far as the page's answers are known.

A step's place in the unrolled list is its stage. The answers are in the journal, so a resumed job gets the
same list, and each row's write has a stage of its own.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from vlagent.agent.flows.listing import Listing, Row
from vlagent.agent.flows.step import FlowStep
from vlagent.agent.flows.values import WHOLE, items_of
from vlagent.agent.script import LIST_ROWS, LOOK_FOR, NO
from vlagent.core import Step

MOST_ROWS = 1000
Scope = Mapping[str, Any]


def answers_in(steps: Sequence[Step]) -> dict[int, Step]:
    asked = (step for step in steps if step.decision.call.tool in (LOOK_FOR, LIST_ROWS) and not step.error)
    return {step.decision.stage or 0: step for step in asked}


def _name_of(row: Row) -> str:
    """What a row keeps when its state changes: a start such as "Order 7", and its label's numbers."""
    return " ".join(
        [
            *re.findall(r"^(?:[^\s\d]+ (?=\S*\d))?\S+", row.values[WHOLE]),
            *re.findall(r"\d+", row.values["label"]),
        ]
    )


class Unrolled:
    def __init__(self, steps: Sequence[FlowStep], values: Scope, answers: Mapping[int, Step]) -> None:
        self._flow, self._values, self._answers = steps, values, answers
        self.steps: list[FlowStep] = []
        self.notes: list[str] = []  # for a person
        self._run(0, len(steps), {})

    def _run(self, index: int, end: int, scope: Scope) -> None:
        while index < end:
            step = replace(self._flow[index], index=index, scope=scope)
            if step.kind == "rows":
                self._rows(step)
            elif step.kind == "items":
                for number, item in enumerate(items_of(step.subject, {**self._values, **scope}), 1):
                    self._turn(step, item, number)
            elif not (answer := self._add(step)) or answer.result != NO:
                self._run(index + 1, index + 1 + step.size, scope)
            index += 1 + step.size

    def _add(self, step: FlowStep) -> Step | None:
        self.steps.append(step)
        return self._answers.get(len(self.steps) - 1)

    def _turn(self, each: FlowStep, item: Any, number: int) -> None:
        names = {each.value: item, f"{each.value}_number": str(number)}
        self._run(each.index + 1, each.index + 1 + each.size, {**each.scope, **names})

    def _rows(self, each: FlowStep) -> None:
        """A page is listed again until it has nothing new, since rows move up as others leave."""
        seen: set[str] = set()
        names: set[str] = set()
        pages: set[str] = set()
        limit, count, is_again = int(each.more.get("limit", MOST_ROWS)), 0, False
        while answer := self._add(each):
            listing = Listing.model_validate_json(answer.result)
            fresh = [row for row in listing.rows if row.key not in seen]
            seen.update(row.key for row in fresh)
            if fresh and is_again and answer.decision.call.arguments["wrote"] and "key" not in each.more:
                if newcomer := next((row for row in fresh if _name_of(row) not in names), None):
                    self._add(replace(each, kind="new_rows", value=newcomer.values[WHOLE]))
                    return
                self._note(each, f"{len(fresh)} rows changed or came meanwhile, and were not done again; "
                           "`key` would tell which")  # fmt: skip
                fresh = []
            names.update(map(_name_of, fresh))
            for row in fresh:
                if (count := count + 1) > limit:
                    self._add(replace(each, kind="limit", subject=f"of {limit} rows"))
                    return
                self._row(each, row, count, answer.observation.url)
            if is_again := bool(fresh):
                continue
            if not listing.has_next or listing.page in pages:
                self._ended(each, count, turned=bool(pages))
                return
            pages.add(listing.page)
            self._add(FlowStep("click", each.more["next"], line=each.line, index=each.index, scope=each.scope,
                               more={"nth": "last"}))  # fmt: skip

    def _row(self, each: FlowStep, row: Row, number: int, url: str) -> None:
        self._turn(each, row.values, number)
        self._add(replace(each, kind="return", subject=url, value=each.subject))

    def _ended(self, each: FlowStep, count: int, turned: bool) -> None:
        if not count:
            self._note(each, "there was no such row")
            self._add(replace(each, kind="no_rows"))
        if "next" in each.more and not turned:
            if count:
                self._note(each, f'there was no "{each.more["next"]}" to click, so only one page was done')
            self._add(replace(each, kind="no_next"))

    def _note(self, each: FlowStep, text: str) -> None:
        self.notes.append(f"line {each.line}, {each}: {text}")
