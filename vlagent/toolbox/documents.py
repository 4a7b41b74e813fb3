"""Tools that read a document file, and the calculator. Each imports its slow libraries when it is called."""

import asyncio
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

from vlagent.core import Call, ToolSpec
from vlagent.errors import ToolError, UsageError
from vlagent.toolbox import reading
from vlagent.toolbox.context import Context
from vlagent.toolbox.sources import document_for, has_document
from vlagent.toolbox.tool import Tool, tool

NOT_FOUND = "(not found)"
NO_ANSWER = "(the document does not say)"

T = TypeVar("T")


@tool(browser=False)
async def extract(context: Context, fields: str, file: str = "") -> str:
    """Read named values, such as a number, date or total, from a document file. Use it before copying from
    an invoice, receipt or PDF."""
    from vlagent.documents import extraction
    from vlagent.spreadsheets import plain
    from vlagent.toolbox.field_lists import typed_fields

    path, wanted = await document_for(context, file), typed_fields(fields)
    (document,) = (
        await off_the_loop(extraction.extract, [path], fields=wanted, **_reader(context))
    ).documents
    if document.error:
        raise ToolError(document.error)
    lines = []
    for name, found in document.fields.items():
        value = NOT_FOUND if found.value is None else one_line(plain(found.value))
        lines.append(f"{name}: {value}")
        place = place_in(path, found.page, found.box, found.text)
        if found.value is None:
            context.to_check.append(f"{name} was not found in {place}")
        elif found.review:
            context.to_check.append(f"{lines[-1]}, from {place}, is doubtful" + _because(found.reason))
        else:
            context.evidence.append(f"{lines[-1]}, from {place}")
    return "\n".join(lines)


@tool(browser=False)
async def ask(context: Context, question: str, file: str = "") -> str:
    """Answer a question from a document file. Use it when the answer is in a PDF, scan or photo."""
    from vlagent.documents import asking

    path = await document_for(context, file)
    found = await off_the_loop(asking.ask, path, question, **_reader(context))
    if found.answer is None:
        context.to_check.append(f"{path.name} gave no answer to {question!r}" + _because(found.reason))
        return NO_ANSWER
    answer = one_line(found.answer)
    cited = found.evidence if found.calculation else found.evidence[:1]  # the rest are only the next best
    places = "; ".join(place_in(path, each.page, each.box, each.text) for each in cited) or path.name
    note = f"the answer {answer} to {question!r}, from {places}"
    if found.review or not found.evidence:
        context.to_check.append(f"{note}, is doubtful" + _because(found.reason))
    else:
        context.evidence.append(note)
    return answer


@tool()
async def calculate(expression: str) -> str:
    """Work out an arithmetic expression exactly. Use it for sums, differences and percentages."""
    from vlagent.documents import calculator

    return str(await off_the_loop(calculator.calculate, expression))


@tool(name="read_chart", browser=False)
async def read_chart_in_file(context: Context, file: str = "", page: int = 0) -> str:
    """Read the numbers in a bar or line chart. Use it when a value is shown in a graph."""
    from vlagent.documents import charts

    path = await document_for(context, file)
    found = (await off_the_loop(charts.read_chart, path, page or None)).charts
    if not found:
        raise ToolError(f"no chart can be read in {place_in(path, page)}")
    context.evidence += [
        f"a chart's {chart.source} values, from {place_in(path, chart.page)}" for chart in found
    ]
    return reading.charts_as_text(found)


DOCUMENT_TOOLS: tuple[Tool, ...] = (extract, ask, calculate)


def offered(tools: Iterable[Tool], context: Context) -> list[ToolSpec]:
    """What a policy may choose from now. With no picture to point at, `read_chart` reads the document."""
    if not has_document(context):
        read = context.task + "".join(step.result for step in context.steps)
        has_figures = context.reader or not context.task or any(map(str.isdigit, read))
        withheld = (extract, ask) if has_figures else DOCUMENT_TOOLS
        return [tool.spec for tool in tools if tool not in withheld]
    if not context.observation.url:  # no browser is open, so there is only the document to read
        tools = [tool for tool in tools if tool is not reading.read_page]
    has_picture = any(element.role == "image" for element in context.observation.elements)
    return [
        (tool if has_picture or tool is not reading.read_chart else read_chart_in_file).spec for tool in tools
    ]


def tool_for(call: Call, tool: Tool) -> Tool:
    return read_chart_in_file if tool is reading.read_chart and call.target is None else tool


def needs_browser(tool: Tool) -> bool:
    return tool.needs_browser


async def off_the_loop(function: Callable[..., T], *arguments: Any, **keywords: Any) -> T:
    """Off the loop, which must go on serving the page. A bad file fails the step and not the run."""
    try:
        return await asyncio.to_thread(function, *arguments, **keywords)
    except UsageError as error:
        raise ToolError(str(error)) from None


def _reader(context: Context) -> dict[str, str | None]:
    return {"model": context.reader.name, "base_url": context.reader.base_url} if context.reader else {}


def place_in(path: Path, page: int | None, box: Iterable[float] | None = None, quote: str | None = "") -> str:
    where = [path.name, f"page {page}" if page else "", f"box {[round(edge) for edge in box]}" if box else ""]
    return ", ".join(filter(None, where)) + (f' ("{one_line(quote)}")' if quote else "")


def _because(reason: str) -> str:
    return f": {reason}" if reason else ""


def one_line(text: str) -> str:
    return " ".join(text.split())
