"""The tool that ends a task."""

from vlagent.toolbox.tool import tool


@tool()
async def finish(answer: str = "") -> str:
    """End the task. Use it when everything asked for is done, with the answer if there was a question."""
    return answer
