"""The training loop that alignment and fine-tuning share. A killed run resumes to the same weights."""

import json
import sys
import time
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn
from tqdm import tqdm

from vlagent.errors import UsageError
from vlagent.model.vlm import VisionLanguageModel
from vlagent.training.files import write_whole
from vlagent.training.recipe import Recipe

STATE_FILE = "trainer.pt"
STATE_VERSION = 1


def check_output(recipe: Recipe, resume: bool) -> None:
    """Refuse, before any slow work, to train over an earlier result."""
    earlier = [*recipe.out.glob(STATE_FILE), *recipe.out.glob("*.safetensors")]
    if earlier and not (resume and (recipe.out / STATE_FILE).exists()):
        raise UsageError(f"{recipe.out} already holds a model; choose another `out`, or --resume its run")


def fit(
    model: VisionLanguageModel,
    trained: list[nn.Module],
    recipe: Recipe,
    loss_at: Callable[[int], Tensor],
    validate: Callable[[], dict[str, float]],
) -> dict[str, float]:
    """Train the unfrozen weights of `trained`. `loss_at(step)` must pick its batch from the step alone."""
    optimizer = _optimizer(trained, recipe)
    parameters = [p for group in optimizer.param_groups for p in group["params"]]
    first = _restore(model, optimizer, recipe)
    losses: list[float] = []
    metrics: dict[str, float] = {}
    started = time.monotonic()
    for step in tqdm(range(first, recipe.steps), initial=first, total=recipe.steps, disable=None):
        torch.manual_seed(recipe.seed * 1_000_003 + step)
        for module in trained:
            module.train()
        for group in optimizer.param_groups:
            group["lr"] = group["peak"] * _schedule(step, recipe.steps)
        with torch.autocast(model.device.type, model.dtype, enabled=model.dtype != torch.float32):
            loss = loss_at(step)
        loss.backward()
        if not torch.nn.utils.clip_grad_norm_(parameters, 1.0).isfinite():
            raise UsageError(f"training diverged at step {step}; lower the learning rate")
        optimizer.step()
        optimizer.zero_grad()
        losses.append(loss.item())
        if (step + 1) % recipe.save_every == 0 or step + 1 == recipe.steps:
            model.eval()
            with torch.no_grad():
                metrics = {"step": step + 1, "loss": sum(losses) / len(losses), **validate()}
            _save(model, optimizer, recipe, {**metrics, "seconds": time.monotonic() - started})
            losses.clear()
    model.save(recipe.out)
    return metrics


def _optimizer(trained: list[nn.Module], recipe: Recipe) -> torch.optim.Optimizer:
    named = [(n, p) for module in trained for n, p in module.named_parameters() if p.requires_grad]
    groups = [
        {"params": [p for name, p in named if "lora_" not in name], "peak": recipe.learning_rate},
        {"params": [p for name, p in named if "lora_" in name], "peak": recipe.lora_learning_rate},
    ]
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=recipe.weight_decay, fused=True)


def _schedule(step: int, steps: int) -> float:
    """A short warm-up, a plateau, then a straight line down over the last half."""
    return min((step + 1) / min(60, steps / 10 + 1), 1.0, 2 * (steps - step) / steps)


def _save(
    model: VisionLanguageModel, optimizer: torch.optim.Optimizer, recipe: Recipe, metrics: dict[str, float]
) -> None:
    state = {
        "version": STATE_VERSION,
        "step": metrics["step"],
        "recipe": _what_decides_the_weights(recipe),
        "weights": model.trained_state(),
        "optimizer": optimizer.state_dict(),
    }
    write_whole(recipe.out / STATE_FILE, lambda path: torch.save(state, path))
    model.save(recipe.out)
    line = json.dumps({name: round(value, 4) for name, value in metrics.items()})
    tqdm.write(line, file=sys.stderr)
    with (recipe.out / "log.jsonl").open("a", encoding="utf-8") as log:
        print(line, file=log)


def _what_decides_the_weights(recipe: Recipe) -> dict[str, Any]:
    """`steps` is left out, so that a run can be lengthened."""
    return recipe.model_dump(
        mode="json", include={"model", "start", "data", "batch_size", "held_out", "seed"}
    )


def _restore(model: VisionLanguageModel, optimizer: torch.optim.Optimizer, recipe: Recipe) -> int:
    path = recipe.out / STATE_FILE
    if not path.exists():
        return 0
    state: dict[str, Any] = torch.load(path, map_location=model.device)
    if state["version"] > STATE_VERSION:
        raise UsageError(f"{path} was written by a newer vlagent; upgrade to resume it")
    now = _what_decides_the_weights(recipe)
    if changed := [name for name, value in state["recipe"].items() if now[name] != value]:
        raise UsageError(f"{recipe.out} holds a run with another `{changed[0]}`, so it cannot be resumed")
    model.load_state_dict(state["weights"], strict=False)
    optimizer.load_state_dict(state["optimizer"])
    return int(state["step"])
