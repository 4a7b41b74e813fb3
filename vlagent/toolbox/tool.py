"""A tool is a typed function. Its docstring, signature and permission are its spec."""

import asyncio
import inspect
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import ValidationError, create_model

from vlagent.core import Call, Parameter, Permission, Target, ToolSpec
from vlagent.errors import ToolError, UsageError
from vlagent.toolbox.context import Context
from vlagent.toolbox.schemas import schema_of

Function = Callable[..., Any]
SETTLE_SECONDS = 10.0


@dataclass(frozen=True)
class Roles:
    """Annotates `target` with the roles that it may have."""

    names: tuple[str, ...]


@dataclass(frozen=True)
class Usual:
    """Annotates a text with the values that it usually takes."""

    values: tuple[str, ...]


class OptionOfTarget:
    """Annotates a text that must be one of the target's options."""


class Tool:
    """Two parameter names are special: `context` gets the run's `Context`, `target` the call's `Target`."""

    def __init__(
        self,
        function: Function,
        permission: Permission,
        name: str | None = None,
        *,
        already_done: Function | None = None,
        settle: float = SETTLE_SECONDS,
        precheck: Function | None = None,
        browser: bool = True,
    ) -> None:
        name = name or function.__name__
        if permission not in get_args(Permission):
            raise UsageError(f"tool {name}: the permission is read, write or publish, not {permission!r}")
        if permission == "read" and already_done:
            raise UsageError(f"tool {name} only reads, so it takes no already_done")
        if not function.__doc__:
            raise UsageError(f"tool {name} needs a docstring that says when to use it")
        self.function, self.already_done, self.precheck = function, already_done, precheck
        self.settle = settle
        hints = get_type_hints(function, include_extras=True)
        parameters = dict(inspect.signature(function).parameters)
        if any(p.kind not in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY) for p in parameters.values()):
            raise UsageError(f"tool {name} must take each of its parameters by name")
        for helper in filter(None, (already_done, precheck)):
            if unknown := inspect.signature(helper).parameters.keys() - {"context", *parameters}:
                raise UsageError(f"tool {name} has no parameter {min(unknown)} to give to {helper.__name__}")
        self.takes_context = parameters.pop("context", None) is not None
        self.needs_browser = self.takes_context and browser
        target = parameters.pop("target", None)
        roles = _annotation(hints.get("target"), Roles)
        self.spec = ToolSpec(
            name=name,
            description=" ".join(function.__doc__.split()),
            permission=permission,
            target="none" if target is None else "required" if target.default is target.empty else "optional",
            roles=roles.names if roles else (),
            parameters=tuple(_describe(p, hints.get(p.name, str)) for p in parameters.values()),
        )
        fields: dict[str, Any] = {
            p.name: (hints.get(p.name, str), ... if p.default is p.empty else p.default)
            for p in parameters.values()
        }
        self._arguments = create_model(
            name, __config__={"extra": "forbid", "coerce_numbers_to_str": True}, **fields
        )

    def check(self, call: Call) -> dict[str, Any]:
        """The function's arguments for a call; a ToolError if the call does not fit it."""
        try:
            arguments = dict(self._arguments(**call.arguments))
        except ValidationError as error:
            first = error.errors()[0]
            raise ToolError(f"{call.tool}: {first['loc'][0]}: {first['msg']}") from None
        if self.spec.target == "required" and call.target is None:
            raise ToolError(f"{call.tool} needs a target")
        if self.spec.target != "none":
            arguments["target"] = call.target
        return arguments

    async def run(self, call: Call, context: Context) -> str:
        """Make the call, and give the result as text."""
        result = await self.apply(self.function, call, context)
        return "" if result is None else str(result)

    async def apply(self, function: Function, call: Call, context: Context) -> Any:
        """Call the tool's function, or one of its helpers with those arguments that it names."""
        given, named = self.check(call) | {"context": context}, inspect.signature(function).parameters
        arguments = {name: value for name, value in given.items() if name in named}
        if inspect.iscoroutinefunction(function):
            return await function(**arguments)
        result = await asyncio.to_thread(function, **arguments)
        return await result if inspect.isawaitable(result) else result  # a lambda around an async function


def tool(
    permission: Permission = "read",
    name: str | None = None,
    *,
    already_done: Function | None = None,
    settle: float = SETTLE_SECONDS,
    precheck: Function | None = None,
    browser: bool = True,
) -> Callable[[Function], Tool]:
    """Turn a typed function into a tool.

    `already_done` says whether a write has happened: True, False, or None if it cannot tell. After a failure,
    False counts only if it still holds `settle` seconds later. `precheck` may raise ToolError before anyone
    is asked to approve a write. Both take any of the tool's parameters. With `browser=False`, a tool that
    takes `context` starts no browser.
    """
    if callable(permission):
        raise UsageError("write @tool() with its brackets, or @tool(permission='write')")
    return lambda function: Tool(
        function,
        permission,
        name,
        already_done=already_done,
        settle=settle,
        precheck=precheck,
        browser=browser,
    )


def _annotation(hint: Any, kind: type) -> Any:
    extras = get_args(hint)[1:] if get_origin(hint) is Annotated else ()
    return next((extra for extra in extras if isinstance(extra, kind)), None)


def _describe(parameter: inspect.Parameter, hint: Any) -> Parameter:
    required = parameter.default is parameter.empty
    described = Parameter(
        name=parameter.name, kind="text", required=required, default=None if required else parameter.default
    )
    if get_origin(hint) in (Union, UnionType):  # None comes only as the default
        hint = next(member for member in get_args(hint) if member is not NoneType)
    if _annotation(hint, OptionOfTarget):
        described.kind = "option"
    elif usual := _annotation(hint, Usual):
        described.choices = usual.values
    elif get_origin(hint) is Literal:
        described.kind, described.choices = "choice", get_args(hint)
    elif inspect.isclass(hint) and issubclass(hint, Enum):
        described.kind, described.choices = "choice", tuple(member.value for member in hint)
    elif hint is bool:
        described.kind, described.choices = "choice", (False, True)
    elif hint is Target:
        described.kind = "element"
    elif hint in (int, float):
        described.kind = "number"
    if described.kind != "element" and hint is not str:
        described.json_schema = schema_of(hint)
    return described
