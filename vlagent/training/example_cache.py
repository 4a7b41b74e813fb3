"""The prompts that frozen models make of episodes, kept on disk."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from copy import deepcopy
from functools import cached_property
from itertools import count, islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from safetensors.numpy import load, save
from torch import Tensor

from vlagent.errors import UsageError
from vlagent.model.arguments import Answers, Question
from vlagent.model.embedder import Embedder
from vlagent.model.lora import merge_lora
from vlagent.model.prompt import PROMPT_VERSION, PromptBuilder, Tokens
from vlagent.training.cache import TensorCache, fingerprint
from vlagent.training.data import BadRows, read_rows
from vlagent.training.examples import Episode, Example, examples_of
from vlagent.training.samples import report_skipped
from vlagent.training.stage import Stage

EPISODES_AT_ONCE = 100


class Entry(NamedTuple):
    key: str
    episode: str
    length: int


class ExampleCache:
    """Holds each example, a list of them for each chunk of a file, and a summary of each whole file."""

    def __init__(self, stage: Stage) -> None:
        self._stage, model = stage, stage.model
        if model.config.pointer is None:
            raise UsageError(
                "fine-tuning on episodes needs a model with a `pointer`, such as `start: builtin`"
            )
        self._shortlist = model.config.pointer.shortlist
        frozen = (model.encoder, model.projector, model.sentences, model.region_meaning)
        settings = (PROMPT_VERSION, self._shortlist, sorted(model.tokenizer.get_vocab().items()))
        key = fingerprint(settings, [tensor for part in frozen for tensor in part.state_dict().values()])
        self._cache = TensorCache(stage.recipe.cache_folder / f"episodes-{key}")

    def read(self, files: Sequence[Path]) -> list[Entry]:
        named = [(_digest(path), path) for path in files]
        self._stage.ranks.fill(named, self._store)
        self.__dict__.pop("_builder", None)
        bad, entries = BadRows(self._stage.recipe.max_bad), []
        for name, _ in named:
            summary = self._json(name)
            bad.rows += summary["rows"]
            bad.skipped += summary["skipped"]
            entries += [
                Entry(*entry) for n in range(summary["chunks"]) for entry in self._json(f"{name}/{n}")
            ]
        bad.check()
        report_skipped(bad.skipped, self._stage.recipe, self._stage.ranks)
        return entries

    def __getitem__(self, entry: Entry) -> Example:
        arrays = load(self._cache[entry.key].numpy().tobytes())
        calls = [(tool, slot) for tool, slot in arrays["calls"].tolist()]
        example = Example(Tokens(**{name: arrays[name] for name in Tokens.__dataclass_fields__}), calls)
        for number, (slot, answers) in enumerate(arrays["questions"].tolist()):
            own = {name: arrays[f"{name}{number}"] for name in ("meaning", "pair_features", "listed")}
            question = Question(slot=slot, answers=Answers(answers), **own)
            example.questions.append((question, arrays[f"right{number}"].tolist()))
        return example

    @cached_property
    def _builder(self) -> PromptBuilder:
        """On a merged copy of the model, which is faster and computes what the policy will."""
        model = deepcopy(self._stage.model)
        merge_lora(model)
        return PromptBuilder(model, Embedder(model, capacity=500_000))

    def _store(self, files: Sequence[tuple[str, Path]]) -> None:
        for name, path in files:
            self._cache.refresh()  # another run may have stored it meanwhile
            if name not in self._cache:
                self._cache.fill(self._prepared(name, path))

    def _prepared(self, name: str, path: Path) -> Iterator[dict[str, Tensor]]:
        bad = BadRows()
        episodes = iter(self._stage.ranks.progress(read_rows(path, Episode, bad), f"Reading {path.name}"))
        for number in count():
            if not (chunk := list(islice(episodes, EPISODES_AT_ONCE))):
                break
            if (key := f"{name}/{number}") not in self._cache:
                stored, entries = {}, []
                for episode, examples in enumerate(examples_of(chunk, self._builder, self._shortlist)):
                    for step, example in enumerate(examples):
                        entries.append(
                            Entry(f"{key}/{episode}/{step}", f"{key}/{episode}", len(example.tokens.ids))
                        )
                        stored[entries[-1].key] = _bytes(_packed(example))
                yield stored | {key: _bytes(json.dumps(entries).encode())}
        yield {
            name: _bytes(json.dumps({"chunks": number, "rows": bad.rows, "skipped": bad.skipped}).encode())
        }

    def _json(self, key: str) -> Any:
        return json.loads(self._cache[key].numpy().tobytes())


def _packed(example: Example) -> bytes:
    arrays = vars(example.tokens) | {
        "calls": np.array(example.calls),
        "questions": np.array([(q.slot, q.answers) for q, _ in example.questions], dtype=np.int64),
    }
    for number, (question, right) in enumerate(example.questions):
        own = {name: value for name, value in vars(question).items() if isinstance(value, np.ndarray)}
        arrays |= {f"{name}{number}": value for name, value in {**own, "right": np.array(right)}.items()}
    return save({name: np.ascontiguousarray(array) for name, array in arrays.items()})


def _bytes(content: bytes) -> Tensor:
    return torch.frombuffer(bytearray(content), dtype=torch.uint8)


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:20]
