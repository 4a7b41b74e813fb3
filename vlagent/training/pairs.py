"""What the contrastive stages share: the temperature, the loss, and batches larger than memory."""

import math
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn

from vlagent.training.loss import contrastive_loss
from vlagent.training.parallel import Parallel
from vlagent.training.ranks import Ranks
from vlagent.training.recipe import Recipe
from vlagent.training.stage import Stage

MAX_LOGIT_SCALE = 100.0


@dataclass
class Pairs:
    """One rank's rows. Those that share an id are positives."""

    parts: list[Any]
    text_ids: Tensor
    image_ids: Tensor | None = None


class PairStage(Stage):
    def __init__(self, recipe: Recipe, ranks: Ranks) -> None:
        super().__init__(recipe, ranks)
        start = torch.tensor([math.log(recipe.logit_scale), -10.0], device=self.model.device)
        self.log_scale = nn.Parameter(start[0].clone(), requires_grad=recipe.learn_logit_scale)
        self.bias = nn.Parameter(start[1].clone(), requires_grad=recipe.loss == "sigmoid")

    def embed(self, part: Any) -> list[Tensor]:
        """Unit vectors of one side, then of the other; and so again for each further space."""
        raise NotImplementedError

    def backward(self, batch: Pairs, parallel: Parallel) -> Tensor:
        self.log_scale.data.clamp_(max=math.log(MAX_LOGIT_SCALE))  # in the graph it would stop the gradient
        return parallel.cache_gradients(self.outputs, lambda outputs: self.loss(outputs, batch), batch.parts)

    def outputs(self, part: Any) -> list[Tensor]:
        """All that the loss takes from the weights."""
        return [self.log_scale.exp(), self.bias.clone(), *self.embed(part)]

    def loss(self, outputs: list[Tensor], batch: Pairs, across_ranks: bool = True) -> Tensor:
        scale, bias, *sides = outputs
        losses = [
            contrastive_loss(
                left.to(self.model.dtype),
                right.to(self.model.dtype),
                scale,
                image_ids=None if batch.image_ids is None else batch.image_ids.to(left.device),
                text_ids=batch.text_ids.to(left.device),
                logit_bias=bias if self.recipe.loss == "sigmoid" else None,
                across_ranks=across_ranks and self.ranks.count > 1,
            )
            for left, right in zip(sides[::2], sides[1::2], strict=True)
        ]
        return torch.stack(losses).mean()
