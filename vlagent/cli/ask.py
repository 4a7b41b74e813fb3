from pathlib import Path
from typing import Annotated

import typer

from vlagent.cli.output import JsonOption, note, print_json, say

QUOTED = 100  # characters; --json has the whole quote


def ask(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A PDF, scan or photo.")],
    question: Annotated[str, typer.Argument(metavar="QUESTION")],
    password: Annotated[str | None, typer.Option(metavar="TEXT", help="For an encrypted PDF.")] = None,
    model: Annotated[
        str | None, typer.Option(metavar="NAME", help="A folder, a Hugging Face name or a server's model.")
    ] = None,
    base_url: Annotated[str | None, typer.Option(metavar="URL", help="An OpenAI-compatible server.")] = None,
    device: Annotated[str | None, typer.Option(metavar="NAME", help="cpu, cuda, cuda:1 or mps.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Answer a question from a document, with the page, box and quote."""
    from vlagent.documents import asking

    found = asking.ask(file, question, password=password, model=model, base_url=base_url, device=device)
    if as_json:
        print_json(found.model_dump())
        return
    say(f"no answer: {found.reason}" if found.answer is None else found.answer)
    if found.calculation:
        note(f"  calculated: {found.calculation}")
    for cited in found.evidence:
        text = " ".join(cited.text.split())
        place = f"page {cited.page} ({', '.join(f'{edge:.0f}' for edge in cited.box)})"
        note(f"  {place}  {text[:QUOTED]}{'…' * (len(text) > QUOTED)}")
    if found.review and found.answer is not None:
        say(f"  to check: {found.reason}", colour="yellow", err=True)
