from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from vlagent.cli.output import JsonOption, note, print_json, say

if TYPE_CHECKING:
    from vlagent.documents.extraction import Extracted


def extract(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="PDFs, pictures, or folders of them.")
    ],
    field: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME[:TYPE]", help="Repeatable. TYPE is text (the default), number or date."),
    ] = None,
    schema: Annotated[Path | None, typer.Option(help="A JSON schema of the fields, tables included.")] = None,
    out: Annotated[
        Path | None, typer.Option(help="Write the results to a .json, .csv or .xlsx file.")
    ] = None,
    report: Annotated[
        Path | None, typer.Option(help="Write an HTML page that shows each value's box.")
    ] = None,
    password: Annotated[str | None, typer.Option(help="For encrypted PDFs.")] = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Ignore results kept from earlier runs.")] = False,
    model: Annotated[str | None, typer.Option(help="Another model to give the second opinion.")] = None,
    base_url: Annotated[str | None, typer.Option(help="The OpenAI-compatible server of --model.")] = None,
    device: Annotated[str | None, typer.Option(help="cpu, cuda or mps; by default the best here.")] = None,
    ray: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Read the files on this Ray cluster.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Read named fields and tables from documents. Exits 1 if some files cannot be read, 2 if none can."""
    from vlagent.documents import extraction

    def show(document: "Extracted") -> None:
        if document.error:
            note(f"vlagent: {document.error}")
        elif as_json or out:
            doubts = ", ".join(document.to_review)
            note(f"{document.file}: {f'review {doubts}' if doubts else 'read'}")
        else:
            _print(document)

    result = extraction.extract(
        files, field, schema=schema, password=password, model=model, base_url=base_url, device=device,
        out=out, report=report, fresh=fresh, ray=ray, on_document=show,
    )  # fmt: skip
    if as_json:
        print_json(result.model_dump())
    count, failed = len(result.documents), sum(bool(document.error) for document in result.documents)
    if failed < count and (count > 1 or out or report):
        doubtful = sum(bool(document.to_review) for document in result.documents)
        written = "".join(f"; wrote {path}" for path in (out, report) if path)
        note(f"{count - failed} of {count} read, {doubtful} to review{written}")
    raise typer.Exit(2 if failed == count else 1 if failed else 0)


def _print(document: "Extracted") -> None:
    from vlagent.spreadsheets import plain

    say(document.file)
    width = max(map(len, document.fields))
    for name, found in document.fields.items():
        rows = ["  ".join(plain(cell.value) or "-" for cell in row.values()) for row in found.cells or ()]
        lines = rows or [plain(found.value) or "(not found)"]
        lines[0] += f"  (page {found.page})" if found.page else ""
        for index, line in enumerate(lines):
            say(f"  {'' if index else name:<{width}}  {line}")
        if found.review:
            say(f"  {'':<{width}}  review: {found.reason}", colour="yellow")
