"""All that a run needs to go on, in one file that is replaced whole and fits any number of ranks."""

import json
from pathlib import Path
from typing import Any

import torch
from pydantic import BaseModel, ValidationError
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor
from torch.distributed.tensor import DTensor, distribute_tensor

from vlagent.errors import UsageError
from vlagent.model.config import WEIGHTS_FILE
from vlagent.model.files import write_whole
from vlagent.training.recipe import Recipe
from vlagent.training.stage import Stage

STATE_FILE = "trainer.safetensors"
STATE_VERSION = 2
_MOMENTS = ("step", "exp_avg", "exp_avg_sq")
# The others may change, so that a run can be lengthened, moved, or go on at a lower rate.
_FIXED = {
    "model", "start", "batch_size", "seed", "tune", "tune_encoder", "lora_rank", "longest_side", "pack",
    "loss", "text_side",
}  # fmt: skip


class Progress(BaseModel):
    """Each step reseeds the generators and picks its rows from `settings["seed"]` and its number.

    So those two are the run's whole random state and its place in the data.
    """

    version: int = STATE_VERSION
    settings: dict[str, Any]
    data_key: str = ""
    step: int = 0
    losses: list[float] = []  # one a step
    history: list[dict[str, int | float]] = []  # one a save


def read_progress(stage: str, recipe: Recipe, resume: bool) -> Progress:
    """Refuses, before any slow work, to train over an earlier result or to resume a different run."""
    settings = {"stage": stage, **recipe.model_dump(mode="json", include=_FIXED)}
    path = recipe.out / STATE_FILE
    if not (resume and path.exists()):
        if any(recipe.out.glob("*.safetensors")):
            raise UsageError(f"{recipe.out} already holds a model; choose another `out`, or --resume its run")
        return Progress(settings=settings)
    try:
        with safe_open(path, "pt") as file:
            stored = json.loads(file.metadata()["progress"])
        if stored["version"] > STATE_VERSION:
            raise UsageError(f"{path} was written by a newer vlagent; upgrade to resume it")
        progress = Progress.model_validate(stored)
    except (SafetensorError, ValidationError, KeyError, TypeError):
        raise UsageError(
            f"{path} is damaged; a new run can `start` from the {WEIGHTS_FILE} beside it"
        ) from None
    if changed := [name for name, value in progress.settings.items() if settings.get(name) != value]:
        raise UsageError(f"{recipe.out} holds a run with another `{changed[0]}`, so it cannot be resumed")
    return progress


def save(stage: Stage, optimizer: torch.optim.Optimizer, progress: Progress) -> None:
    """Every rank must call it."""
    tensors = stage.trained_state()
    for name, parameter in stage.named_parameters():
        tensors |= {f"{moment}/{name}": value for moment, value in optimizer.state.get(parameter, {}).items()}
    gathered = {name: _whole(tensor, stage.ranks.leads) for name, tensor in tensors.items()}
    if stage.ranks.leads:
        about = {"progress": progress.model_dump_json()}
        write_whole(stage.recipe.out / STATE_FILE, lambda path: save_file(gathered, path, about))
        save_model(stage, gathered)


def save_model(stage: Stage, tensors: dict[str, Tensor]) -> None:
    weights = {name.removeprefix("model."): t for name, t in tensors.items() if name.startswith("model.")}
    stage.model.save(stage.recipe.out, state=weights)


@torch.no_grad()
def restore(stage: Stage, optimizer: torch.optim.Optimizer, folder: Path) -> None:
    stored = load_file(folder / STATE_FILE)
    for name, tensor in stage.trained_state().items():
        if name not in stored or stored[name].shape != tensor.shape:
            raise UsageError(f"the run in {folder} has other weights than this model: see {name}")
        tensor.copy_(_placed(stored[name], tensor))
    for name, parameter in stage.named_parameters():
        if f"step/{name}" in stored:
            step, *averages = (stored[f"{moment}/{name}"] for moment in _MOMENTS)
            placed = [step.to(parameter.device, copy=True), *(_placed(each, parameter) for each in averages)]
            optimizer.state[parameter] = dict(zip(_MOMENTS, placed, strict=True))
    if stage.ranks.leads:
        save_model(stage, stored)  # a kill may have come between the two files


def _whole(tensor: Tensor, keep: bool) -> Tensor:
    whole = tensor.full_tensor() if isinstance(tensor, DTensor) else tensor
    return whole.contiguous().cpu() if keep else torch.empty(0)


def _placed(stored: Tensor, like: Tensor) -> Tensor:
    stored = stored.to(like.device, copy=True)
    if isinstance(like, DTensor):
        return distribute_tensor(stored, like.device_mesh, like.placements, src_data_rank=None)
    return stored
