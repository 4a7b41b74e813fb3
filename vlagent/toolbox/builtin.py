"""How a browser tool is declared."""

import functools
from collections.abc import Awaitable, Callable
from typing import Any

from vlagent.browser.control import Control, locate
from vlagent.browser.failures import as_tool_errors
from vlagent.core import Permission, Target
from vlagent.toolbox.context import Context
from vlagent.toolbox.tool import Tool


def browser_tool(permission: Permission = "read") -> Callable[[Callable[..., Awaitable[str | None]]], Tool]:
    """Like `tool`, with Playwright's errors as one-line ToolErrors, and no secret in any outcome."""

    def declare(function: Callable[..., Awaitable[str | None]]) -> Tool:
        @functools.wraps(function)
        async def guarded(context: Context, **arguments: Any) -> str:
            with as_tool_errors(context.secrets):
                return context.secrets.mask(await function(context, **arguments) or "")

        return Tool(guarded, permission)

    return declare


async def control_of(context: Context, target: Target) -> Control:
    return await locate(context.browser, context.observation, target)
