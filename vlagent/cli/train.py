"""`vlagent train`: one command for each stage, which is the function of that name in `vlagent.training`."""

from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from vlagent.cli.output import JsonOption, print_json, say

app = typer.Typer(help="Train a model from a YAML recipe.", no_args_is_help=True)

_STAGES = {
    "meanings": "Adapt the sentence encoder on labels and ways to ask for them.",
    "align": "Train the projector contrastively on pictures and their descriptions.",
    "finetune": "Train LoRA and the pointer on episodes.",
}


def _train(
    context: typer.Context,
    recipe: Annotated[Path, typer.Argument(metavar="RECIPE.yaml", exists=True, dir_okay=False)],
    resume: Annotated[bool, typer.Option("--resume", help="Go on from the last save, if any.")] = False,
    changes: Annotated[
        list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Override a setting.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    from vlagent.training.recipe import Recipe

    settings, stage = Recipe.read(recipe, changes or ()), str(context.info_name)
    metrics = getattr(import_module(f"vlagent.training.{stage}"), stage)(settings, resume)
    if as_json:
        print_json({"out": str(settings.out), **metrics})
    else:
        say(f"The model is in {settings.out}")


for _name, _help in _STAGES.items():
    app.command(_name, help=_help)(_train)
