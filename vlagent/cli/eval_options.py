"""The options and output that the evaluations of documents and charts share."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from vlagent.cli.output import print_json, say

FolderArgument = Annotated[Path, typer.Argument(metavar="FOLDER", help="The files, with an index.jsonl.")]
PartOption = Annotated[Literal["even", "odd", "all"], typer.Option(help="Which lines of the index, from 0.")]
LimitOption = Annotated[int | None, typer.Option(min=1, metavar="N", help="Only N cases, chosen by a seed.")]
StockLimitOption = Annotated[
    int, typer.Option(min=0, metavar="N", help="Also run stock SmolVLM-500M on N of the cases.")
]
FreshOption = Annotated[bool, typer.Option("--fresh", help="Run again the cases that were finished before.")]
ReaderOption = Annotated[str | None, typer.Option(help="Another reading model.")]
BaseUrlOption = Annotated[str | None, typer.Option(help="The OpenAI-compatible server of --model.")]
DeviceOption = Annotated[str | None, typer.Option(help="cpu, cuda or mps.")]


def print_figures(figures: dict[str, str], as_json: bool, width: int) -> None:
    if as_json:
        print_json({name.strip(): figure for name, figure in figures.items()})
        return
    for name, figure in figures.items():
        say(f"{name:<{width}} {figure}")
