"""What frozen models make of the data, kept on disk and memory-mapped."""

import hashlib
import json
import time
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from uuid import uuid4

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file
from torch import Tensor

from vlagent.model.files import write_whole

CACHE_VERSION = 1
SHARD_BYTES = 256 * 2**20
SHARD_SECONDS = 30  # the most work that a kill loses
OPEN_SHARDS = 4096


def fingerprint(settings: object, tensors: Iterable[Tensor] = ()) -> str:
    """Changes with any setting or weight, and not with a model's name or place."""
    digest = hashlib.sha256(repr((CACHE_VERSION, settings)).encode())
    for tensor in tensors:
        digest.update(tensor.detach().cpu().flatten().view(torch.uint8).numpy().data)
    return digest.hexdigest()[:20]


class TensorCache:
    """Tensors by key, all of one dtype, that differ only in their first dimension.

    Files are written once and named at random, so any number of ranks and runs may share a folder.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._places: dict[str, tuple[Path, int, int]] = {}
        self._known: set[Path] = set()
        self._rows = lru_cache(OPEN_SHARDS)(_mapped)
        self.refresh()

    def __contains__(self, key: str) -> bool:
        return key in self._places

    def __getitem__(self, key: str) -> Tensor:
        path, start, stop = self._places[key]
        return self._rows(path)[start:stop]

    def joined(self, keys: Iterable[str]) -> Tensor:
        return torch.cat([self[key] for key in keys])

    def refresh(self) -> None:
        """Take in what others have written."""
        for path in sorted(set(self.folder.glob("*.safetensors")) - self._known):
            self._index(path)

    def fill(self, batches: Iterable[Mapping[str, Tensor]]) -> None:
        """Each batch is stored whole or not at all."""
        waiting: dict[str, Tensor] = {}
        size, since = 0, time.monotonic()
        for batch in batches:
            waiting |= {key: tensor.cpu() for key, tensor in batch.items()}
            size += sum(tensor.nbytes for tensor in batch.values())
            if size >= SHARD_BYTES or time.monotonic() - since >= SHARD_SECONDS:
                self._write(waiting)
                waiting, size, since = {}, 0, time.monotonic()
        self._write(waiting)

    def _write(self, tensors: dict[str, Tensor]) -> None:
        if tensors:
            path = self.folder / f"{uuid4().hex}.safetensors"
            rows = torch.cat(list(tensors.values())).contiguous()
            lengths = json.dumps({key: len(tensor) for key, tensor in tensors.items()})
            write_whole(path, lambda partial: save_file({"rows": rows}, partial, {"lengths": lengths}))
            self._index(path)

    def _index(self, path: Path) -> None:
        self._known.add(path)
        try:
            with safe_open(path, "pt") as file:
                lengths = json.loads(file.metadata()["lengths"])
        except SafetensorError:
            return  # cut short by a copy or a full disk: its rows are computed again
        for (key, length), stop in zip(lengths.items(), accumulate(lengths.values()), strict=True):
            self._places[key] = (path, stop - length, stop)


def _mapped(path: Path) -> Tensor:
    with safe_open(path, "pt") as file:
        return file.get_tensor("rows")
