"""The values that a call would send, save or answer with: what the reviewer is given."""

import re
from collections.abc import Sequence

from vlagent.agent import refill
from vlagent.agent.cause import control_of_call, wording_of
from vlagent.agent.effect import keyed
from vlagent.agent.team.turns import Values
from vlagent.core import Call, Observation, Step, ToolSpec
from vlagent.guard.words import sounds_like_a_write
from vlagent.toolbox import TOOLS

_NAMED = re.compile(r"[-*\s]*([^\W\d][^:]{0,40}): +(\S.*)")
_NOT_REVIEWED = {"run_python", "remember", *(tool.spec.name for tool in TOOLS)}


def output_of(call: Call, page: Observation, steps: Sequence[Step], tools: Sequence[ToolSpec]) -> Values:
    """Empty for a call that commits nothing."""
    if call.tool in ("finish", "write_file"):
        return _in_text(str(call.arguments.get("answer" if call.tool == "finish" else "text") or ""))
    writes = any(tool.name == call.tool and tool.permission != "read" for tool in tools)
    if writes and call.tool not in _NOT_REVIEWED:
        return [(name.replace("_", " "), str(value)) for name, value in call.arguments.items()]
    control = control_of_call(call, page)
    presses = control and (control.role == "button" or sounds_like_a_write(wording_of(control)))
    return _typed(page, steps) if presses or call.tool == "press" else []


def _in_text(text: str) -> Values:
    lines = filter(None, map(str.strip, text.splitlines()))
    return [(named[1], named[2]) if (named := _NAMED.fullmatch(line)) else ("", line) for line in lines]


def _typed(page: Observation, steps: Sequence[Step]) -> Values:
    """As the page holds them now, whatever the writer meant to type."""
    here = (step for step in steps if step.observation.url == page.url and step.decision.call.tool == "type")
    typed = set(map(refill.field_of, here))
    fields = (element for key, element in keyed(page).items() if str(key) in typed)
    return [(f.name, f.value) for f in fields if f.value and f.role not in ("password", "searchbox")]
