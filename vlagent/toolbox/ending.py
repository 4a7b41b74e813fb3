"""The tools that end a task."""

from vlagent.errors import Stop
from vlagent.toolbox.tool import tool


@tool()
async def finish(answer: str = "") -> str:
    """End the task. Use it when everything asked for is done, with the answer if there was a question."""
    return answer


@tool()
async def give_up() -> None:
    """Stop and ask a person. Use it when something that the task names is missing, or cannot be found."""
    raise Stop("unsure", "something that the task names could not be found")
