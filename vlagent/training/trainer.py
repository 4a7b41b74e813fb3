"""The one training loop. A killed run resumes to the same weights."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager

import numpy as np
import torch
from filelock import FileLock, Timeout
from peft.helpers import disable_input_dtype_casting
from torch import Tensor
from torch.distributed.tensor import DTensor

from vlagent.errors import UsageError
from vlagent.training import checkpoint
from vlagent.training.batches import ahead
from vlagent.training.checkpoint import Progress
from vlagent.training.logs import Logs, line
from vlagent.training.parallel import Parallel, wants_sharding
from vlagent.training.ranks import Ranks
from vlagent.training.recipe import Recipe
from vlagent.training.stage import Stage

MAX_GRADIENT_NORM = 1.0
LONGEST_UNSAVED_SECONDS = 600


def train(
    name: str, build: Callable[[Recipe, Ranks], Stage], recipe: Recipe, resume: bool
) -> dict[str, float]:
    """Gives the last save's metrics."""
    ranks = Ranks.join(recipe.device)
    if recipe.batch_size % ranks.count:
        raise UsageError(
            f"batch_size is shared among the {ranks.count} ranks, so it must be a multiple of that"
        )
    with _own_output(recipe, ranks):
        progress = checkpoint.read_progress(name, recipe, resume)
        stage = build(recipe, ranks)
        if wants_sharding(recipe, ranks) and not stage.sharded:
            ranks.say("This stage trains only small layers, so they are replicated and not sharded")
        if len(set(ranks.gather((stage.data_key, progress.step)))) > 1:
            raise UsageError(
                "the ranks see different data or checkpoints; all need the same `data` and `out`"
            )
        if progress.step and progress.data_key != stage.data_key:
            raise UsageError(f"{recipe.out} holds a run with other training data, so it cannot be resumed")
        progress.data_key = stage.data_key
        Trainer(stage, progress).run()
    return progress.history[-1]


class Trainer:
    def __init__(self, stage: Stage, progress: Progress) -> None:
        self.stage, self.progress = stage, progress
        self.recipe, self.ranks = stage.recipe, stage.ranks
        self.steps = self.recipe.steps or math.ceil((self.recipe.epochs or 1) * stage.steps_per_epoch)
        self.parallel = Parallel(stage)
        self.optimizer = _optimizer(stage)
        self.weights = [weight for group in self.optimizer.param_groups for weight in group["params"]]
        if progress.step:
            checkpoint.restore(stage, self.optimizer, self.recipe.out)

    def run(self) -> None:
        progress, trained = self.progress, sum(weight.numel() for weight in self.weights)
        epochs = self.steps / self.stage.steps_per_epoch
        self.ranks.say(f"Training {trained:,} weights for {self.steps} steps ({epochs:.3g} epochs)")
        with closing(Logs(self.recipe.out, progress, self.ranks.leads)) as logs:
            bar = self.ranks.progress(self.steps_taken(), "Training", initial=progress.step, total=self.steps)
            started = _clocks()
            for values in bar:
                bar.set_postfix(loss=f"{values['loss']:.3f}", refresh=False)
                logs.add("training", values)
                # The ranks must agree, and their clocks do not.
                overdue = self.ranks.mean(self._seconds_since(started)) > LONGEST_UNSAVED_SECONDS
                if overdue or progress.step % self.recipe.save_every == 0 or progress.step == self.steps:
                    self._save(logs, _clocks() - started)
                    started = _clocks()

    def steps_taken(self) -> Iterator[dict[str, float]]:
        """Takes each remaining step as it is asked for, and gives its figures."""
        # Autocast would only undo peft's cast of each adapter's input to fp32.
        with disable_input_dtype_casting(self.stage):
            yield from map(self._step, ahead(self.stage.load, range(self.progress.step, self.steps)))

    def _step(self, batch: object) -> dict[str, float]:
        step, rate = self.progress.step, _schedule(self.progress.step, self.steps)
        torch.manual_seed(
            int(np.random.default_rng([self.recipe.seed, step, self.ranks.rank]).integers(2**63))
        )
        for module in self.stage.active:
            if not module.training:
                module.train()
        for group in self.optimizer.param_groups:
            group["lr"] = group["peak"] * rate
        loss = self.ranks.mean(self.stage.backward(batch, self.parallel))
        norm = _number(torch.nn.utils.clip_grad_norm_(self.weights, MAX_GRADIENT_NORM))
        self._require_finite(loss + norm)
        self.optimizer.step()
        self.optimizer.zero_grad()
        self.progress.step += 1
        self.progress.losses.append(loss)
        return {"loss": loss, "gradient_norm": norm, "share_of_learning_rate": rate}

    def _seconds_since(self, started: np.ndarray) -> Tensor:
        return torch.tensor(float((_clocks() - started)[0]), device=self.stage.model.device)

    def _save(self, logs: Logs, spent: np.ndarray) -> None:
        progress = self.progress
        self.stage.eval()
        with torch.compiler.set_stance("force_eager"):
            validated = self.stage.validate(self.parallel)
        # The last update came after the last check of the gradients.
        self._require_finite(_number(torch.nn.utils.get_total_norm(self.weights)) + sum(validated.values()))
        before = progress.history[-1] if progress.history else {}
        metrics = {
            "step": progress.step,
            "loss": float(np.mean(progress.losses[int(before.get("step", 0)) :])),
            **validated,
            "seconds": before.get("seconds", 0) + float(spent[0]),
            "cpu_seconds": before.get("cpu_seconds", 0) + float(spent[1]),
        }
        progress.history.append(metrics)
        checkpoint.save(self.stage, self.optimizer, progress)
        self.ranks.say(line(metrics))
        logs.add("validation", validated)
        logs.write()

    def _require_finite(self, number: float) -> None:
        if not math.isfinite(number):
            history = self.progress.history
            kept = f"the save of step {history[-1]['step']} is kept" if history else "nothing was saved"
            raise UsageError(
                f"training diverged after step {self.progress.step}, and {kept}; "
                "lower the learning rates and --resume"
            )


