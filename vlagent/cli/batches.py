"""The options of a batch, its progress bar and what it prints."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from vlagent.cli.output import print_result, say

if TYPE_CHECKING:
    from vlagent.agent.batch import BatchResult, RowResult

_MOST_SHOWN = 20


def _option(name: str, metavar: str, help: str) -> Any:
    return typer.Option(name, metavar=metavar, help=help, rich_help_panel="Rows", show_default=False)


RowsOption = Annotated[
    Path | None,
    _option("--with", "ROWS", "One job a row of a CSV, xlsx or JSONL file, or of extract's output."),
]
KeyOption = Annotated[
    list[str] | None, _option("--key", "COLUMN", "The column that names a row; repeatable.")
]
WorkersOption = Annotated[int | None, _option("--workers", "N", "Browsers that work at once. Default: 1.")]
RateOption = Annotated[float | None, _option("--rate", "N", "The most rows to start a minute.")]
ResultsOption = Annotated[
    Path | None, _option("--results", "FILE", "A CSV or xlsx file of results. Default: ROWS.results.csv.")
]


def given(**settings: Any) -> dict[str, Any]:
    return {name: value for name, value in settings.items() if value is not None}


@contextmanager
def progress(as_json: bool, dry_run: bool = False) -> Iterator[dict[str, Any]]:
    """The callbacks of a batch. At a terminal it shows a bar, and elsewhere a line a row."""
    from tqdm import tqdm

    bar = tqdm(
        unit="row", disable=None, leave=False, dynamic_ncols=True, miniters=1, mininterval=0, delay=1e-3
    )

    def on_row(row: "RowResult", tried: int, total: int) -> None:
        if row.exit_code or bar.disable:
            bar.clear()
            say(f"{tried}/{total}  {_headline(row)}  ({row.seconds:.1f} s)", err=True)
        bar.total = total
        bar.update()

    def on_end(result: "BatchResult") -> None:
        bar.close()
        if as_json:
            _print_json(result)
        else:
            _print_batch(result, len(result.brief) if dry_run else _MOST_SHOWN)

    with bar:
        yield {"on_row": on_row, "on_end": on_end, "on_step": None}


def _print_json(result: "BatchResult") -> None:
    """A row at a time, since all their steps together may be large."""
    sys.stdout.write(json.dumps(result.summary())[:-1] + ', "rows": [')
    for at, row in enumerate(result.rows):
        sys.stdout.write(", " * bool(at) + json.dumps(row.as_json()))
    sys.stdout.write("]}\n")


def _print_batch(result: "BatchResult", most: int) -> None:
    from vlagent.agent.batch.plan import NOT_STARTED

    left = [row for row in result.brief if row.exit_code and row.reason != NOT_STARTED]
    for row in left[:most]:
        say(_headline(row), colour="yellow" if row.exit_code == 3 else "red")
        for line in filter(
            None, [*(text for text in row.unfinished if text.startswith("not sent")), row.next]
        ):
            say(f"    {line}")
    if len(left) > most:
        say(f"... and {len(left) - most} more rows")
    counts = ", ".join(f"{count} {status}" for status, count in result.counts.items())
    more: dict[str, Any] = {"results": result.results} if result.results else {}
    print_result(result, run=f"{result.id}, {counts} in {result.seconds:.1f} s", **more)


def _headline(row: "RowResult") -> str:
    return ": ".join(filter(None, [f"line {row.line}", row.status, row.reason]))
