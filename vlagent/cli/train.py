"""`vlagent train`."""

from pathlib import Path
from typing import Annotated

import typer

from vlagent.cli.output import JsonOption, print_json, say

app = typer.Typer(help="Train a model from a YAML recipe.", no_args_is_help=True)

RecipeArgument = Annotated[Path, typer.Argument(metavar="RECIPE.yaml", exists=True, dir_okay=False)]
ResumeOption = Annotated[bool, typer.Option("--resume", help="Go on from the last save in `out`, if any.")]
SetOption = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Override a setting.")
]


@app.command()
def meanings(
    recipe: RecipeArgument,
    resume: ResumeOption = False,
    changes: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Adapt the sentence encoder on labels and ways to ask for them."""
    from vlagent.training.meanings import train_meanings
    from vlagent.training.recipe import Recipe

    settings = Recipe.read(recipe, changes or ())
    _report(settings.out, train_meanings(settings, resume), as_json)


@app.command()
def align(
    recipe: RecipeArgument,
    resume: ResumeOption = False,
    changes: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Train the projector contrastively on pictures and their descriptions."""
    from vlagent.training.align import align
    from vlagent.training.recipe import Recipe

    settings = Recipe.read(recipe, changes or ())
    _report(settings.out, align(settings, resume), as_json)


@app.command()
def finetune(
    recipe: RecipeArgument,
    resume: ResumeOption = False,
    changes: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Train LoRA and the pointer on episodes."""
    from vlagent.training.finetune import finetune
    from vlagent.training.recipe import Recipe

    settings = Recipe.read(recipe, changes or ())
    _report(settings.out, finetune(settings, resume), as_json)


def _report(out: Path, metrics: dict[str, float], as_json: bool) -> None:
    if as_json:
        print_json({"out": str(out), **metrics})
    else:
        say(f"The model is in {out}")
