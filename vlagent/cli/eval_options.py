"""The options that the evaluations of documents and charts share."""

from pathlib import Path
from typing import Annotated, Literal

import typer

FolderArgument = Annotated[Path, typer.Argument(metavar="FOLDER", help="The files, with an index.jsonl.")]
PartOption = Annotated[Literal["even", "odd", "all"], typer.Option(help="Which lines of the index, from 0.")]
LimitOption = Annotated[int | None, typer.Option(min=1, metavar="N", help="Only N cases, chosen by a seed.")]
StockLimitOption = Annotated[
    int, typer.Option(min=0, metavar="N", help="Also run stock SmolVLM-500M on N of the cases.")
]
FreshOption = Annotated[bool, typer.Option("--fresh", help="Run again the cases that were finished before.")]
