"""Fits a table to a flow: the columns that it uses, and whether its rows can share a sign-in."""

from collections.abc import Sequence
from dataclasses import replace

from vlagent.agent.batch.identity import SOURCE
from vlagent.agent.batch.plan import Item
from vlagent.agent.batch.rows import Source, read_rows
from vlagent.agent.batch.sheets import plain_name
from vlagent.agent.cleaning import clean_texts
from vlagent.agent.flows.file import Flow
from vlagent.agent.options import RunOptions
from vlagent.errors import UsageError


def read_items(
    source: Source, flow: Flow, options: RunOptions, key: Sequence[str]
) -> tuple[list[Item], tuple[str, ...]]:
    """The rows, and the key's columns as their cells name them."""
    secrets, mask = options.secrets, options.secrets_for(None).mask
    if not (used := flow.parameters(secrets)):
        raise UsageError(f"{flow.path} uses no column; write {{name}} where a row's value goes")
    spelt = {plain_name(name): name for name in used}
    key = tuple(sorted({spelt.get(plain_name(name), plain_name(name)) for name in key}))
    items = []
    for row in read_rows(source, [*flow.needs(secrets), *key], used):
        values = {name: row.cells[name] for name in used if name in row.cells}
        cells = values | {name: row.cells.get(name, "") for name in key}
        if not (row.problem or any(map(str.isalnum, "".join(map(str, values.values()))))):
            row = replace(row, problem="it has nothing in the flow's columns")
        row = replace(row, cells=clean_texts(row.cells, mask))  # for the results file
        item = Item(row, values, clean_texts(cells, mask) | ({SOURCE: row.source} if row.source else {}))
        try:
            flow.bound(values, secrets)
        except UsageError as error:
            item.fault = mask(str(error))
        items.append(item)
    if not any(item.values for item in items):
        raise UsageError(f"the rows have none of the flow's columns: {', '.join(used)}")
    return items, key


def shares_login(flow: Flow, options: RunOptions, items: Sequence[Item]) -> bool:
    """Not when `setup` signs in with a row's own values: its work must not land in another's account."""
    names = replace(flow.only_setup(), url=None).parameters(options.secrets) if flow.has_setup else []
    differ = [name for name in names if len({str(item.values.get(name)) for item in items}) > 1]
    is_saved = bool(options.profile or options.storage_state)
    if differ and is_saved:
        raise UsageError(f"`setup` uses each row's {differ[0]}, so the rows cannot share a saved login")
    return is_saved or flow.has_setup and not differ
