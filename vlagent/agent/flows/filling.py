"""A step with the values in place."""

import shlex
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from vlagent.agent.conditions import is_condition
from vlagent.agent.flows.labels import SAME_ROW
from vlagent.agent.flows.step import AlreadyDone, FlowStep
from vlagent.agent.flows.values import PLACEHOLDER, WHOLE, fill, fill_condition
from vlagent.errors import UsageError


def filled(step: FlowStep, values: Mapping[str, Any], secrets: Collection[str] = ()) -> FlowStep:
    """Raises UsageError for a value that does not fit its place."""
    if not any("{" in text for text in step.texts) or step.kind in ("items", "return", "new_rows"):
        return step
    names = {**values, **step.scope}
    return replace(
        step,
        subject=_subject(step, names, secrets),
        value=fill(step.value, names, "typed" if step.kind == "type" else "", secrets),
        within=_within(step.within, names),
        idempotency_key=fill(step.idempotency_key, names),
        already_done=step.already_done and _lookup(step.already_done, names),
        more={key: fill(text, names) for key, text in step.more.items()},
        sends=step.sends and tuple(_pattern(pattern, names) for pattern in step.sends),
    )


def _subject(step: FlowStep, names: Mapping[str, Any], secrets: Collection[str]) -> str:
    if step.kind in ("expect", "effect", "setup", "if_visible") and is_condition(step.subject):
        return fill_condition(step.subject, names)
    text = fill(step.subject, names, "address" if step.kind in ("goto", "new_tab") else "")
    if step.kind == "if_visible" and not step.value and is_condition(text):
        return f"text={text}"
    if step.kind == "rows" and text.count("*") > step.subject.count("*"):
        raise UsageError(f"a value in {step.subject} has a *, which `row` would take for any text")
    # A model may copy any part of its task into a field, where it would become the secret.
    if step.kind == "do" and text != fill(step.subject, names, "typed", secrets):
        raise UsageError("a value in `do` has the name of a secret in braces")
    if step.has_label and not text.strip():
        raise UsageError(f"{step.subject} is empty, so it names nothing on a page")
    return text


def _within(text: str, names: Mapping[str, Any]) -> str:
    match = PLACEHOLDER.fullmatch(text)
    row = names.get(match["name"]) if match and not match["part"] else None
    if isinstance(row, Mapping) and WHOLE in row:
        return SAME_ROW + row[WHOLE]
    words = fill(text, names)
    if text and not words.strip():
        raise UsageError(f"{text} is empty, so `within` would mean any row")
    return f" {words}" if words.startswith(SAME_ROW) else words


def _lookup(asked: AlreadyDone, names: Mapping[str, Any]) -> AlreadyDone:
    done = tuple(fill_condition(condition, names) for condition in asked.done)
    return AlreadyDone(
        fill(asked.goto, names, "address"), done, fill_condition(asked.absent, names), asked.settle
    )


def _pattern(pattern: str, names: Mapping[str, Any]) -> str:
    method, target, *fields = shlex.split(pattern)
    return shlex.join([method, fill(target, names, "address"), *(fill(field, names) for field in fields)])
