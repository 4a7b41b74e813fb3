"""Turns an act's run into the steps that the cache keeps."""

import re
from collections.abc import Mapping
from typing import Any

from vlagent.agent.cleaning import clean_texts
from vlagent.agent.flows.values import PLACEHOLDER, literal
from vlagent.agent.interactive.cache import Steps
from vlagent.agent.recording.drafting import Surroundings, draft
from vlagent.agent.recording.tidying import READERS
from vlagent.agent.refill import control_of
from vlagent.agent.result import Result
from vlagent.agent.script import HEAL
from vlagent.agent.session import Session


def obstacle(result: Result, session: Session) -> str:
    """Why the act cannot be cached; empty when it can."""
    for step in result.steps:
        call, control = step.decision.call, control_of(step)
        if call.tool == "type" and control and control.role == "password":
            if step.decision.call.arguments["text"][1:-1] not in session.secrets.values:
                return "it types a password that is not one of its `secrets`"
        elif call.tool in (*READERS, "read_chart"):
            return "it reads values that may change"
    return "its answer may change" if result.answer else ""


def steps_of(result: Result, session: Session) -> Steps:
    """With the typed values in place. The caller's checks judge the act, so no guessed `until` is kept."""
    flow = draft(result.steps, Surroundings(session.url, session.observation, session.secrets)).flow
    setup, steps = flow.get("setup", []), flow.get("steps", [])
    was_added = setup and not any(step.decision.call.tool == "goto" for step in result.steps)
    steps = [*setup, *(step for step in steps if not (was_added and "goto" in step))]
    steps = [{k: v for k, v in s.items() if k != "until"} if isinstance(s, dict) else s for s in steps]
    typed = {f"{{{name}}}": literal(value) for name, value in flow.get("defaults", {}).items()}
    return clean_texts(_replaced(steps, typed), session.clean)


def with_names(steps: Steps, task: str, given: Mapping[str, Any]) -> Steps | None:
    """With `{name}` for each value. None unless each is a whole text of the steps, and is nowhere else."""
    used = [match for match in PLACEHOLDER.finditer(task) if match["name"] in given]
    if any(match["part"] or match["format"] for match in used):
        return None
    values = {match["name"]: given[match["name"]] for match in used}
    names = {literal(value): f"{{{name}}}" for name, value in values.items()}
    named, texts = _replaced(steps, names), list[str]()

    def note(text: str) -> str:
        texts.append(text)
        return text

    clean_texts(named, note)
    inside = any(re.search(rf"(?<!\w){re.escape(value)}(?!\w)", text) for value in names for text in texts)
    return named if len(names) == len(values) and {*names.values()} <= {*texts} and not inside else None


def heals_in(result: Result) -> dict[str, str]:
    """What each lost label has become."""
    calls = (step.decision.call for step in result.steps if step.decision.call.tool == HEAL)
    return {call.arguments["label"]: call.arguments["now"] for call in calls}


def healed(steps: Steps, heals: Mapping[str, str]) -> Steps:
    """A typed text or a field's name may equal a label, and stays."""
    labels = {literal(old): literal(new) for old, new in heals.items()}

    def mended(part: object) -> object:
        if isinstance(part, dict):
            kept = ("text", "option", "file", "seen", "within", "press")
            return {key: value if key in kept else mended(value) for key, value in part.items()}
        return labels.get(part, part) if isinstance(part, str) else part

    return [{**new} if isinstance(new := mended(step), dict) else step for step in steps]


def _replaced(steps: Steps, texts: Mapping[str, str]) -> Steps:
    return clean_texts(steps, lambda text: texts.get(text, text))
