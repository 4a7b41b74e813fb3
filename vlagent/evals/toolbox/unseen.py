"""Runs a policy on tools that it was not trained on, judged by the calls that reach them."""

import inspect
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any, Literal

import yaml

from vlagent.agent.agent import Agent
from vlagent.agent.conditions import has_words, plain
from vlagent.core import Policy
from vlagent.errors import ToolError
from vlagent.evals.outcome import Outcome
from vlagent.toolbox.tool import Tool

MOST_STEPS = 5
Made = tuple[str, list[str]]  # a tool's name and its arguments


def entries() -> dict[str, dict[str, Any]]:
    return yaml.safe_load(Path(__file__).with_name("unseen.yaml").read_bytes())


async def evaluate(policy: Policy, limit: int | None = None) -> AsyncIterator[Outcome]:
    """A task passes if only the right call is made, the run finishes, and the answer holds the value."""
    made: list[Made] = []
    tools = [_tool(name, entry, made) for name, entry in entries().items()]
    agent = Agent(policy=policy, tools=tools, grant="write", approve="TOOL *", ask=_no, max_steps=MOST_STEPS)
    for name, entry in entries().items():
        for task, arguments, *value in entry["tasks"][:limit]:
            made.clear()
            result = await agent.arun(task)
            called = bool(made) and all(each == (name, _compared(arguments)) for each in made)
            answered = all(has_words(result.answer or "", each) for each in value)
            passed = called and answered and result.status == "finished"
            outcome = Outcome.of_episode(result, [name, "unseen tools"], name, task, passed)
            outcome.detail += f"; wanted {arguments}" + "".join(f" and the answer {each}" for each in value)
            yield outcome


def _tool(name: str, entry: dict[str, Any], made: list[Made]) -> Tool:
    values = {tuple(_compared(arguments)): value for _, arguments, *value in entry["tasks"]}

    def function(**arguments: Any) -> str:
        made.append((name, given := _compared([arguments[parameter] for parameter in entry["takes"]])))
        if "{}" in entry["gives"] and tuple(given) not in values:
            raise ToolError("nothing is known of that")
        return entry["gives"].format(*values.get(tuple(given), ()))

    types = {parameter: _type(kind) for parameter, kind in entry["takes"].items()}
    parameters = [inspect.Parameter(each, inspect.Parameter.KEYWORD_ONLY) for each in types]
    function.__doc__, function.__annotations__ = entry["does"], types
    function.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    return Tool(function, entry.get("permission", "read"), name)


def _type(kind: str | list[str]) -> Any:
    return Literal[tuple(kind)] if isinstance(kind, list) else {"text": str, "number": int}[kind]


def _compared(arguments: list[Any]) -> list[str]:
    """Letter case and a leading "the" do not count."""
    return [plain(str(argument)).removeprefix("the ") for argument in arguments]


async def _no(*_: object) -> bool:
    """A repeated write is refused, rather than put to whoever runs the evaluation."""
    return False
