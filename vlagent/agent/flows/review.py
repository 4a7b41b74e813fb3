"""What a flow adds to its result: what code checked, what a person must, and the diff of what was healed."""

import difflib
import json
import re

from vlagent.agent.flows import mending
from vlagent.agent.flows.course import PREPARING, Course, stage_of
from vlagent.agent.flows.downloads import FETCHED
from vlagent.agent.flows.values import literal
from vlagent.agent.script import Review
from vlagent.core import Step


def review(course: Course, succeeded: bool) -> Review:
    found = Review(to_check=list(course.notes))
    for taken in course.taken:
        call, line = taken.decision.call, f"line {course.at(taken).line}"
        if taken.error:
            continue
        if call.tool == "expect":
            found.evidence.append(f"{line}: {call.arguments['condition']} held")
        elif call.tool == "review":
            found.to_check.append(f"{line}: {call.arguments['what']} ({taken.result})")
        elif call.tool == "download" and taken.result.startswith(FETCHED):
            found.evidence.append(taken.result)
    confirmed = [heal for heal in course.heals if succeeded or _is_confirmed(course, heal)]
    for heal in course.heals:
        label, now = (heal.decision.call.arguments[key] for key in ("label", "now"))
        verdict = "the diff has the change" if heal in confirmed else "nothing confirmed it"
        found.to_check.append(f'line {course.at(heal).line}: "{now}" was taken for "{label}"; {verdict}')
    found.diff = _diff(course, confirmed)
    return found


def _is_confirmed(course: Course, heal: Step) -> bool:
    """The run got past the step and its conditions."""
    stage = stage_of(heal)
    own = [taken for taken in course.tries(stage) if taken.decision.call.tool not in PREPARING]
    if any(
        mending.shortfall(course.wanted(stage), t) or any(w.outcome != "sent" for w in t.writes) for t in own
    ):
        return False
    past = course.lookups.after(stage)
    return any(past <= stage_of(taken) < len(course.steps) for taken in course.taken)


def _diff(course: Course, heals: list[Step]) -> str:
    source = changed = course.flow.text
    edits = {}
    for heal in heals:
        found = heal.decision.call.arguments
        if "within" not in found:  # a label that several controls have needs a person's hand
            edits[course.at(heal).places[found["part"]]] = _scalar(literal(found["now"]))
    for (start, end), text in sorted(edits.items(), reverse=True):
        changed = changed[:start] + text + changed[end:]
    name = str(course.flow.path)
    lines = difflib.unified_diff(source.splitlines(True), changed.splitlines(True), name, name, n=1)
    return "".join(
        line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n" for line in lines
    )


def _scalar(text: str) -> str:
    return text if re.fullmatch(r"\w([\w ./()'-]*[\w.)])?", text) else json.dumps(text, ensure_ascii=False)
