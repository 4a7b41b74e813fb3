from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from vlagent.cli.output import JsonOption, note, print_json, say
from vlagent.errors import UsageError

if TYPE_CHECKING:
    from vlagent.documents.charts import Chart


def chart(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A picture or a PDF.")],
    page: Annotated[int | None, typer.Option(metavar="N", help="Only this page, from 1.")] = None,
    password: Annotated[str | None, typer.Option(metavar="TEXT", help="For an encrypted PDF.")] = None,
    out: Annotated[
        Path | None, typer.Option(help="Also write the tables to this .csv or .xlsx file.")
    ] = None,
    model: Annotated[
        str | None, typer.Option(metavar="NAME", help="A model to ask where geometry finds no chart.")
    ] = None,
    base_url: Annotated[str | None, typer.Option(metavar="URL", help="An OpenAI-compatible server.")] = None,
    device: Annotated[str | None, typer.Option(metavar="NAME", help="cpu, cuda, cuda:1 or mps.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Read the table behind each bar, line, area, pie or scatter chart. Exits 1 if there is none."""
    from vlagent.documents.charts import read_chart

    if out and out.resolve() == file.resolve():
        raise UsageError(f"--out would overwrite {file}")
    if out and out.suffix.lower() not in (".csv", ".xlsx"):
        raise UsageError(f"--out must end in .csv or .xlsx, which {out} does not")
    result = read_chart(file, page, password=password, model=model, base_url=base_url, device=device)
    if out and result.charts:
        _write(out, result.charts)
    if as_json:
        print_json(result.model_dump())
    if not result.charts:
        note(f"no chart could be read in {file}" + (f", page {page}" if page else ""))
        raise typer.Exit(1)
    for number, found in enumerate([] if as_json else result.charts):
        for line in [""] * (number > 0) + found.as_text().splitlines():
            say(line)
        facts = {
            "source": found.source,
            "unit": found.unit,
            "page": found.page if found.page != 1 or number else "",
        }
        note(", ".join(f"{name}: {fact}" for name, fact in facts.items() if fact))


def _write(out: Path, charts: "list[Chart]") -> None:
    """Several charts get a sheet each, or in a CSV file a title row and a blank row."""
    from vlagent.spreadsheets import write_csv, write_xlsx

    tables = {f"Chart {number}": [found.columns, *found.rows] for number, found in enumerate(charts, start=1)}
    if out.suffix.lower() == ".xlsx":
        write_xlsx(out, tables)
    elif len(charts) == 1:
        write_csv(out, tables["Chart 1"])
    else:
        titles = [[found.title or name] for found, name in zip(charts, tables, strict=True)]
        rows = [
            row for title, table in zip(titles, tables.values(), strict=True) for row in (title, *table, [])
        ]
        write_csv(out, rows[:-1])
