"""Runs a stage on one device or many, and gets a large batch's gradients from small parts."""

import os
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any, TypeVar

import torch
from torch import Tensor, nn
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.fsdp import MixedPrecisionPolicy, fully_shard
from torch.nn.parallel import DistributedDataParallel

from vlagent.training.ranks import Ranks
from vlagent.training.recipe import Recipe
from vlagent.training.stage import Stage

Part = TypeVar("Part")


def wants_sharding(recipe: Recipe, ranks: Ranks) -> bool:
    launched = "fsdp" if os.environ.get("ACCELERATE_USE_FSDP", "").lower() == "true" else "ddp"
    return ranks.count > 1 and (recipe.sharding or launched) == "fsdp"


class Parallel:
    """Gradients come out as their mean over the ranks."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._wrapped: nn.Module = stage
        if stage.sharded:
            _shard(stage)
        elif stage.ranks.count > 1:
            self._wrapped = DistributedDataParallel(stage, find_unused_parameters=True)

    @torch.no_grad()
    def evaluate(self, work: Callable[..., Any], *inputs: Any) -> Any:
        return self._stage(work, *inputs)

    def accumulate(self, loss_of: Callable[[Part], Tensor], parts: Sequence[Part]) -> Tensor:
        """For a loss that is a sum over the parts."""
        losses = []
        for number, part in enumerate(parts, 1):
            with self._exchanging(number == len(parts)):
                loss = self._wrapped(loss_of, part)
                loss.backward()
            losses.append(loss.detach())
        return torch.stack(losses).sum()

    def cache_gradients(
        self,
        embed: Callable[[Part], list[Tensor]],
        loss_of: Callable[[list[Tensor]], Tensor],
        parts: Sequence[Part],
    ) -> Tensor:
        """For a loss that compares every row with every other, with one part's activations held at a time.

        All parts are embedded with no graph, the loss gives each embedding its gradient, and each part is
        then embedded again, with the same dropout, to pass that on. `embed` gives tensors of rows, which
        are joined, and may give scalars such as a temperature, which are the same for all parts.
        """
        *early, last = parts
        device = self._stage.model.device
        generator: Any = None if device.type == "cpu" else torch.get_device_module(device)
        chance, embedded = [], []
        for part in early:
            chance.append((torch.get_rng_state(), generator and generator.get_rng_state(device)))
            embedded.append([each.requires_grad_() for each in self.evaluate(embed, part)])
        with self._exchanging(not early):
            embedded.append(self._wrapped(embed, last))  # the last part keeps its graph, so it runs once
            loss = loss_of(joined(embedded))
            loss.backward()
        for number, (part, (on_cpu, on_device), cached) in enumerate(
            zip(early, chance, embedded, strict=False), 1
        ):
            torch.set_rng_state(on_cpu)
            if generator:
                generator.set_rng_state(on_device, device)
            with self._exchanging(number == len(early)):
                pairs = zip(self._wrapped(embed, part), cached, strict=True)
                live = [(again, first.grad) for again, first in pairs if again.requires_grad]
                torch.autograd.backward(
                    [again for again, _ in live],
                    [torch.zeros_like(again) if grad is None else grad for again, grad in live],
                )
        return loss.detach()

    def _exchanging(self, now: bool) -> AbstractContextManager[Any]:
        """DDP exchanges gradients after a step's last part; FSDP after each, to hold only a shard."""
        if isinstance(self._wrapped, DistributedDataParallel) and not now:
            return self._wrapped.no_sync()
        return nullcontext()


def joined(parts: Sequence[list[Tensor]]) -> list[Tensor]:
    """What `embed` would give for all the parts at once."""
    return [torch.cat(each) if each[0].ndim else each[-1] for each in zip(*parts, strict=True)]


def _shard(stage: Stage) -> None:
    """FSDP2, which unlike accelerate's wrapper also shards on CPU ranks."""
    model = stage.model
    mesh = init_device_mesh(model.device.type, (stage.ranks.count,))
    precision = MixedPrecisionPolicy(model.dtype, torch.float32, cast_forward_inputs=False)
    for unit in (*model.llm_layers(), model.encoder, stage):
        fully_shard(unit, mesh=mesh, mp_policy=precision)
