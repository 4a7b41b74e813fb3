"""Which rows each step gets. That follows from the seed and the step alone, so a run can resume anywhere."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import TypeVar

import numpy as np

Item = TypeVar("Item")
Loaded = TypeVar("Loaded")
BATCHES_SORTED_TOGETHER = 32


class Batches:
    """Shuffled epochs of full batches. With `lengths`, each batch holds rows of like length."""

    def __init__(self, count: int, size: int, seed: int, lengths: Sequence[int] | None = None) -> None:
        self._count, self._size, self._seed = count, size, seed
        self._lengths = None if lengths is None else np.array(lengths)
        self._epoch = lru_cache(maxsize=1)(self._shuffled)
        self.per_epoch = -(-count // size)

    def __getitem__(self, step: int) -> list[int]:
        epoch, number = divmod(step, self.per_epoch)
        return self._epoch(epoch)[number].tolist()

    def _shuffled(self, epoch: int) -> np.ndarray:
        random = np.random.default_rng([self._seed, epoch])
        # The epoch's first rows fill up its last batch.
        order = np.resize(random.permutation(self._count), self.per_epoch * self._size)
        if self._lengths is None:
            return order.reshape(-1, self._size)
        together = self._size * BATCHES_SORTED_TOGETHER
        for group in np.split(order, range(together, len(order), together)):
            group[:] = group[np.argsort(self._lengths[group], kind="stable")]
        return random.permutation(order.reshape(-1, self._size))


def chunks(items: Sequence[Item], size: int | None) -> list[Sequence[Item]]:
    size = size or len(items) or 1
    return [items[start : start + size] for start in range(0, len(items), size)]


def ahead(load: Callable[[Item], Loaded], items: Iterable[Item]) -> Iterator[Loaded]:
    """`map`, with the next item loading on a thread while this one is used."""
    with ThreadPoolExecutor(1) as thread:
        previous = None
        for item in items:
            coming = thread.submit(load, item)
            if previous:
                yield previous.result()
            previous = coming
        if previous:
            yield previous.result()
