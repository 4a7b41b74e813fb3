"""The rows of a page, for `each`."""

from collections import Counter

from vlagent.agent.flows import labels
from vlagent.agent.flows.values import WHOLE, key_of
from vlagent.agent.script import LIST_ROWS
from vlagent.core import Element, Record
from vlagent.errors import ToolError
from vlagent.toolbox.builtin import control_of
from vlagent.toolbox.context import Context
from vlagent.toolbox.tool import tool

_CELLS = """(node) => {
    const cellsOf = (row) =>
        [...row.children].flatMap((cell) => Array(cell.colSpan || 1).fill(cell.innerText.trim()));
    const row = node.closest("tr, [role=row]"), table = row?.closest("table, [role=table], [role=grid]");
    const head = table?.querySelector("thead tr:last-child, [role=row]:has(> [role=columnheader])")
        ?? table?.rows?.[0];
    return head && head !== row ? [cellsOf(head), cellsOf(row)] : [[], []];
}"""


class Row(Record):
    key: str
    values: dict[str, str]  # its cells by heading, its `label`, and its whole text


class Listing(Record):
    rows: list[Row]
    has_next: bool
    page: str  # tells it from the other pages of the list


@tool(name=LIST_ROWS)
async def list_rows(context: Context, label: str, next: str, key: str, cells: bool, wrote: bool) -> str:
    """List the rows that have a control with a label. `wrote` records that the last rows were changed."""
    page, rows = context.observation, []
    for element in labels.like(page, label):
        values = await _cells(context, element) if cells or key else {}
        values |= {"label": element.name, WHOLE: element.context}
        if key and not values.get(key_of(key)):
            raise ToolError(f'the row "{element.context}" has nothing under "{key}"')
        rows.append(
            Row(key=values[key_of(key)] if key else f"{element.name} {element.context}", values=values)
        )
    if twice := [text for text, count in Counter(row.key for row in rows).items() if count > 1]:
        raise ToolError(f'several rows are "{twice[0]}", so they cannot be told apart')
    has_next = bool(next) and any("disabled" not in e.state for e in labels.matches(page, "click", next))
    return Listing(rows=rows, has_next=has_next, page=page.fingerprint).model_dump_json()


async def _cells(context: Context, element: Element) -> dict[str, str]:
    headings, texts = await (await control_of(context, element.target())).node.evaluate(_CELLS)
    cells = zip(map(key_of, headings), texts, strict=False)
    return {heading: " ".join(text.split()) for heading, text in cells if heading}
