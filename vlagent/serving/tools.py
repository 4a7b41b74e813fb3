"""The tools as an MCP client sees them, and the way back from its arguments to a `Call`."""

from typing import Any

import jsonschema
from mcp import types

from vlagent.agent.effect import shorten
from vlagent.agent.larger.calls import EXPECTED, NOTE, PLAN, functions
from vlagent.agent.larger.texts import READ_MORE
from vlagent.core import Call, Observation, Parameter, Target, ToolSpec, find
from vlagent.errors import ToolError
from vlagent.toolbox import TOOLS
from vlagent.toolbox.documents import DOCUMENT_TOOLS, read_chart_in_file

RUN_TASK, LOOK = "run_task", "look"
# Opening an address is left out, since even a GET may write.
_CHANGE_NOTHING = (LOOK, READ_MORE, "read_page", "read_chart", "wait", "ask", "extract", "calculate")
_TARGET = {
    "description": "An element's number in the latest reply, its exact label, or [x, y] on the screenshot",
    "anyOf": [
        {"type": "integer"},
        {"type": "string"},
        {"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2},
    ],
}


def _optional(name: str, **schema: Any) -> Parameter:
    return Parameter(name=name, kind="text", required=False, json_schema=schema)


_OWN = (
    ToolSpec(
        name=LOOK,
        description="See the page as it is now, and the files. Use it first.",
        parameters=(_optional("screenshot", type="boolean", description="Add one, with the numbers on it"),),
    ),
    ToolSpec(
        name=READ_MORE,
        description="Read what a reply left out: from the character `start`, or the lines with `find`.",
        parameters=(
            Parameter(
                name="handle", kind="choice", choices=("elements", "text"), json_schema={"type": "string"}
            ),
            _optional("find", type="string"),
            _optional("start", type="integer", minimum=0),
        ),
    ),
    ToolSpec(
        name=RUN_TASK,
        description="Have this server's own model do a task from the page on show. Quote labels and values.",
        parameters=(
            Parameter(name="task", kind="text"),
            _optional(
                "until",
                type="array",
                items={"type": "string"},
                description="What proves success, checked by code: text=Thank you, no_text=Error, url=/done*",
            ),
        ),
    ),
)
_READ_CHART = read_chart_in_file.spec.model_copy(
    update={
        "target": "optional",
        "description": "Read the numbers in a chart: an image of the page as `target`, or else a `file`.",
    }
)
SPECS = {spec.name: spec for spec in (*_OWN, *(t.spec for t in (*TOOLS, *DOCUMENT_TOOLS)), _READ_CHART)}


def _targets(spec: ToolSpec) -> set[str]:
    return {"target", *(each.name for each in spec.parameters if each.kind == "element")}


def _describe(spec: ToolSpec) -> types.Tool:
    schema = functions([spec])[0]["parameters"]
    schema["required"].remove(PLAN)
    schema["properties"] = {
        name: _TARGET if name in _targets(spec) else value
        for name, value in schema["properties"].items()
        if name not in (PLAN, EXPECTED, NOTE)
    }
    hints = types.ToolAnnotations(read_only_hint=spec.name in _CHANGE_NOTHING)
    return types.Tool(name=spec.name, description=spec.description, input_schema=schema, annotations=hints)


LISTED = {name: _describe(spec) for name, spec in SPECS.items()}


def checked(name: str, arguments: dict[str, Any] | None) -> dict[str, Any]:
    """The SDK checks no arguments. A null is an argument left out."""
    given = {key: value for key, value in (arguments or {}).items() if value is not None}
    errors = jsonschema.Draft202012Validator(LISTED[name].input_schema).iter_errors(given)
    if error := jsonschema.exceptions.best_match(errors):
        where = ": ".join(map(str, [name, *error.absolute_path]))
        raise ToolError(f"{where}: {shorten(error.message, 300)}")
    return given


def as_call(name: str, arguments: dict[str, Any], page: Observation) -> Call:
    found = {key: _target(arguments[key], page) for key in _targets(SPECS[name]) & arguments.keys()}
    rest = {key: found[key].model_dump() if key in found else value for key, value in arguments.items()}
    rest.pop("target", None)
    return Call(tool=name, target=found.get("target"), arguments=rest)


def _target(given: Any, page: Observation) -> Target:
    if isinstance(given, list):
        return Target(point=tuple(given))
    if isinstance(given, str) and not given.isdecimal():
        return find(Target(name=given), page).target()
    for element in page.elements:
        if element.ref == int(given):
            return element.target()
    raise ToolError(f"the latest reply has no element {given}; call {LOOK} to see the page")
