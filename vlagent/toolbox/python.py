"""The tool that runs a model's code."""

from vlagent.errors import ToolError
from vlagent.toolbox import sandbox
from vlagent.toolbox.context import Context
from vlagent.toolbox.reading import LONGEST_TEXT
from vlagent.toolbox.tool import tool


async def _can_isolate(context: Context) -> None:
    if problem := await sandbox.problem_with(context.workspace):
        raise ToolError(f"no code is run, because it cannot be isolated: {problem}")


@tool("write", precheck=_can_isolate, browser=False)
async def run_python(context: Context, code: str) -> str:
    """Run Python code in a sandbox and give what it prints. Use it to compute or to process files."""
    ending = await sandbox.run(code, context.workspace, context.files)
    output = context.secrets.mask(ending.output).strip()
    if len(output) > LONGEST_TEXT:
        output = f"{output[:LONGEST_TEXT]}\n(cut after {LONGEST_TEXT:,} characters)"
    if ending.failure:
        context.to_check.append(f"the code {ending.failure}")
        return f"{output}\n(the code {ending.failure})".strip()
    return output or "(the code printed nothing)"
