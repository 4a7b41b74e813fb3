"""Tools that read a document file, and the calculator."""

from vlagent.errors import ToolError
from vlagent.toolbox.context import Context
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
