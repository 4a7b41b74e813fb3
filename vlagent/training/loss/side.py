"""The images or the texts, cut into strips as high as a tile, with the sums that make their gradient."""

import torch
from torch import Tensor

from vlagent.training.loss.products import precise


class Side:
    def __init__(self, features: Tensor, start: int, size: int, dtype: torch.dtype, learning: bool) -> None:
        features, stop = features.contiguous(), start + len(features)
        self.learning = learning
        self.spans = [slice(first, min(first + size, stop)) for first in range(start, stop, size)]
        self.given = features.split(size)
        self.strips = features.to(dtype).split(size)
        self.sums = features.new_zeros(features.shape if learning else 0, dtype=precise(dtype))
        self.strip_sums = self.sums.split(size)

    def sums_dot_features(self) -> Tensor:
        pairs = zip(self.strip_sums, self.strips, strict=True)
        return torch.stack([(sums * strip).sum() for sums, strip in pairs]).sum()
