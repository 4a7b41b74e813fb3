"""Tools that read a document file, and the calculator."""

from collections.abc import Iterable

from vlagent.core import Call, ToolSpec
from vlagent.errors import ToolError
from vlagent.toolbox.context import Context
from vlagent.toolbox.sources import has_document
from vlagent.toolbox.tool import Tool, tool


@tool()
async def extract(context: Context, fields: str, file: str = "") -> str:
    """Read named values, such as a number, date or total, from a document file. Use it before copying from
    an invoice, receipt or PDF."""
    raise ToolError("this run has no document")


@tool()
async def ask(context: Context, question: str, file: str = "") -> str:
    """Answer a question from a document file. Use it when the answer is in a PDF, scan or photo."""
    raise ToolError("this run has no document")


@tool()
def calculate(expression: str) -> str:
    """Work out an arithmetic expression exactly. Use it for sums, differences and percentages."""
    from vlagent.documents import calculator

    return str(calculator.calculate(expression))


DOCUMENT_TOOLS: tuple[Tool, ...] = (extract, ask, calculate)


def offered(tools: Iterable[Tool], context: Context) -> list[ToolSpec]:
    """What a policy may choose from now."""
    hidden = () if has_document(context) else (extract, ask)
    return [tool.spec for tool in tools if tool not in hidden]


def tool_for(call: Call, tool: Tool) -> Tool:
    return tool


def needs_browser(tool: Tool) -> bool:
    return tool.takes_context and tool not in DOCUMENT_TOOLS
