from typing import Annotated

import typer

from vlagent.cli.output import JsonOption, note, print_json, say


def notes(
    forget: Annotated[list[int] | None, typer.Option(metavar="ID", help="Delete a note; repeatable.")] = None,
    forget_all: Annotated[bool, typer.Option("--forget-all", help="Delete every note.")] = False,
    as_json: JsonOption = False,
) -> None:
    """List or delete the notes that runs have kept with --tools memory."""
    from vlagent.toolbox import notes as store

    dropped = sorted({each.id for each in store.all_notes()} if forget_all else set(forget or ()))
    if dropped:
        store.forget(dropped)
    kept = store.all_notes()
    if as_json:
        print_json({"notes": [each.model_dump(mode="json") for each in kept], "forgotten": dropped})
    elif forget or forget_all:
        say(f"Deleted {len(dropped)} note{'s' * (len(dropped) != 1)}.")
    elif not kept:
        note("No notes. A run keeps them with --tools memory.")
    else:
        for each in kept:
            say(f"{each.id:>4}  {each.kept.astimezone():%Y-%m-%d %H:%M}  {each}")
