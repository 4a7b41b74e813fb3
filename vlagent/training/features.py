"""The encoder's output for pictures, regions and clips: from the cache on disk, or computed when needed."""

import math
import os
import shutil
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, cast

import torch
from torch import Tensor

from vlagent.core import Box
from vlagent.errors import UsageError
from vlagent.model.embedder import square
from vlagent.model.projector import GridProjector, RegionProjector
from vlagent.model.tiles import Layout, cut, grid_of
from vlagent.model.vlm import VisionLanguageModel
from vlagent.model.whisper import AudioEncoder, strip_of
from vlagent.training.batches import ahead
from vlagent.training.cache import TensorCache, fingerprint
from vlagent.training.data import Clip, Picture
from vlagent.training.ranks import Ranks

# On a CPU, a batch that outgrows the processor's cache is slower than several small ones.
PIXELS_AT_ONCE = {"cpu": 2 * 512**2}
GPU_PIXELS_AT_ONCE = 32 * 512**2
CALIBRATION_VIEWS = 2048
CALIBRATION_TILES = 2**16  # a clip has hundreds


class View(NamedTuple):
    """A picture, a box of it, or a clip."""

    picture: Picture | Clip
    box: Box | None = None

    @property
    def corners(self) -> tuple[int, int, int, int]:
        x, y, width, height = self.box or (0, 0, *self.picture.size)
        return math.floor(x), math.floor(y), math.ceil(x + width), math.ceil(y + height)

    @property
    def size(self) -> tuple[int, int]:
        left, top, right, bottom = self.corners
        return right - left, bottom - top

    @property
    def key(self) -> str:
        return f"{self.picture.key}{self.corners}" if self.box else self.picture.key


class Features:
    """`load` does the work that needs no device, ahead of time; `tokens` does the rest."""

    def __init__(self, model: VisionLanguageModel, longest_side: int | None) -> None:
        self._model, self._longest_side = model, longest_side
        self._cache: TensorCache | None = None
        self._open = lru_cache(maxsize=4)(Picture.open)  # a picture's regions follow one another
        self._workers = ThreadPoolExecutor(min(8, os.cpu_count() or 1))

    def grid(self, view: View) -> Layout:
        if isinstance(view.picture, Clip):
            return strip_of(view.size[0])
        return grid_of(view.size, self._model.encoder.size, self._longest_side)

    def prepare(self, views: Sequence[View], folder: Path | None, ranks: Ranks) -> None:
        """Encode the views that the cache in `folder` lacks. With no folder, each step encodes its own."""
        if folder:
            cache = TensorCache(folder / f"pictures-{self._fingerprint()}")
            ranks.fill(list(dict.fromkeys(views)), lambda some: self._store(some, cache, ranks))
            self._cache = cache

    @torch.no_grad()
    def calibrate(self, views: Sequence[View]) -> None:
        """Let a projector that standardises its input measure a spread of the training data."""
        projector = self._model.projector
        if isinstance(projector, GridProjector) and views:
            tiles = sum(self.grid(view).tiles for view in views)
            spread = views[:: math.ceil(max(len(views) / CALIBRATION_VIEWS, tiles / CALIBRATION_TILES))]
            with self._model.autocast():
                patches = [self._patches(self.load(batch)) for batch in self._batches(spread)]
            projector.calibrate(torch.cat(patches).float())

    def load(self, views: Sequence[View]) -> Tensor:
        """Every tile of the views, as cached patches or else as pixels."""
        if self._cache:
            return self._cache.joined(view.key for view in views)
        return torch.cat(list(self._workers.map(self._pixels, views)))

    def tokens(self, loaded: Tensor) -> Tensor:
        """(tiles, tokens, LLM width)."""
        return self._model.projector(self._patches(loaded))

    def _patches(self, loaded: Tensor) -> Tensor:
        return loaded.to(self._model.device) if self._cache else self._encode(loaded)

    def _encode(self, pixels: Tensor) -> Tensor:
        return self._pooled(self._model.encoder(pixels))

    def _pooled(self, patches: Tensor) -> Tensor:
        projector = self._model.projector
        pooled = projector.pool(patches.float()) if isinstance(projector, GridProjector) else patches
        return pooled.to(self._model.dtype)

    def _pixels(self, view: View) -> Tensor:
        if isinstance(view.picture, Clip):
            return cast(AudioEncoder, self._model.encoder).cut(view.picture.open())
        image = self._open(view.picture)
        image = image.crop(view.corners) if view.box else image
        if isinstance(self._model.projector, RegionProjector):
            return self._model.encoder.preprocess([square(image)])  # as the policy shows it a crop
        return cut(image, self._model.encoder, self._longest_side)

    def _fingerprint(self) -> str:
        encoder, projector = self._model.encoder, self._model.projector
        preprocessing = (encoder.size, encoder.mean.tolist(), encoder.std.tolist(), int(encoder.resample))
        pooling = (type(projector).__name__, projector.grid) if isinstance(projector, GridProjector) else None
        settings = (preprocessing, self._longest_side, encoder.summary, pooling, self._model.dtype)
        return fingerprint(settings, encoder.state_dict().values())

    @torch.no_grad()
    def _store(self, views: Sequence[View], cache: TensorCache, ranks: Ranks) -> None:
        cache.refresh()
        if not (missing := [view for view in views if view.key not in cache]):
            return
        tile = self._pooled(torch.zeros(1, *self._model.patch_shape))
        needed = ranks.on_this_machine * tile.nbytes * sum(self.grid(view).tiles for view in missing)
        cache.folder.mkdir(parents=True, exist_ok=True)
        if needed > (free := shutil.disk_usage(cache.folder).free):
            raise UsageError(
                f"the feature cache needs {needed / 1e9:.1f} GB, and {cache.folder} has {free / 1e9:.1f}; "
                "set `cache` to another folder, or `cache_pictures` to false"
            )
        kind = "clips" if self._model.takes_audio else "pictures"
        ranks.say(f"Encoding {len(missing)} {kind} into {cache.folder} ({needed / 1e6:,.0f} MB)")
        batches = list(self._batches(missing))
        loaded = zip(ranks.progress(batches, "Encoding"), ahead(self.load, batches), strict=True)
        cache.fill(self._by_key(batch, self._encode(pixels)) for batch, pixels in loaded)

    def _by_key(self, views: Sequence[View], patches: Tensor) -> dict[str, Tensor]:
        parts = patches.split([self.grid(view).tiles for view in views])
        return {view.key: part for view, part in zip(views, parts, strict=True)}

    def _batches(self, views: Sequence[View]) -> Iterator[list[View]]:
        limit = PIXELS_AT_ONCE.get(self._model.device.type, GPU_PIXELS_AT_ONCE) / self._model.encoder.size**2
        batch, tiles = [], 0
        for view in views:
            batch.append(view)
            tiles += self.grid(view).tiles
            if tiles >= limit:
                yield batch
                batch, tiles = [], 0
        if batch:
            yield batch
