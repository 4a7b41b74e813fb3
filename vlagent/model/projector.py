"""Projectors turn patch embeddings (batch, patches, encoder width) into LLM tokens."""

from torch import Tensor, nn
from torch.nn import functional as F

from vlagent.model.config import ProjectorConfig


class PixelShuffle(nn.Module):
    """Merges each factor × factor block of patches into one token, in SmolVLM's channel order."""

    def __init__(self, patch_width: int, token_width: int, factor: int) -> None:
        super().__init__()
        self.factor = factor
        self.linear = nn.Linear(patch_width * factor**2, token_width, bias=False)

    def forward(self, patches: Tensor) -> Tensor:
        batch, count, width = patches.shape
        side = int(count**0.5) // self.factor
        blocks = patches.reshape(batch, side, self.factor, side, self.factor, width).transpose(2, 3)
        return self.linear(blocks.reshape(batch, side * side, -1))


class RegionProjector(nn.Module):
    """Turns a whole crop into one token. It pools to a grid, which keeps left from right."""

    def __init__(self, patch_width: int, token_width: int, grid: int, hidden: int) -> None:
        super().__init__()
        self.grid = grid
        pooled_width = patch_width * grid**2
        self.mlp = nn.Sequential(
            nn.BatchNorm1d(pooled_width, affine=False),
            nn.Dropout(0.2),
            nn.Linear(pooled_width, hidden),
            nn.GELU(),
            nn.Dropout(0.1),
            nn.Linear(hidden, token_width),
        )

    def pool(self, patches: Tensor) -> Tensor:
        """The part with no weights. Pooling twice changes nothing, so training caches this."""
        side = int(patches.shape[1] ** 0.5)
        maps = patches.transpose(1, 2).unflatten(2, (side, side))
        return F.adaptive_avg_pool2d(maps, self.grid).flatten(2).transpose(1, 2)

    def forward(self, patches: Tensor) -> Tensor:
        if patches.shape[1] != self.grid**2:
            patches = self.pool(patches)
        return self.mlp(patches.flatten(1))[:, None]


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
        case "region":
            return RegionProjector(patch_width, token_width, config.factor, config.hidden)
