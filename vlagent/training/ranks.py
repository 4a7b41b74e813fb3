"""The processes of one run, as torchrun or `accelerate launch` started them."""

import atexit
import os
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, TypeVar

import torch
from torch import Tensor, distributed
from tqdm import tqdm

from vlagent.errors import UsageError

Item = TypeVar("Item")
PATIENCE = timedelta(hours=2)  # a rank may wait long for the others to fill a cache


@dataclass(frozen=True)
class Ranks:
    rank: int = 0
    count: int = 1
    device: str | None = None

    @classmethod
    def join(cls, device: str | None) -> "Ranks":
        if int(os.environ.get("WORLD_SIZE", 1)) == 1:
            return cls(device=device)
        from accelerate import PartialState

        if os.environ.get("ACCELERATE_USE_DEEPSPEED") == "true":
            raise UsageError("DeepSpeed is not supported; set `sharding: fsdp`")
        if device not in (None, "cpu", "cuda"):
            raise UsageError(f"each rank takes its own device, so `device` may be cpu or cuda, not {device}")
        on_cpu = device == "cpu" or (device is None and not torch.cuda.is_available())
        if not on_cpu and int(os.environ.get("LOCAL_WORLD_SIZE", 1)) > torch.cuda.device_count():
            raise UsageError(f"each rank needs a GPU, and this machine has {torch.cuda.device_count()}")
        state = PartialState(cpu=on_cpu, timeout=PATIENCE)
        atexit.register(state.destroy_process_group)
        return cls(state.process_index, state.num_processes, "cpu" if on_cpu else str(state.device))

    @property
    def leads(self) -> bool:
        """The first rank alone reports, and writes the run's files."""
        return self.rank == 0

    @property
    def on_this_machine(self) -> int:
        return int(os.environ.get("LOCAL_WORLD_SIZE", 1)) if self.count > 1 else 1

    def share(self, items: Sequence[Item]) -> Sequence[Item]:
        return items[self.rank :: self.count]

    def share_evenly(self, items: Sequence[Item]) -> list[tuple[Item, bool]]:
        """As many for each rank, which a sharded model needs. The flag is false on one that only fills up."""
        indices = self.share(range(-(-len(items) // self.count) * self.count))
        return [(items[index % len(items)], index < len(items)) for index in indices]

    def gather(self, own: Item) -> list[Item]:
        """Every rank's, in their order. Each waits for all the others."""
        if self.count == 1:
            return [own]
        gathered: list[Any] = [None] * self.count
        distributed.all_gather_object(gathered, own)
        return gathered

    def mean(self, own: Tensor) -> float:
        if self.count > 1:
            distributed.all_reduce(own := own.clone())
        return own.item() / self.count

    def fill(self, items: Sequence[Item], store: Callable[[Sequence[Item]], None]) -> None:
        """Has `store` cache each rank's share, then whatever is not on this machine's disk after that."""
        store(self.share(items))
        if self.count > 1:
            self.gather(None)
            store(items[int(os.environ.get("LOCAL_RANK", 0)) :: self.on_this_machine])
            self.gather(None)
            store(items)

    def say(self, text: str) -> None:
        if self.leads:
            tqdm.write(text, file=sys.stderr)

    def progress(self, items: Any, title: str, **options: Any) -> Any:
        return tqdm(items, title, disable=None if self.leads else True, **options)
