"""The tools as JSON schemas, and the way back from a model's reply to a `Decision`."""

import json
from collections.abc import Collection, Sequence
from typing import Any

import jsonschema

from vlagent.agent.effect import shorten
from vlagent.core import Call, Decision, Element, Parameter, Target, ToolSpec
from vlagent.model.talker import Reply, Schema

PLAN, EXPECTED, NOTE = "my_plan", "my_expectation", "my_note"
_LONGEST = {PLAN: 200, EXPECTED: 120, NOTE: 500}
_MOST_OPTIONS = 50  # longer lists would swell the schema, and the tool checks its option anyway
_ANY_TARGET = {"anyOf": [{"type": "integer"}, {"type": "array", "items": {"type": "integer"}}]}


class BadReply(Exception):
    """It is not a call that can be made. The message goes back to the model."""


def functions(tools: Sequence[ToolSpec]) -> list[Schema]:
    """The same on every page, so that a server can cache them."""
    described = []
    for tool in tools:
        arguments = _arguments(tool, _ANY_TARGET, _ANY_TARGET)
        words = {name: {"type": "string"} for name in _LONGEST}
        whole = _object({PLAN: words[PLAN]} | arguments["properties"] | words, [PLAN, *arguments["required"]])
        described.append({"name": tool.name, "description": tool.description, "parameters": whole})
    return described


class Menu:
    """The calls that can be made now: each tool with the listed elements that it can act on."""

    def __init__(
        self, tools: Sequence[ToolSpec], elements: Collection[Element], screen: tuple[int, int] | None
    ) -> None:
        self._tools = {tool.name: tool for tool in tools}
        self._elements, self._screen = {element.ref: element for element in elements}, screen
        self._forms = {tool.name: forms for tool in tools if (forms := self._forms_of(tool))}

    def schema(self) -> Schema:
        calls = [
            _object({"tool": {"const": name}, "arguments": form}, ["tool", "arguments"])
            for name, forms in self._forms.items()
            for form in forms
        ]
        words = {name: {"type": "string", "maxLength": longest} for name, longest in _LONGEST.items()}
        return _object({PLAN: words[PLAN], "call": {"anyOf": calls}} | words, [PLAN, "call"])

    def decision(self, reply: Reply) -> Decision:
        """Checked against the schema here too, since a server may ignore it."""
        name, arguments, words = _parsed(reply)
        if name not in self._forms:
            raise BadReply(f"{name!r} cannot be called here; these can: {', '.join(self._forms)}")
        tool = self._tools[name]
        targets = {each.name for each in tool.parameters if each.kind == "element"} | {"target"}
        for key in targets & arguments.keys():
            if str(arguments[key]).strip("[]").isdecimal():  # "12" and [12] can mean only one thing
                arguments[key] = int(str(arguments[key]).strip("[]"))
        errors = jsonschema.Draft202012Validator({"anyOf": self._forms[name]}).iter_errors(arguments)
        if error := jsonschema.exceptions.best_match(errors):
            if error.absolute_path and (key := error.absolute_path[0]) in targets:
                raise BadReply(f"{arguments[str(key)]} is not a listed element that {name} can act on")
            raise BadReply(f"{name}: {shorten(error.message, 300)}")
        found = {key: self._target(arguments.pop(key)) for key in targets & arguments.keys()}
        target = found.pop("target", None)
        arguments |= {key: each.model_dump() for key, each in found.items()}
        plan, expected, note = (shorten(str(words.get(key, "")), most) for key, most in _LONGEST.items())
        call = Call(tool=name, target=target, arguments=arguments)
        return Decision(call=call, plan=plan, expected=expected, note=note)

    def _forms_of(self, tool: ToolSpec) -> list[Schema]:
        fitting = [each for each in self._elements.values() if not tool.roles or each.role in tool.roles]
        target = self._one_of(fitting, or_point=not tool.roles)
        other = self._one_of(self._elements.values(), or_point=False)
        needs_other = any(each.required and each.kind == "element" for each in tool.parameters)
        if tool.target == "required" and not target or needs_other and not other:
            return []
        if fitting and any(each.kind == "option" for each in tool.parameters):
            return [_arguments(tool, {"const": each.ref}, other, each.options) for each in fitting]
        return [_arguments(tool, target, other)]

    def _one_of(self, elements: Collection[Element], or_point: bool) -> Schema | None:
        ways: list[Schema] = [{"enum": [element.ref for element in elements]}] if elements else []
        if or_point and self._screen:
            sides = [{"type": "integer", "minimum": 0, "maximum": side - 1} for side in self._screen]
            ways.append({"type": "array", "prefixItems": sides, "minItems": 2, "maxItems": 2})
        return {"anyOf": ways} if ways else None

    def _target(self, given: Any) -> Target:
        return Target(point=tuple(given)) if isinstance(given, list) else self._elements[given].target()


def _arguments(
    tool: ToolSpec, target: Schema | None, other: Schema | None, options: Sequence[str] = ()
) -> Schema:
    """`other` is for the arguments that are elements too."""
    properties = {"target": target if tool.target != "none" else None}
    for each in tool.parameters:
        properties[each.name] = other if each.kind == "element" else _value(each, options)
    required = ["target"] * (tool.target == "required") + [p.name for p in tool.parameters if p.required]
    return _object({name: schema for name, schema in properties.items() if schema}, required)


def _value(parameter: Parameter, options: Sequence[str]) -> Schema:
    if parameter.kind == "option" and 0 < len(options) < _MOST_OPTIONS:
        return {"enum": list(dict.fromkeys(options))}
    schema = parameter.json_schema or {"type": "number" if parameter.kind == "number" else "string"}
    if parameter.kind == "choice":
        return parameter.json_schema | {"enum": list(parameter.choices)}
    return schema | ({"description": f"Such as {', '.join(parameter.choices)}"} if parameter.choices else {})


def _object(properties: Schema, required: list[str]) -> Schema:
    return {"type": "object", "properties": properties, "required": required, "additionalProperties": False}


def _parsed(reply: Reply) -> tuple[str, dict[str, Any], dict[str, Any]]:
    """The tool, its arguments, and the model's own words. A null is an argument left out."""
    if reply.cut_off:
        raise BadReply("it was cut off; be brief")
    try:
        text = (
            reply.text.rpartition("</think>")[2] if reply.text.lstrip().startswith("<think>") else reply.text
        )
        whole, _ = json.JSONDecoder().raw_decode(text, text.index("{"))  # a code fence may be around it
        call = {"tool": reply.function, "arguments": whole} if reply.function else whole["call"]
        given = {name: value for name, value in call.get("arguments", {}).items() if value is not None}
        words = {name: whole[name] for name in _LONGEST if whole.get(name)}
        return str(call["tool"]), {name: given[name] for name in given if name not in _LONGEST}, words
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError):
        raise BadReply("it was not one call in valid JSON") from None