@contextmanager
def _own_output(recipe: Recipe, ranks: Ranks) -> Iterator[None]:
    with ExitStack() as stack:
        try:
            for folder in (recipe.out, recipe.cache_folder):
                folder.mkdir(parents=True, exist_ok=True)
            if ranks.leads:
                stack.enter_context(FileLock(recipe.out / ".lock", timeout=0))
        except Timeout:
            raise UsageError(f"another run is writing to {recipe.out}") from None
        except OSError as error:
            raise UsageError(f"cannot write to {error.filename}: {error.strerror}") from None
        yield


def _optimizer(stage: Stage) -> torch.optim.Optimizer:
    recipe = stage.recipe
    fresh = recipe.learning_rate or (1e-4 if stage.model.config.projector.pretrained else 1e-3)
    groups: dict[tuple[float, float], list[Tensor]] = {}
    for name, weight in stage.named_parameters():
        if weight.requires_grad:
            pretrained = name.startswith(("model.encoder.", "model.llm.", "model.lm_head."))
            peak = recipe.pretrained_learning_rate if pretrained else fresh
            peak = recipe.lora_learning_rate if "lora_" in name else peak
            groups.setdefault((peak, recipe.weight_decay if weight.ndim else 0.0), []).append(weight)
    return torch.optim.AdamW(
        [
            {"params": weights, "peak": peak, "weight_decay": decay}
            for (peak, decay), weights in groups.items()
        ],
        betas=(0.9, 0.98),
        fused=True,
    )


def _schedule(step: int, steps: int) -> float:
    """A short warm-up, a plateau, then a straight line down over the last half."""
    return min((step + 1) / min(60, steps / 10 + 1), 1.0, 2 * (steps - step) / steps)


def _clocks() -> np.ndarray:
    return np.array([time.monotonic(), time.process_time()])


def _number(tensor: Tensor) -> float:
    return (tensor.full_tensor() if isinstance(tensor, DTensor) else tensor).item()
