from pathlib import Path
from typing import Annotated

import typer

from vlagent.cli.output import JsonOption, note, print_json, say
from vlagent.errors import UsageError


def chart(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A picture of a bar or line chart.")],
    out: Annotated[Path | None, typer.Option(help="Also write the table to this CSV file.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Read the numbers in a picture of a bar or line chart. Exits 1 if it shows none."""
    from vlagent.documents.charts import read_chart

    if out and out.resolve() == file.resolve():
        raise UsageError(f"--out would overwrite {file}")
    result = read_chart(file)
    if out and result.charts:
        try:
            out.write_text(result.charts[0].as_csv(), encoding="utf-8", newline="")
        except OSError as error:
            raise UsageError(f"cannot write {out}: {error.strerror}") from None
    if as_json:
        print_json(result.model_dump())
    if not result.charts:
        note(f"no bar or line chart could be read in {file}")
        raise typer.Exit(1)
    if not as_json:
        for line in result.charts[0].as_text().splitlines():
            say(line)
        note(f"source: {result.charts[0].source}")
