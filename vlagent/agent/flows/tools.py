"""The tools that only flows call. They look at the page and change nothing."""

from dataclasses import replace

from vlagent.agent.conditions import Goal, patiently
from vlagent.agent.flows import labels
from vlagent.errors import ToolError, UsageError
from vlagent.toolbox.context import Context
from vlagent.toolbox.tool import tool


@tool()
async def wait_for(context: Context, kind: str, label: str, within: str = "") -> None:
    """Wait briefly for a label to appear."""
    async for _ in patiently():
        if labels.is_there(await context.browser.observe("never"), kind, label, within):
            return


@tool()
async def expect(context: Context, condition: str) -> None:
    """Fail unless a condition holds, or soon does."""

    async def look() -> Context:
        return replace(context, observation=await context.browser.observe("never"))

    try:
        await Goal([condition]).wait(look)
    except UsageError as error:  # a bad selector; by now there are earlier steps to report
        raise ToolError(str(error)) from None


@tool()
async def read_value(context: Context, label: str, within: str = "") -> str:
    """Read the field with a label, or else the text printed after that label."""
    fields = labels.matches(context.observation, "read", label, within)
    values = [
        ("yes" if "checked" in field.state else "no") if field.role in ("checkbox", "radio") else field.value
        for field in fields
    ] or labels.printed_values(context.observation, label, within)
    if len(values) != 1:
        raise ToolError(f'"{label}" has {len(values)} values on the page: {", ".join(values[:5])}')
    return values[0]


FLOW_TOOLS = (wait_for, expect, read_value)
