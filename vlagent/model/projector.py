"""Projectors turn patch embeddings (batch, patches, encoder width) into LLM tokens."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from vlagent.errors import UsageError
from vlagent.model.config import ProjectorConfig


class PixelShuffle(nn.Module):
    """Merges each factor × factor block of patches into one token, in SmolVLM's channel order."""

    def __init__(self, patch_width: int, token_width: int, factor: int) -> None:
        super().__init__()
        self.factor = factor
        self.linear = nn.Linear(patch_width * factor**2, token_width, bias=False)

    def forward(self, patches: Tensor) -> Tensor:
        batch, count, width = patches.shape
        side, left_over = divmod(int(count**0.5), self.factor)
        if left_over:
            raise UsageError(
                f"pixel_shuffle's factor must divide the encoder's {int(count**0.5)} patches a side"
            )
        blocks = patches.reshape(batch, side, self.factor, side, self.factor, width).transpose(2, 3)
        return self.linear(blocks.reshape(batch, side * side, -1))


class Standardise(nn.BatchNorm1d):
    """Scales features by the data's statistics and never by a batch's, so a batch may be split freely."""

    def __init__(self, width: int) -> None:
        super().__init__(width, affine=False)

    def forward(self, features: Tensor) -> Tensor:
        flat = features.flatten(0, -2).float()
        return F.batch_norm(flat, self.running_mean, self.running_var, eps=self.eps).view_as(features)

    def calibrate(self, features: Tensor) -> None:
        variance, self.running_mean = torch.var_mean(features.flatten(0, -2), 0, correction=0)
        self.running_var = variance + 0.01 * variance.median()  # what this data holds still may vary later
        self.num_batches_tracked = torch.ones((), dtype=torch.long, device=features.device)


class GridProjector(nn.Module):
    """Pools the patches to a grid, and turns each cell into a token."""

    def __init__(self, width: int, token_width: int, grid: int, hidden: int) -> None:
        super().__init__()
        self.grid = grid
        self.mlp: Any = nn.Sequential(
            Standardise(width),
            nn.Dropout(0.2),
            nn.Linear(width, hidden),
            nn.GELU(),
            nn.Dropout(0.1),
            nn.Linear(hidden, token_width),
        )

    def pool(self, patches: Tensor) -> Tensor:
        """The part with no weights. Pooling twice changes nothing, so training caches this."""
        if patches.shape[1] == self.grid**2:
            return patches
        side = int(patches.shape[1] ** 0.5)
        maps = patches.transpose(1, 2).unflatten(2, (side, side))
        maps = maps.cpu() if maps.is_mps else maps  # which pools only by whole factors
        return F.adaptive_avg_pool2d(maps, self.grid).to(patches.device).flatten(2).transpose(1, 2)

    def calibrate(self, patches: Tensor) -> None:
        """Standardise by these patches. A trained projector still computes what it did."""
        scale, linear = self.mlp[0], self.mlp[2]
        trained, mean, variance = bool(scale.num_batches_tracked), scale.running_mean, scale.running_var
        scale.calibrate(self._cells(patches))
        if trained:
            weight = linear.weight.data / (variance + scale.eps).sqrt()
            linear.bias.data += weight @ (scale.running_mean - mean)
            linear.weight.data = weight * (scale.running_var + scale.eps).sqrt()

    def forward(self, patches: Tensor) -> Tensor:
        return self.mlp(self._cells(patches))

    def _cells(self, patches: Tensor) -> Tensor:
        return self.pool(patches)


class RegionProjector(GridProjector):
    """Turns a whole crop into one token. It reads the grid at once, which keeps left from right."""

    def __init__(self, patch_width: int, token_width: int, grid: int, hidden: int) -> None:
        super().__init__(patch_width * grid**2, token_width, grid, hidden)

    def _cells(self, patches: Tensor) -> Tensor:
        return self.pool(patches).flatten(1)[:, None]


def build_projector(config: ProjectorConfig, patch_width: int, token_width: int) -> nn.Module:
    match config.kind:
        case "linear":
            return nn.Linear(patch_width, token_width)
        case "mlp":
            return nn.Sequential(
                nn.Linear(patch_width, config.hidden), nn.GELU(), nn.Linear(config.hidden, token_width)
            )
        case "pixel_shuffle":
            return PixelShuffle(patch_width, token_width, config.factor)
        case "grid":
            return GridProjector(patch_width, token_width, config.factor, config.hidden)
        case "region":
            return RegionProjector(patch_width, token_width, config.factor, config.hidden)
