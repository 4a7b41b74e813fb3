"""`vlagent train`: a command for each stage, which is the function of that name in `vlagent.training`."""

from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

import typer

from vlagent.cli.output import JsonOption, print_json, say
from vlagent.errors import UsageError

app = typer.Typer(help="Train a model from a YAML recipe, try it, and export it.", no_args_is_help=True)

Folder = Annotated[Path, typer.Argument(metavar="FOLDER", help="A run's `out`.")]

_STAGES = {
    "align": "Train the projector contrastively on pictures, regions or clips and their descriptions.",
    "finetune": "Tune a model on captions, questions, clicks or episodes.",
    "meanings": "Adapt the sentence encoder on labels and ways to ask for them.",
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
    from vlagent.training.ranks import Ranks
    from vlagent.training.recipe import Recipe

    settings, stage = Recipe.read(recipe, changes or ()), str(context.info_name)
    metrics = getattr(import_module(f"vlagent.training.{stage}"), stage)(settings, resume)
    if Ranks.join(settings.device).leads:
        _print({"out": str(settings.out), **metrics}, f"The model is in {settings.out}", as_json)


for _name, _help in _STAGES.items():
    app.command(_name, help=_help)(_train)


@app.command()
def predict(
    pictures: Annotated[list[Path], typer.Argument(metavar="FILE...", exists=True, dir_okay=False)],
    model: Annotated[Path, typer.Option(metavar="FOLDER", help="A run's `out`.")],
    ask: Annotated[str | None, typer.Option(metavar="QUESTION", help="Answer this.")] = None,
    point: Annotated[str | None, typer.Option(metavar="INSTRUCTION", help="Say where to click.")] = None,
    device: Annotated[str | None, typer.Option(help="cpu, cuda or mps; by default the best.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Caption pictures or clips with a tuned model, or answer a question about each, or point."""
    from vlagent.model.config import read_config

    if ask and point:
        raise UsageError("give --ask or --point, not both")
    if read_config(model := model.expanduser()).pointer:
        raise UsageError(f"the model at {model} acts on pages; use it with `vlagent run --model`")
    from vlagent.model import answering
    from vlagent.model.encoder import takes_audio
    from vlagent.model.lora import merge_lora
    from vlagent.model.vlm import VisionLanguageModel
    from vlagent.training.data.media import CLIPS, PICTURES
    from vlagent.training.data.picture import Span

    medium = CLIPS if takes_audio(read_config(model).encoder) else PICTURES
    if point and medium is CLIPS:
        raise UsageError(f"--point is for pictures, and the model at {model} takes audio")
    checked: list[Any] = [medium.inspect(Span(str(path))) for path in pictures]
    loaded = VisionLanguageModel.load(model, device)
    merge_lora(loaded)
    answers = [
        answering.point(loaded, picture.open(), point)
        if point
        else answering.answer(loaded, picture.open(), ask)
        for picture in checked
    ]
    named = list(zip(map(str, pictures), answers, strict=True))
    predictions = [{"file": file, "point" if point else "answer": answer} for file, answer in named]
    lines = [f"{file}: {'no point' if answer is None else answer}" for file, answer in named]
    if as_json:
        print_json({"predictions": predictions})
    for line in [] if as_json else lines:
        say(line)


@app.command()
def export(
    folder: Folder,
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder.")],
    as_json: JsonOption = False,
) -> None:
    """Write a model as one merged transformers checkpoint."""
    import_module("vlagent.training.export").export(folder.expanduser(), out.expanduser())
    _print({"out": str(out)}, f"The transformers checkpoint is in {out}", as_json)


def _print(result: dict[str, Any], text: str, as_json: bool) -> None:
    if as_json:
        print_json(result)
    else:
        say(text)
